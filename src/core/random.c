#include "tine/random.h"

#include "tine/error.h"

static uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

uint64_t tine_random_bits(tine_random *random) {
    return mix(random->state += 0x9e3779b97f4a7c15u);
}

tine_random tine_random_stream(uint64_t seed, uint64_t label) {
    tine_random parent = {seed};
    return (tine_random){mix(tine_random_bits(&parent) + mix(label))};
}

int32_t tine_random_below(tine_random *random, int32_t limit) {
    TINE_ASSERT(limit > 0, "tine_random_below: the limit is %d", limit);
    return (int32_t)(tine_random_bits(random) % (uint64_t)limit); // biased by under one part in 2^33
}

float tine_random_between(tine_random *random, float low, float high) {
    return low + (high - low) * ((float)(tine_random_bits(random) >> 40) * 0x1p-24f);
}

int32_t tine_random_weighted(tine_random *random, const float *weights, int32_t count) {
    float total = 0;
    for (int32_t i = 0; i < count; i++)
        total += weights[i];
    TINE_ASSERT(total > 0, "tine_random_weighted: no weight is above zero");
    float left = tine_random_between(random, 0, total);
    int32_t chosen = 0;
    for (int32_t i = 0; i < count && left >= 0; i++) {
        if (weights[i] > 0)
            chosen = i;
        left -= weights[i];
    }
    return chosen;
}
