// Terrain in a world: where it lies, and its collision, which exists only near what needs it.
//
// List TINE_GROUND_TYPES in the rules, and run tine_run_ground before tine_step_physics. Metres.
//
// Tiles of height field and solid plants are static bodies, which appear round each dynamic body, each mover and each
// explorer, and go a second after the last has left. So neither a tick nor a fork pays for the terrain's size. Physics'
// queries see only those; land.h sees everything. A world has one ground.
#ifndef TINE_GROUND_H
#define TINE_GROUND_H

#include "tine/land.h"
#include "tine/physics.h"

// The component "ground". Its entity's position is the terrain's middle; rotation and scale are ignored.
// To change or move it, destroy it and let a tick pass first, so that its bodies go too.
typedef struct tine_ground {
    tine_ref terrain;
    float friction;
    float margin;
    bool firm_water; // gives the water bodies too, for what hovers over it; all else should ignore their layer
    tine_layer water_layer;
} tine_ground;

// The component "explorer", for an entity whose rays or shots must meet bodies farther off than its own margin.
typedef struct tine_explorer {
    float reach, plant_reach;
} tine_explorer;

enum { TINE_GROUND_TILE = -1, TINE_WATER_TILE = -2 };

// On each body that the system makes, so that a query's result can be told for ground or plant.
typedef struct tine_ground_piece {
    int32_t scatter; // of a plant, or one of those two
    int32_t x, z;
    int32_t idle_ticks;
} tine_ground_piece;

extern const tine_type tine_ground_type, tine_explorer_type, tine_ground_piece_type;
#define TINE_GROUND_TYPES TINE_PHYSICS_TYPES, &tine_ground_type, &tine_explorer_type, &tine_ground_piece_type

tine_entity tine_spawn_ground(tine_world *world, tine_ref terrain); // about the origin
tine_land tine_land_of(const tine_world *world);                    // asserts that there is a ground
void tine_run_ground(tine_world *world);

#endif
