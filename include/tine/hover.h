// A hover craft: a dynamic body that is flown by forces and torques, with three assists.
//
// List TINE_HOVER_TYPES in the rules. Set `stick`, then run tine_fly_hovers, tine_step_physics and tine_crash_hovers.
// The collective moves a lever that stays where it is put, and sets the clearance that lift holds; all the way down,
// the craft lands. The cyclic leans it, and it travels toward the lean. It feels for the layer "scenery" only. Down is
// -Y. Metres, seconds and radians.
#ifndef TINE_HOVER_H
#define TINE_HOVER_H

#include "tine/health.h"
#include "tine/physics.h"

// Each runs from -1 to 1. More counts as that, and NaN as 0.
typedef struct tine_stick {
    tine_vec2 cyclic; // right and forward
    float pedals;     // right
    float collective; // moves the lever up
} tine_stick;

// The component "hover". Its entity has a transform and a dynamic body. Any of it may change between ticks.
typedef struct tine_hover {
    float radius, belly; // of the hull, about the entity's position and below it
    float cruise_speed, thrust, grip, idle_drag;
    float max_tilt, bank, turn_speed, agility;
    float max_clearance, lever_speed, lift, climb_speed, sink_speed;
    float following, foresight, skim, head_room, max_slope;
    float braking, look_ahead, look_seconds, brake;
    float levelling, gentle, firm, anticipation;
    float safe_speed, crash_damage;

    // What it is asked to do. These hold until they are changed.
    tine_stick stick;
    float lever;   // 0 to 1
    bool off;      // it falls, as it does when dead
    bool held_off; // it keeps clear of the ground, whatever the lever

    float clearance; // under its belly
    bool over_water, landed;
    float thrust_share; // that braking leaves of the thrust toward an obstacle: 1 with none, below 0 in reverse
    int32_t still_ticks;
} tine_hover;

// The state "air".
typedef struct tine_air {
    tine_vec3 wind;
    float sea_level; // from the first origin; by default far below everything
} tine_air;

typedef enum tine_hover_deed { TINE_HOVER_LANDED, TINE_HOVER_TOOK_OFF, TINE_HOVER_CRASHED } tine_hover_deed;

typedef struct tine_hover_event {
    tine_entity entity;
    tine_hover_deed deed;
    tine_vec3 point;
    float speed, damage; // of a crash
} tine_hover_event;

extern const tine_type tine_stick_type, tine_hover_type, tine_air_type, tine_hover_event_type;
#define TINE_HOVER_TYPES TINE_PHYSICS_TYPES, TINE_HEALTH_TYPES, &tine_hover_type, &tine_air_type, &tine_hover_event_type

void tine_fly_hovers(tine_world *world);   // a system
void tine_crash_hovers(tine_world *world); // a system

// The clearance that a lever sets grows with its square, so that it is finest near the ground.
static inline float tine_lever_clearance(const tine_hover *hover) {
    return hover->max_clearance * hover->lever * hover->lever;
}
static inline float tine_lever_for(const tine_hover *hover, float clearance) {
    return sqrtf(tine_clamp(clearance / hover->max_clearance, 0, 1));
}

float tine_sea_level(const tine_world *world); // from today's origin

#endif
