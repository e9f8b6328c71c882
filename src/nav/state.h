// What navigation keeps beside a world. No result depends on it: all of it can be made again from the world.
#ifndef TINE_NAV_STATE_H
#define TINE_NAV_STATE_H

#include "nav/search.h"

enum { TINE_NAV_SEARCHERS = 4, TINE_NAV_FIELDS = 8 };

typedef struct tine_nav_field {
    int32_t goal;
    tine_buffer leads; // tine_nav_lead; empty until it is flooded
} tine_nav_field;

typedef struct tine_nav_state {
    tine_nav_graph *graph;
    tine_nav_searcher searchers[TINE_NAV_SEARCHERS];
    tine_nav_field fields[TINE_NAV_FIELDS + 1]; // for those that are chased, and the last for parties
    tine_nav_searcher query_searcher;
    atomic_bool query_searcher_taken;
} tine_nav_state;

// One of the state's fields, flooded again unless it leads to that polygon already.
const tine_nav_lead *tine_nav_field_to(tine_nav_state *state, int32_t index, int32_t goal);

// NULL before the first refresh.
static inline tine_nav_state *tine_nav_state_of(const tine_world *world) {
    return *tine_extension_state(world, &tine_nav_extension);
}

#endif
