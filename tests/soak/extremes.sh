#!/usr/bin/env bash
# extremes.sh BUILD [KIND...]: each game with every single change to its saves (`world`) and to its `data`.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$(realpath "$1") kinds=("${@:2}") status=0
((${#kinds[@]})) || kinds=(world data)
cmake --build "$build" --target games extremes
for game in towers bunker warden outpost heist; do
    tests/fuzz/seeds.sh "$build/bin/$game" "$build/extremes/$game"
    for kind in "${kinds[@]}"; do
        [[ $kind == world ]] && saves=(3.save 2.save 1.save 0.save) || saves=(2.save)
        (cd "$build/extremes/$game" && "$build/tests/extremes-$game" "$kind" "${saves[@]}") || status=1
    done
done
exit $status
