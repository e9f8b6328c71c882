// The picture of the crowd that a tick's moves are made against.
#include "nav/agents.h"

enum { FEWEST_CELLS = 1024, CELLS_PER_AGENT = 4 };

// Shares of the nine cells round an agent that would be covered if agents were squares.
static const float loose = 0.42f, dense = 0.6f;

// Returns the number of cells, which include an empty border so that every agent has nine round it.
static int32_t lay_cells(tine_nav_tick *tick) {
    tine_nav_crowd *crowd = &tick->crowd;
    tine_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    float widest = 0, fastest = 0;
    for (int32_t i = 0; i < tick->count; i++) {
        const tine_nav_agent *agent = tick->walkers[i].agent;
        TINE_ASSERT(agent->speed >= 0 && agent->radius >= 0 && isfinite(agent->speed + agent->radius),
                    "nav_agent.speed is %g and nav_agent.radius is %g", (double)agent->speed, (double)agent->radius);
        if (!tine_nav_on_mesh(agent))
            continue;
        tine_vec3 at = agent->progress.position;
        low = (tine_vec2){tine_min(low.x, at.x), tine_min(low.y, at.z)};
        high = (tine_vec2){tine_max(high.x, at.x), tine_max(high.y, at.z)};
        widest = tine_max(widest, agent->radius);
        fastest = tine_max(fastest, agent->speed);
    }
    tine_vec2 size = low.x <= high.x ? minus(high, low) : (tine_vec2){0};
    float cell = 2 * widest + tine_max(TINE_NAV_LOOK_AHEAD, 2 * fastest * tick->seconds);
    while ((size.x / cell + 3) * (size.y / cell + 3) > (float)(FEWEST_CELLS + CELLS_PER_AGENT * tick->count))
        cell *= 1.25f;
    crowd->low = low;
    crowd->cells_per_metre = 1 / cell;
    crowd->columns = (int32_t)(size.x * crowd->cells_per_metre) + 3;
    return crowd->columns * ((int32_t)(size.y * crowd->cells_per_metre) + 3);
}

// Bodies that cannot give at all lock solid at a door, and the more so the larger the crush.
static float give_of(const tine_nav_crowd *crowd, const tine_nav_agent *agent) {
    const int32_t *middle = crowd->cell_starts + tine_nav_crowd_cell(crowd, agent->progress.position);
    int32_t count = 0;
    for (const int32_t *row = middle - crowd->columns; row <= middle + crowd->columns; row += crowd->columns)
        count += row[2] - row[-1];
    float width = 2 * agent->radius * crowd->cells_per_metre, packing = (float)count * width * width / 9;
    return tine_lerp(TINE_NAV_LEAST_GIVE, tine_nav_most_give(agent->radius),
                     tine_clamp((packing - loose) / (dense - loose), 0, 1));
}

void tine_nav_gather_crowd(tine_world *world, tine_nav_tick *tick) {
    tine_nav_crowd *crowd = &tick->crowd;
    int32_t cell_count = lay_cells(tick);
    size_t slots = (size_t)tick->count + TINE_NAV_LANES;
    float **columns[] = {&crowd->x,          &crowd->y,        &crowd->z,        &crowd->radius,    &crowd->velocity_x,
                         &crowd->velocity_z, &crowd->intent_x, &crowd->intent_z, &crowd->remaining, &crowd->give};
    for (int32_t i = 0; i < TINE_LENGTH(columns); i++)
        *columns[i] = tine_scratch(world, slots * sizeof(float));
    crowd->cell_starts =
        tine_scratch(world, sizeof(int32_t) * (size_t)(FEWEST_CELLS + CELLS_PER_AGENT * tick->count + 2));
    for (tine_nav_walker *walker = tick->walkers; walker < tick->walkers + tick->count; walker++) {
        walker->slot = tine_nav_on_mesh(walker->agent) ? tine_nav_crowd_cell(crowd, walker->agent->progress.position)
                                                       : TINE_NAV_NONE;
        if (walker->slot != TINE_NAV_NONE)
            crowd->cell_starts[walker->slot]++;
    }
    for (int32_t i = 1; i <= cell_count; i++)
        crowd->cell_starts[i] += crowd->cell_starts[i - 1];
    for (tine_nav_walker *walker = tick->walkers; walker < tick->walkers + tick->count; walker++) {
        if (walker->slot == TINE_NAV_NONE)
            continue;
        const tine_nav_agent *agent = walker->agent;
        int32_t slot = walker->slot = --crowd->cell_starts[walker->slot];
        crowd->x[slot] = agent->progress.position.x;
        crowd->y[slot] = agent->progress.position.y;
        crowd->z[slot] = agent->progress.position.z;
        crowd->radius[slot] = agent->radius;
        crowd->velocity_x[slot] = agent->velocity.x;
        crowd->velocity_z[slot] = agent->velocity.z;
        crowd->remaining[slot] = agent->remaining;
        crowd->intent_x[slot] = agent->progress.intent.x;
        crowd->intent_z[slot] = agent->progress.intent.y;
    }
    for (const tine_nav_walker *walker = tick->walkers; walker < tick->walkers + tick->count; walker++)
        if (walker->slot != TINE_NAV_NONE)
            crowd->give[walker->slot] = give_of(crowd, walker->agent);
}
