#!/usr/bin/env bash
# tutorial_test.sh SOURCE BUILD [whole]: follows docs/tutorial.md. Unless `whole`, the build folder stands in for the
# installation, and the steps that take long or need Blender or Emscripten are left to `make test-install`.
set -euo pipefail
source "$1/tests/support/display.sh"
source_folder=$1 build=$2 whole=${3:-}
python3 "$source_folder/tests/docs/follow_tutorial.py" "$source_folder/docs/tutorial.md" >"$scratch/steps"
mkdir "$scratch/été à part"
cd "$scratch/été à part"
export SDL_VIDEO_DRIVER=offscreen ALSOFT_DRIVERS=null XDG_CACHE_HOME=${XDG_CACHE_HOME:-$scratch/cache}
export XDG_DATA_HOME=$scratch/home BLENDER_OPTIONS="--background --python $source_folder/tests/docs/edit_island.py"
unset DISPLAY WAYLAND_DISPLAY MAKEFLAGS MAKELEVEL
home=$HOME

make() {
    case ${whole:+whole }${1:-} in
    install) ln -s "$build" ~/tine ;;
    run | level | web) ;;
    "whole install") HOME=$home command make -C "$source_folder" "$@" ;;
    "whole web") lend_emscripten "$source_folder" && HOME=$home command make web ;;
    *) HOME=$home command make "$@" ;;
    esac
}

source "$source_folder/tests/support/emscripten.sh"
HOME=$PWD
# shellcheck disable=SC1091
source "$scratch/steps" >"$scratch/out"
HOME=$home

[[ $(build/pack/haunt sim --bot expert) == "$(<build/result.json)" ]] || fail "the shipped game plays differently"
wins() { grep -c '"won"' "$1" || true; }
(($(wins expert.jsonl) > $(wins novice.jsonl))) || fail "the expert is no better than the novice"
grep -q '"lost"' novice.jsonl || fail "the game cannot be lost"
(($(cat ./*.[ch] data/*.yaml | wc -l) < 500)) || fail "the game has outgrown 500 lines"
cp -R data lonely
sed -i 's/^    player: {}$//' lonely/game.yaml
[[ $(build/bin/haunt check --data lonely || true) == *"Custom Properties"* ]] || fail "a level with no player passes"
if [[ $whole ]]; then
    grep -q '"score": 900' build/result.json || fail "the gem that Blender added is not in the game"
    TINE_BUILD=$PWD/build node --test "$source_folder/tests/install/page.test.js"
fi
