#!/usr/bin/env bash
# Each game gives its committed hash with gcc at -O2 and with clang at -O0, on one thread and on two: played, replayed,
# and continued from a save that the other build made at an awkward moment.
#
# The clang build has ASan, UBSan and libFuzzer, so it also runs the short forms of `make soak` and `make fuzz`.
set -euo pipefail
source "$1/tests/support/display.sh"

tests=$1/tests gcc=$2/bin clang=$2/sanitize-debug
cmake -S "$1" --preset sanitize-debug -B "$clang" >/dev/null
cmake --build "$clang" --target towers bunker warden outpost heist soaks fuzzers -- --quiet >"$scratch/build.log" ||
    fail "$(cat "$scratch/build.log")"
cd "$scratch"

"$tests/app/hashes.sh" "$gcc" . | diff "$tests/app/hashes.txt" - ||
    fail "the games have other hashes; if their rules or data were meant to change, run 'make hashes'"

ends_as_committed() {
    local result hash
    result=$("$@")
    hash=$(awk -v game="$game" '$1 == game { print $3 }' "$tests/app/hashes.txt")
    [[ $result == *"\"$hash\""* ]] || fail "$*: '$result' lacks the hash $hash"
}

saved_times() {
    grep -aoF "$1" gcc.save | wc -l
}

# compare_builds GAME FIRST STEP LAST CHECK: the awkward moment is the first of those ticks whose save passes the check.
compare_builds() {
    game=$1 tick=$2
    local replay=(sim --replay "$game.replay") start=()
    until "$gcc/$game" "${replay[@]}" "${start[@]}" --ticks "$tick" --save gcc.save >/dev/null && "$5"; do
        ((tick += $3, tick < $4)) || fail "$game: found no tick for $5"
        start=(--load gcc.save)
    done
    "$clang/bin/$game" "${replay[@]}" --ticks "$tick" --save clang.save --jobs 1 >/dev/null
    cmp gcc.save clang.save || fail "two builds of $game wrote different saves"
    ends_as_committed "$clang/bin/$game" "${replay[@]}" --load gcc.save --jobs 2
    ends_as_committed "$gcc/$game" "${replay[@]}" --jobs 2
    ends_as_committed "$gcc/$game" "${replay[@]}" --load clang.save --jobs 1
}

# A save from between the fork and the choice holds the forked world too, under the director's name a second time.
director_is_deciding() {
    (($(saved_times choice_tick) == 2))
}
planks_fly_amid_a_horde() {
    (($(saved_times plank) >= 6 && $(saved_times mite) >= 400))
}
a_shot_flies() {
    (($(saved_times musket) >= 1))
}
compare_builds towers 5000 110 9000 director_is_deciding
compare_builds bunker 600 20 2000 planks_fly_amid_a_horde
compare_builds warden 1700 20 2400 a_shot_flies
compare_builds outpost 600 1 601 true  # in mid-flight
compare_builds heist 1100 1 1101 true # with an artefact in hand

# fuzz TARGET ARGUMENT...
fuzz() {
    TINE_FUZZ=$1 TINE_FUZZ_SEEDS=$game "$clang/tests/fuzz-$game" "${@:2}" >fuzz.log 2>&1 || fail "$game, $1: $(tail -n 60 fuzz.log)"
}

for game in towers bunker warden outpost heist; do
    "$clang/tests/soak-$game" ticks 600 1
    "$clang/tests/soak-$game" restarts 2
    findings=$tests/fuzz/findings/$game
    [[ $game == towers || -d $findings/pack ]] && pack=pack || pack=
    "$tests/fuzz/seeds.sh" "$gcc/$game" "$game" "$pack"
    for target in "$findings"/*/; do
        fuzz "$(basename "$target")" "$target"*
    done
done
game=towers
for target in save world replay pack data command-line; do
    fuzz $target "$game/corpus/$target" -seed=1 -runs=60
done
start_display 320x180
ASAN_OPTIONS=detect_leaks=0 XDG_DATA_HOME=$scratch/home "$clang/tests/soak-towers" menus 150 # the graphics driver keeps memory
