// A rate of fire that holds exactly over a long run, also where the interval is no whole number of ticks.
//
//     tine_cadence_charge(&gun->cadence, 1.3f);
//     while (tine_cadence_is_ready(&gun->cadence) && find_target(...)) { fire(...); tine_cadence_spend(...); }
#ifndef TINE_CADENCE_H
#define TINE_CADENCE_H

#include "tine/world.h"

// Zero is ready. Nest it in a component with `.type = &tine_cadence_type`.
typedef struct tine_cadence {
    int64_t owed; // millionths of a shot, times the tick rate; below zero, the part of a tick that was left over
} tine_cadence;

extern const tine_type tine_cadence_type;

// Call once a tick. Rates count to a millionth of a shot a second. Waiting while ready stores nothing up.
static inline void tine_cadence_charge(tine_cadence *cadence, float per_second) {
    cadence->owed = cadence->owed > 0 ? cadence->owed - (int64_t)((double)per_second * 1e6 + 0.5) : 0;
}

static inline bool tine_cadence_is_ready(const tine_cadence *cadence) {
    return cadence->owed <= 0;
}

void tine_cadence_spend(const tine_world *world, tine_cadence *cadence);

#endif
