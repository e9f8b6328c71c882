// Things that break in stages, and free what they hold.
//
// List TINE_BREAKABLE_TYPES in the rules, and run tine_run_breakables after whatever hurts them. The stage follows from
// health alone. At zero health the thing is destroyed; one that is also an explosive breaks when it explodes.
#ifndef TINE_BREAKABLE_H
#define TINE_BREAKABLE_H

#include "tine/health.h"
#include "tine/physics.h"

enum { TINE_MAX_BREAK_STAGES = 8, TINE_MAX_DEBRIS_KINDS = 8 };

// The component "breakable". With `stages: [60, 30]` it shows stage 1 above 60 health, 2 above 30, and 3 above 0.
typedef struct tine_breakable {
    float stages[TINE_MAX_BREAK_STAGES];
    int32_t stage_count;
    tine_ref holds;                         // a prefab, freed upright at its position; may be null
    tine_ref debris[TINE_MAX_DEBRIS_KINDS]; // prefabs with dynamic bodies, thrown in turn
    int32_t debris_count;
    int32_t pieces;
    float debris_spread, debris_speed, debris_seconds;

    int32_t announced_stage; // 0 until the system first sees it, so a restored thing makes no event
} tine_breakable;

// The component "lifetime": destroys its entity when the time is up. Debris gets one, and a view may shrink it away.
typedef struct tine_lifetime {
    float seconds;
    int32_t ticks_lived;
} tine_lifetime;

typedef struct tine_break_stage_event {
    tine_entity entity;
    int32_t stage;
} tine_break_stage_event;

typedef struct tine_break_event {
    tine_entity entity, breaker; // `entity` is gone once the system returns
    tine_entity freed;           // null if it held nothing
    tine_vec3 position;
    tine_ref held; // the prefab of `freed`
} tine_break_event;

extern const tine_type tine_breakable_type, tine_lifetime_type, tine_break_stage_event_type, tine_break_event_type;
#define TINE_BREAKABLE_TYPES                                                                                           \
    TINE_HEALTH_TYPES, TINE_PHYSICS_TYPES, &tine_breakable_type, &tine_lifetime_type, &tine_break_stage_event_type,    \
        &tine_break_event_type

// From 1 to `stage_count + 1`.
int32_t tine_breakable_stage(const tine_breakable *breakable, const tine_health *health);

void tine_run_breakables(tine_world *world); // a system; it also ends lifetimes

#endif
