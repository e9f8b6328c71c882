#include <string.h>

#include <tine/bake.h>

#include "crowd.h"

enum { MOST_SPAWNS = 128 * 128, MOST_PATROL_POINTS = 64 };

static const float player_speed = 3, overlap_distance = 0.6f;

typedef struct bench_course {
    int32_t spawn_count, patrol_count;
    tine_vec3 spawns[MOST_SPAWNS], patrol[MOST_PATROL_POINTS];
} bench_course;

static const tine_field course_fields[] = {
    TINE_LIST(bench_course, spawns, spawn_count, .help = "Where agents start, and their goals."),
    TINE_LIST(bench_course, patrol, patrol_count, .help = "The player's loop."),
};
const tine_type bench_course_type = TINE_TYPE(bench_course, TINE_DEFINITION, "courses", course_fields);

static const tine_field walker_fields[] = {
    TINE_FIELD(bench_walker, number, .help = "Its index."),
    TINE_FIELD(bench_walker, goals_taken, .help = "Before the present one."),
    TINE_FIELD(bench_walker, arrived, .help = "Whether it ever has."),
};
const tine_type bench_walker_type = TINE_TYPE(bench_walker, TINE_COMPONENT, "bench_walker", walker_fields);

static const tine_field patrol_fields[] = {TINE_FIELD(bench_patrol, player, .help = "Who walks the loop.")};
const tine_type bench_patrol_type = TINE_TYPE(bench_patrol, TINE_STATE, "patrol", patrol_fields);

static const bench_course *course_of(const tine_world *world) {
    return TINE_LOOK_UP(world, bench_course, tine_data_at(tine_world_data(world), &bench_course_type, 0));
}

static void add_course(const bench_level *level) {
    bench_course *course = tine_alloc(sizeof *course);
    TINE_ASSERT(level->spawns.size <= sizeof course->spawns && level->patrol.size <= sizeof course->patrol,
                "the level is larger than the workloads define");
    course->spawn_count = TINE_ITEM_COUNT(&level->spawns, tine_vec3);
    course->patrol_count = TINE_ITEM_COUNT(&level->patrol, tine_vec3);
    memcpy(course->spawns, level->spawns.bytes, level->spawns.size);
    memcpy(course->patrol, level->patrol.bytes, level->patrol.size);
    tine_data_add(level->data, &bench_course_type, "course", course);
    tine_free(course);
}

static tine_ref add_navmesh(const bench_level *level) {
    tine_bake_settings settings = tine_bake_settings_default();
    settings.cell = settings.cell_height = 0.25f;
    settings.radius = 0.5f;
    settings.height = 2;
    tine_error error = {0};
    tine_navmesh *navmesh = tine_bake_navmesh(tine_data_model(level->data, level->model), &settings, &error);
    TINE_ASSERT(navmesh, "level.obj: %s", error.message);
    return tine_data_add_navmesh(level->data, "level", navmesh);
}

static tine_entity spawn_at(tine_world *world, tine_vec3 position) {
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, tine_transform)->position = position;
    return entity;
}

tine_world *bench_crowd_world(bench_run *run, const tine_rules *rules, int32_t count) {
    add_course(&run->level);
    tine_ref navmesh = add_navmesh(&run->level);
    tine_world *world = tine_world_create(&(tine_world_def){rules, run->level.data, run->seed, .jobs = run->jobs});
    TINE_ADD(world, tine_spawn(world), tine_nav_tile)->navmesh = navmesh;
    TINE_STATE_OF(world, bench_patrol)->player = spawn_at(world, course_of(world)->patrol[0]);
    for (int32_t i = 0; i < count; i++) {
        tine_entity entity = spawn_at(world, course_of(world)->spawns[i]);
        TINE_ADD(world, entity, bench_walker)->number = i;
        tine_nav_agent *agent = TINE_ADD(world, entity, tine_nav_agent);
        agent->radius = 0.4f;
        agent->speed = 4;
    }
    return world;
}

tine_vec3 bench_goal(const tine_world *world, int32_t agent, int32_t k) {
    const bench_course *course = course_of(world);
    return course->spawns[(7919 * agent + 997 * k + 5003) % course->spawn_count];
}

void bench_move_player(tine_world *world) {
    const bench_course *course = course_of(world);
    float left = (float)tine_now(world) * tine_tick_seconds(world) * player_speed;
    for (int32_t i = 0;; i++) {
        tine_vec3 from = course->patrol[i % course->patrol_count], to = course->patrol[(i + 1) % course->patrol_count];
        float length = tine_vec3_distance(from, to);
        if (left <= length) {
            TINE_GET(world, TINE_STATE_OF(world, bench_patrol)->player, tine_transform)->position =
                tine_vec3_lerp(from, to, left / length);
            return;
        }
        left -= length;
    }
}

static bool is_in_wall(const bench_level *level, tine_vec3 at) {
    bool inside = !(at.x > 0 && at.x < level->size && at.z > 0 && at.z < level->size);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&level->blocks, bench_block); i++) {
        bench_block block = TINE_ITEMS(&level->blocks, bench_block)[i];
        inside |= at.x > block.x0 && at.x < block.x1 && at.z > block.z0 && at.z < block.z1;
    }
    return inside;
}

void bench_report_crowd(bench_run *run, const tine_world *world) {
    tine_buffer earlier = {0};
    double arrived = 0, moved = 0, overlapping = 0, in_walls = 0;
    TINE_EACH (world, bench_walker, walker, entity) {
        tine_vec3 at = TINE_GET(world, entity, tine_transform)->position;
        at.y = 0;
        arrived += walker->arrived;
        moved += tine_vec3_distance(at, course_of(world)->spawns[walker->number]);
        in_walls += is_in_wall(&run->level, at);
        for (int32_t i = 0; i < TINE_ITEM_COUNT(&earlier, tine_vec3); i++)
            overlapping += tine_vec3_distance(at, TINE_ITEMS(&earlier, tine_vec3)[i]) < overlap_distance;
        *TINE_PUSH(&earlier, tine_vec3) = at;
    }
    tine_buffer_free(&earlier);
    bench_report(run, "arrived_share", arrived / run->n);
    bench_report(run, "paths", (double)TINE_STATE_OF(world, tine_navigation)->searches);
    bench_report(run, "mean_displacement_m", moved / run->n);
    bench_report(run, "overlapping_pairs", overlapping);
    bench_report(run, "in_walls", in_walls);
}
