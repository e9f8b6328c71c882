#!/usr/bin/env bash
# hashes.sh PROGRAMS [FOLDER]: prints what hashes.txt should hold. Each game's replay goes into the folder, if there is one.
set -euo pipefail

play() {
    local result
    result=$("$programs/$1" sim --bot expert --seed 7 --jobs 1 "${@:2}" ${folder:+--record "$folder/$1.replay"})
    sed -E "s/.*\"ticks\": ([0-9]+).*\"hash\": \"([0-9a-f]+)\".*/$1 \1 \2/" <<<"$result"
}
programs=$1 folder=${2-}

# The first waves, each chosen by the director.
play towers --ticks 9000 --set difficulty=hard
# The horde is large enough for its walking to be shared among threads, and the pistol fires rockets.
play bunker --ticks 2200 --set waves.0.groups.0.count=380 --set waves.0.seconds=1 \
    --set weapons.pistol.blast=bomb --set weapons.pistol.rate=2 --set handicaps.1.health=100
# The yard, and the first encounter.
play warden --ticks 2400
# Boarding, the flight over the lagoon, the landing and the first steps.
play outpost --ticks 1500
# The museum, the cave-in and the first chambers.
play heist --ticks 2000 --set hoard.ranks_a_door=0
