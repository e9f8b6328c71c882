#!/usr/bin/env bash
# One game gives one hash with gcc and clang, at -O0 and -O2, on one thread and on two: played, replayed, and continued
# in another process from a save made while the director is deciding.
set -euo pipefail
source "$1/tests/support/display.sh"

programs=()
for preset in release debug clang-release clang-debug; do
    folder=$2/determinism/$preset
    cmake -S "$1" --preset $preset -B "$folder" >/dev/null
    cmake --build "$folder" --target towers -- --quiet >"$scratch/build.log" || fail "$(cat "$scratch/build.log")"
    programs+=("$folder/bin/towers")
done
cd "$scratch"

same() {
    [[ $1 == "$expected" ]] || fail "$program: '$1' is not '$expected'"
}

expected=$("${programs[0]}" sim --seed 7 --bot expert --set difficulty=hard --record game.replay)
echo "$expected"

# A save from between the fork and the choice holds the forked world too, under the director's name a second time.
tick=20000
until "${programs[0]}" sim --replay game.replay --ticks $tick --save probe.save >/dev/null &&
    (($(grep -aoF choice_tick probe.save | wc -l) == 2)); do
    ((tick += 110, tick < 26000)) || fail "found no tick at which the director is deciding"
done

for i in "${!programs[@]}"; do
    program=${programs[i]}
    "${programs[(i + 1) % 4]}" sim --replay game.replay --ticks $tick --save midway.save >/dev/null
    cmp midway.save probe.save || fail "two builds wrote different saves"
    same "$("$program" sim --seed 7 --bot expert --set difficulty=hard)"
    for jobs in 1 2; do
        same "$("$program" sim --replay game.replay --jobs $jobs)"
        same "$("$program" sim --replay game.replay --load midway.save --jobs $jobs)"
    done
done
