// Hits: damage with a status, on one target or on all within a radius.
//
// List TINE_STATUS_TYPES in the rules. A hit needs no physics, and no wall or guard stops it: blow.h has that. Metres.
#ifndef TINE_HIT_H
#define TINE_HIT_H

#include "tine/status.h"

typedef struct tine_hit {
    tine_damage damage;
    tine_ref status; // given, with the damage's amount as its power, if the damage gets through; may be null
} tine_hit;

bool tine_strike(tine_world *world, tine_entity target, const tine_hit *hit);

// Strikes, once each, everything with health whose position is within `radius`. Returns how many it got through to.
int32_t tine_splash(tine_world *world, tine_vec3 center, float radius, const tine_hit *hit);

#endif
