// One tick of the agents: plan, then move each against a picture of the crowd as it stood when the tick began.
// No agent reads what another writes, so they may move in any order, on any thread.
#ifndef TINE_NAV_AGENTS_H
#define TINE_NAV_AGENTS_H

#include "nav/state.h"

// An entity that agents chase, and the field that leads to it.
typedef struct tine_nav_quarry {
    tine_entity entity;
    tine_vec3 position;
    tine_nav_place place;
    const tine_nav_lead *field; // NULL while it is off the mesh
} tine_nav_quarry;

typedef struct tine_nav_walker {
    tine_nav_agent *agent;
    tine_transform *transform;
    const tine_nav_quarry *quarry; // where its field shows the agent the way
    tine_nav_status status_before;
    int32_t slot; // in the crowd
} tine_nav_walker;

// The agents on the mesh, ordered by the cells of a grid, one array a value so that four are tested at a time.
typedef struct tine_nav_crowd {
    float *x, *y, *z, *radius, *velocity_x, *velocity_z, *remaining;
    float *intent_x, *intent_z; // 1 long, or 0 for one that stands
    float *give;                // how far a walker may press into it
    tine_vec2 low;
    float cells_per_metre;
    int32_t columns;
    int32_t *cell_starts;
} tine_nav_crowd;

enum { TINE_NAV_LANES = 4 }; // the arrays have this many to spare at their ends
#define TINE_NAV_LOOK_AHEAD 1.0f
#define TINE_NAV_LEAST_GIVE 0.02f

static inline float tine_nav_most_give(float radius) {
    return tine_max(0.2f * radius, TINE_NAV_LEAST_GIVE);
}

static inline int32_t tine_nav_crowd_cell(const tine_nav_crowd *crowd, tine_vec3 position) {
    int32_t column = (int32_t)((position.x - crowd->low.x) * crowd->cells_per_metre) + 1;
    return ((int32_t)((position.z - crowd->low.y) * crowd->cells_per_metre) + 1) * crowd->columns + column;
}

typedef struct tine_nav_tick {
    tine_nav_state *state;
    const tine_nav_graph *graph;
    float seconds;
    tine_nav_walker *walkers;
    int32_t count;
    tine_nav_crowd crowd;
} tine_nav_tick;

// Puts the agents on the mesh, and finds routes for those that need one.
void tine_nav_plan(tine_world *world, tine_nav_tick *tick);
void tine_nav_find_routes(tine_world *world, const tine_nav_tick *tick, tine_nav_agent *const *agents, int32_t count);
void tine_nav_gather_crowd(tine_world *world, tine_nav_tick *tick);
void tine_nav_move(const tine_nav_tick *tick, const tine_nav_walker *walker);

enum { TINE_NAV_MOST_CONTACTS = 16 };

// A step may take an agent at most `room` along `toward`: its share of the gap to a neighbour, who keeps to the rest.
typedef struct tine_nav_contact {
    tine_vec2 toward;
    float room;
} tine_nav_contact;

typedef struct tine_nav_company {
    tine_vec2 pace;       // the velocity that suits the others, as a share of top speed
    tine_vec2 separation; // the step out of those that it overlaps
    bool crushed;         // so deep in another, as after a spawn, that getting out comes before all else
    int32_t contact_count;
    tine_nav_contact contacts[TINE_NAV_MOST_CONTACTS];
} tine_nav_company;

// `heading` is of length 1, and nobody beyond `distance` is in the way. Both are zero for an agent that stands.
void tine_nav_look_round(const tine_nav_tick *tick, const tine_nav_walker *walker, tine_vec2 heading, float distance,
                         tine_nav_company *company);
tine_vec2 tine_nav_nearest_free_step(const tine_nav_company *company, tine_vec2 wanted);
// How much of `more`, from 0 to 1, is free after the step `taken`.
float tine_nav_free_share(const tine_nav_company *company, tine_vec2 taken, tine_vec2 more);

static inline bool tine_nav_on_mesh(const tine_nav_agent *agent) {
    return agent->progress.polygon != TINE_NAV_NONE && !agent->progress.on_link;
}

#endif
