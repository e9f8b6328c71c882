#!/usr/bin/env bash
# games.sh BUILD [TICKS]: each game for a million ticks, 100 restarts and 3,000 frames of mashed menus under ASan and
# UBSan, and for a fiftieth of those ticks on four threads under TSan.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/support/display.sh
build=$(realpath "$1") ticks=${2-1000000}

for preset in sanitize sanitize-threads; do
    cmake --preset $preset -B "$build/$preset" >/dev/null
    cmake --build "$build/$preset" --target soaks
done
start_display 320x180
export ALSOFT_DRIVERS=null XDG_DATA_HOME=$scratch/home
export TSAN_OPTIONS="halt_on_error=1 suppressions=$PWD/tests/soak/threads.supp"

for game in towers bunker warden outpost heist; do
    "$build/sanitize/tests/soak-$game" ticks "$ticks"
    "$build/sanitize/tests/soak-$game" restarts 100
    ASAN_OPTIONS=detect_leaks=0 "$build/sanitize/tests/soak-$game" menus $((200 + ticks * 28 / 10000)) # the graphics driver keeps memory
    "$build/sanitize-threads/tests/soak-$game" ticks $((ticks / 50)) 0 4
done
