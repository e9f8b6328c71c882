// A card for each figure, with a histogram for each set on one axis and one scale.
#include "page.h"

enum { MOST_BINS = 30, BAR_HEIGHT = 48, MOST_LABELS = 5 };

typedef struct bins {
    double first, width;
    int32_t count;
    bool exact; // each holds one value
} bins;

static bins choose_bins(const sample *samples, int32_t count) {
    double low = HUGE_VAL, high = -HUGE_VAL;
    bool whole = true;
    for (const sample *it = samples; it < samples + count; it++) {
        low = it->count ? fmin(low, it->values[0]) : low;
        high = it->count ? fmax(high, it->values[it->count - 1]) : high;
        whole &= it->whole;
    }
    if (low >= high)
        return (bins){low, 1, low == high, true};
    double width = round_step(fmax((high - low) / (MOST_BINS - 2), whole ? 1 : 1e-100)),
           first = floor(low / width) * width;
    return (bins){first, width, (int32_t)fmin(fmax((high - first) / width, 0), MOST_BINS - 1) + 1, whole && width == 1};
}

static int32_t count_into(const bins *axis, const sample *it, int32_t *counts) {
    int32_t most = 0;
    for (int32_t i = 0; i < it->count; i++) {
        int32_t *bin = &counts[(int32_t)fmin(fmax((it->values[i] - axis->first) / axis->width, 0), axis->count - 1)];
        most = ++*bin > most ? *bin : most;
    }
    return most;
}

// Few bins keep a bar's width, in the middle of the chart. Returns a percentage.
static double bin_edge(const bins *axis, double index) {
    return 50 + (index - axis->count / 2.0) * 100 / fmax(axis->count, 8);
}

static void put_histogram(page *out, const bins *axis, const sample *it, const int32_t *counts, double tallest) {
    PUT(out, "<svg class='bars' aria-hidden='true' height='%d'>", BAR_HEIGHT);
    for (int32_t i = 0; i < axis->count; i++) {
        if (!counts[i])
            continue;
        double height = fmax(BAR_HEIGHT * ((double)counts[i] / it->count) / tallest, 1.5),
               from = axis->first + i * axis->width;
        PUT(out, "<rect x='%.2f%%' width='%.2f%%' y='%.1f' height='%.1f' rx='1'><title>%s", bin_edge(axis, i + 0.06),
            bin_edge(axis, 0.88) - bin_edge(axis, 0), BAR_HEIGHT - height, height, number(from).text);
        if (!axis->exact)
            PUT(out, " to under %s", number(from + axis->width).text);
        PUT(out, ": %d of %d</title></rect>", counts[i], it->count);
    }
    PUT(out, "<line class='axis' x2='100%%' y1='%d.5' y2='%d.5'/></svg>", BAR_HEIGHT, BAR_HEIGHT);
}

static void put_axis(page *out, const bins *axis) {
    double step = fmax(round_step(axis->count * axis->width / MOST_LABELS), axis->width);
    PUT(out, "<svg class='labels' aria-hidden='true'>");
    for (int32_t i = 0; i <= MOST_LABELS; i++) {
        double value = axis->count == 1 ? axis->first + i : (ceil(axis->first / step) + i) * step;
        double index = (value - axis->first) / axis->width + (axis->exact ? 0.5 : 0), x = bin_edge(axis, index);
        if (index <= axis->count)
            PUT(out, "<line class='axis' x1='%.2f%%' x2='%.2f%%' y2='4'/><text x='%.2f%%' y='16'%s>%s</text>", x, x, x,
                x < 2    ? " style='text-anchor:start'"
                : x > 98 ? " style='text-anchor:end'"
                         : "",
                number(value).text);
    }
    PUT(out, "</svg>");
}

static void put_mean_differences(page *out, const sample *samples) {
    for (int32_t i = 1; i < out->set_count; i++) {
        if (samples[0].count < FEWEST_TO_COMPARE || samples[i].count < FEWEST_TO_COMPARE)
            continue;
        estimate gain = mean_difference(&samples[0], &samples[i]);
        PUT(out, "<p class='gain'><span>%c − %c <b>%s</b> (%s to %s)</span>%s</p>", out->sets[i].letter,
            out->sets[0].letter, signed_number(gain.value).text, signed_number(gain.low).text,
            signed_number(gain.high).text,
            gain.low > 0            ? "<b>▲ higher</b>"
            : gain.high < 0         ? "<b>▼ lower</b>"
            : gain.low == gain.high ? "the same"
                                    : "unclear");
    }
}

static void put_figure(page *out, const char *name, const sample *samples) {
    bins axis = choose_bins(samples, out->set_count);
    if (axis.count == 0)
        return;
    int32_t counts[MAX_SETS][MOST_BINS] = {0};
    double tallest = 0;
    for (int32_t i = 0; i < out->set_count; i++)
        tallest = fmax(tallest, count_into(&axis, &samples[i], counts[i]) / fmax(samples[i].count, 1));
    PUT(out, "<article><h4>");
    put_text(out, name);
    PUT(out, "</h4>");
    for (int32_t i = 0; i < out->set_count; i++) {
        const sample *it = &samples[i];
        if (it->count == 0)
            continue;
        PUT(out, "<div class='hue%d'><p class='summary'>", hue_of(out, &out->sets[i]));
        put_badge(out, &out->sets[i]);
        double least = it->values[0], most = it->values[it->count - 1];
        if (least == most)
            PUT(out, "<span>always <b>%s</b></span>", number(least).text);
        else
            PUT(out, "<span>mean <b>%s</b></span> <span>median <b>%s</b></span> <span>%s to %s</span>",
                number(it->mean).text, number(median(it)).text, number(least).text, number(most).text);
        if (it->count < out->sets[i].count)
            PUT(out, " <span>in %s runs</span>", number(it->count).text);
        PUT(out, "</p>");
        put_histogram(out, &axis, it, counts[i], tallest);
        PUT(out, "</div>");
    }
    put_axis(out, &axis);
    put_mean_differences(out, samples);
    PUT(out, "</article>\n");
}

void put_distributions(page *out) {
    PUT(out,
        "<h3>Distributions</h3><p class='note'>A bar's height is its share of the set's runs.%s</p><div "
        "class='cards'>\n",
        out->set_count > 1 ? " Under each chart is the difference of the means, with its 95% interval." : "");
    for (int32_t name = 0; name < out->all->figure_count; name++) {
        sample samples[MAX_SETS] = {0};
        for (int32_t i = 0; i < out->set_count; i++)
            samples[i] = sample_of(&out->sets[i], name);
        put_figure(out, out->all->figure_names[name], samples);
        for (int32_t i = 0; i < out->set_count; i++)
            tine_free(samples[i].values);
    }
    PUT(out, "</div>\n");
}
