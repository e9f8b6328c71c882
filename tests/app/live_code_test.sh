#!/usr/bin/env bash
# Edits the C code of a running game, which builds it and goes on with its world.
set -euo pipefail
source=$1 build=$2
# shellcheck source=tests/support/display.sh
source "$source/tests/support/display.sh"

original=$source/examples/catch.c main=$build/tests/edited-game/main.c log=$scratch/log
trap 'stop_started; cp "$original" "$main"' EXIT
export XDG_DATA_HOME=$scratch/home

logged() {
    kill -0 "$program" || fail "the game has ended: $(cat "$log")"
    grep -qE "$1" "$log"
}

# edit PATTERN SED-ARGUMENT...: saves the original with those changes, and waits for the pattern in the game's output.
edit() {
    : >"$log"
    sed "${@:2}" "$original" >"$main"
    wait_until 240 logged "$1"
}

run_game() {
    exec "$build/tests/edited" --size 320x180 2>>"$log"
}

start_display 320x180
start_program run_game
focus_window Catch
sleep 0.5

member='s/^    float x;/    float weight, x;/'
row='s/^    TINE_FIELD(basket, x,/TINE_FIELD(basket, weight, .initial = "7"), &/'
in_rule() {
    echo "/^static void move_basket/a basket *mine = TINE_STATE_OF(world, basket); $1"
}

# The catcher's own code never calls tine_curve_at, nor anything else in its file.
edit 'weight 7 at tick [1-9]' -e "$member" -e "$row" -e '1i #include <tine/curve.h>' \
    -e "$(in_rule 'tine_log("weight %g at tick %d %p", mine->weight, (int)tine_now(world), tine_curve_at);')"
# Code counts as good once it has run for three seconds, and it writes a line in each tick.
has_run_four_seconds() {
    (($(wc -l <"$log") >= 240))
}
wait_until 240 has_run_four_seconds
edit 'main.c:2:[0-9]+: error: .*broken' -e '2i #error broken'
edit 'basket: the member after byte 0 has no row' -e "$member"
edit 'crashed when it was tried' -e "$(in_rule 'mine = 0; __asm__("" : "+r"(mine)); mine->x = 1;')"
edit 'undefined symbol: missing' -e "$(in_rule 'void missing(basket *); missing(mine);')"
edit 'a bad picture' -e "$member" -e "$row" -e '/^static void draw/a TINE_ASSERT(!frame, "a bad picture");'
: >"$log"
wait_until 60 logged 'weight 7' # the last good version has played on

# Another default does not reach a value that the world has: so this is still the same world.
edit 'still 7' -e "$member" -e "${row/7/9}" -e "$(in_rule 'tine_log("still %g", mine->weight);')"
