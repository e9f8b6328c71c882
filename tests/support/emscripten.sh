# shellcheck shell=bash
# lend_emscripten CHECKOUT: an installation's `make web` then finds the checkout's Emscripten, and downloads no second.
lend_emscripten() {
    mkdir -p "$XDG_CACHE_HOME/tine/web/.env"
    ln -sfn "$(realpath "$1/.env/web")" "$XDG_CACHE_HOME/tine/web/.env/web"
}
