#!/usr/bin/env bash
# Each layer uses only those below it, games use only public headers, and the simulation calls nothing that varies.
set -euo pipefail
source_folder=$(cd "$1" && pwd)

faults_in() (
    cd "$1"
    shopt -s globstar nullglob
    awk -f "$source_folder/tests/support/layers.awk" {include,src,games,examples,bench}/**/*.{c,h,cpp,hpp}
)

faults=$(faults_in "$source_folder")
if [[ $faults ]]; then
    echo "$faults"
    exit 1
fi

# A check that finds nothing proves little, unless it finds what is planted in a copy.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$source_folder/include" "$source_folder/src" "$copy"

# expect FILE LINE FAULT, where an empty fault means that the line is allowed.
expect() {
    mkdir -p "$copy/${1%/*}"
    echo "$2" >"$copy/$1"
    faults=$(faults_in "$copy")
    rm "$copy/$1"
    if [[ $3 && $faults != "$1:1: "*"$3"* || ! $3 && $faults ]]; then
        echo "'$2' in $1 should give '$3', and gave '$faults'"
        exit 1
    fi
}

expect src/core/planted.c '#include "tine/data.h"' 'belongs to asset'
expect src/view/planted.c '#include "tine/import.h"' 'belongs to import'
expect src/view/planted.c '#include "import/formats.h"' 'belongs to import'
expect src/world/planted.c '#include "../view/controls/state.h"' 'belongs to view'
expect src/app/planted.c '#include "tine/window.h"' ''
expect src/view/planted.c '#include <SDL3/SDL.h>' 'src/platform alone'
expect include/tine/planted.h '#include <epoxy/gl.h>' 'src/view alone'
expect src/play/planted.hpp '#include <Jolt/Jolt.h>' 'src/physics alone'
expect games/planted/main.c '#include "view/controls/state.h"' 'only public headers'
expect examples/planted.c '#include "../src/import/formats.h"' 'only public headers'
expect games/planted/rules/aim.c 'float y = 2 * sinf(x);' 'call sinf'
expect src/play/planted.c 'int roll = rand();' 'call rand'
expect src/world/planted.c 'double now = tine_clock_seconds();' 'call tine_clock_seconds'
expect src/world/planted.c '    y = tine_sin(sqrtf(x)); // not sinf(x)' ''
