#include "statistics.h"

#include <stdlib.h>

static const double z = 1.959963984540054;

estimate win_rate(const result_set *set) {
    double n = set->count, rate = set->outcomes[WON] / n, shrink = 1 + z * z / n;
    double middle = (rate + z * z / (2 * n)) / shrink,
           reach = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / shrink;
    return (estimate){rate, fmax(middle - reach, 0), fmin(middle + reach, 1)};
}

estimate win_rate_difference(const result_set *from, const result_set *to) {
    estimate a = win_rate(from), b = win_rate(to);
    double gain = b.value - a.value;
    return (estimate){gain, gain - hypot(b.value - b.low, a.high - a.value),
                      gain + hypot(b.high - b.value, a.value - a.low)};
}

// The 97.5% point of Student's t, as a series round the normal's. From 4 degrees of freedom on it is within 0.3%.
static double student(double freedom) {
    return z + (pow(z, 3) + z) / (4 * freedom) + (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / (96 * pow(freedom, 2)) +
           (3 * pow(z, 7) + 19 * pow(z, 5) + 17 * pow(z, 3) - 15 * z) / (384 * pow(freedom, 3));
}

estimate mean_difference(const sample *from, const sample *to) {
    double a = from->variance / from->count, b = to->variance / to->count, gain = to->mean - from->mean, reach = 0;
    if (a + b > 0)
        reach = sqrt(a + b) *
                student(1 / (pow(a / (a + b), 2) / (from->count - 1) + pow(b / (a + b), 2) / (to->count - 1)));
    return (estimate){gain, gain - reach, gain + reach};
}

static int ascending(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

sample sample_of(const result_set *set, int32_t figure_name) {
    sample it = {tine_alloc((size_t)set->count * sizeof(double)), .whole = true};
    for (const run *one = set->runs; one < set->runs + set->count; one++)
        for (int32_t i = 0; i < one->figure_count; i++)
            if (one->figures[i].name == figure_name)
                it.values[it.count++] = one->figures[i].value;
    qsort(it.values, (size_t)it.count, sizeof(double), ascending);
    double squares = 0;
    for (int32_t i = 0; i < it.count; i++) {
        double off = it.values[i] - it.mean;
        it.mean += off / (i + 1);
        squares += off * (it.values[i] - it.mean);
        it.whole &= it.values[i] == floor(it.values[i]);
    }
    it.variance = it.count > 1 ? squares / (it.count - 1) : 0;
    return it;
}

double median(const sample *it) {
    return (it->values[(it->count - 1) / 2] + it->values[it->count / 2]) / 2;
}
