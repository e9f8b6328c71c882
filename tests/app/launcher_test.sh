#!/usr/bin/env bash
# The launcher starts a game, which saves when it is told to end, and the launcher comes back.
set -euo pipefail
source "$1/tests/support/display.sh"
export XDG_DATA_HOME=$scratch/home
save=$XDG_DATA_HOME/tine/towers/continue.save

# press_until KEY COMMAND...: a window takes no input in its first frames.
press_until() {
    xdotool key "$1"
    sleep 0.3
    "${@:2}"
}

ended() {
    ! kill -0 "$program" 2>/dev/null
}

start_display
[[ $("$2/bin/towers" --record "$scratch/nowhere/game.replay" 2>&1) == *"no such folder" ]] || fail "it played without a folder to record in"
start_program "$2/bin/tine"
focus_window '^Tine$'
wait_until 120 press_until Return find_window '^Towers$'
focus_window '^Towers$'
wait_until 120 press_until Return test -f "$save"
first=$(cksum <"$save")
saved_again() {
    [[ $(cksum <"$save") != "$first" ]]
}
sleep 2
kill "$(xdotool getwindowpid "$window")"
wait_until 60 saved_again
"$2/bin/towers" sim --load "$save" --bot idle --ticks 0 | grep -q '"outcome": "running"' || fail "the save does not load"

focus_window '^Tine$'
wait_until 60 press_until Escape ended
wait "$program" || fail "the launcher failed"
