#!/usr/bin/env bash
# compilers.sh BUILD: the two builds that app/determinism leaves out give the committed hashes too.
set -euo pipefail
cd "$(dirname "$0")/../.."
for preset in debug clang-release; do
    cmake --preset $preset -B "$1/$preset" >/dev/null
    cmake --build "$1/$preset" --target towers bunker warden outpost heist
    tests/app/hashes.sh "$1/$preset/bin" | diff tests/app/hashes.txt -
done
echo "gcc at -O0 and clang at -O2 give the committed hashes"
