// What the games' benchmarks share: samples of time, and their ranks.
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include <stdlib.h>
#include <time.h>

#include <tine/game.h>

#include "../tests/support/cpu_seconds.h"

static inline int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Sorts them. A share of 0.5 is the median, and 1 the largest.
static inline double ranked(double *samples, int32_t count, double share) {
    qsort(samples, (size_t)count, sizeof *samples, by_value);
    return samples[(int32_t)(share * (count - 1))];
}

static inline double ranked_in(tine_buffer *samples, double share) {
    return samples->size ? ranked(TINE_ITEMS(samples, double), TINE_ITEM_COUNT(samples, double), share) : NAN;
}

static inline tine_data *data_of(const tine_game *game, const char *const *changes) {
    tine_error error = {0};
    tine_data *data = tine_game_data(game, NULL, NULL, &error);
    for (; data && *changes; changes++)
        tine_data_set(data, *changes, &error);
    TINE_ASSERT(error.count == 0, "%s", error.message);
    return data;
}

#endif
