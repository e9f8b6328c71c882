// A land's samples, and the triangles between them. Grid places count cells from the corner at -X and -Z.
#ifndef TINE_PLAY_TERRAIN_GRID_H
#define TINE_PLAY_TERRAIN_GRID_H

#include "play/terrain/noise.h"
#include "tine/land.h"

static inline const uint8_t *tine_land_sample(const tine_land *land, int32_t x, int32_t z) {
    int32_t last = land->side - 1;
    return land->samples + 4 * (tine_clamp_int(z, 0, last) * land->side + tine_clamp_int(x, 0, last));
}

static inline float tine_sample_height(const tine_land *land, int32_t x, int32_t z) { // above the land's centre
    const uint8_t *sample = tine_land_sample(land, x, z);
    return tine_lerp(land->terrain->lowest, land->terrain->highest,
                     (float)(sample[0] << 8 | sample[1]) * (1.0f / UINT16_MAX));
}

static inline tine_vec3 tine_land_corner(const tine_land *land) {
    float half = (float)(land->side - 1) * land->terrain->spacing / 2;
    return (tine_vec3){land->center.x - half, land->center.y, land->center.z - half};
}

// Limited to what a whole number holds, however wild the point.
static inline tine_vec2 tine_grid_place(const tine_land *land, tine_vec3 at) {
    float spacing = land->terrain->spacing, middle = (float)(land->side - 1) / 2, most = 1 << 20;
    return (tine_vec2){tine_clamp((at.x - land->center.x) / spacing + middle, -most, most),
                       tine_clamp((at.z - land->center.z) / spacing + middle, -most, most)};
}

typedef struct tine_facet {
    int32_t x, z, half;
    float height;   // above the land's centre
    tine_vec2 rise; // across the cell, along X and Z
} tine_facet;

// Of the surface through every `step`th sample. Diagonals run toward +X and +Z, as in the physics' height field.
static inline tine_facet tine_facet_at(const tine_land *land, tine_vec2 place, int32_t step) {
    float u = place.x / (float)step, v = place.y / (float)step;
    int32_t x = tine_floor_int(u), z = tine_floor_int(v);
    u -= (float)x;
    v -= (float)z;
    int32_t half = v > u;
    float first = tine_sample_height(land, x * step, z * step);
    float between = tine_sample_height(land, (x + 1 - half) * step, (z + half) * step);
    float last = tine_sample_height(land, (x + 1) * step, (z + 1) * step);
    tine_vec2 rise = half ? (tine_vec2){last - between, between - first} : (tine_vec2){between - first, last - between};
    return (tine_facet){x, z, half, first + rise.x * u + rise.y * v, rise};
}

// A cell of one scatter's grid, which counts from the land's centre.
static inline float tine_scatter_cell(const tine_scatter *scatter) {
    return 100 / sqrtf(scatter->density);
}
bool tine_plant_in_cell(const tine_land *land, int32_t scatter, int32_t x, int32_t z, tine_plant *plant);

#endif
