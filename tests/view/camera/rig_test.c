#include "support/yard.h"

#include "tine/camera_rig.h"

enum { ORBIT, SHOULDER, LOCK_ON, FIRST_PERSON, RIG_COUNT };

static tine_camera_rig rigs[RIG_COUNT];
static tine_world *world;
static tine_rig_camera camera;
static tine_rig_frame frame;

static int set_up(void **state) {
    (void)state;
    tine_type_assert_complete(&tine_camera_rig_type);
    for (int32_t i = 0; i < RIG_COUNT; i++)
        tine_value_init(&tine_camera_rig_type, &rigs[i]);
    rigs[SHOULDER].distance = 1.6f;
    rigs[SHOULDER].side = rigs[LOCK_ON].side = 0.6f;
    rigs[SHOULDER].field_of_view = 45 * TINE_DEGREE;
    rigs[LOCK_ON].locks_on = true;
    rigs[FIRST_PERSON].distance = rigs[FIRST_PERSON].lag = 0;
    world = yard_with_floor();
    tine_sync_physics(world);
    camera = (tine_rig_camera){0};
    frame = (tine_rig_frame){world, .facing = V(0, 0, 1), .viewport = {1280, 720}, .seconds = 1.0f / 144};
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tine_world_destroy(world);
    return 0;
}

static tine_camera run(int32_t rig, int32_t frames) {
    while (frames-- > 1)
        tine_rig_camera_update(&camera, &rigs[rig], &frame);
    return tine_rig_camera_update(&camera, &rigs[rig], &frame);
}

static bool shows(const tine_camera *seen, tine_vec3 point) {
    tine_vec2 pixel;
    return tine_camera_project(seen, frame.viewport, point, &pixel) && pixel.x > 0 && pixel.x < frame.viewport.x &&
           pixel.y > 0 && pixel.y < frame.viewport.y;
}

// Walls at x 0.4 and z 0.4, only 2 cm thick, under a ceiling at 2.2.
static void build_corner(void) {
    yard_block(world, V(0.4, 0, -20), V(0.42, 3, 20));
    yard_block(world, V(-20, 0, 0.4), V(20, 3, 0.42));
    yard_block(world, V(-20, 2.2, -20), V(20, 3, 20));
    tine_sync_physics(world);
}

static float room_in_corner(tine_vec3 point) {
    return tine_min(tine_min(0.4f - point.x, 0.4f - point.z), tine_min(point.y, 2.2f - point.y));
}

TEST(each_rig_stands_where_its_numbers_say) {
    tine_camera seen = run(ORBIT, 1);
    assert_vec3_near(seen.position, V(0, 1.55 + 4 * sin(M_PI / 12), -4 * cos(M_PI / 12)), 1e-4);
    assert_false(camera.inside_hero);
    frame.look = (tine_vec2){TINE_PI / 2, TINE_PI / 12};
    run(ORBIT, 1);
    frame.look = (tine_vec2){0};
    seen = run(SHOULDER, 200);
    assert_vec3_near(tine_camera_forward(&seen), V(-1, 0, 0), 1e-4);
    assert_vec3_near(seen.position, V(1.6, 1.55, -0.6), 1e-4);
    assert_vec3_near(run(FIRST_PERSON, 200).position, V(0, 1.55, 0), 1e-4);
    assert_true(camera.inside_hero);
    frame.look.y = -1;
    run(FIRST_PERSON, 5);
    assert_near(camera.pitch, 70 * M_PI / 180, 1e-4);
}

TEST(a_fast_orbit_in_a_corner_never_sees_into_a_wall) {
    build_corner();
    frame.look.x = 720 * TINE_DEGREE / 144;
    for (int32_t i = 0; i < 500; i++) {
        tine_camera seen = run(ORBIT, 1);
        assert_true(room_in_corner(seen.position) >= 0.155f && seen.near == 0.1f);
    }
}

