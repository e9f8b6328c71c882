// Terrain as data: a square of heights, the materials on it, its water, and the rules by which plants grow there.
//
// Metres, from the terrain's middle. Heights are the height map, or `base`; then each layer of noise; then each
// feature, in order. They are baked once, with the materials, into an image that all worlds share, with the same bytes
// on every platform. land.h asks about the result, ground.h makes it solid and landscape.h draws it. A range is
// [least, most]. docs/terrain.md has the formulas.
#ifndef TINE_TERRAIN_H
#define TINE_TERRAIN_H

#include "tine/data.h"
#include "tine/shape.h"

enum {
    TINE_MAX_TERRAIN_SAMPLES = 4096, // along a side
    TINE_MAX_TERRAIN_LAYERS = 12,
    TINE_MAX_TERRAIN_FEATURES = 96,
    TINE_MAX_FEATURE_POINTS = 24,
    TINE_MAX_TERRAIN_MATERIALS = 16,
    TINE_MAX_SCATTERS = 24,
    TINE_MAX_TERRAIN_NAME = 32
};

typedef enum tine_noise_kind { TINE_NOISE_HILLS, TINE_NOISE_RIDGES, TINE_NOISE_TERRACES } tine_noise_kind;

typedef struct tine_terrain_layer {
    tine_noise_kind kind;
    float size, height;
    int32_t octaves;
    float roughness, warp;
    float cover, patch;
} tine_terrain_layer;

typedef enum tine_feature_kind {
    TINE_FEATURE_HILL,
    TINE_FEATURE_PEAK,
    TINE_FEATURE_CRATER,
    TINE_FEATURE_MESA,
    TINE_FEATURE_CANYON,
    TINE_FEATURE_PAD,
    TINE_FEATURE_ROAD,
    TINE_FEATURE_ISLAND,
    TINE_FEATURE_PAINT
} tine_feature_kind;

// Round about one point, or drawn out along several. A point's y is the rise of a hill or peak, the depth of a crater,
// and for the others the level that the ground is brought to.
typedef struct tine_terrain_feature {
    tine_feature_kind kind;
    char name[TINE_MAX_TERRAIN_NAME];
    tine_vec3 points[TINE_MAX_FEATURE_POINTS];
    int32_t point_count;
    bool relative;
    float radius, edge, rim;
    int32_t ledges;
    float ragged;
    char material[TINE_MAX_TERRAIN_NAME];
    float clearing;

    int32_t material_index; // or -1
    tine_vec2 low, high;    // the box of the points, in x and z
} tine_terrain_feature;

// A triangle gets the last material whose ranges and cover take it in, or else the first.
typedef struct tine_terrain_material {
    char name[TINE_MAX_TERRAIN_NAME];
    tine_color color, second_color; // the second is unused while it is clear
    float bands, cracks, glow;
    tine_vec2 slope, height;
    float ragged, cover, patch;
} tine_terrain_material;

typedef struct tine_terrain_water {
    float level; // at or below the terrain's `lowest` there is none
    tine_color shallow, deep, foam;
    float clarity;
} tine_terrain_water;

// One kind of plant or rock.
typedef struct tine_scatter {
    char name[TINE_MAX_TERRAIN_NAME];
    tine_model_ref model;
    float density; // a hectare
    tine_vec2 slope, height, depth;
    char materials[TINE_MAX_TERRAIN_MATERIALS][TINE_MAX_TERRAIN_NAME];
    int32_t material_count;
    float cover, patch;
    tine_vec2 scale;
    tine_color tint, second_tint;
    float lean, sink, sway, glow;
    float sight;
    bool shadow;
    float radius; // 0 for one that queries pass over
    bool solid;
    tine_shape shape;

    uint32_t material_bits;
} tine_scatter;

// The section "terrains".
typedef struct tine_terrain {
    uint32_t seed;
    float size, spacing;
    float lowest, highest, base;
    tine_image_ref height_map;
    tine_terrain_layer layers[TINE_MAX_TERRAIN_LAYERS];
    int32_t layer_count;
    tine_terrain_feature features[TINE_MAX_TERRAIN_FEATURES];
    int32_t feature_count;
    tine_terrain_material materials[TINE_MAX_TERRAIN_MATERIALS];
    int32_t material_count;
    float mottle, faceting;
    tine_terrain_water water;
    tine_scatter scatters[TINE_MAX_SCATTERS];
    int32_t scatter_count;

    // A sample a pixel. Red and green are the height, as in shape.h. Each half of blue is the material of a triangle of
    // the cell, and alpha, from 1 to 255, is how far their colours have gone toward the second.
    tine_image_ref baked;
} tine_terrain;

extern const tine_type tine_terrain_type;

// For a terrain that a program adds with tine_data_add. The importer does this itself, and caches the result.
void tine_bake_terrain(tine_data *data, tine_ref terrain);

// The place of a name in its list, or -1.
int32_t tine_terrain_find_feature(const tine_terrain *terrain, const char *name);
int32_t tine_terrain_find_material(const tine_terrain *terrain, const char *name);

#endif
