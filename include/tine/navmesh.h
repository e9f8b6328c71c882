// Navmeshes: where the centre of an agent may stand, as convex polygons on any number of floors.
//
// A navmesh is an asset (asset.h), baked from a level (bake.h) or made from polygons in code. It lists no neighbours:
// polygons are joined wherever their edges touch, once a world places them (navigation.h). Metres, Y up.
#ifndef TINE_NAVMESH_H
#define TINE_NAVMESH_H

#include "tine/data.h"

enum { TINE_MAX_NAV_CORNERS = 8 };

// Whom a navmesh is for, and how finely it is baked.
typedef struct tine_bake_settings {
    float radius, height, step, slope;
    float cell, cell_height;
    float scale;
    tine_vec2 tile;
} tine_bake_settings;

extern const tine_type tine_bake_settings_type;
tine_bake_settings tine_bake_settings_default(void);

typedef struct tine_navmesh_polygon {
    int32_t corner_count;
    uint32_t corners[TINE_MAX_NAV_CORNERS]; // vertices, anticlockwise seen from above
    // The ground within it, where that is finer than its corners.
    uint32_t first_triangle, triangle_count;
} tine_navmesh_polygon;

typedef struct tine_navmesh_triangle {
    uint32_t corners[3];
} tine_navmesh_triangle;

struct tine_navmesh {
    tine_asset asset;
    tine_bake_settings settings;
    tine_span vertices; // tine_vec3
    tine_span polygons, triangles;
};

// Start it zeroed.
typedef struct tine_navmesh_builder {
    tine_buffer vertices, polygons, triangles;
} tine_navmesh_builder;

// Adds a convex polygon whose corners go anticlockwise seen from above.
void tine_navmesh_add(tine_navmesh_builder *builder, const tine_vec3 *corners, int32_t count);
// Leaves the builder zeroed. The caller owns the result.
tine_navmesh *tine_navmesh_finish(tine_navmesh_builder *builder, const tine_bake_settings *settings);

// A level and how to bake it. The section "navmeshes"; loading the data bakes them all, with or without a window.
typedef struct tine_nav_level {
    tine_model_ref model;
    tine_bake_settings bake;
    tine_navmesh_ref baked;
} tine_nav_level;

extern const tine_type tine_nav_level_type;

// Adds a tine_nav_level that is baked already. The data takes the navmesh over.
tine_ref tine_data_add_navmesh(tine_data *data, const char *name, tine_navmesh *navmesh);
const tine_navmesh *tine_data_navmesh(const tine_data *data, tine_ref level); // NULL for a null reference

#endif
