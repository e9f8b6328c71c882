// What the workloads with walking agents share.
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include <tine/navigation.h>

#include "bench.h"

enum { BENCH_WARM_UP = 120, BENCH_TIMED = 600 };

typedef struct bench_walker { // a component
    int32_t number, goals_taken;
    bool arrived;
} bench_walker;

typedef struct bench_patrol { // a state
    tine_entity player;
} bench_patrol;

extern const tine_type bench_walker_type, bench_patrol_type, bench_course_type;
#define BENCH_CROWD_TYPES TINE_NAV_TYPES, &bench_walker_type, &bench_patrol_type, &bench_course_type

// Bakes the level, and makes a world with it, the player and `count` agents.
tine_world *bench_crowd_world(bench_run *run, const tine_rules *rules, int32_t count);
tine_vec3 bench_goal(const tine_world *world, int32_t agent, int32_t k);
void bench_move_player(tine_world *world); // a system
void bench_report_crowd(bench_run *run, const tine_world *world);

#endif
