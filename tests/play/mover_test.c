#include "support/yard.h"

#include "tine/model.h"

typedef struct tally {
    int32_t airborne_ticks, deeds[TINE_MOVER_STOOD + 1];
} tally;

static tally walk(tine_world *world, tine_entity hero, int32_t ticks) {
    tally sum = {0};
    while (ticks-- > 0) {
        yard_run(world, 1);
        sum.airborne_ticks += !mover_of(world, hero)->grounded;
        TINE_EACH_EVENT (world, tine_mover_event, event)
            sum.deeds[event->deed]++;
    }
    return sum;
}

static tine_vec3 feet(tine_world *world, tine_entity hero) {
    return place_of(world, hero)->position;
}

static tine_entity runner(tine_world *world, tine_vec3 from, tine_vec3 wish) {
    tine_entity hero = yard_character(world, from);
    mover_of(world, hero)->wish = wish;
    mover_of(world, hero)->velocity = tine_vec3_scale(wish, 5);
    return hero;
}

TEST(seams_in_a_floor_neither_slow_nor_lift_nor_nudge) {
    tine_world *world = yard_create(&yard_rules, NULL);
    for (int32_t x = -1; x < 17; x++)
        for (int32_t z = -1; z < 1; z++)
            yard_block(world, V(x, -1, z), V(x + 1, 0, z + 1));
    tine_entity hero = runner(world, V(0, 0, 0), V(1, 0, 0));
    assert_int_equal(walk(world, hero, 180).airborne_ticks, 0);
    assert_vec3_near(feet(world, hero), V(15, 0, 0), 0.002);
    mover_of(world, hero)->wish = mover_of(world, hero)->velocity = V(0, 0, 0);
    tine_vec3 before = feet(world, hero);
    assert_int_equal(walk(world, hero, 600).airborne_ticks, 0);
    assert_vec3_near(feet(world, hero), before, 1e-6);
    tine_world_destroy(world);
}

TEST(it_slides_along_a_tiled_wall_at_an_even_speed) {
    tine_world *world = yard_with_floor();
    for (int32_t x = -1; x < 9; x++)
        for (int32_t y = 0; y < 2; y++)
            yard_block(world, V(x, y, 0.35), V(x + 1, y + 1, 1.35));
    tine_entity hero = runner(world, V(0, 0, 0), tine_vec3_normalize(V(1, 0, 1)));
    for (int32_t tick = 0; tick < 120; tick++) {
        float before = feet(world, hero).x;
        assert_int_equal(walk(world, hero, 1).airborne_ticks, 0);
        assert_near((feet(world, hero).x - before) * 60, 3.536, 0.02 * 3.536);
    }
    assert_vec3_near(feet(world, hero), V(7.071, 0, 0), 0.01);
    tine_world_destroy(world);
}

// From rest, touching the first step. The last one is a long landing.
static tine_world *stairs(const tine_rules *rules, int32_t steps, float rise, float speed, tine_entity *hero) {
    tine_world *world = yard_create(rules, NULL);
    yard_block(world, V(-20, -1, -2), V(20, 0, 2));
    for (int32_t i = 0; i < steps; i++)
        yard_block(world, V(0.28 * i, 0, -2), V(i + 1 < steps ? 0.28 * (i + 1) : 20, rise * (float)(i + 1), 2));
    float below_middle = tine_max(0.35f - rise, 0);
    *hero = yard_character(world, V(-sqrtf(0.35f * 0.35f - below_middle * below_middle), 0, 0));
    mover_of(world, *hero)->speed = speed;
    mover_of(world, *hero)->wish.x = 1;
    return world;
}

