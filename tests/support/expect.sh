# shellcheck shell=bash
# For scripts that try commands, in a folder of their own and with display.sh sourced.

# expect STATUS TEXT COMMAND...: TEXT is in what it prints.
expect() {
    local status=0
    "${@:3}" >out 2>err || status=$?
    ((status == $1)) || fail "'${*:3}' ended with $status: $(cat out err)"
    grep -qF -- "$2" out err || fail "'${*:3}' did not say '$2': $(cat out err)"
}

same() {
    [[ $1 && $1 == "$2" ]] || fail "'$1' is not '$2'"
}
