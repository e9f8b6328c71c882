#include "tine/ground.h"

#include "support/terrain.h"
#include "tine/mover.h"
#include "tine/query.h"
#include "tine/save.h"

#define TREES                                                                                                          \
    "scatters: {density: 60, solid: true, scale: [2, 2], sink: 0, "                                                    \
    "shape: {kind: capsule, radius: 0.5, height: 6, offset: [0, 2, 0]}}"

static const tine_rules rules = {.name = "outdoors",
                                 .types = TINE_TYPES(TINE_MOVER_TYPES, TINE_GROUND_TYPES),
                                 .systems = TINE_SYSTEMS(tine_run_ground, tine_step_physics, tine_run_movers),
                                 .extensions = {TINE_PHYSICS_EXTENSION}};

static tine_world *world_of(const char *fields) {
    tine_data *data = terrain_data(fields);
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules, .data = data});
    tine_spawn_ground(world, terrain_in(data));
    return world;
}

static void finish(tine_world *world) {
    tine_data *data = (tine_data *)tine_world_data(world);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

static void run(tine_world *world, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++)
        tine_world_tick(world, NULL);
}

static tine_entity put_above(tine_world *world, float x, float height, float z) {
    tine_land land = tine_land_of(world);
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, tine_transform)->position =
        (tine_vec3){x, tine_land_height(&land, (tine_vec3){x, 0, z}) + height, z};
    return entity;
}

static tine_entity throw_ball(tine_world *world, float x, float height, tine_vec3 velocity) {
    tine_entity ball = put_above(world, x, height, 0);
    tine_body *body = TINE_ADD(world, ball, tine_body);
    body->shape = tine_sphere_shape(0.5f);
    body->motion = TINE_DYNAMIC;
    body->velocity = velocity;
    return ball;
}

static float clearance_of(const tine_world *world, tine_entity entity) {
    tine_land land = tine_land_of(world);
    tine_vec3 at = TINE_GET(world, entity, tine_transform)->position;
    return at.y - tine_land_height(&land, at);
}

// Jolt packs heights into 8 bits over each few cells, which at a cliff is a few centimetres.
TEST(queries_agree_with_the_physics_rays_past_the_edge_and_after_a_shift) {
    tine_world *world = world_of(ROUGH_GROUND ", materials: {name: a}");
    TINE_ADD(world, put_above(world, 0, 0, 0), tine_explorer)->reach = 320;
    run(world, 1);
    tine_shift_origin(world, 13, 7, -21);
    run(world, 1);
    tine_land land = tine_land_of(world);
    tine_random random = tine_random_stream(5, 0);
    int32_t hits = 0, grazes = 0, other_facets = 0;
    for (int32_t i = 0; i < 2000; i++) {
        tine_vec3 from = point_within(&random, 160, 60, 90), to = point_within(&random, 160, -40, 30);
        tine_contact body;
        require(tine_cast_ray(world, from, (tine_vec3){from.x, -200, from.z}, (tine_filter){0}, &body));
        tine_land_spot spot = tine_land_under(&land, from);
        assert_near(spot.point.y, body.point.y, 0.04);
        other_facets += tine_vec3_dot(spot.normal, body.normal) < 0.999f;

        bool met = tine_land_ray(&land, from, to, &spot);
        hits += met;
        grazes += met != tine_cast_ray(world, from, to, (tine_filter){0}, &body) ||
                  (met && tine_vec3_distance(spot.point, body.point) > 0.3f);
    }
    assert_in_range(hits, 800, 1900);
    assert_in_range(grazes, 0, 10);
    assert_in_range(other_facets, 0, 2);
    finish(world);
}

TEST(a_ray_meets_a_ramp_where_they_cross) {
    tine_data *data = terrain_data("size: 256, materials: {name: a}, "
                                   "features: {kind: road, points: [[0, 0, 0], [100, 50, 0]], radius: 20}");
    tine_land land = land_in(data);
    tine_land_spot hit;
    require(tine_land_ray(&land, (tine_vec3){-900, 20.5f, 1}, (tine_vec3){900, 20.5f, 1}, &hit));
    assert_near(hit.point.x, 41, 0.02);
    require(tine_land_ray(&land, (tine_vec3){30, 5000, 3}, (tine_vec3){30, -5000, 3}, &hit));
    assert_near(hit.point.y, 15, 0.01);
    require(tine_land_ray(&land, (tine_vec3){60, 0, 0}, (tine_vec3){0, 90, 0}, &hit));
    assert_near(hit.point.x, 60, 0);
    assert_false(tine_land_ray(&land, (tine_vec3){-90, 20.5f, 1}, (tine_vec3){40.5f, 20.5f, 1}, NULL));
    assert_false(tine_land_ray(&land, (tine_vec3){0, 9, 0}, (tine_vec3){0, 9, 0}, NULL));
    assert_false(tine_land_ray(&land, (tine_vec3){0, 9, 0}, (tine_vec3){NAN, 0, 0}, NULL));
    tine_data_destroy(data);
}

