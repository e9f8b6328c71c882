#!/usr/bin/env bash
# Usage: locales.sh BUILD_FOLDER. Each game reads its data and prints its results alike in locales with a decimal comma,
# with Turkish letters and with another encoding, from a folder whose name has spaces and other scripts.
set -euo pipefail
shopt -s globstar
cmake --build "$1" --target programs
bin=$(realpath "$1/bin")
games=$(realpath "$(dirname "$0")/../../games")
LOCPATH=$(mktemp -d)
trap 'rm -rf "$LOCPATH"' EXIT
export LOCPATH XDG_CACHE_HOME=$LOCPATH/cache
locales=(tr_TR.UTF-8 de_DE.ISO-8859-1)
for locale in "${locales[@]}"; do
    localedef -i "${locale%.*}" -f "${locale#*.}" "$LOCPATH/$locale"
    [[ $(LC_ALL=$locale locale decimal_point) == , ]]
done

for game in towers bunker warden outpost heist; do
    data="$LOCPATH/oyun verisi İ 游戏/$game"
    mkdir -p "${data%/*}"
    cp -r "$games/$game/data" "$data"
    for file in "$data"/**/*.yaml; do # with capitals, a byte-order mark, CRLF, trailing spaces and no last newline
        text=$(sed 's/^difficulty: .*/\U&/; s/:$/:  /; s/$/\r/' "$file")
        printf '\xef\xbb\xbf%s' "${text%$'\r'}" >"$file"
    done
    run=("$bin/$game" sim --bot expert --ticks 600)
    wanted=$(LC_ALL=C "${run[@]}")
    for locale in "${locales[@]}"; do
        got=$(LC_ALL=$locale "${run[@]}" --data "$data")
        [[ $got == "$wanted" ]] || { echo "$game in $locale gave $got, not $wanted" >&2 && exit 1; }
    done
    echo "$game: alike in ${locales[*]}"
done