TEST(nor_do_blends_shake_movement_or_a_wide_picture) {
    build_corner();
    tine_random random = tine_random_stream(3, 0);
    tine_shake shake = {0};
    frame.viewport = (tine_vec2){2520, 1080};
    frame.widening = 1.5f;
    frame.has_target = true;
    for (int32_t i = 0, rig = ORBIT; i < 5000; i++) {
        if (i % 20 == 0) {
            rig = tine_random_below(&random, RIG_COUNT);
            frame.look =
                (tine_vec2){tine_random_between(&random, -0.1f, 0.1f), tine_random_between(&random, -0.1f, 0.1f)};
            frame.target = V(tine_random_between(&random, -5, 0), 1, -3);
            shake.trauma = 1;
        }
        frame.feet = V(-1 + sin(i * 0.04), 0, -1 + sin(i * 0.031));
        tine_shake_update(&shake, frame.seconds);
        tine_camera seen = run(rig, 1);
        seen.field_of_view *= frame.widening;
        seen = tine_shake_apply(&shake, &seen, 1);
        for (int32_t corner = 0; corner < 4; corner++) {
            tine_vec3 way =
                tine_camera_ray(&seen, frame.viewport, (tine_vec2){corner & 1 ? 2520 : 0, corner & 2 ? 1080 : 0})
                    .direction;
            float reach = seen.near / tine_vec3_dot(way, tine_camera_forward(&seen));
            assert_true(room_in_corner(tine_vec3_add(seen.position, tine_vec3_scale(way, reach))) > 0);
        }
    }
}

TEST(it_pulls_in_at_once_eases_out_and_ignores_props) {
    rigs[ORBIT].rest_pitch = 0;
    yard_crate(world, V(0, 1.5, -1));
    tine_sync_physics(world);
    assert_near(run(ORBIT, 1).position.z, -4, 1e-4);
    tine_entity wall = yard_block(world, V(-5, 0, -3), V(5, 5, -2));
    tine_sync_physics(world);
    assert_near(run(ORBIT, 1).position.z, -2 + 0.23, 0.002);
    tine_destroy(world, wall);
    tine_sync_physics(world);
    assert_near(run(ORBIT, 36).position.z, -4 + 2.23 * exp(-1), 0.002);
}

TEST(a_blend_that_is_interrupted_stays_smooth) {
    tine_vec3 before = run(ORBIT, 1).position, step_before = {0};
    for (int32_t i = 0; i < 200; i++) {
        tine_vec3 now = run(i < 15 ? SHOULDER : i < 25 ? ORBIT : FIRST_PERSON, 1).position;
        tine_vec3 step = tine_vec3_sub(now, before);
        assert_vec3_near(step, step_before, 4 * (7 / 0.4) * (7 / 0.4) / 144 / 144 * 1.1); // the spring's pull over 4 m
        before = now;
        step_before = step;
        if (i == 25 + 58)
            assert_vec3_near(now, V(0, 1.55, 0), 0.04);
    }
}

TEST(it_follows_without_jitter_at_any_frame_rate) {
    const float rates[] = {45, 60, 144};
    for (int32_t i = 0; i < 3; i++) {
        camera = (tine_rig_camera){0};
        frame.seconds = 1 / rates[i];
        for (frame.feet.x = 0; frame.feet.x < 20; frame.feet.x += 5 * frame.seconds) {
            float behind = frame.feet.x - run(ORBIT, 1).position.x;
            if (frame.feet.x > 10)
                assert_near(behind, 5 * 0.08, 2e-4);
        }
    }
}

