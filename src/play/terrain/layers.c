// Layers of noise.
#include "play/terrain/making.h"

enum { WARP_SEED = 20, PATCH_SEED = 30 }; // past those of the octaves

static float fractal(const tine_terrain_layer *layer, uint32_t seed, tine_vec2 at) {
    if (layer->warp > 0)
        at = (tine_vec2){at.x + layer->warp * tine_noise(seed + WARP_SEED, at, layer->size),
                         at.y + layer->warp * tine_noise(seed + WARP_SEED + 1, at, layer->size)};
    float sum = 0, total = 0, weight = 1, size = layer->size, crest = 1;
    for (uint32_t octave = 0; octave < (uint32_t)layer->octaves; octave++) {
        float value = tine_noise(seed + octave, at, size);
        if (layer->kind == TINE_NOISE_RIDGES) {
            // Fine ridges grow only on coarse ones, which leaves the valleys smooth.
            value = tine_max(1 - 1.4f * fabsf(value), 0);
            value *= value * crest;
            crest = tine_min(2 * value, 1);
        }
        sum += weight * value;
        total += weight;
        weight *= layer->roughness;
        size *= 0.47f;
    }
    return sum / total;
}

static float terraced(const tine_terrain_layer *layer, float height) {
    float steps = height / layer->height, below = floorf(steps), riser = tine_max(layer->roughness, 0.02f) / 2;
    return (below + tine_smoothstep(0.5f - riser, 0.5f + riser, steps - below)) * layer->height;
}

void tine_relief_add_layer(tine_relief *relief, int32_t layer) {
    const tine_terrain_layer *it = &relief->terrain->layers[layer];
    uint32_t seed = tine_terrain_seed(relief->terrain, TINE_SEED_LAYER, layer);
    float *height = relief->heights;
    for (int32_t z = 0; z < relief->side; z++) {
        for (int32_t x = 0; x < relief->side; x++, height++) {
            tine_vec2 at = tine_relief_place(relief, x, z);
            float weight = tine_patch_weight(seed + PATCH_SEED, at, it->patch, it->cover);
            if (weight > 0)
                *height += weight * (it->kind == TINE_NOISE_TERRACES ? terraced(it, *height) - *height
                                                                     : it->height * fractal(it, seed, at));
        }
    }
}
