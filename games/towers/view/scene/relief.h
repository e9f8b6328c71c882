// The lie of an island, as smooth distances worked out from a map's cells and its path.
#ifndef TOWERS_RELIEF_H
#define TOWERS_RELIEF_H

#include "land.h"

enum { SURROUNDINGS = 9 }; // cells of sea around the map that hold islets and props

static const float road_half_width = 0.39f, bank_width = 0.06f, road_depth = 0.045f;
static const float cliff_width = 0.27f, beach_height = 0.09f, beach_slope_width = 0.25f;

// A round place on the ground.
typedef struct spot {
    float x, z, radius;
} spot;

typedef struct relief {
    const map *map;
    const land *land;
    int32_t width, depth;
    tine_buffer road;           // tine_vec3, along its middle
    tine_buffer islets, shades; // spot
} relief;

// The road runs on past the ends of its path by `lead_in` and `lead_out`, to meet the gate and the keep.
relief relief_of(const tine_data *data, const map *chart, float lead_in, float lead_out);
void relief_free(relief *it);

float inland(const relief *it, float x, float z);                  // from the top of the cliff; negative beyond it
float ashore(const relief *it, float x, float z, float inland_by); // from the waterline; negative at sea
float off_road(const relief *it, float x, float z);                // from the middle of the road
float shade_at(const relief *it, float x, float z);                // 0 in the open, to 1 under scenery
float beyond_map(const relief *it, float x, float z);              // 0 over its cells

// Smooth, from 0 to 1, with features about `size` across. Each `layer` is a pattern of its own.
float mottle(const relief *it, uint32_t layer, float size, float x, float z);
float speckle(uint32_t seed, int32_t x, int32_t z); // from 0 to 1, with no likeness between neighbours

// A point of a path whose corners are rounded off, and the yaw that faces along it there.
tine_vec3 road_point(const tine_path *path, float distance);
float road_heading(const tine_path *path, float distance);

static inline tine_vec3 ahead(float yaw, float distance) {
    return (tine_vec3){sinf(yaw) * distance, 0, cosf(yaw) * distance};
}

#endif
