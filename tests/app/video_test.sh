#!/usr/bin/env bash
# replay --video, and the trailer that is cut from it.
set -euo pipefail
source "$1/tests/support/display.sh"
towers=$2/bin/towers
mkdir "$scratch/films"
cd "$scratch/films"

# lasts FILE SECONDS FRAMES: picture and sound both start at 0 and are that long, and the sound is no silence.
lasts() {
    local streams
    streams=$(ffprobe -v error -show_entries stream=start_time,duration,nb_frames -of csv=p=0 "file:$1")
    [[ $streams == "0.000000,$2,$3"$'\n'"0.000000,$2,"* ]] || fail "$1 has the streams $streams"
    ffmpeg -nostdin -i "file:$1" -af volumedetect -f null - 2>../volume
    grep -qE 'max_volume: -?[0-3]?[0-9]\.' ../volume || fail "$1 is silent"
}

# refuses TEXT COMMAND...: it fails, and the folder stays as it was.
refuses() {
    local before
    before=$(cksum ./*)
    ! "${@:2}" 2>../err || fail "'${*:2}' succeeded"
    grep -qF -- "$1" ../err || fail "'${*:2}' did not say '$1': $(cat ../err)"
    [[ $(cksum ./*) == "$before" ]] || fail "'${*:2}' changed the folder"
}

"$towers" sim --bot expert --ticks 3000 --record game.replay >/dev/null
name="-it's: a; film.mp4"
film=("$towers" replay game.replay "--video=$name" --size 160x90 --quality low)
"${film[@]}" --from 2938 --fps 10
lasts "$name" 1.000000 10

refuses "the replay runs from tick 0 to 3000" "${film[@]}" --from 3000
refuses "does not divide" "${film[@]}" --fps 25
refuses "needs the program ffmpeg" env PATH=/nowhere "${film[@]}"
mkdir ../broken
ln -s "$(type -P false)" ../broken/ffmpeg
refuses "ffmpeg ended with status 1" env PATH="$scratch/broken" "${film[@]}"

interrupt() {
    start_program "${film[@]}"
    wait_until 120 compgen -G './*-pictures.part' >/dev/null
    kill "$program"
    wait "$program"
}
refuses "not written: interrupted" interrupt

cat >shots.toml <<'END'
fade = 0.2
shot = [{title = "It's 100%: a, b", seconds = 0.6}, {game = "towers", tick = 2000, title = "Towers", seconds = 0.6}]
END
trailer=("$1/tools/trailer/cut.py" --build "$2" --shots shots.toml --size 160x90 --quality low --fps 10 -o cut.mp4)
"${trailer[@]}"
lasts cut.mp4 1.000000 10
sed -i 's/tick/tock/' shots.toml
refuses "shots.toml: shot 2: there is no field 'tock'" "${trailer[@]}"
