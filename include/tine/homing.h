// Homing shots, which always arrive, a set number of ticks after their launch.
//
// List TINE_HOMING_TYPES in the rules and run tine_run_homing_shots, after whatever moves their targets. A shot whose
// target is destroyed flies on to where it last was, and still splashes.
#ifndef TINE_HOMING_H
#define TINE_HOMING_H

#include "tine/hit.h"

// The section "shots".
typedef struct tine_homing_shot_kind {
    int32_t flight_ticks;
    float arc;           // metres above the straight line, halfway
    float splash_radius; // 0 to hit the target alone
    tine_ref element, status;
} tine_homing_shot_kind;

typedef struct tine_homing_shot {
    tine_ref kind;
    tine_entity target, source;
    tine_vec3 from;
    float damage;
    float aim_height; // it flies to this far above the target's position, which is the centre of its splash
    int32_t team;
    // Set by tine_launch:
    tine_vec3 to;
    int64_t launch_tick;
} tine_homing_shot;

typedef struct tine_impact_event {
    tine_homing_shot shot;
    tine_vec3 position;
} tine_impact_event;

extern const tine_type tine_homing_shot_kind_type, tine_homing_shot_type, tine_impact_event_type;
#define TINE_HOMING_TYPES                                                                                              \
    TINE_STATUS_TYPES, &tine_homing_shot_kind_type, &tine_homing_shot_type, &tine_impact_event_type

// The target has a transform. Returns the shot: an entity whose transform follows its flight.
tine_entity tine_launch(tine_world *world, const tine_homing_shot *shot);

void tine_run_homing_shots(tine_world *world);

#endif