TEST(a_lock_keeps_hero_and_target_in_the_picture) {
    tine_random random = tine_random_stream(4, 0);
    frame.has_target = true;
    frame.viewport = (tine_vec2){1024, 768};
    for (int32_t i = 0; i < 60; i++) {
        float reach = i % 2 ? 2 : 20;
        frame.target = V(0, tine_random_between(&random, 0, 4), 0);
        frame.target.x = tine_random_between(&random, -reach, reach);
        frame.target.z = tine_random_between(&random, -reach, reach);
        tine_camera seen = run(LOCK_ON, 144);
        assert_true(shows(&seen, frame.target) && shows(&seen, V(0, 0, 0)) && shows(&seen, V(0, 1.8, 0)));
    }
    for (int32_t i = 0; i < 1000; i++) { // it circles the hero at 6 m/s
        frame.target = V(3 * sin(i / 72.0), 1, 3 * cos(i / 72.0));
        tine_camera seen = run(LOCK_ON, 1);
        assert_true(i < 144 || (shows(&seen, frame.target) && shows(&seen, V(0, 0, 0))));
    }
}

TEST(a_lock_with_its_back_to_a_wall_climbs_smoothly_to_show_both_and_comes_down_again) {
    yard_block(world, V(-20, 0, -1), V(20, 9, -0.4));
    tine_sync_physics(world);
    rigs[LOCK_ON].most_sidestep = 0;
    frame.has_target = true;
    frame.target = V(0, 1.2, 3);
    frame.feet.z = 5;
    frame.target.z += 5;
    tine_camera seen = run(LOCK_ON, 144);
    for (int32_t i = 0; i < 4 * 144; i++) { // backs into it at 3 m/s, and lets go of the lock after 3 s
        frame.feet.z = tine_max(5 - 3 * (float)i / 144, 0);
        frame.target.z = frame.feet.z + 3;
        tine_camera before = seen;
        seen = run(i < 3 * 144 ? LOCK_ON : ORBIT, 1);
        assert_true(seen.position.z > -0.4f + 0.15f && tine_vec3_distance(seen.position, before.position) < 0.25f);
        assert_true(tine_vec3_distance(tine_camera_forward(&seen), tine_camera_forward(&before)) < 5 * TINE_DEGREE);
        if (i < 3 * 144)
            assert_true(!camera.inside_hero && shows(&seen, frame.target) && shows(&seen, V(0, 1.5, frame.feet.z)));
    }
    assert_near(seen.position.y, 1.55, 0.1);
}

TEST(a_lock_steps_round_a_pillar_and_goes_back_once_it_is_gone) {
    tine_entity pillar = yard_block(world, V(-0.8, 0, -2.4), V(0.8, 9, -1));
    tine_sync_physics(world);
    frame.has_target = true;
    frame.target = V(0, 1.2, 2);
    tine_camera seen = run(LOCK_ON, 432);
    assert_true(hypotf(seen.position.x, seen.position.z) > 3.5f && seen.position.y < 3.2f);
    assert_true(shows(&seen, frame.target) && shows(&seen, V(0, 0, 0)) && shows(&seen, V(0, 1.8, 0)));
    assert_vec3_near(run(LOCK_ON, 50).position, seen.position, 0.02);
    tine_destroy(world, pillar);
    tine_sync_physics(world);
    run(LOCK_ON, 432);
    assert_near(camera.yaw, 0, 1e-3);
}

TEST(a_lock_never_loses_the_hero_among_pillars_whatever_the_target_does) {
    for (int32_t i = 0; i < 6; i++) {
        tine_vec3 foot = V(3.6 * sin(i * M_PI / 3), 0, 3.6 * cos(i * M_PI / 3));
        yard_block(world, V(foot.x - 0.8, 0, foot.z - 0.8), V(foot.x + 0.8, 9, foot.z + 0.8));
    }
    tine_sync_physics(world);
    tine_random random = tine_random_stream(5, 0);
    frame.has_target = true;
    for (int32_t i = 0; i < 4000; i++) {
        if (i % 100 == 0)
            frame.target = V(tine_random_between(&random, -9, 9), 1, tine_random_between(&random, -9, 9));
        frame.feet = V(2.1 * sin(i / 60.0), 0, 2.1 * cos(i / 60.0));
        tine_camera seen = run(LOCK_ON, 1);
        assert_true(i < 72 || (!camera.inside_hero && shows(&seen, V(frame.feet.x, 1.1, frame.feet.z))));
    }
}

