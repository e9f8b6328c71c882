#!/usr/bin/env bash
# The steps of docs/architecture.md, which the build has applied to a copy of the example, give a sound and different game.
set -euo pipefail
source "$1/tests/support/display.sh"

windy=$("$2/tests/windy" verify --bot expert)
calm=$("$2/examples/example-catch" verify --bot expert)
[[ $windy == *'"outcome": "won"'* && $windy != "$calm" ]] || fail "with the wind: $windy; without: $calm"
