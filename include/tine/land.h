// Questions to a terrain (terrain.h) that lies somewhere: for rules, bots and views alike.
//
// Metres, in world space; the y of a point that is asked about is ignored. The surface is the triangles that physics
// collides with and that are drawn up close. Beyond its edge the ground goes on as it is there, with no plants. Answers
// are the same on every platform, need no physics, and allocate nothing.
#ifndef TINE_LAND_H
#define TINE_LAND_H

#include "tine/terrain.h"

// Cheap to make. It points into the data, so it is no part of a world's state.
typedef struct tine_land {
    const tine_terrain *terrain;
    const uint8_t *samples; // the pixels of its baked image
    int32_t side;           // samples
    tine_vec3 center;
} tine_land;

tine_land tine_land_at(const tine_data *data, tine_ref terrain, tine_vec3 center);

typedef struct tine_land_spot {
    tine_vec3 point, normal;
    float slope;       // radians from level
    float water_depth; // 0 on dry land
    int32_t material;  // of the terrain's
} tine_land_spot;

float tine_land_height(const tine_land *land, tine_vec3 at);
tine_land_spot tine_land_under(const tine_land *land, tine_vec3 at);
// Where the way from one point to another first meets the ground, through any water. From below it, that is at once.
// `hit` may be NULL. The cost grows with the cells that are crossed below the terrain's `highest`.
bool tine_land_ray(const tine_land *land, tine_vec3 from, tine_vec3 to, tine_land_spot *hit);

// A plant or rock. Each scatter has a grid of its own, with at most one in each cell, so the three numbers name it.
typedef struct tine_plant {
    int32_t scatter, x, z;
    tine_transform transform;
    tine_color tint;
    float radius;
    float rank; // evenly spread from 0 to 1, for choosing a share of them
} tine_plant;

// Finds the plants whose own radius reaches within `radius` of a point, seen from above, and returns how many there
// are. It writes the nearest `capacity`, which may be 0, nearest first.
int32_t tine_land_plants(const tine_land *land, tine_vec3 at, float radius, tine_plant *plants, int32_t capacity);

// Visits each plant of one scatter that stands within `radius` of a point.
typedef void tine_plant_visitor(void *context, const tine_plant *plant);
void tine_land_each_plant(const tine_land *land, int32_t scatter, tine_vec3 at, float radius, tine_plant_visitor *visit,
                          void *context);

#endif
