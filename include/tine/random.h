// Random streams (SplitMix64). A stream is a plain value: keep it in a component or state, and it forks and saves.
#ifndef TINE_RANDOM_H
#define TINE_RANDOM_H

#include <stdint.h>

typedef struct tine_random {
    uint64_t state;
} tine_random;

// Streams of one seed with different labels are independent, so drawing from one never shifts another.
tine_random tine_random_stream(uint64_t seed, uint64_t label);

uint64_t tine_random_bits(tine_random *random);
int32_t tine_random_below(tine_random *random, int32_t limit);         // 0 to limit - 1, each equally likely
float tine_random_between(tine_random *random, float low, float high); // uniform

// An index, with chances in proportion to the weights, of which at least one is above zero.
int32_t tine_random_weighted(tine_random *random, const float *weights, int32_t count);

#endif
