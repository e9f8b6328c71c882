#!/usr/bin/env bash
# What `tine new` makes and refuses. docs/tutorial builds a project, and `make test-install` one of each template.
set -euo pipefail
source "$1/tests/support/display.sh"
source "$1/tests/support/expect.sh"
tine=$2/bin/tine
mkdir "$scratch/l'été à part"
cd "$scratch/l'été à part"

expect 2 "DIR" "$tine" new
expect 2 "top-down" "$tine" new hop --template topdown
for name in "my game" été "it's" 'a"b' .hidden "" "$(printf 'x%.0s' {1..49})"; do
    expect 1 "cannot name a program" "$tine" new "$name"
done
expect 1 "its own use for the name 'clean'" "$tine" new clean
expect 1 "with '\$' in this path" "$tine" new "a\$b/hop"
same "$(echo ./*)" "./err ./out"

mkdir taken
echo mine >taken/.notes
expect 1 "has files in it" "$tine" new taken
same "$(ls -A taken)" .notes
expect 1 "Not a directory" "$tine" new out

mkdir 2nd-try_out
(cd 2nd-try_out && "$tine" new . 2>/dev/null)
grep -q '"2nd Try Out"' 2nd-try_out/main.c || fail "the title is not made from the folder's name"
cmp 2nd-try_out/assets/models/hero.glb "$1/games/warden/assets/models/hero.glb"
(($(wc -l <2nd-try_out/main.c) < 60)) || fail "a playable character takes 60 lines or more"
(($(wc -l <"$1/examples/window.c") <= 20)) || fail "a window with a model takes more than 20 lines"
expect 2 "Tine is not in /nowhere" make -C 2nd-try_out TINE=/nowhere

for template in minimal third-person first-person top-down; do
    expect 0 "make run" "$tine" new "deep/$template/" --template "$template"
    [[ -f deep/$template/.gitignore && -z $(find "deep/$template" -type l) ]] || fail "$template is not whole"
    ! grep -rIE '@[A-Z]+@' "deep/$template" || fail "$template has a blank left in it"
done
