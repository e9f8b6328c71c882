// The commands that play runs again.
#include <inttypes.h>
#include <stdio.h>

#include "page.h"

enum { RUNS_IN_SIGHT = 3 };

static void put_option(page *out, const char *name, const char *value) {
    if (!value)
        return;
    PUT(out, " %s ", name);
    put_word(out, value);
}

void put_settings(page *out, const settings *it) {
    put_option(out, "--data", it->data);
    put_option(out, "--pack", it->pack);
    for (int32_t i = 0; i < it->change_count; i++)
        put_option(out, "--set", it->changes[i]);
    if (it->limit >= 0)
        PUT(out, " --ticks %" PRId64, it->limit);
}

// The replay remembers the changes, but not where the data is.
static void put_command(page *out, const result_set *set, const char *seed) {
    const settings *it = set->settings;
    tine_buffer program = {0};
    tine_buffer_print(&program, "%s/%s", out->program_folder, it->game);
    PUT(out, "<code class='command'>");
    put_word(out, (const char *)program.bytes);
    PUT(out, " sim --seed %s", seed);
    put_option(out, "--bot", it->bot);
    put_settings(out, it);
    PUT(out, " --record %c-%s.replay &amp;&amp; ", set->letter, seed);
    put_word(out, (const char *)program.bytes);
    PUT(out, " replay %c-%s.replay", set->letter, seed);
    put_option(out, "--data", it->data);
    put_option(out, "--pack", it->pack);
    PUT(out, "</code>");
    tine_buffer_free(&program);
}

static void put_run(page *out, const result_set *set, const run *it) {
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRId64, it->seed);
    PUT(out, "<div class='run'><p><b>seed %s</b> <span class='%s'>%s</span> at tick %s, score %s", seed,
        outcome_names[it->outcome], outcome_names[it->outcome], number(it->figures[FIGURE_TICKS].value).text,
        number(it->figures[FIGURE_SCORE].value).text);
    if (it->place_name && *it->place_name) {
        PUT(out, " · ");
        put_text(out, it->place_name);
    }
    PUT(out, "</p>");
    put_command(out, set, seed);
    PUT(out, "</div>\n");
}

static void put_list(page *out, const result_set *set) {
    int32_t wanted = set->count < out->listed_runs ? set->count : out->listed_runs, listed = 0;
    for (outcome ending = 0; ending < OUTCOME_COUNT; ending++) {
        for (const run *it = set->runs; it < set->runs + set->count && listed < wanted; it++) {
            if (it->outcome != ending)
                continue;
            if (listed++ == RUNS_IN_SIGHT)
                PUT(out, "<details><summary>%s more, of %s runs</summary>", number(wanted - RUNS_IN_SIGHT).text,
                    number(set->count).text);
            put_run(out, set, it);
        }
    }
    PUT(out, "%s<div class='run'><p><b>any run</b> with its seed in place of SEED</p>",
        listed > RUNS_IN_SIGHT ? "</details>" : "");
    put_command(out, set, "SEED");
    PUT(out, "</div>");
}

void put_runs(page *out) {
    PUT(out, "<h3>Watch a run</h3><p class='note'>Stuck runs come first, then lost ones. A click selects a whole "
             "command.</p><div class='cards runs'>\n");
    for (const result_set *set = out->sets; set < out->sets + out->set_count; set++) {
        bool repeatable = set->settings->game && set->settings->bot;
        PUT(out, "<article><h4>");
        put_badge(out, set);
        put_text(out, repeatable ? set->settings->bot : "");
        PUT(out, "</h4>");
        if (repeatable)
            put_list(out, set);
        else
            PUT(out, "<p class='note'>These lines name no bot, as those of <code>playtest</code> do. With the game's "
                     "own bot and settings, "
                     "<code>GAME sim --seed SEED --bot BOT --record run.replay</code> records a run again.</p>");
        PUT(out, "</article>\n");
    }
    PUT(out, "</div>\n");
}
