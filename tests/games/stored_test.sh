#!/usr/bin/env bash
# Each game's stored save opens as it was left and plays on, and its replay opens and plays. Rules change, so no hash is
# held. Never write these files again: a change of format adds a folder beside them.
set -euo pipefail
source "$1/tests/support/display.sh"
source "$1/tests/support/expect.sh"
cd "$scratch"

for game in towers bunker warden outpost heist; do
    stored=$1/tests/games/$game/stored/version-2
    sim=("$2/bin/$game" sim --jobs 1)
    expect 0 "$(<"$stored/midway.txt")" "${sim[@]}" --load "$stored/midway.save" --bot idle --ticks 0
    expect 0 '"outcome": "running", "ticks": 2100,' "${sim[@]}" --load "$stored/midway.save" --bot expert --ticks 2100
    expect 0 '"seed": 7, "outcome": "running", "ticks": 119,' "${sim[@]}" --replay "$stored/start.replay" --ticks 119
done
