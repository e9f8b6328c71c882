#!/usr/bin/env bash
# `pack`, and the program that it ships. `make test-install` tries the other games.
set -euo pipefail
source "$1/tests/support/display.sh"
source "$1/tests/support/expect.sh"
bin=$2/bin
mkdir "$scratch/été à part"
cd "$scratch/été à part"

expect 0 "wrote my game" "$bin/towers" pack -o "my game"
mv "my game" moved
for set in difficulty=normal difficulty=hard; do
    same "$("$bin/towers" sim --bot expert --ticks 2000 --set $set)" "$(moved/towers sim --bot expert --ticks 2000 --set $set)"
done
expect 0 "no faults" moved/towers check

libraries=$(ldd moved/towers | grep -F '=>' | grep -Ev 'lib(c|m|dl|rt|pthread)\.so')
! grep -Ei 'assimp|yaml|recast|freetype|sndfile|jansson|jolt' <<<"$libraries" || fail "it loads more than it needs"
! grep -vF "$PWD/moved/lib/" <<<"$libraries" || fail "it loads a library that it does not carry"
for licence in tine lato-licence libSDL3.so.0; do
    [[ -s moved/licences/$licence.txt ]] || fail "$licence.txt is missing"
done

expect 0 "wrote alone.pack" "$bin/towers" pack -o alone.pack --jobs 1
cmp alone.pack moved/towers.pack
expect 1 "belongs to 'towers', not to 'bunker'" "$bin/bunker-shipped" check --pack alone.pack
expect 1 "is a pack, not a save or replay" moved/towers sim --replay alone.pack
expect 2 "pack needs -o" "$bin/towers" pack
expect 1 "has other files in it" "$bin/towers" pack -o .
expect 2 "no importer" moved/towers pack -o again
expect 2 "no importer" moved/towers check --data mod
truncate --size 100000 moved/towers.pack
expect 1 "towers.pack: the file is damaged: it ends early" moved/towers check
rm moved/towers.pack
expect 1 "towers.pack: cannot open" moved/towers check
