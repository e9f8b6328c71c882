// Chooses among what Jolt's queries find, in the same way on every platform and in every fork.
#ifndef TINE_PHYSICS_PROBE_H
#define TINE_PHYSICS_PROBE_H

#include "physics/jolt/binding.h"

typedef struct tine_probe_hit {
    uint32_t id;   // TINE_JOLT_NO_BODY for a miss
    float measure; // the share of the travel; of an overlap, minus the depth
    tine_vec3 point, normal;
} tine_probe_hit;

// The least measure wins, and then the least id.
tine_probe_hit tine_probe_cast(const tine_jolt *jolt, const tine_jolt_probe *probe);
// The deepest hit of each body, in that order.
int32_t tine_probe_overlap(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_probe_hit *hits, int32_t capacity);

#endif
