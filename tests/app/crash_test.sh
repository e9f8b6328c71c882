#!/usr/bin/env bash
# A crash says how to repeat it, and that command crashes in the same tick.
set -euo pipefail
source "$1/tests/support/display.sh"
source "$1/tests/support/expect.sh"
game=$2/tests/crashing
cd "$scratch"
export XDG_DATA_HOME="$scratch/it's home" ASAN_OPTIONS=handle_segv=0 UBSAN_OPTIONS=abort_on_error=1
ulimit -c 0 -s 2048

# repeats: runs the command that the file `log` gives.
repeats() {
    ! bash -c "$(grep -A1 '^To repeat' log | tail -n 1)" 2>again || fail "no crash from $(cat log)"
}

tick_in() {
    grep -o 'in tick [0-9]*' "$1"
}

# crash_with PROGRAM KEY: starts or continues the game, and holds the key.
crash_with() {
    start_program "$1" --seed 7 --size 160x90 --jobs 2 2>log
    focus_window Crashing
    wait_until 120 enter
    xdotool keydown "$2"
    ! wait "$program" || fail "$2 did not crash it"
    xdotool keyup "$2"
    repeats
}

enter() {
    grep -q 'playing 7' log || { xdotool key Return && false; }
}

! "$game" playtest --bot idle --seeds 1..4 --ticks 300 --jobs 2 >/dev/null 2>log || fail "the playtest did not crash"
grep -q 'with seed 3, in tick 200' log || fail "$(cat log)"
repeats
same "$(tick_in again)" "in tick 200"

start_display
crash_with "$game" Right
same "$(tick_in again)" "$(tick_in log)"

# This one goes on from a save, in the shipped program.
"$game" sim --bot idle --seed 7 --ticks 500 --save "$XDG_DATA_HOME/tine/crashing/continue.save" >/dev/null 2>&1
"$game" pack -o shipped 2>/dev/null
crash_with shipped/crashing Down
same "$(grep -o 'down at tick 5.*' again)" "$(grep -o 'down at tick 5.*' log)"

crash_with "$game" Up
grep -q 'on another thread' log || fail "$(cat log)"
grep -q 'stack overflow' again || fail "$(cat again)"
