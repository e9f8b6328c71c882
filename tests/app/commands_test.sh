#!/usr/bin/env bash
# The command line of a game, as scripts use it.
set -euo pipefail
source "$1/tests/support/display.sh"
source "$1/tests/support/expect.sh"
towers=$2/bin/towers
example=$2/examples/example-catch
launcher=$2/bin/tine
game_data=$1/games/towers/data
mkdir "$scratch/été à part"
cd "$scratch/été à part"
export XDG_DATA_HOME=$PWD/home

for command in "" play sim playtest replay verify check describe pack; do
    expect 0 "Example: towers" "$towers" $command --help
done
expect 0 "Example: tine" "$launcher" --help
expect 2 "did you mean 'playtest'?" "$towers" playtst
expect 2 "did you mean '--bot'?" "$towers" sim --bott expert
expect 2 "did you mean 'expert'?" "$towers" sim --bot exprt
expect 2 "either --bot or --replay" "$towers" sim
expect 2 "--ticks needs a whole number" "$towers" sim --bot idle --ticks -3
expect 2 "--save needs a value" "$towers" sim --bot idle --save
expect 2 "from low to high" "$towers" playtest --bot idle --seeds 5..2
expect 2 "check does not take --bot" "$towers" check --bot idle
expect 0 '"accent": "#ffc34d"' "$towers" describe
expect 0 '"label": "Sell", "context": "game", "keyboard": ' "$towers" describe
expect 2 "has no VR mode" "$towers" --vr
expect 2 "--bot is given twice" "$towers" sim --bot idle --bot=idle
expect 2 "did you mean 'hard'?" "$towers" sim --bot idle --set difficulty=herd

line='^\{"seed": 3, "outcome": "lost", "ticks": [0-9]+, "score": 225, "hash": "[0-9a-f]{16}", "metrics": \{"wave": 2, .*\}\}$'
[[ $("$towers" sim --seed 3 --bot idle) =~ $line ]] || fail "the result line has changed"
expect 0 '"outcome": "running", "ticks": 500,' "$towers" sim --bot novice --ticks=500

# A playtest is its seeds run one by one, in order, on any number of threads.
one_by_one=$(for seed in 4 5 6; do "$towers" sim --seed $seed --bot novice --ticks 20000; done)
together=$("$towers" playtest --bot novice --seeds 4..6 --ticks 20000 --jobs 3)
same "$(sed -E 's/, "bot": "novice", "limit": 20000, .*/}/' <<<"$together")" "$one_by_one"
same "$("$towers" playtest --bot novice --seeds 4..6 --ticks 20000 --jobs 1)" "$together"

# Saves and replays remember what was set, and a replay goes on from a save.
changes=(--set difficulty=hard --set towers.ballista.damage=20)
whole=$("$towers" sim --bot expert --ticks 12000 --record whole.replay "${changes[@]}")
"$towers" sim --replay whole.replay --ticks 7000 --save half.save >/dev/null
same "$("$towers" sim --replay whole.replay)" "$whole"
same "$("$towers" sim --replay whole.replay --load half.save --record rest.replay)" "$whole"
same "$("$towers" sim --replay rest.replay)" "$whole"
same "$("$towers" sim --bot expert --load half.save --ticks 12000)" "$whole"
expect 1 "the game first differs from the recording; since it was made, the data has changed in: towers" "$towers" sim --replay whole.replay --set towers.gale_mill.cost=71 --set towers.ballista.cost=51
"$towers" sim --bot idle --seed 9 --ticks 10 --save other.save >/dev/null
expect 1 "not from the game that whole.replay records" "$towers" sim --replay whole.replay --load other.save
same "$("$towers" sim --replay whole.replay "${changes[@]}")" "$whole"
expect 1 "'difficulty' is fixed when a game starts" "$towers" sim --bot idle --load half.save --set difficulty=easy
expect 2 "one file is named for two things" "$towers" sim --replay whole.replay --save whole.replay
expect 0 '"outcome": "stuck"' "$towers" sim --bot idle --set opening.0=flitter --set statuses.gust.stuns=true \
    --set statuses.gust.duration=5
expect 0 "matched the game on every tick" "$towers" verify --bot expert --ticks 12000

