#!/usr/bin/env bash
# Every example is in the index, and does without a window what it says.
set -euo pipefail
source "$1/tests/support/display.sh"
source "$1/tests/support/expect.sh"
sources=$1/examples example=$2/examples/example
cd "$scratch"

score_after() {
    "$example-$1" sim --bot idle --ticks "$2" | sed 's/.*"score": \([0-9]*\).*/\1/'
}

for source in "$sources"/*.c; do
    name=$(basename "$source" .c)
    grep -qF "[$name]($name.c)" "$sources/README.md" || fail "$name is not in the index"
    case $name in
    fork) expect 0 "missed by 0.0" "$example-fork" ;;
    save) same "$("$example-save" world.save | cut -c 12- | uniq -c | awk '{ print $1 }')" 2 ;;
    model_picture) "$example-$name" "$sources/window/assets/models/gem.glb" "$name.png" ;;
    flyover) "$example-$name" "$sources/flyover" "$name.png" 0 30 0 0 10 low ;;
    *) "$example-$name" sim --bot idle --ticks 30 --quality low --size 160x90 --shot "$name.png" >/dev/null ;;
    esac
    [[ $name =~ ^(fork|save)$ ]] || (($(identify -format %k "$name.png") > 50)) || fail "$name draws nothing"
done

same "$(score_after physics 115)" 0
(($(score_after physics 300) >= 5)) || fail "the boulder knocks nothing over"
same "$(score_after navigation 1200)" 12
(($(score_after animation 360) >= 6)) || fail "the runner takes no steps"
(($(score_after brain 1800) >= 1)) || fail "the ghost never comes"
