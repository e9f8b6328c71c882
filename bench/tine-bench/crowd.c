#include "crowd.h"

static bool is_within(const tine_world *world, tine_entity entity, tine_vec3 point, float distance) {
    return tine_vec3_distance_squared(TINE_GET(world, entity, tine_transform)->position, point) < distance * distance;
}

static void chase_player(tine_world *world) {
    tine_entity player = TINE_STATE_OF(world, bench_patrol)->player;
    tine_vec3 at = TINE_GET(world, player, tine_transform)->position;
    TINE_EACH (world, bench_walker, walker, entity) {
        if (tine_now(world) == 0)
            tine_nav_chase(TINE_GET(world, entity, tine_nav_agent), player);
        walker->arrived |= is_within(world, entity, at, 2);
    }
}

static void take_goals(tine_world *world) {
    TINE_EACH (world, bench_walker, walker, entity) {
        tine_nav_agent *agent = TINE_GET(world, entity, tine_nav_agent);
        if (agent->has_goal && !is_within(world, entity, agent->goal, 1))
            continue;
        walker->arrived |= agent->has_goal;
        walker->goals_taken += agent->has_goal;
        tine_nav_go_to(agent, bench_goal(world, walker->number, walker->goals_taken));
    }
}

static void run_crowd(bench_run *run, tine_system *direct) {
    const tine_rules rules = {.name = "crowd",
                              .types = TINE_TYPES(BENCH_CROWD_TYPES),
                              .systems = TINE_SYSTEMS(bench_move_player, direct, tine_run_navigation),
                              .extensions = {TINE_NAV_EXTENSION}};
    tine_world *world = bench_crowd_world(run, &rules, run->n);
    bench_time_ticks(run, world, BENCH_WARM_UP, BENCH_TIMED);
    bench_report_crowd(run, world);
    tine_world_destroy(world);
}

void bench_crowd_shared(bench_run *run) {
    run_crowd(run, chase_player);
}

void bench_crowd_own(bench_run *run) {
    run_crowd(run, take_goals);
}
