// Who needs a route.
#include "nav/agents.h"

enum { FEWEST_PORTALS_AHEAD = 6 };

static const float chase_replan_seconds = 0.25f;

typedef struct planning {
    tine_nav_tick *tick;
    tine_nav_quarry *quarries;
    int32_t quarry_count;
    tine_nav_agent **searching;
    int32_t search_count;
} planning;

static void put_on_mesh(const tine_nav_graph *graph, tine_nav_agent *agent, tine_vec3 position) {
    tine_nav_progress *progress = &agent->progress;
    bool moved = !same_point(progress->position, position), same_ground = progress->ground == graph->signature;
    if (!moved && (same_ground || progress->on_link))
        return;
    tine_nav_place place = tine_nav_locate(graph, position, TINE_NAV_REACH);
    if (!same_ground || place.polygon != progress->polygon) {
        progress->planned = false;
        progress->route_count = 0;
    }
    progress->on_link = false;
    progress->corner_ticks = 0;
    progress->ground = graph->signature;
    progress->polygon = place.polygon;
    progress->position = place.point;
}

const tine_nav_lead *tine_nav_field_to(tine_nav_state *state, int32_t index, int32_t goal) {
    tine_nav_field *field = &state->fields[index];
    if (field->leads.size == 0 || field->goal != goal) {
        field->goal = goal;
        tine_nav_flood(&state->searchers[0], state->graph, tine_nav_middle_of(state->graph, goal), false,
                       &field->leads);
    }
    return TINE_ITEMS(&field->leads, tine_nav_lead);
}

// Takes the goal from the agent's target. The first few targets of a tick get a field, which is returned.
static const tine_nav_quarry *track_target(const tine_world *world, planning *it, tine_nav_agent *agent) {
    const tine_nav_quarry *known = it->quarries;
    while (known < it->quarries + it->quarry_count && !tine_same(known->entity, agent->target))
        known++;
    if (known == it->quarries + it->quarry_count) {
        const tine_transform *transform = TINE_GET(world, agent->target, tine_transform);
        if (!transform)
            return NULL;
        agent->has_goal = true;
        agent->goal = transform->position;
        if (it->quarry_count == TINE_NAV_FIELDS)
            return NULL;
        tine_nav_place place = tine_nav_locate(it->tick->graph, transform->position, TINE_NAV_REACH);
        const tine_nav_lead *field =
            place.polygon == TINE_NAV_NONE ? NULL : tine_nav_field_to(it->tick->state, it->quarry_count, place.polygon);
        it->quarries[it->quarry_count++] = (tine_nav_quarry){agent->target, transform->position, place, field};
    }
    agent->has_goal = true;
    agent->goal = known->position;
    return known;
}

static bool leads_from(const tine_nav_quarry *quarry, int32_t polygon) {
    return quarry && quarry->field &&
           (polygon == quarry->place.polygon || quarry->field[polygon].portal != TINE_NAV_NONE);
}

static bool needs_search(const tine_nav_agent *agent, int32_t chase_replan_ticks) {
    const tine_nav_progress *progress = &agent->progress;
    if (!progress->planned || (!progress->whole_route && progress->route_count < FEWEST_PORTALS_AHEAD))
        return true;
    return !same_point(agent->goal, progress->planned_goal) &&
           (!agent->target.generation || progress->plan_age >= chase_replan_ticks);
}

void tine_nav_plan(tine_world *world, tine_nav_tick *tick) {
    tine_navigation *navigation = TINE_STATE_OF(world, tine_navigation);
    TINE_ASSERT(navigation->searches_per_tick > 0, "navigation.searches_per_tick is %d", navigation->searches_per_tick);
    int32_t budget = tine_clamp_int(navigation->searches_per_tick, 1, tick->count);
    int32_t chase_replan_ticks = tine_ticks(world, chase_replan_seconds);
    planning it = {tick, .quarries = tine_scratch(world, sizeof(tine_nav_quarry) * TINE_NAV_FIELDS),
                   .searching = tine_scratch(world, sizeof(tine_nav_agent *) * (size_t)budget)};
    int32_t row = tine_clamp_int(navigation->next_searcher, 0, tick->count - 1);
    for (int32_t left = tick->count; left > 0; left--) {
        tine_nav_walker *walker = &tick->walkers[row];
        row = row + 1 < tick->count ? row + 1 : 0;
        tine_nav_agent *agent = walker->agent;
        put_on_mesh(tick->graph, agent, walker->transform->position);
        const tine_nav_quarry *quarry = agent->target.generation ? track_target(world, &it, agent) : NULL;
        if (!agent->has_goal || !tine_nav_on_mesh(agent))
            continue;
        agent->progress.plan_age += agent->progress.plan_age < chase_replan_ticks;
        if (leads_from(quarry, agent->progress.polygon)) {
            walker->quarry = quarry;
            agent->progress.planned = false;
            agent->progress.route_count = 0;
            agent->progress.complete = true;
            agent->progress.end = quarry->place.point;
        } else if (it.search_count < budget && needs_search(agent, chase_replan_ticks)) {
            it.searching[it.search_count++] = agent;
            if (it.search_count == budget)
                navigation->next_searcher = row;
        }
    }
    navigation->searches += it.search_count;
    if (it.search_count > 0)
        tine_nav_find_routes(world, tick, it.searching, it.search_count);
}
