// Status effects: slow, burn, stun and whatever else data defines.
//
// List TINE_STATUS_TYPES in the rules and run tine_run_statuses. Each status on an entity has its own timer. Giving it
// again restarts the timer and never stacks; different statuses multiply. One of N ticks acts in the next N runs of
// the system.
#ifndef TINE_STATUS_H
#define TINE_STATUS_H

#include "tine/health.h"

enum { TINE_MAX_STATUSES = 8 }; // on one entity; one more replaces the one nearest its end

// The section "statuses".
typedef struct tine_status {
    float duration;
    float speed, exposure;   // factors
    float damage_per_second; // times the power that it was given with
    tine_ref element;        // of that damage
    bool stuns, hides;
} tine_status;

typedef struct tine_active_status {
    tine_ref status;
    int32_t ticks_left;
    float power;
    tine_entity source;
} tine_active_status;

// The component "statuses". Only entities that have it can be given one.
typedef struct tine_statuses {
    tine_ref immune_to[TINE_MAX_STATUSES];
    int32_t immune_count;
    tine_active_status active[TINE_MAX_STATUSES];
    int32_t active_count;
    // What the active ones add up to.
    float speed;
    bool stunned, hidden;
} tine_statuses;

extern const tine_type tine_status_type, tine_statuses_type;
#define TINE_STATUS_TYPES TINE_HEALTH_TYPES, &tine_status_type, &tine_statuses_type

// Returns whether it took hold. A status given again keeps the greater power.
bool tine_afflict(tine_world *world, tine_entity target, tine_ref status, float power, tine_entity source);
const tine_active_status *tine_status_on(const tine_statuses *statuses, tine_ref status); // or NULL

void tine_run_statuses(tine_world *world);

#endif
