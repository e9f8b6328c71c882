#!/usr/bin/env bash
# tine report: its figures, its merging, and what it makes of bad and hostile lines.
set -euo pipefail
source "$1/tests/support/display.sh"
bin=$2/bin
cd "$scratch"

report() {
    "$bin/tine" report "$@" -o page.html 2>err || fail "report $*: $(cat err)"
}

words() { # of the page, as a reader sees them
    python3 -c 'import html, re, sys; print(html.unescape(re.sub("<[^>]*>", "", sys.stdin.read())))' <page.html
}

shows() {
    local text all
    all=$(words)
    for text; do
        [[ $all == *"$text"* ]] || fail "the page does not say '$text'"
    done
}

# refuses STATUS TEXT ARGUMENT...
refuses() {
    local status=0
    "$bin/tine" report "${@:3}" 2>err || status=$?
    ((status == $1)) || fail "'${*:3}' ended with $status: $(cat err)"
    grep -qF -- "$2" err || fail "'${*:3}' did not say '$2': $(cat err)"
}

# lines BOT RUNS WINS BONUS: each run scores its seed plus the bonus.
lines() {
    awk -v bot="$1" -v runs="$2" -v wins="$3" -v bonus="${4:-0}" 'BEGIN { for (i = 1; i <= runs; i++)
        printf "{\"seed\": %d, \"outcome\": \"%s\", \"ticks\": 9, \"score\": %d, \"game\": \"g\", \"bot\": \"%s\", " \
            "\"place\": {\"x\": %d, \"z\": %d, \"name\": \"hall\"}}\n", i, i <= wins ? "won" : "lost", i + bonus, bot, i % 97, i % 89 }'
}

# 48 of 80 and 56 of 70 have Wilson intervals of .4905 to .7004 and .6918 to .8770, and differ by .0524 to .3339.
lines a 80 48 >a.jsonl
lines b 70 56 >b.jsonl
report a.jsonl b.jsonl
shows "60% won 49% to 70%" "80% won 69.2% to 87.7%" "+20 points +5.2 to +33.4" "B wins more often than A" "hall32049"

# Files that disagree on a seed are a before and an after. 1..5 and 11..15 differ by 10, give or take t(8) = 2.306.
lines a 5 0 >before.jsonl
lines a 5 0 10 >after.jsonl
report before.jsonl after.jsonl
shows "B − A +10 (+7.69 to +12.3)" "0% won 0% to 43.4%" "No clear difference"
cat before.jsonl after.jsonl >both.jsonl
refuses 1 "both.jsonl:6: seed 1 ended differently on line 1" both.jsonl -o page.html

# Shards, in any order and with an overlap, make the page of one run.
playtest=("$bin/towers" playtest --bot idle --set difficulty=hard --jobs 1)
"${playtest[@]}" --seeds 1..6 >whole.jsonl
parallel --plain --quote "${playtest[@]}" --seeds {} ::: 5..6 1..2 2..4 >shards.jsonl
[[ $(sort -u shards.jsonl) == "$(sort whole.jsonl)" ]] || fail "the shards' lines are not those of one run"
report whole.jsonl --bin "$bin"
grep -v '^<footer' page.html >whole.html
{ printf '\357\273\277' && tail -n 3 shards.jsonl | sed 's/$/\r\n/'; } >late.jsonl
head -n 4 shards.jsonl >early.jsonl
report late.jsonl early.jsonl --bin "$bin"
grep -v '^<footer' page.html | cmp - whole.html || fail "the shards' page is not that of one run"

# A run's command plays that very run.
command=$(words | grep -o "[^ ]*'\?/towers'\? sim --seed 4 .*\.replay &&")
hash=$(sed -n '4s/.*\("hash": "[^"]*"\).*/\1/p' whole.jsonl)
command="\"\$0\"/towers sim ${command#* sim }"
[[ $(bash -c "${command% &&}" "$bin") == *"$hash"* ]] || fail "'$command' plays another game"

# Others' words stay words, in the page and in the shell.
cat >'<i>.jsonl' <<'END'
{"seed": 1, "outcome": "stuck", "ticks": 1, "score": 0, "metrics": {"<i>%s": 1, "none": null}, "game": "<i>", "bot": "<i>", "set": ["a=<i>'; $(touch b) \""], "place": {"x": 0, "z": 0, "name": "<i>"}}
END
report '<i>.jsonl' --by file
! grep -q '<i>' page.html || fail "a name became markup"
shows "<i>%s" "<i>.jsonl" "'build/bin/<i>' sim --seed 1 --bot '<i>' --set 'a=<i>'\\''; \$(touch b) \"' --record"

lines a 20000 5000 >many.jsonl
report many.jsonl
(($(wc -c <page.html) < 200000)) || fail "the page grows with the number of runs"

# A fault names its place, and leaves the earlier page alone.
before=$(cksum page.html a.jsonl)
{ lines a 1 1 && printf '\n{"seed": 2,\n{"seed": 3, "outcome": "drawn"}\n'; } >bad.jsonl
refuses 1 "bad.jsonl:3:11: " bad.jsonl -o page.html
refuses 1 "bad.jsonl:4: 'outcome' needs" bad.jsonl -o page.html
: >empty.jsonl
refuses 1 "empty.jsonl: there are no result lines" empty.jsonl -o page.html
refuses 1 "would overwrite" a.jsonl -o ./a.jsonl
refuses 2 "-o OUT.html is missing" a.jsonl
refuses 2 "--by needs one of" a.jsonl --by fil -o page.html
[[ $(cksum page.html a.jsonl) == "$before" ]] || fail "a refused report changed a file"