TEST(it_takes_stairs_up_and_down_from_rest_at_any_speed_and_tick_rate_but_no_higher_ledge) {
    for (int32_t i = 0; i < 4; i++) {
        const tine_rules *rules = i % 2 ? &yard_rules : &yard_rules_at_240_hz;
        float speed = i / 2 ? 5 : 0.5f;
        tine_entity hero;
        tine_world *world = stairs(rules, 10, 0.18f, speed, &hero);
        int32_t ticks = tine_ticks(world, 3.5f / speed + 0.2f);
        assert_int_equal(walk(world, hero, ticks).airborne_ticks, 0);
        assert_near(feet(world, hero).y, 1.8, 0.002);
        mover_of(world, hero)->wish.x = -1;
        assert_int_equal(walk(world, hero, ticks * 3 / 2).airborne_ticks, 0);
        assert_near(feet(world, hero).y, 0, 0.002);
        tine_world_destroy(world);

        for (int32_t too_high = 0; too_high < 2; too_high++) {
            world = stairs(rules, 1, too_high ? 0.35f : 0.3f, speed, &hero);
            walk(world, hero, tine_ticks(world, 1.5f));
            assert_near(feet(world, hero).y, too_high ? 0 : 0.3, 0.002);
            assert_true(too_high ? fabsf(feet(world, hero).x + 0.35f) < 0.002f : feet(world, hero).x > 0);
            tine_world_destroy(world);
        }
    }
}

// It rises toward +X from the origin.
static void add_slope(tine_world *world, float degrees) {
    tine_shape slab = tine_box_shape(V(40, 1, 40));
    slab.offset.y = -0.5f;
    place_of(world, yard_body(world, TINE_STATIC, slab, V(0, 0, 0)))->rotation =
        tine_quat_about(V(0, 0, 1), degrees * TINE_DEGREE);
}

TEST(it_walks_a_slope_at_full_speed_in_every_direction_and_stands_still_on_it) {
    for (int32_t turn = 0; turn < 8; turn++) {
        tine_world *world = yard_create(&yard_rules, NULL);
        add_slope(world, 44);
        tine_vec3 way = V(cos(turn * M_PI / 4), 0, sin(turn * M_PI / 4));
        tine_entity hero = yard_character(world, V(0, 0.2, 0));
        walk(world, hero, 120);
        assert_vec3_near(feet(world, hero), V(0, 0.35 / cos(44 * M_PI / 180) - 0.35, 0), 0.002);
        mover_of(world, hero)->wish = way;
        mover_of(world, hero)->velocity = tine_vec3_scale(way, 5);
        assert_int_equal(walk(world, hero, 60).airborne_ticks, 0);
        assert_vec3_near(V(feet(world, hero).x, 0, feet(world, hero).z), tine_vec3_scale(way, 5), 0.02);
        tine_world_destroy(world);
    }
}

TEST(a_slope_too_steep_cannot_be_climbed_even_by_jumping) {
    tine_world *world = yard_with_floor();
    add_slope(world, 50);
    tine_entity hero = runner(world, V(-2, 0, 0), V(1, 0, 0));
    walk(world, hero, 120);
    assert_near(feet(world, hero).y, 0, 0.02);
    for (int32_t tick = 0; tick < 300; tick++) {
        mover_of(world, hero)->jump = true;
        walk(world, hero, 1);
        assert_true(feet(world, hero).y < 1.3f);
    }
    tine_world_destroy(world);
}

TEST(a_rider_stays_on_a_lift_that_reverses) {
    tine_world *world = yard_create(&yard_rules, NULL);
    tine_entity lift = yard_body(world, TINE_KINEMATIC, tine_box_shape(V(2, 1, 2)), V(0, -0.5, 0));
    tine_entity hero = yard_character(world, V(0, 0, 0));
    for (int32_t tick = 0; tick < 240; tick++) {
        place_of(world, lift)->position.y += (tick / 60 % 2 ? -2.4f : 2.4f) / 60;
        assert_int_equal(walk(world, hero, 1).airborne_ticks, 0);
        assert_near(feet(world, hero).y, place_of(world, lift)->position.y + 0.5f, 0.002);
    }
    tine_world_destroy(world);
}

