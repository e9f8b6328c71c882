#!/usr/bin/env bash
# tools/setup, in a copy, against stand-ins for the package managers.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
checkout="$scratch/my checkout"
mkdir -p "$checkout/tools" "$scratch/bin"
cp "$1/tools/setup" "$checkout/tools"
printf 'channels:\n  - conda-forge\ndependencies:\n  - sdl3=3.4 # window\n  - assimp\n' >"$checkout/environment.yml"
cp -R "$1/web" "$checkout"
touch -d yesterday "$checkout/package-lock.json"
for tool in bash cat dirname env mkdir sed touch; do
    ln -s "$(type -P "$tool")" "$scratch/bin"
done

stand_in() {
    printf '#!/usr/bin/env bash\n%s\n' "$(cat)" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}
stand_in sudo <<<'"$@"'
stand_in apt-get <<<'echo "apt-get $*"'
stand_in dpkg-query <<'END'
for package in "${@:4}"; do
    [[ " $ABSENT " == *" $package "* ]] && echo "config-files $package" || echo "installed $package"
done
END

# expect STATUS PATTERN [GROUP...]
expect() {
    local status=0 output
    output=$(PATH="$scratch/bin" ABSENT=${absent-} "$checkout/tools/setup" "${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053
    if [[ $status != "$1" || $output != $2 ]]; then
        echo "setup ${*:3} should exit with $1 and print '$2'. It exited with $status and printed '$output'"
        exit 1
    fi
}

expect 1 '*Put micromamba, mamba or conda on PATH*'
expect 0 '' art
expect 2 "*no group 'tests'*" tests

stand_in conda <<'END'
echo "conda $1 $2"
mkdir -p "$5/conda-meta" && touch "$5"/conda-meta/{sdl3-3.4.1-0,assimp-6.0.5-1,emscripten-4.0.9-0,binaryen-121-0}.json
END
expect 0 '*conda env create'
expect 1 '*into .env/web/emscripten/*into .env/web/binaryen/*with npm, on PATH*' web
stand_in npm <<<'echo npm ci; mkdir node_modules && touch node_modules/.package-lock.json'
expect 0 '*npm ci' web
expect 0 '' test lint

absent='xvfb blender' expect 0 ''
absent='g++ xvfb blender' expect 0 '*apt-get install * g++ xvfb' test lint

mv "$checkout"/.env/conda-meta/sdl3-3.4{,0}.1-0.json
expect 0 '*conda env update'

stand_in apt-get <<<'exit 100'
absent=cmake expect 1 '*as root, run: apt-get install cmake'