TEST(it_stays_at_head_height_while_the_hero_slides_along_a_curved_wall) {
    for (int32_t i = 0; i < 90; i++) {
        tine_quat turn = tine_quat_from_yaw((float)i * 4 * TINE_DEGREE);
        tine_entity stone =
            yard_body(world, TINE_STATIC, tine_box_shape(V(1, 2, 1)), tine_quat_rotate(turn, V(0, 1, 10.5)));
        place_of(world, stone)->rotation = turn;
    }
    tine_sync_physics(world);
    rigs[ORBIT].clearance = 0.35f;
    for (int32_t i = 0; i < 2 * 144; i++) {
        frame.feet = V(9.66 * sin(i / 400.0), 0, 9.66 * cos(i / 400.0));
        assert_true(run(ORBIT, 1).position.y > 1.5f);
    }
}

TEST(a_lock_swings_aside_only_from_a_near_target) {
    rigs[LOCK_ON].lock_angle = 0.4f;
    frame.has_target = true;
    frame.target = V(0, 1, 1.5);
    tine_camera seen = run(LOCK_ON, 432);
    assert_near(camera.yaw, 0.4, 1e-3);
    assert_true(seen.position.x < -2 && shows(&seen, frame.target) && shows(&seen, V(0, 0, 0)));
    frame.target = V(0, 1, 12);
    run(LOCK_ON, 432);
    assert_near(camera.yaw, 0, 1e-3);
}

TEST(a_target_that_passes_overhead_does_not_spin_it) {
    frame.has_target = true;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < 432; i++) {
            float before = camera.yaw;
            frame.target = V(0, 2, tine_max(4.9f - 5 * (float)i / 144, -0.1f));
            frame.target.x = pass ? frame.target.z / 3 : 0;
            tine_camera seen = run(LOCK_ON, 1);
            float speed = fabsf(tine_wrap_angle(camera.yaw - before)) * 144 / TINE_DEGREE;
            assert_true(isfinite(tine_vec3_length(seen.position)) && speed <= (i < 288 ? 360 : 1));
        }
    }
}

TEST(with_nobody_turning_it_it_swings_behind_the_hero) {
    run(ORBIT, 1);
    frame.guided = true;
    frame.facing = V(1, 0, 0);
    run(ORBIT, 72);
    assert_near(camera.yaw, M_PI / 2 * (1 - exp(-1)), 1e-3);
    assert_vec3_near(run(ORBIT, 720).position, V(-4 * cos(M_PI / 12), 1.55 + 4 * sin(M_PI / 12), 0), 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_rig_stands_where_its_numbers_say, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_fast_orbit_in_a_corner_never_sees_into_a_wall, set_up, tear_down),
        cmocka_unit_test_setup_teardown(nor_do_blends_shake_movement_or_a_wide_picture, set_up, tear_down),
        cmocka_unit_test_setup_teardown(it_pulls_in_at_once_eases_out_and_ignores_props, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_blend_that_is_interrupted_stays_smooth, set_up, tear_down),
        cmocka_unit_test_setup_teardown(it_follows_without_jitter_at_any_frame_rate, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_lock_keeps_hero_and_target_in_the_picture, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_lock_with_its_back_to_a_wall_climbs_smoothly_to_show_both_and_comes_down_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_lock_steps_round_a_pillar_and_goes_back_once_it_is_gone, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_lock_never_loses_the_hero_among_pillars_whatever_the_target_does, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(it_stays_at_head_height_while_the_hero_slides_along_a_curved_wall, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_lock_swings_aside_only_from_a_near_target, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_target_that_passes_overhead_does_not_spin_it, set_up, tear_down),
        cmocka_unit_test_setup_teardown(with_nobody_turning_it_it_swings_behind_the_hero, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