TEST(a_turning_platform_carries_and_turns_its_rider) {
    tine_world *world = yard_create(&yard_rules, NULL);
    tine_entity disc = yard_body(world, TINE_KINEMATIC, tine_box_shape(V(8, 1, 8)), V(0, -0.5, 0));
    tine_entity hero = yard_character(world, V(0, 0, 3));
    walk(world, hero, 1);
    for (int32_t tick = 1; tick <= 90; tick++) {
        place_of(world, disc)->rotation = tine_quat_about(V(0, 1, 0), (float)tick * TINE_DEGREE);
        place_of(world, disc)->position.x = (float)tick / 90;
        walk(world, hero, 1);
    }
    assert_vec3_near(feet(world, hero), V(4, 0, 0), 0.002);
    assert_vec3_near(tine_quat_rotate(place_of(world, hero)->rotation, V(0, 0, 1)), V(1, 0, 0), 0.001);
    tine_world_destroy(world);
}

TEST(a_jump_on_a_moving_platform_lands_where_it_began) {
    tine_world *world = yard_create(&yard_rules, NULL);
    tine_entity raft = yard_body(world, TINE_KINEMATIC, tine_box_shape(V(2, 1, 2)), V(0, -0.5, 0));
    tine_entity hero = yard_character(world, V(0, 0, 0));
    walk(world, hero, 1);
    for (int32_t tick = 0; tick < 90; tick++) {
        place_of(world, raft)->position.x += 0.05f;
        mover_of(world, hero)->jump = tick == 10;
        walk(world, hero, 1);
    }
    assert_vec3_near(feet(world, hero), V(4.5, 0, 0), 0.002);
    tine_world_destroy(world);
}

TEST(under_a_low_roof_it_stays_crouched_and_slow_and_stands_once_it_is_out) {
    tine_world *world = yard_with_floor();
    yard_block(world, V(-5, 1.2, -2), V(4, 2.2, 2));
    tine_entity hero = yard_character(world, V(0, 0, 0));
    tine_mover *mover = mover_of(world, hero);
    mover->crouched = mover->sprint = true;
    mover->wish.x = 1;
    mover->velocity.x = 2;
    for (int32_t tick = 0; tick < 125; tick++) {
        mover->jump = tick == 20;
        tally sum = walk(world, hero, 1);
        assert_int_equal(sum.deeds[TINE_MOVER_STOOD] + sum.airborne_ticks, 0);
        assert_near(tine_mover_height(mover), 1, 0);
        assert_near(feet(world, hero).x, (tick + 1) * 2.0 / 60, 0.001);
    }
    assert_int_equal(walk(world, hero, 60).deeds[TINE_MOVER_STOOD], 1);
    assert_near(mover->velocity.x, 8, 1e-4);
    tine_world_destroy(world);
}

TEST(a_ceiling_ends_a_jump_at_once) {
    tine_world *world = yard_with_floor();
    yard_block(world, V(-2, 2, -2), V(2, 3, 2));
    tine_entity hero = yard_character(world, V(0, 0, 0));
    mover_of(world, hero)->jump = true;
    walk(world, hero, 3); // 0.2 m at 5 m/s takes 2.5 ticks
    assert_near(feet(world, hero).y, 0.2, 0.002);
    assert_true(mover_of(world, hero)->velocity.y <= 0);
    assert_near(walk(world, hero, 30).airborne_ticks + 1, 12, 1);
    tine_world_destroy(world);
}

TEST(a_jump_reaches_its_height_and_a_second_needs_an_air_jump) {
    for (int32_t air_jumps = 0; air_jumps < 2; air_jumps++) {
        tine_world *world = yard_with_floor();
        tine_entity hero = yard_character(world, V(0, 0, 0));
        mover_of(world, hero)->air_jumps = air_jumps;
        const double heights[2][3] = {{1.25, 0, 1.25}, {1.25, 2.5, 1.25}};
        for (int32_t press = 0; press < 3; press++) {
            mover_of(world, hero)->jump = true;
            walk(world, hero, 30);
            assert_near(feet(world, hero).y, heights[air_jumps][press], 0.005);
        }
        tine_world_destroy(world);
    }
}

