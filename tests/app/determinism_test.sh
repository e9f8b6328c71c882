#!/usr/bin/env bash
# Each game gives one hash with gcc and clang, at -O0 and -O2, on one thread and on two: played, replayed, and continued
# in another process from a save that another build made at an awkward moment.
set -euo pipefail
source "$1/tests/support/display.sh"

folders=("$2/bin")
for preset in debug clang-release clang-debug; do
    folder=$2/determinism/$preset
    cmake -S "$1" --preset $preset -B "$folder" >/dev/null
    cmake --build "$folder" --target towers bunker warden outpost heist -- --quiet >"$scratch/build.log" || fail "$(cat "$scratch/build.log")"
    folders+=("$folder/bin")
done
cd "$scratch"

same() {
    [[ $1 == "$expected" ]] || fail "$program: '$1' is not '$expected'"
}

# record GAME OPTION...
record() {
    game=$1
    options=(--bot expert "${@:2}")
    expected=$("${folders[0]}/$game" sim "${options[@]}" --record game.replay)
    echo "$expected"
}

# find_tick FIRST STEP LAST CHECK: sets `tick` to the first whose save, probe.save, passes the check.
find_tick() {
    tick=$1
    until "${folders[0]}/$game" sim --replay game.replay --ticks "$tick" --save probe.save >/dev/null && "$4"; do
        ((tick += $2, tick < $3)) || fail "$game: found no tick for $4"
    done
}

saved_times() {
    grep -aoF "$1" probe.save | wc -l
}

compare_builds() {
    for i in "${!folders[@]}"; do
        program=${folders[i]}/$game
        "${folders[(i + 1) % 4]}/$game" sim --replay game.replay --ticks "$tick" --save midway.save >/dev/null
        cmp midway.save probe.save || fail "two builds of $game wrote different saves"
        same "$("$program" sim "${options[@]}")"
        for jobs in 1 2; do
            same "$("$program" sim --replay game.replay --jobs $jobs)"
            same "$("$program" sim --replay game.replay --load midway.save --jobs $jobs)"
        done
    done
}

# A save from between the fork and the choice holds the forked world too, under the director's name a second time.
director_is_deciding() {
    (($(saved_times choice_tick) == 2))
}
record towers --seed 7 --set difficulty=hard
find_tick 20000 110 26000 director_is_deciding
compare_builds

# The horde is large enough for its walking to be shared among threads, and the pistol fires rockets.
planks_fly_amid_a_horde() {
    (($(saved_times plank) >= 6 && $(saved_times mite) >= 400))
}
record bunker --seed 7 --ticks 2200 --set waves.0.groups.0.count=380 --set waves.0.seconds=1 \
    --set weapons.pistol.blast=bomb --set weapons.pistol.rate=2 --set handicaps.1.health=100
find_tick 600 20 2000 planks_fly_amid_a_horde
compare_builds

# The yard, and the first encounter with an enemy's shot in the air.
a_shot_flies() {
    (($(saved_times musket) >= 1))
}
record warden --seed 7 --ticks 2400
find_tick 1700 20 2400 a_shot_flies
compare_builds

# Boarding, the flight over the lagoon, the landing and the first steps. The save is from mid-flight.
record outpost --seed 7 --ticks 1500
find_tick 600 1 601 true
compare_builds

# The museum, the cave-in and the first chambers. The save is from the way there with an artefact in hand.
record heist --seed 7 --ticks 2000 --set hoard.ranks_a_door=0
find_tick 1100 1 1101 true
compare_builds
