// Noise for terrain, from whole numbers and plain arithmetic, so that it is the same everywhere.
#ifndef TINE_PLAY_TERRAIN_NOISE_H
#define TINE_PLAY_TERRAIN_NOISE_H

#include "tine/math.h"

static inline uint32_t tine_lattice_bits(uint32_t seed, int32_t x, int32_t z) {
    uint32_t bits = seed * 0x9e3779b1u + (uint32_t)x * 0x85ebca77u + (uint32_t)z * 0xc2b2ae3du;
    bits = (bits ^ bits >> 16) * 0x21f0aaadu;
    bits = (bits ^ bits >> 15) * 0x735a2d97u;
    return bits ^ bits >> 15;
}

// floorf is a call on processors that the build may not assume to round.
static inline int32_t tine_floor_int(float x) {
    int32_t whole = (int32_t)x;
    return whole - (x < (float)whole);
}

// Smooth, mostly within -1 to 1, with about one rise and fall to a `size`.
float tine_noise(uint32_t seed, tine_vec2 at, float size);
// Spread about evenly from 0 to 1, so that it is below a share over that share of the ground.
float tine_patch_noise(uint32_t seed, tine_vec2 at, float size);
// 1 inside patches that cover that share of the ground, and 0 outside, with soft borders.
float tine_patch_weight(uint32_t seed, tine_vec2 at, float size, float cover);

#endif