TEST(a_jump_may_come_a_tenth_of_a_second_late_or_early) {
    for (int32_t miss = 5; miss < 10; miss += 4) {
        tine_world *world = yard_with_floor();
        yard_block(world, V(-2, 0, -2), V(0, 5, 2));
        tine_entity late = runner(world, V(-1, 5, 0), V(1, 0, 0));
        while (!walk(world, late, 1).airborne_ticks)
            require(tine_now(world) < 30);
        walk(world, late, miss - 1);
        mover_of(world, late)->jump = true;
        assert_int_equal(walk(world, late, 2).deeds[TINE_MOVER_JUMPED], miss <= 6);

        tine_entity early = yard_character(world, V(0, 1.25, 10)); // lands after 30 ticks
        walk(world, early, 30 - miss);
        mover_of(world, early)->jump = true;
        assert_int_equal(walk(world, early, 30).deeds[TINE_MOVER_JUMPED], miss <= 6);
        tine_world_destroy(world);
    }
}

TEST(it_pushes_a_light_crate_and_is_stopped_by_a_heavy_one_or_another_character) {
    tine_world *world = yard_with_floor();
    tine_entity light = yard_crate(world, V(1, 0.5, 0)), heavy = yard_crate(world, V(1, 0.5, 5));
    body_of(world, heavy)->mass = 500; // friction holds it with 3000 N
    tine_entity other = yard_character(world, V(1, 0, 10)), heroes[3];
    for (int32_t i = 0; i < 3; i++)
        heroes[i] = runner(world, V(0, 0, 5 * i), V(1, 0, 0));
    yard_run(world, 60);
    assert_true(feet(world, heroes[0]).x > 3.5f);
    assert_near(place_of(world, light)->position.x - feet(world, heroes[0]).x, 0.85, 0.05);
    assert_vec3_near(feet(world, heroes[1]), V(0.15, 0, 5), 0.01);
    assert_vec3_near(feet(world, heroes[2]), V(0.3, 0, 10), 0.01);
    assert_vec3_near(feet(world, other), V(1, 0, 10), 0.01);
    tine_world_destroy(world);
}

// Its walls are single sheets of triangles.
static tine_model_ref add_room(tine_data *data) {
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){{-4, 0, -4}, {4, 4, 4}}, TINE_WHITE);
    return (tine_model_ref){tine_data_add_asset(data, TINE_KIND_MODEL, "room", tine_mesh_finish(&builder))};
}

