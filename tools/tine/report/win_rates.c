// A card for each set with its win rate, then each set against the first.
#include <inttypes.h>

#include "page.h"

enum { LISTED_RANGES = 6 };

static numeral percent(double share, numeral (*write)(double)) {
    return write(round(share * 1000) / 10);
}

// On an axis from `least` to 1.
static void put_interval(page *out, estimate it, double least) {
    double scale = 100 / (1 - least), low = (it.low - least) * scale, high = (it.high - least) * scale;
    PUT(out, "<svg class='interval' aria-hidden='true'><line class='axis' x2='100%%' y1='16' y2='16'/>");
    for (int32_t i = 0; i <= 4; i++) {
        double value = least + (1 - least) * i / 4;
        PUT(out, "<line class='%s' x1='%d%%' x2='%d%%' y1='4' y2='28'/><text x='%d%%' y='44'>%s%s</text>",
            least < 0 && i == 2 ? "zero" : "axis", i * 25, i * 25, i * 25,
            percent(value, least < 0 ? signed_number : number).text, least < 0 ? "" : "%");
    }
    PUT(out,
        "<rect class='range' x='%.2f%%' width='%.2f%%' y='9' height='14' rx='3'/><circle cx='%.2f%%' cy='16' "
        "r='6'/></svg>",
        low, high - low, (it.value - least) * scale);
}

static void put_seeds(page *out, const result_set *set) {
    PUT(out, "seed%s ", set->count > 1 ? "s" : "");
    for (int32_t first = 0, last = 0, ranges = 0; first < set->count; first = ++last) {
        if (ranges++ == LISTED_RANGES) {
            PUT(out, " and %s more", number(set->count - first).text);
            return;
        }
        while (last + 1 < set->count && set->runs[last + 1].seed - 1 == set->runs[last].seed)
            last++;
        PUT(out, "%s%" PRId64, first ? ", " : "", set->runs[first].seed);
        if (last > first)
            PUT(out, "..%" PRId64, set->runs[last].seed);
    }
}

static void put_set(page *out, const result_set *set) {
    PUT(out, "<article class='hue%d'><h4>", hue_of(out, set));
    put_badge(out, set);
    put_text(out, set->settings->bot ? set->settings->bot : "unnamed player");
    PUT(out, "</h4><p class='note'>");
    if (set->file) {
        put_text(out, set->file);
        PUT(out, " · ");
    }
    put_seeds(out, set);
    PUT(out, " <code>");
    put_settings(out, set->settings);
    estimate rate = win_rate(set);
    PUT(out, "</code></p><p class='lead'><strong>%s%%</strong> won <span>%s%% to %s%%</span></p>",
        percent(rate.value, number).text, percent(rate.low, number).text, percent(rate.high, number).text);
    put_interval(out, rate, 0);
    PUT(out, "<ul class='outcomes'>");
    const outcome shown[] = {WON, LOST, STUCK, RUNNING};
    for (int32_t i = 0; i < TINE_LENGTH(shown); i++)
        PUT(out, "<li class='%s'><b>%s</b> %s", set->outcomes[shown[i]] ? outcome_names[shown[i]] : "none",
            number(set->outcomes[shown[i]]).text, outcome_names[shown[i]]);
    PUT(out, "</ul></article>\n");
}

static void put_difference(page *out, const result_set *from, const result_set *to) {
    estimate gain = win_rate_difference(from, to);
    PUT(out, "<article class='hue%d'><h4>", hue_of(out, to));
    put_badge(out, to);
    PUT(out, "minus ");
    put_badge(out, from);
    PUT(out,
        "</h4><p class='note'>the difference in win rate</p><p class='lead'><strong>%s</strong> points <span>%s to "
        "%s</span></p>",
        percent(gain.value, signed_number).text, percent(gain.low, signed_number).text,
        percent(gain.high, signed_number).text);
    put_interval(out, gain, -1);
    if (gain.low > 0 || gain.high < 0)
        PUT(out, "<p class='verdict'><b>%c wins %s often than %c.</b></p>", to->letter, gain.low > 0 ? "more" : "less",
            from->letter);
    else
        PUT(out, "<p class='verdict'>No clear difference: the interval includes 0.</p>");
    PUT(out, "</article>\n");
}

void put_win_rates(page *out) {
    PUT(out, "<h3>Win rate</h3><p class='note'>The dot is what was seen, and the band its 95%% confidence "
             "interval.</p><div class='cards rates'>\n");
    for (int32_t i = 0; i < out->set_count; i++)
        put_set(out, &out->sets[i]);
    for (int32_t i = 1; i < out->set_count; i++)
        put_difference(out, &out->sets[0], &out->sets[i]);
    PUT(out, "</div>\n");
}
