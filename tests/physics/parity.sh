#!/usr/bin/env bash
# parity.sh NATIVE_BUILD WASM_BUILD runs the physics tests on both bindings to Jolt. Every scene must pass through the
# same hashes on both, and each goes on from a save of the other's.
set -euo pipefail
run=$(dirname "$0")/../support/web/run.js
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# hashes_of NAME COMMAND...
hashes_of() {
    TEST_PRINT_HASHES=1 "${@:2}" >"$scratch/out" 2>"$scratch/log" || {
        tail -n 20 "$scratch/log" >&2
        exit 1
    }
    sed -n 's/.*hash at tick/tick/p' "$scratch/out" >"$scratch/$1"
}

for program in "$2"/tests/test-*.mjs; do
    name=$(basename "$program" .mjs)
    TEST_TWIN=$program TEST_TWIN_RUNNER=$run hashes_of native "$1/tests/$name"
    TEST_TWIN=$1/tests/$name hashes_of wasm "$run" "$program"
    diff "$scratch/native" "$scratch/wasm" >"$scratch/log" || {
        echo "$name: the two bindings differ" >&2
        head "$scratch/log" >&2
        exit 1
    }
    echo "$name passes on both bindings, through the same $(wc -l <"$scratch/wasm") hashes"
done
