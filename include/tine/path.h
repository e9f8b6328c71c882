// Fixed paths, and walkers that follow them.
//
// List TINE_PATH_TYPES in the rules and run tine_run_walkers. A walker's place is a distance along its path, so it
// stays on the path and turns every corner at any speed. Status effects slow or stun it, where it has them.
#ifndef TINE_PATH_H
#define TINE_PATH_H

#include "tine/world.h"

enum { TINE_MAX_PATH_POINTS = 256 };

// Straight lines between two or more points. The section "paths".
typedef struct tine_path {
    tine_vec3 points[TINE_MAX_PATH_POINTS];
    int32_t point_count;
} tine_path;

// The component "walker". It moves the entity's transform, and turns it to face along the path.
typedef struct tine_walker {
    tine_ref path;
    float speed, distance;
    bool arrived;
    // Where it was last found, to go on from there.
    int32_t leg;
    float leg_start, leg_length;
} tine_walker;

typedef struct tine_arrival_event { // once, when a walker reaches the end
    tine_entity walker;
} tine_arrival_event;

extern const tine_type tine_path_type, tine_walker_type, tine_arrival_event_type;
#define TINE_PATH_TYPES &tine_path_type, &tine_walker_type, &tine_arrival_event_type

float tine_path_length(const tine_path *path);
tine_vec3 tine_path_point(const tine_path *path, float distance); // held to the ends
float tine_path_gap(const tine_path *path, tine_vec3 point);      // from the point to the nearest part of the path

// Puts an entity that has a walker that far along a path, and gives it a transform if it has none.
void tine_walker_place(tine_world *world, tine_entity entity, tine_ref path, float distance);

void tine_run_walkers(tine_world *world);

#endif
