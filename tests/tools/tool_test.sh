#!/usr/bin/env bash
# The tool's help and exit codes, `tine inspect`, and `tine view` as a picture and in a real window.
set -euo pipefail
source "$1/tests/support/display.sh"
tine=$2/bin/tine
model=$1/tests/fixtures/lamppost.glb

# expect STATUS TEXT ARGUMENT...
expect() {
    local status=0 output
    output=$("$tine" "${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output == *"$2"* ]] || fail "tine ${*:3} should give $1 and '$2', and gave $status: $output"
}

expect 0 "inspect" --help
expect 0 "Example: tine view" view --help
expect 2 "did you mean 'view'?" veiw
expect 2 "FILE is missing" inspect
expect 2 "did you mean '--clip'?" view "$model" --clop a
expect 2 "--time needs a number" view "$model" --time=soon
expect 2 "--shot needs a value" view "$model" --shot
expect 1 "absent.glb" inspect "$scratch/absent.glb"
expect 1 "did you mean 'Bow'?" view "$model" --clip Bov
expect 0 '"skinned": true, "joints": 2' inspect "$model"
expect 0 '{"name": "Bow", "duration": 1, "first_key": 0}' inspect "$model"
expect 0 '"encoding": "Vorbis"' inspect "$1/assets/sounds/ui_move.ogg"

for time in 0 1; do
    expect 0 "" view "$model" --clip Bow --time $time --width 96 --height 64 --shot "$scratch/$time.png"
done
[[ $(identify -format %wx%h "$scratch/0.png") == 96x64 ]] || fail "the picture has the wrong size"
! cmp -s "$scratch/0.png" "$scratch/1.png" || fail "the clip does not move the model"

# The middle of the screen, which leaves out the buttons.
picture() {
    import -silent -window root -crop 100%x50%+0+90 rgb:- | cksum
}

settled() {
    shown=$(picture)
    sleep 0.1
    [[ $(picture) == "$shown" ]]
}

# Repeats, since a window takes no input in its first frames.
changes_with() {
    xdotool "$@"
    sleep 0.1
    [[ $(picture) != "$shown" ]]
}

start_display 640x360
blank=$(picture)
start_program "$tine" view "$model" --clip Bow --time 1
focus_window lamppost
xdotool windowmove "$window" 0 0 windowsize "$window" 640 360 mousemove 320 120
shown=$blank
wait_until 60 changes_with sleep 0
for input in "click 4" "mousedown 1 sleep 0.1 mousemove_relative 30 0 sleep 0.1 mouseup 1" "keydown Left sleep 0.2 keyup Left" "key q"; do
    wait_until 60 settled
    # shellcheck disable=SC2086
    wait_until 60 changes_with $input
done
xdotool key Escape
wait "$program" || fail "the viewer failed"
