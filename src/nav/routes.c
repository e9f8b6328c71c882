// The searches of one tick, shared among threads, and among agents that are bound for the same point.
#include "nav/agents.h"

// A route leaves room for the portals that its agent is pushed back through.
enum { PLANNED_PORTALS = TINE_NAV_ROUTE_LENGTH - 8, FEWEST_PARTIES_FOR_THREADS = 8, FEWEST_FOR_A_FIELD = 5 };

typedef struct party {
    tine_vec3 goal;
    int32_t first, count; // in the `agents` of `routing`
} party;

typedef struct routing {
    const tine_nav_tick *tick;
    party *parties;
    int32_t party_count;
    tine_nav_agent **agents;
} routing;

static void take_route(tine_nav_agent *agent, tine_nav_route route) {
    tine_nav_progress *progress = &agent->progress;
    progress->route_count = tine_clamp_int(route.count, 0, PLANNED_PORTALS);
    for (int32_t i = 0; i < progress->route_count; i++)
        progress->route[i] = route.portals[route.count - progress->route_count + i];
    progress->whole_route = route.count <= PLANNED_PORTALS;
    progress->planned = true;
    progress->planned_goal = agent->goal;
    progress->plan_age = progress->corner_ticks = 0;
    progress->end = route.end;
    progress->complete = route.complete;
    agent->remaining = route.length;
}

// A polygon's lead suits its point nearest to the source. From elsewhere in it another way out may be shorter.
static tine_nav_lead way_out(const tine_nav_graph *graph, const tine_nav_lead *field, tine_nav_place start) {
    tine_nav_lead best = field[start.polygon];
    if (best.portal == TINE_NAV_NONE)
        return best;
    best.beyond += tine_vec3_distance(start.point, best.via);
    const tine_nav_piece *piece = &graph->polygons[start.polygon];
    for (int32_t i = piece->first_portal; i < piece->first_portal + piece->portal_count; i++) {
        const tine_nav_portal *portal = &graph->portals[i];
        const tine_nav_lead *next = &field[portal->to];
        if (tine_nav_is_link(portal) ||
            (next->portal != TINE_NAV_NONE && graph->portals[next->portal].to == start.polygon))
            continue;
        tine_vec2 crossing = along(flat(portal->right), span(portal->right, portal->left),
                                   tine_nav_best_share(portal, flat(start.point), flat(next->via), 0, 1));
        float length =
            length_of(minus(crossing, flat(start.point))) + length_of(minus(flat(next->via), crossing)) + next->beyond;
        if (length < best.beyond)
            best = (tine_nav_lead){i, length, next->via};
    }
    return best;
}

// False where the field has no way from there.
static bool read_route(tine_nav_searcher *searcher, const tine_nav_graph *graph, const tine_nav_lead *field,
                       tine_nav_place start, tine_nav_route *route) {
    tine_nav_lead first = way_out(graph, field, start);
    const tine_nav_lead *lead = &first;
    route->length = first.beyond;
    route->count = 0;
    searcher->route.size = 0;
    int32_t most = graph->polygon_count + 1;
    int32_t *end = (int32_t *)tine_nav_push(&searcher->route, sizeof *end * (size_t)most) + most;
    for (; lead->portal != TINE_NAV_NONE; lead = &field[graph->portals[lead->portal].to])
        end[-++route->count] = lead->portal;
    route->portals = end - route->count;
    return route->count > 0;
}

static void route_party(const routing *it, tine_nav_searcher *searcher, const party *bound) {
    const tine_nav_graph *graph = it->tick->graph;
    tine_nav_place goal = tine_nav_locate(graph, bound->goal, TINE_NAV_REACH);
    bool shares = bound->count >= FEWEST_FOR_A_FIELD && goal.polygon != TINE_NAV_NONE;
    const tine_nav_lead *field = shares ? tine_nav_field_to(it->tick->state, TINE_NAV_FIELDS, goal.polygon) : NULL;
    for (int32_t i = bound->first; i < bound->first + bound->count; i++) {
        tine_nav_place start = {it->agents[i]->progress.polygon, it->agents[i]->progress.position};
        tine_nav_route route = {.end = goal.point, .complete = true};
        if (!field || !read_route(searcher, graph, field, start, &route))
            route = tine_nav_search(searcher, graph, start, goal);
        take_route(it->agents[i], route);
    }
}

static bool route_some(void *context, int32_t lane) {
    const routing *it = context;
    for (int32_t i = lane; i < it->party_count; i += TINE_NAV_SEARCHERS)
        if (it->parties[i].count < FEWEST_FOR_A_FIELD)
            route_party(it, &it->tick->state->searchers[lane], &it->parties[i]);
    return true;
}

// `table` is open addressing, with a place in `parties` plus one.
static party *party_for(routing *it, int32_t *table, uint32_t size, tine_vec3 goal) {
    TINE_ASSERT(isfinite(goal.x + goal.y + goal.z), "nav_agent.goal is not a point");
    uint32_t slot = (uint32_t)(tine_hash(&goal, sizeof goal, 0) % size);
    while (table[slot] && !same_point(it->parties[table[slot] - 1].goal, goal))
        slot = (slot + 1) % size;
    if (!table[slot]) {
        it->parties[it->party_count].goal = goal;
        table[slot] = ++it->party_count;
    }
    return &it->parties[table[slot] - 1];
}

void tine_nav_find_routes(tine_world *world, const tine_nav_tick *tick, tine_nav_agent *const *agents, int32_t count) {
    routing it = {tick, tine_scratch(world, sizeof(party) * (size_t)count), 0,
                  tine_scratch(world, sizeof(tine_nav_agent *) * (size_t)count)};
    uint32_t size = 2 * (uint32_t)count;
    int32_t *table = tine_scratch(world, sizeof *table * size);
    for (int32_t i = 0; i < count; i++)
        party_for(&it, table, size, agents[i]->goal)->count++;
    for (int32_t i = 0, end = 0; i < it.party_count; i++)
        it.parties[i].first = end += it.parties[i].count;
    for (int32_t i = 0; i < count; i++)
        it.agents[--party_for(&it, table, size, agents[i]->goal)->first] = agents[i];
    for (int32_t i = 0; i < it.party_count; i++) // on this thread, since they take turns with one field
        if (it.parties[i].count >= FEWEST_FOR_A_FIELD)
            route_party(&it, &tick->state->searchers[0], &it.parties[i]);
    tine_jobs_run(it.party_count >= FEWEST_PARTIES_FOR_THREADS ? tine_world_jobs(world) : NULL, TINE_NAV_SEARCHERS,
                  route_some, &it);
}