# A damaged file is refused, and nothing is written.
echo precious >kept
for name in half.save whole.replay; do
    head -c 200 $name >"short-$name"
    cp $name "flipped-$name"
    printf '\377' | dd of="flipped-$name" bs=1 seek=40 conv=notrunc status=none
done
before=$(cksum kept short-* flipped-*)
expect 1 "short-half.save: the file is damaged: it ends early" "$towers" sim --bot idle --load short-half.save --save kept
expect 1 "flipped-half.save: the file is damaged" "$towers" sim --bot idle --load flipped-half.save --save flipped-half.save
expect 1 "flipped-whole.replay: the file is damaged" "$towers" sim --replay flipped-whole.replay --record kept
expect 1 "short-whole.replay: the file is damaged" "$towers" replay short-whole.replay
expect 1 "kept: the file is not a save or replay" "$towers" sim --bot idle --load kept
expect 1 "nowhere/a.save: cannot write" "$towers" sim --bot idle --ticks 1 --save nowhere/a.save
same "$(cksum kept short-* flipped-*)" "$before"

# Faults in data are results, and a second start imports nothing.
expect 0 "no faults" "$towers" check
expect 0 "no faults; 0 assets imported" "$towers" check
cp -R "$game_data" mod
sed -i 's/^lives: .*/lives: many/' mod/game.yaml
sed -i 's/shot: bolt/shot: bolts/' mod/towers.yaml
expect 1 "mod/towers.yaml:4:11: there is no 'bolts' among the shots; did you mean 'bolt'?" "$towers" check --data mod/
grep -q "^mod/game.yaml:[0-9]*:8: 'lives' needs a whole number" out || fail "check left out a fault: $(cat out)"

cp -R "$1/games/outpost/data" unstaged
sed -i '/^stagings:/,/^  default:/s/^  default:/  other:/' unstaged/looks/*.yaml
expect 1 "unstaged: the data has no 'default' among its stagings" "$2/bin/outpost" check --data unstaged

cp -R "$1/games/outpost/data" wanting
echo "prefabs: {stowaway: {flight_log: {}}}" >wanting/more.yaml
expect 1 "wanting/more.yaml:1:34: a prefab with 'flight_log' needs 'hover' too" "$2/bin/outpost" check --data wanting

expect 2 "prefabs.craft.body.motion=static: " "$2/bin/outpost" sim --bot idle --set prefabs.craft.body.motion=static

# A changed data folder may bring assets, which come before the game's own.
cp -R "$game_data" reskin
mkdir -p reskin/assets/models
echo "not a model" >reskin/assets/models/basalt_columns.glb
expect 1 "reskin/assets/models/basalt_columns.glb" "$towers" check --data reskin
cp "$1/tests/fixtures/vault.glb" reskin/assets/models/basalt_columns.glb
expect 0 "no faults" "$towers" check --data reskin

# The folder may be a link, and may hold links to itself, to the game's files and to nothing.
ln -s reskin linked
ln -s models reskin/assets/more
ln -s "$game_data/../assets/sounds" reskin/assets/sounds
ln -s nothing reskin/.#game.yaml
expect 0 "no faults" "$towers" check --data linked
mkdir reskin-2
for link in more.yaml assets/.hidden; do
    ln -s "$PWD/reskin-2" "reskin/$link"
    expect 1 "linked/$link: this link leads out of the mod's and the game's folders" "$towers" check --data linked
    rm "reskin/$link"
done

# With no display, the launcher has a bot play each game for pictures.
expect 0 "Wrote pictures/towers-4.png" "$launcher" --shots pictures
"$towers" sim --bot novice --ticks 6000 --size 640x360 --quality low --shot one.png >/dev/null
same "$(identify -format %wx%h one.png)" 640x360
(($(identify -format %k pictures/towers-2.png) > 10000)) || fail "the picture is all but blank"
[[ ! -e home ]] || fail "a command other than play touched the user's folder"

# A game with no data, setup or report has the same commands.
expect 0 '"outcome": "won"' "$example" verify --bot expert
expect 0 '"outcome": "lost"' "$example" sim --bot idle --shot catch.png
