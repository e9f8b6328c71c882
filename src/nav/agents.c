#include "nav/agents.h"

enum { AGENTS_IN_A_JOB = 256 };

static void set_off(tine_nav_agent *agent) {
    agent->has_goal = true;
    if (agent->status == TINE_NAV_IDLE || agent->status == TINE_NAV_ARRIVED || agent->status == TINE_NAV_PARTIAL)
        agent->status = TINE_NAV_MOVING;
}

void tine_nav_go_to(tine_nav_agent *agent, tine_vec3 goal) {
    TINE_ASSERT(isfinite(goal.x + goal.y + goal.z), "tine_nav_go_to: `goal` is not a point");
    if (!agent->has_goal || !same_point(agent->goal, goal))
        set_off(agent);
    agent->goal = goal;
    agent->target = (tine_entity){0};
}

void tine_nav_chase(tine_nav_agent *agent, tine_entity target) {
    TINE_ASSERT(target.generation, "tine_nav_chase: `target` is null");
    if (!tine_same(agent->target, target)) {
        set_off(agent);
        agent->progress.corner_ticks = 0;
        agent->has_goal = agent->progress.planned = false; // until the target is found alive
    }
    agent->target = target;
}

void tine_nav_replan(tine_nav_agent *agent) {
    agent->progress.planned = false;
}

void tine_nav_stop(tine_nav_agent *agent) {
    agent->has_goal = false;
    agent->target = (tine_entity){0};
}

static bool move_some(void *context, int32_t job) {
    const tine_nav_tick *tick = context;
    int32_t end = tine_clamp_int((job + 1) * AGENTS_IN_A_JOB, 0, tick->count);
    for (int32_t i = job * AGENTS_IN_A_JOB; i < end; i++)
        tine_nav_move(tick, &tick->walkers[i]);
    return true;
}

void tine_run_navigation(tine_world *world) {
    tine_nav_refresh(world);
    tine_rows rows = tine_rows_of(world, &tine_nav_agent_type);
    if (rows.count == 0)
        return;
    tine_nav_state *state = tine_nav_state_of(world);
    tine_nav_tick tick = {state, state->graph, tine_tick_seconds(world), .count = rows.count,
                          .walkers = tine_scratch(world, sizeof(tine_nav_walker) * (size_t)rows.count)};
    for (int32_t i = 0; i < rows.count; i++) {
        tine_nav_agent *agent = (tine_nav_agent *)rows.items + i;
        tine_transform *transform = TINE_GET(world, rows.entities[i], tine_transform);
        TINE_ASSERT(transform, "an entity with a nav_agent needs a transform");
        tick.walkers[i] = (tine_nav_walker){agent, transform, .status_before = agent->status};
    }
    tine_nav_plan(world, &tick);
    tine_nav_gather_crowd(world, &tick);
    int32_t job_count = (rows.count + AGENTS_IN_A_JOB - 1) / AGENTS_IN_A_JOB;
    tine_jobs_run(job_count > 1 ? tine_world_jobs(world) : NULL, job_count, move_some, &tick);
    for (int32_t i = 0; i < rows.count; i++)
        if (tick.walkers[i].agent->status != tick.walkers[i].status_before)
            TINE_EMIT(world, tine_nav_event, rows.entities[i], tick.walkers[i].agent->status);
}
