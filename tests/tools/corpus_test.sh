#!/usr/bin/env bash
# `tine inspect` on other people's models and sounds, against values that were read from them without the engine.
set -euo pipefail
corpus=$(sed -n 's/^TINE_CORPUS:[A-Z]*=//p' "$2/CMakeCache.txt")
if [[ ! $corpus ]]; then
    echo "skipped: there is no corpus; give one with make test CORPUS=DIR"
    exit 0
fi
python3 "$1/tests/tools/compare_corpus.py" "$2/bin/tine" "$corpus"
