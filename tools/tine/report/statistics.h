// Estimates with 95% confidence intervals. Runs are taken to be independent.
#ifndef TINE_TOOL_STATISTICS_H
#define TINE_TOOL_STATISTICS_H

#include "results.h"

enum { FEWEST_TO_COMPARE = 5 }; // values on each side, for an interval round a difference of means

typedef struct estimate {
    double value, low, high;
} estimate;

typedef struct sample {
    double *values; // from low to high; free them with tine_free
    int32_t count;
    double mean, variance;
    bool whole; // every value is
} sample;

estimate win_rate(const result_set *set);                                   // Wilson's interval
estimate win_rate_difference(const result_set *from, const result_set *to); // Newcombe's
estimate mean_difference(const sample *from, const sample *to);             // Welch's

sample sample_of(const result_set *set, int32_t figure_name);
double median(const sample *it); // of one that is not empty

#endif
