# shellcheck shell=bash
# For tests that need a real window: source this, then call start_display. It sets the EXIT trap.

scratch=$(mktemp -d)
started=()

stop_started() {
    if ((${#started[@]})); then
        kill "${started[@]}" 2>/dev/null || true
        wait "${started[@]}" 2>/dev/null || true
    fi
    rm -rf "$scratch"
}
trap stop_started EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# wait_until SECONDS COMMAND...: runs the command until it succeeds, and fails the test if it never does.
wait_until() {
    local deadline=$((SECONDS + $1))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.05
    done
}

# start_display [WIDTHxHEIGHT]: an X server of this test's own, on a free number. It keeps its keyboard layout between
# clients.
# shellcheck disable=SC2120
start_display() {
    Xvfb -displayfd 3 -screen 0 "${1:-1280x720}x24" -nolisten tcp -noreset 3>"$scratch/display" 2>"$scratch/xvfb.log" &
    started+=($!)
    wait_until 60 test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY SDL_VIDEO_DRIVER=x11
    unset WAYLAND_DISPLAY
}

# start_program COMMAND...: runs it in the background until the test ends, and sets `program` to its process id.
start_program() {
    "$@" &
    program=$!
    started+=("$program")
}

find_window() {
    window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | head -n 1) && [[ $window ]]
}

# focus_window TITLE: waits for the window, gives it the keyboard, and sets `window` to its id.
focus_window() {
    wait_until 120 find_window "$1"
    xdotool windowfocus --sync "$window"
}

# screenshot FILE.png: the whole screen.
screenshot() {
    import -window root "$1"
}
