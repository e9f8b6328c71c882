#include "play/terrain/noise.h"

static inline float slope_from(uint32_t seed, int32_t x, int32_t z, float along_x, float along_z) {
    uint32_t bits = tine_lattice_bits(seed, x, z);
    return ((float)(bits & 0xffff) - 32767.5f) * along_x + ((float)(bits >> 16) - 32767.5f) * along_z;
}

static inline float eased(float t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

float tine_noise(uint32_t seed, tine_vec2 at, float size) {
    // Turned and moved, so that no lattice lines up with the map's axes or with another seed's.
    float shift = (float)(seed % 61) * 0.37f;
    float u = (0.8f * at.x + 0.6f * at.y) / size + shift, v = (0.8f * at.y - 0.6f * at.x) / size - 0.7f * shift;
    int32_t x = tine_floor_int(u), z = tine_floor_int(v);
    u -= (float)x;
    v -= (float)z;
    float near = tine_lerp(slope_from(seed, x, z, u, v), slope_from(seed, x + 1, z, u - 1, v), eased(u));
    float far = tine_lerp(slope_from(seed, x, z + 1, u, v - 1), slope_from(seed, x + 1, z + 1, u - 1, v - 1), eased(u));
    return tine_lerp(near, far, eased(v)) * (1.8f / 32768);
}

float tine_patch_noise(uint32_t seed, tine_vec2 at, float size) {
    float bell = tine_noise(seed, at, size) + 0.35f * tine_noise(seed + 1, at, size * 0.27f);
    return tine_smoothstep(-0.72f, 0.72f, bell);
}

float tine_patch_weight(uint32_t seed, tine_vec2 at, float size, float cover) {
    if (cover <= 0 || cover >= 1)
        return cover;
    float border = tine_min(0.25f, tine_min(cover, 1 - cover));
    return 1 - tine_smoothstep(cover - border, cover + border, tine_patch_noise(seed, at, size));
}
