#!/usr/bin/env bash
# `tine nav`: its line of results, its picture and its errors, and other people's levels where there is a corpus.
set -euo pipefail
source "$1/tests/support/display.sh"
tine=$2/bin/tine
all_arrive='"pairs": 200, "arrived": 200, "off_mesh": 0}'

printf 'v 0 0 0\nv 0 0 8\nv 8 0 8\nv 8 0 0\nf 1 2 3 4\n' >"$scratch/plain.obj"
result=$("$tine" nav "$scratch/plain.obj" --pairs 200 --shot "$scratch/plain.png")
[[ $result == "{\"polygons\": 1, $all_arrive" ]] || fail "a plain floor gave $result"
[[ $(convert "$scratch/plain.png" -scale 1x1 -format '%[fx:b > 1.2 * r]' info:) == 1 ]] ||
    fail "the picture does not show the blue of the mesh"

result=$("$tine" nav "$scratch/plain.obj" --scale 0.05 2>&1) && fail "a floor of 0.4 m was baked"
[[ $result == *"plain.obj: the level has nowhere"* ]] || fail "a floor of 0.4 m gave $result"

corpus=$(sed -n 's/^TINE_CORPUS:[A-Z]*=//p' "$2/CMakeCache.txt")
shopt -s nullglob
for level in "${corpus:-$scratch}"/levels/*/*.{obj,glb}; do
    result=$("$tine" nav "$level" --pairs 200)
    [[ $result == *"$all_arrive" ]] || fail "$level gave $result"
done