TEST(no_dash_or_jump_among_random_clutter_leaves_the_room_or_ends_inside_anything) {
    tine_data *data = tine_data_create(NULL);
    tine_shape room = tine_mesh_shape(add_room(data)), capsule = tine_standing_capsule_shape(0.35f, 1.8f);
    for (uint64_t seed = 0; seed < 20; seed++) {
        tine_random random = tine_random_stream(seed, 0);
        tine_world *world = yard_create(&yard_rules, data);
        yard_body(world, TINE_STATIC, room, V(0, 0, 0));
        for (int32_t i = 0; i < 10; i++) {
            float r[6];
            for (int32_t k = 0; k < 6; k++)
                r[k] = tine_random_between(&random, -1, 1);
            tine_entity block = yard_body(world, TINE_STATIC, tine_box_shape(V(1, 1.1f + r[0], 1)),
                                          V(3 * cos(i) + r[1], r[2] / 2, 3 * sin(i) + r[3]));
            place_of(world, block)->rotation = tine_quat_from_angles(r[4], 3 * r[5], 0);
        }
        tine_entity hero = yard_character(world, V(0, 1.5, 0));
        tine_mover *mover = mover_of(world, hero);
        for (int32_t tick = 0; tick < 400; tick++) {
            if (tick % 25 == 0)
                mover->wish =
                    tine_quat_rotate(tine_quat_about(V(0, 1, 0), tine_random_between(&random, 0, 7)), V(1, 0, 0));
            mover->jump = tine_random_below(&random, 40) == 0;
            mover->driven = tine_random_below(&random, 20) == 0;
            if (mover->driven)
                mover->velocity = V(60 * mover->wish.x, mover->velocity.y, 60 * mover->wish.z);
            yard_run(world, 1);
            tine_vec3 at = feet(world, hero);
            assert_true(fabsf(at.x) < 3.66f && fabsf(at.z) < 3.66f && at.y > -0.01f && at.y < 2.21f);
            tine_contact deepest = {0};
            tine_overlap(world, &capsule, (tine_pose){at, TINE_NO_ROTATION}, (tine_filter){.skip = {hero}}, &deepest,
                         1);
            assert_near(deepest.distance, 0, 0.01);
        }
        tine_world_destroy(world);
    }
    tine_data_destroy(data);
}

static float hill_height(float x, float z) {
    return 2 * tine_sin(x / 5) * tine_cos(z / 6);
}

TEST(it_keeps_its_footing_and_speed_over_hills_of_triangles_far_from_the_origin) {
    tine_mesh_builder builder = {0};
    for (int32_t i = 0; i < 40 * 40; i++) {
        tine_vec3 corners[4];
        for (int32_t k = 0; k < 4; k++) {
            int32_t x = i % 40 - 20 + k / 2, z = i / 40 - 20 + (k + 1) / 2 % 2;
            corners[k] = V(x, hill_height((float)x, (float)z), z);
        }
        tine_mesh_quad(&builder, corners[0], corners[1], corners[2], corners[3], TINE_WHITE);
    }
    tine_data *data = tine_data_create(NULL);
    tine_model_ref hills = {tine_data_add_asset(data, TINE_KIND_MODEL, "hills", tine_mesh_finish(&builder))};
    for (int32_t turn = 0; turn < 16; turn++) {
        tine_world *world = yard_create(&yard_rules, data);
        tine_vec3 middle = V(1900, 100, -1900), way = V(cos(turn * M_PI / 8), 0, sin(turn * M_PI / 8));
        yard_body(world, TINE_STATIC, tine_mesh_shape(hills), middle);
        tine_entity hero = runner(world, tine_vec3_add(middle, V(0, 0.03, 0)), way);
        walk(world, hero, 6);
        assert_int_equal(walk(world, hero, 174).airborne_ticks, 0);
        tine_vec3 gone = tine_vec3_sub(feet(world, hero), middle);
        assert_vec3_near(gone, V(15 * way.x, hill_height(gone.x, gone.z), 15 * way.z), 0.06);
        tine_world_destroy(world);
    }
    tine_data_destroy(data);
}

TEST(a_crusher_never_presses_it_through_a_thin_wall) {
    tine_world *world = yard_with_floor();
    yard_block(world, V(1, 0, -5), V(1.02, 3, 5));
    tine_entity crusher = yard_body(world, TINE_KINEMATIC, tine_box_shape(V(4, 3, 10)), V(-2.5, 1.5, 0));
    tine_entity hero = yard_character(world, V(0, 0, 0));
    for (int32_t tick = 0; tick < 28; tick++) {
        place_of(world, crusher)->position.x += 0.05f;
        yard_run(world, 1);
        assert_vec3_near(feet(world, hero), V(tine_clamp(0.05f * (float)tick - 0.1f, 0, 0.65f), 0, 0), 0.005);
    }
    tine_world_destroy(world);
}

