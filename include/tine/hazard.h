// Hazards: fire, spikes and the like, which hurt what stands in them again and again.
//
// List TINE_HAZARD_TYPES in the rules, and run tine_run_hazards after tine_step_physics. A victim is hurt as it enters,
// and then after each interval. Stepping out and in again does not shorten that. No guard blocks a hazard.
#ifndef TINE_HAZARD_H
#define TINE_HAZARD_H

#include "tine/blow.h"

typedef struct tine_hazard_victim {
    tine_entity entity;
    int32_t ticks_left;
} tine_hazard_victim;

// The component "hazard", on an entity with a trigger.
typedef struct tine_hazard {
    tine_harm harm; // it shoves away from the hazard's position
    float interval; // seconds
    int32_t team;   // which it spares
    bool off;

    tine_hazard_victim victims[TINE_MAX_IN_TRIGGER];
    int32_t victim_count;
} tine_hazard;

extern const tine_type tine_hazard_type;
#define TINE_HAZARD_TYPES TINE_BLOW_TYPES, &tine_hazard_type

void tine_run_hazards(tine_world *world);

#endif
