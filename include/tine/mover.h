// The character mover: an upright capsule that walks, climbs stairs, crouches, jumps, rides platforms and pushes props.
//
// List TINE_MOVER_TYPES and the physics extension in the rules, and run tine_run_movers after tine_step_physics.
// The entity's position is its feet. It gets a kinematic body of the layer `player`; give it a body yourself to choose
// another layer, or layers to pass through. Which way it faces is the game's business, about Y only. To put it
// elsewhere, use tine_body_teleport. Down is -Y. Metres, seconds and radians.
#ifndef TINE_MOVER_H
#define TINE_MOVER_H

#include "tine/physics.h"

// The component "mover". Start from TINE_ADD, which gives the defaults. Any of it may change between ticks.
typedef struct tine_mover {
    float radius, height, crouch_height;
    float step_height, max_slope;
    float speed, sprint_speed, crouch_speed;
    float acceleration, air_acceleration;
    float jump_speed, gravity_scale, max_fall_speed;
    float late_jump_seconds, early_jump_seconds; // after leaving an edge, and before landing
    int32_t air_jumps;
    float push_force;

    // What it is asked to do. These hold until they are changed.
    tine_vec3 wish; // level, in the world; its length, up to 1, is the share of top speed
    bool sprint, crouch;
    // These last for one tick.
    bool jump;
    bool driven;     // keep `velocity` as it has been set, whatever the wish: for a dash, a roll or root motion
    tine_vec3 shove; // a level velocity on top of its own, which it cannot steer against: for a knock-back

    tine_vec3 velocity; // apart from that of the ground; give it a Y above zero to throw the character
    tine_vec3 drift;    // in the air: the level velocity of the ground that it left
    bool grounded, crouched;
    tine_entity ground;
    tine_vec3 ground_normal;
    float ground_rise; // of the point that it stands on above its feet, as on a slope or the edge of a stair
    float turn;        // about Y, by which the ground turned it in the last tick
    int32_t late_jump_ticks, early_jump_ticks, air_jumps_made;
} tine_mover;

typedef enum tine_mover_deed {
    TINE_MOVER_JUMPED,
    TINE_MOVER_LANDED,
    TINE_MOVER_CROUCHED,
    TINE_MOVER_STOOD
} tine_mover_deed;

typedef struct tine_mover_event {
    tine_entity entity;
    tine_mover_deed deed;
    float speed; // of a jump, or of the fall that a landing ended
} tine_mover_event;

extern const tine_type tine_mover_type, tine_mover_event_type;
#define TINE_MOVER_TYPES TINE_PHYSICS_TYPES, &tine_mover_type, &tine_mover_event_type

void tine_run_movers(tine_world *world);

static inline float tine_mover_height(const tine_mover *mover) {
    return mover->crouched ? mover->crouch_height : mover->height;
}

#endif
