// How a character's capsule gets through the world. These only ask it questions, so a move can be tried and dropped.
#ifndef TINE_PLAY_MOVER_SWEEPS_H
#define TINE_PLAY_MOVER_SWEEPS_H

#include "tine/flat.h"
#include "tine/mover.h"
#include "tine/query.h"

enum { TINE_MAX_SLIDES = 4 };

typedef struct tine_sweeper {
    const tine_world *world;
    tine_filter filter;
    float radius, height, step_height;
    float least_ground_y; // of the normal of a surface that can be stood on
} tine_sweeper;

typedef struct tine_support {
    tine_entity entity; // null for none
    tine_vec3 normal;
    float height; // of the point of contact
} tine_support;

typedef struct tine_stride {
    tine_vec3 feet;
    tine_support footing;
    tine_contact walls[TINE_MAX_SLIDES]; // what turned it aside, with level normals
    int32_t wall_count;
} tine_stride;

tine_sweeper tine_sweeper_of(const tine_world *world, tine_entity entity); // it must have a mover

// Moves `feet` as far as they go. False if that is all the way.
bool tine_sweeper_sweep(const tine_sweeper *walker, tine_vec3 *feet, tine_vec3 travel, tine_contact *hit);
// Out of whatever has moved into it, and never through anything else.
void tine_sweeper_escape(const tine_sweeper *walker, tine_vec3 *feet);
// Sets the feet on ground that is at most `reach` below them, if there is any.
tine_support tine_sweeper_settle(const tine_sweeper *walker, tine_vec3 *feet, float reach);
// A level move, along walls. With a footing it follows the ground up and down slopes and steps.
tine_stride tine_sweeper_stride(const tine_sweeper *walker, tine_vec3 feet, tine_support footing, tine_vec3 travel);
// A move up or down, along whatever is too steep to stop it. False if it was stopped.
bool tine_sweeper_rise(const tine_sweeper *walker, tine_vec3 *feet, float rise);

#endif