TEST(it_rides_a_dynamic_raft_and_drops_when_that_is_destroyed) {
    tine_world *world = yard_with_floor();
    tine_entity raft = yard_crate(world, V(0, 0.75, 0)), hero = yard_character(world, V(0, 1.25, 0));
    body_of(world, raft)->gravity_scale = 0;
    walk(world, hero, 1);
    body_of(world, raft)->velocity.x = 2;
    assert_int_equal(walk(world, hero, 60).airborne_ticks, 0);
    assert_vec3_near(feet(world, hero), V(2, 1.25, 0), 0.01);
    tine_destroy(world, raft);
    assert_near(walk(world, hero, 40).airborne_ticks, 30, 1);
    tine_world_destroy(world);
}

// The crate moves as a step of physics leaves one that was wedged and has sprung free.
static float take_off_from_a_kicked_crate(float mass) {
    tine_world *world = yard_with_floor();
    tine_entity crate = yard_crate(world, V(0, 0.5, 0)), hero = yard_character(world, V(0.45, 1, 0));
    body_of(world, crate)->mass = mass;
    walk(world, hero, 5);
    body_of(world, crate)->velocity.y = 5;
    body_of(world, crate)->spin.z = 25;
    mover_of(world, hero)->jump = true;
    tine_run_movers(world);
    float speed = mover_of(world, hero)->velocity.y;
    tine_world_destroy(world);
    return speed;
}

TEST(only_ground_that_is_too_heavy_to_lift_throws_it) {
    const float plain_jump = 5 - 9.8f / 60;
    assert_near(take_off_from_a_kicked_crate(60), plain_jump, 0.01);
    assert_true(take_off_from_a_kicked_crate(62) > plain_jump + 5);
}

static void crouch_lower_than_wide(void) {
    tine_world *world = yard_with_floor();
    mover_of(world, yard_character(world, V(0, 0, 0)))->crouch_height = 0.5f;
    yard_run(world, 1);
}

TEST(an_impossible_capsule_asserts_by_its_field) {
    assert_panics(crouch_lower_than_wide, "'crouch_height' is at least twice the radius");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seams_in_a_floor_neither_slow_nor_lift_nor_nudge),
        cmocka_unit_test(it_slides_along_a_tiled_wall_at_an_even_speed),
        cmocka_unit_test(it_takes_stairs_up_and_down_from_rest_at_any_speed_and_tick_rate_but_no_higher_ledge),
        cmocka_unit_test(it_walks_a_slope_at_full_speed_in_every_direction_and_stands_still_on_it),
        cmocka_unit_test(a_slope_too_steep_cannot_be_climbed_even_by_jumping),
        cmocka_unit_test(a_rider_stays_on_a_lift_that_reverses),
        cmocka_unit_test(a_turning_platform_carries_and_turns_its_rider),
        cmocka_unit_test(a_jump_on_a_moving_platform_lands_where_it_began),
        cmocka_unit_test(under_a_low_roof_it_stays_crouched_and_slow_and_stands_once_it_is_out),
        cmocka_unit_test(a_ceiling_ends_a_jump_at_once),
        cmocka_unit_test(a_jump_reaches_its_height_and_a_second_needs_an_air_jump),
        cmocka_unit_test(a_jump_may_come_a_tenth_of_a_second_late_or_early),
        cmocka_unit_test(it_pushes_a_light_crate_and_is_stopped_by_a_heavy_one_or_another_character),
        cmocka_unit_test(no_dash_or_jump_among_random_clutter_leaves_the_room_or_ends_inside_anything),
        cmocka_unit_test(it_keeps_its_footing_and_speed_over_hills_of_triangles_far_from_the_origin),
        cmocka_unit_test(a_crusher_never_presses_it_through_a_thin_wall),
        cmocka_unit_test(only_ground_that_is_too_heavy_to_lift_throws_it),
        cmocka_unit_test(it_rides_a_dynamic_raft_and_drops_when_that_is_destroyed),
        cmocka_unit_test(an_impossible_capsule_asserts_by_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
