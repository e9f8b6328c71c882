// The steps from a terrain's definition to its baked image.
#ifndef TINE_PLAY_TERRAIN_MAKING_H
#define TINE_PLAY_TERRAIN_MAKING_H

#include "play/terrain/noise.h"
#include "tine/terrain.h"

typedef struct tine_relief {
    const tine_terrain *terrain;
    int32_t side;
    float *heights;
    uint8_t *paint; // for each sample, a material plus one, or 0
} tine_relief;

// What a stream of noise is for. With an item's place in its list, that makes its seed.
typedef enum tine_seed_use {
    TINE_SEED_LAYER,
    TINE_SEED_FEATURE,
    TINE_SEED_MATERIAL,
    TINE_SEED_TONE,
    TINE_SEED_SCATTER
} tine_seed_use;

static inline uint32_t tine_terrain_seed(const tine_terrain *terrain, tine_seed_use use, int32_t item) {
    return tine_lattice_bits(terrain->seed, (int32_t)use, item);
}

static inline int32_t tine_terrain_side(const tine_terrain *terrain) {
    return (int32_t)(terrain->size / terrain->spacing + 0.5f) + 1;
}

static inline tine_vec2 tine_relief_place(const tine_relief *relief, int32_t x, int32_t z) {
    float middle = (float)(relief->side - 1) / 2, spacing = relief->terrain->spacing;
    return (tine_vec2){((float)x - middle) * spacing, ((float)z - middle) * spacing};
}

static inline bool tine_in_range(tine_vec2 range, float value) {
    return value >= range.x && value <= range.y;
}

void tine_relief_add_layer(tine_relief *relief, int32_t layer);
void tine_relief_add_feature(tine_relief *relief, int32_t feature);
bool tine_feature_clears(const tine_terrain_feature *feature, tine_vec2 at);

tine_image *tine_terrain_image(const tine_terrain *terrain, const tine_data *data); // the caller owns it
uint64_t tine_terrain_recipe(const tine_terrain *terrain, const tine_data *data);   // a hash of what goes into that
void tine_terrain_keep(tine_data *data, tine_ref terrain, tine_image *baked);       // which takes it over

#endif
