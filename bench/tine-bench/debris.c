// The workload `debris`, and the cost of forking it in mid-fall.
#include <tine/physics.h>

#include "bench.h"

enum { WARM_UP = 30, TIMED = 150, COOL_DOWN = 420, CUBES_A_STACK = 10, FORKS = 41 };

static const float safe_speed = 2;

typedef struct wear {
    float damage;
    int32_t impacts;
} wear;

static const tine_field wear_fields[] = {
    TINE_FIELD(wear, damage, .help = "Taken so far."),
    TINE_FIELD(wear, impacts, .help = "That did damage."),
};
static const tine_type wear_type = TINE_TYPE(wear, TINE_COMPONENT, "wear", wear_fields);

static void strike(wear *cube, float speed) {
    if (!cube)
        return;
    cube->damage += speed - safe_speed;
    cube->impacts++;
}

static void take_damage(tine_world *world) {
    TINE_EACH_EVENT (world, tine_collision_event, collision)
        if (collision->first_touch && collision->closing_speed > safe_speed) {
            strike(TINE_GET(world, collision->a, wear), collision->closing_speed);
            strike(TINE_GET(world, collision->b, wear), collision->closing_speed);
        }
}

static const tine_rules rules = {
    .name = "debris",
    .types = TINE_TYPES(TINE_PHYSICS_TYPES, &wear_type),
    .systems = TINE_SYSTEMS(tine_step_physics, take_damage),
    .extensions = {TINE_PHYSICS_EXTENSION},
};

static tine_world *drop_cubes(bench_run *run) {
    tine_world *world = tine_world_create(&(tine_world_def){&rules, run->level.data, run->seed, .jobs = run->jobs});
    tine_entity level = tine_spawn(world);
    TINE_ADD(world, level, tine_transform);
    TINE_ADD(world, level, tine_body)->shape = tine_mesh_shape(run->level.model);
    for (int32_t i = 0; i < run->n; i++) {
        tine_entity cube = tine_spawn(world);
        tine_vec3 lift = {0.05f * tine_sin((float)i), (float)(1 + i % CUBES_A_STACK), 0.05f * tine_cos((float)i)};
        tine_transform *place = TINE_ADD(world, cube, tine_transform);
        place->position = tine_vec3_add(TINE_ITEMS(&run->level.spawns, tine_vec3)[i / CUBES_A_STACK], lift);
        place->rotation = tine_quat_about(tine_vec3_normalize((tine_vec3){1, 2, 3}), (float)i);
        tine_body *body = TINE_ADD(world, cube, tine_body);
        body->shape = tine_box_shape((tine_vec3){0.5f, 0.5f, 0.5f});
        body->motion = TINE_DYNAMIC;
        body->layer = TINE_LAYER_PROP;
        TINE_ADD(world, cube, wear);
    }
    return world;
}

static double share_asleep(const tine_world *world) {
    int32_t asleep = 0;
    TINE_EACH (world, tine_body, body, entity)
        asleep += body->asleep;
    return (double)asleep / TINE_COUNT(world, wear);
}

void bench_debris(bench_run *run) {
    tine_world *world = drop_cubes(run);
    bench_time_ticks(run, world, WARM_UP, TIMED);
    bench_report(run, "awake_share_timed", 1 - share_asleep(world));
    bench_time_ticks(run, world, COOL_DOWN, 0);
    double impacts = 0, damage = 0, lost = 0;
    TINE_EACH (world, wear, cube, entity) {
        impacts += cube->impacts;
        damage += cube->damage;
        lost += TINE_GET(world, entity, tine_transform)->position.y < 0;
    }
    bench_report(run, "asleep_share", share_asleep(world));
    bench_report(run, "impacts", impacts);
    bench_report(run, "mean_damage", damage / run->n);
    bench_report(run, "lost", lost);
    tine_world_destroy(world);
}

static void time_forks(bench_run *run, bool in_place) {
    tine_world *world = drop_cubes(run);
    bench_time_ticks(run, world, WARM_UP + TIMED / 2, 0);
    tine_world *copy = tine_world_fork(world);
    for (int32_t i = 0; i < FORKS; i++) {
        tine_world_tick(world, NULL);
        if (!in_place)
            tine_world_destroy(copy);
        bench_begin_sample(run);
        if (in_place)
            tine_world_copy(copy, world);
        else
            copy = tine_world_fork(world);
        bench_end_sample(run);
    }
    bench_time_ticks(run, world, WARM_UP, 0);
    bench_time_ticks(run, copy, WARM_UP, 0);
    bench_report(run, "copy_differs", tine_world_diff(world, copy, NULL));
    tine_world_destroy(copy);
    tine_world_destroy(world);
}

void bench_debris_fork(bench_run *run) {
    time_forks(run, false);
}

void bench_debris_copy(bench_run *run) {
    time_forks(run, true);
}