TEST(a_walker_and_a_fast_ball_stay_on_top_and_leave_no_tiles_behind) {
    tine_world *world = world_of("size: 600, layers: {size: 90, height: 8, octaves: 2}, materials: {name: a}");
    tine_entity walker = put_above(world, -100, 0.2f, 40), ball = throw_ball(world, -280, 20, (tine_vec3){90, -30, 0});
    TINE_ADD(world, walker, tine_mover)->wish = (tine_vec3){0.8f, 0, 0.6f};
    for (int32_t i = 0; i < 1800; i++) {
        run(world, 1);
        require(clearance_of(world, ball) > -0.05f);
        assert_near(clearance_of(world, walker), 0.1, 0.15);
        assert_in_range(TINE_COUNT(world, tine_ground_piece), 1, 12);
    }
    assert_near(TINE_GET(world, walker, tine_transform)->position.x, -100 + 30 * 4, 3);
    tine_destroy(world, walker);
    tine_destroy(world, ball);
    run(world, 62);
    assert_int_equal(TINE_COUNT(world, tine_ground_piece), 0);
    finish(world);
}

TEST(plants_are_solid_only_near_an_explorer) {
    tine_world *world = world_of("size: 256, materials: {name: a}, " TREES);
    TINE_ADD(world, put_above(world, 0, 0, 0), tine_explorer)->plant_reach = 30;
    run(world, 1);
    tine_land land = tine_land_of(world);
    for (int32_t far = 0; far < 2; far++) {
        tine_plant plant;
        require(tine_land_plants(&land, (tine_vec3){70 * (float)far, 0, 0}, 20, &plant, 1) > 0);
        tine_vec3 foot = plant.transform.position;
        tine_contact hit;
        require(tine_cast_ray(world, (tine_vec3){foot.x, 50, foot.z}, (tine_vec3){foot.x, -1, foot.z}, (tine_filter){0},
                              &hit));
        assert_near(hit.point.y, far ? 0 : 10, 0.02);
        assert_int_equal(TINE_GET(world, hit.entity, tine_ground_piece)->scatter, far ? TINE_GROUND_TILE : 0);
    }
    finish(world);
}

TEST(firm_water_bears_what_does_not_ignore_it) {
    tine_world *world = world_of("size: 64, materials: {name: a}, water: {level: 5}");
    TINE_EACH (world, tine_ground, ground, entity)
        ground->firm_water = true;
    tine_entity floater = throw_ball(world, 0, 8, (tine_vec3){0}), sinker = throw_ball(world, 10, 8, (tine_vec3){0});
    tine_body *body = TINE_GET(world, sinker, tine_body);
    body->ignores[body->ignore_count++] = TINE_LAYER_BARRIER;
    run(world, 240);
    assert_near(clearance_of(world, floater), 5.5, 0.04);
    assert_near(clearance_of(world, sinker), 0.5, 0.04);
    finish(world);
}

TEST(a_fork_and_a_save_in_mid_roll_go_on_alike) {
    tine_world *world = world_of(ROUGH_GROUND ", materials: {name: a}, " TREES);
    throw_ball(world, -100, 3, (tine_vec3){25, 0, 3});
    throw_ball(world, 90, 30, (tine_vec3){-40, 0, -9});
    run(world, 90);
    tine_buffer bytes = {0};
    tine_world_write(world, &bytes);
    tine_world_def def = {.rules = &rules, .data = tine_world_data(world)};
    tine_world *copies[] = {tine_world_fork(world), tine_world_read(&def, bytes.bytes, bytes.size, NULL)};
    run(world, 400);
    for (int32_t i = 0; i < 2; i++) {
        require(copies[i]);
        run(copies[i], 400);
        assert_int_equal(tine_world_hash(copies[i]), tine_world_hash(world));
        tine_world_destroy(copies[i]);
    }
    tine_buffer_free(&bytes);
    finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_agree_with_the_physics_rays_past_the_edge_and_after_a_shift),
        cmocka_unit_test(a_ray_meets_a_ramp_where_they_cross),
        cmocka_unit_test(a_walker_and_a_fast_ball_stay_on_top_and_leave_no_tiles_behind),
        cmocka_unit_test(plants_are_solid_only_near_an_explorer),
        cmocka_unit_test(firm_water_bears_what_does_not_ignore_it),
        cmocka_unit_test(a_fork_and_a_save_in_mid_roll_go_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
