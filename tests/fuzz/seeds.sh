#!/usr/bin/env bash
# seeds.sh PROGRAM FOLDER [pack]: fills the folder with a game's real files for the fuzzer to start from.
set -euo pipefail
program=$1 folder=$2 game=${1##*/}
mkdir -p "$folder"/corpus/{save,world,replay,pack,data,command-line}

# Moments with much going on: a fight, a flight, the director's choice, an artefact in hand.
declare -A moments=([towers]="1500 2500 3200 5000" [bunker]="400 900 1500 2500" [warden]="300 1200 2100 4000"
    [outpost]="30 600 1500 3000" [heist]="30 600 1100 2000")
number=0 start=(--seed 7)
for tick in ${moments[$game]}; do
    "$program" sim --bot expert "${start[@]}" --ticks "$tick" --save "$folder/$number.save" --jobs 1
    start=(--load "$folder/$((number++)).save")
done >/dev/null
"$program" sim --bot random --ticks 30 --record "$folder/new.replay" >/dev/null
"$program" sim --bot random "${start[@]}" --ticks $((tick + 30)) --record "$folder/midway.replay" >/dev/null
[[ ${3-} != pack ]] || "$program" pack -o "$folder/game.pack" 2>/dev/null

for target in save world replay pack; do
    for number in 0 1 2 3 8; do
        printf '%b' "\\x0${number}edited" >"$folder/corpus/$target/$number"
    done
done
data=$(dirname "$0")/../../games/$game/data
rm -rf "$folder/data" # a crash may have left an input there
cp -r "$data" "$folder/data"
for file in "$data"/*.yaml; do
    cat <(echo "#${file##*/}") "$file" >"$folder/corpus/data/${file##*/}"
done
number=0
while read -r line; do
    printf %s "${line// /$'\n'}" >"$folder/corpus/command-line/$number"
    number=$((number + 1))
done <<END
sim --seed 3 --bot expert --ticks=9000 --shot a.png --size 640x360 --quality low --jobs 2
playtest --bot random --seeds 1..50 --data mod
replay a.replay --video a.mp4 --from 3600 --fps 30 --pack a.pack
--record a.replay play --vr --help
pack -o folder
verify --bot idle --set difficulty=hard --set handicaps.1.health=2.5
sim --replay a.replay --load a.save --save b.save --set prefabs.hero.transform.scale=[1,2,3]
END
