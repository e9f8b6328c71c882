// Knock-back: shoves characters a set distance, and throws props.
//
// List TINE_KNOCK_BACK_TYPES in the rules, and run tine_run_knock_backs before tine_run_movers and tine_run_navigation.
// A shove is level, starts fast and eases out. A mover keeps control during it and is stopped by walls; a nav agent
// stays on the navmesh. Shoves add up. Metres and seconds.
#ifndef TINE_KNOCK_BACK_H
#define TINE_KNOCK_BACK_H

#include "tine/physics.h"

// The most that one impulse changes a body's speed, in m/s, so that what moves a crate does not launch a splinter.
#define TINE_MAX_THROW_SPEED 20.0f

// The component "knock_back". A character that has none gets the defaults when it is first shoved.
typedef struct tine_knock_back {
    float share; // of each shove that it takes
    float seconds;

    tine_vec3 travel_left;
    int32_t ticks_left;
} tine_knock_back;

extern const tine_type tine_knock_back_type;
#define TINE_KNOCK_BACK_TYPES TINE_PHYSICS_TYPES, &tine_knock_back_type

// Moves a mover or a nav agent by the level part of `travel`, over the next ticks. Other things ignore it.
void tine_shove(tine_world *world, tine_entity entity, tine_vec3 travel);
// An impulse, in N s, at a point of a dynamic body. Other things ignore it.
void tine_throw_prop(tine_world *world, tine_entity entity, tine_vec3 impulse, tine_vec3 point);
// Moves a mover or a nav agent by the level part of `travel` in this tick alone, whatever its `share`.
void tine_nudge(tine_world *world, tine_entity entity, tine_vec3 travel);

void tine_run_knock_backs(tine_world *world);

#endif
