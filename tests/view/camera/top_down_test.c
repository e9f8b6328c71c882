#include "support/yard.h"

#include "tine/follow_camera.h"

static tine_top_down usual(void) {
    tine_top_down tuning;
    tine_type_assert_complete(&tine_top_down_type);
    tine_value_init(&tine_top_down_type, &tuning);
    return tuning;
}

static tine_vec3 ground_at(const tine_camera *camera, tine_vec2 viewport, float right, float down) {
    tine_vec3 point = {0};
    require(tine_ray_meets_height(tine_camera_ray(camera, viewport, (tine_vec2){viewport.x * right, viewport.y * down}),
                                  0.8f, &point));
    return point;
}

TEST(it_trails_by_the_same_distance_at_any_frame_rate_even_an_uneven_one) {
    tine_top_down tuning = usual();
    const float rates[] = {45, 60, 144};
    tine_random random = tine_random_stream(1, 0);
    for (int32_t i = 0; i < 6; i++) {
        tine_top_down_camera camera = {0};
        tine_top_down_frame frame = {.viewport = {1280, 720}};
        while (frame.hero.x < 20) {
            frame.seconds = (i < 3 ? 1 : tine_random_between(&random, 0.3f, 2)) / rates[i % 3];
            frame.hero.x += 5 * frame.seconds;
            float behind = frame.hero.x - tine_top_down_camera_update(&camera, &tuning, &frame).position.x;
            if (frame.hero.x > 10)
                assert_near(behind, 5 * 0.12, 1e-4);
        }
    }
}

TEST(it_leads_toward_the_aim_up_to_a_limit_and_keeps_up_with_a_jump) {
    tine_top_down tuning = usual();
    tine_top_down_camera camera = {0};
    tine_top_down_frame frame = {.aim = V(5, 3, 0), .viewport = {1280, 720}, .seconds = 0.2f};
    tine_camera seen = tine_top_down_camera_update(&camera, &tuning, &frame);
    assert_vec3_near(ground_at(&seen, frame.viewport, 0.5f, 0.5f), V(1, 0.8, 0), 1e-4);
    frame.aim.x = 50;
    assert_near(tine_top_down_camera_update(&camera, &tuning, &frame).position.x, 2 - exp(-1), 1e-4);
    frame.hero.z = 100;
    seen = tine_top_down_camera_update(&camera, &tuning, &frame);
    assert_near(ground_at(&seen, frame.viewport, 0.5f, 0.5f).z, 97, 1e-3);
}

TEST(every_shape_of_window_shows_about_the_same_floor) {
    tine_top_down tuning = usual();
    const tine_vec2 viewports[] = {{1280, 720}, {2520, 1080}, {1024, 768}};
    float areas[3];
    for (int32_t i = 0; i < 3; i++) {
        tine_camera seen = tine_top_down_camera_update(&(tine_top_down_camera){0}, &tuning,
                                                       &(tine_top_down_frame){.viewport = viewports[i]});
        tine_vec3 far = ground_at(&seen, viewports[i], 1, 0), near = ground_at(&seen, viewports[i], 1, 1);
        areas[i] = (far.x + near.x) * (near.z - far.z);
        assert_near(areas[i] / areas[0], 1, 0.03);
    }
    assert_near(areas[0], 14 * 14 * 16 / 9.0 / sin(M_PI / 3), 35); // as it would be without perspective
}

TEST(a_stick_moves_the_way_that_it_points_on_the_screen) {
    tine_top_down tuning = usual();
    assert_vec3_near(tine_top_down_direction(&tuning, (tine_vec2){0.6f, 0.8f}), V(0.6, 0, -0.8), 1e-5);
    tuning.yaw = 0.7f;
    tine_camera seen = tine_top_down_camera_update(&(tine_top_down_camera){0}, &tuning, &(tine_top_down_frame){0});
    assert_vec3_near(tine_top_down_direction(&tuning, (tine_vec2){1, 0}), tine_camera_right(&seen), 1e-5);
}

TEST(a_shift_of_the_origin_changes_nothing_in_the_picture) {
    tine_top_down tuning = usual();
    tine_world *world = yard_create(&yard_rules, NULL);
    tine_entity hero = yard_character(world, V(0, 0, 0));
    tine_top_down_camera camera = {0}, unshifted = {0};
    for (int32_t i = 0; i < 20; i++) {
        if (i % 8 == 7)
            tine_shift_origin(world, 24, 1, -48);
        place_of(world, hero)->position.x += 0.125f;
        tine_top_down_frame frame = {world, place_of(world, hero)->position, .seconds = 0.02f};
        tine_top_down_frame plain = {NULL, V(0.125 * (i + 1), 0, 0), .seconds = 0.02f};
        assert_vec3_near(tine_vec3_sub(tine_top_down_camera_update(&camera, &tuning, &frame).position, frame.hero),
                         tine_vec3_sub(tine_top_down_camera_update(&unshifted, &tuning, &plain).position, plain.hero),
                         1e-4);
    }
    tine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_trails_by_the_same_distance_at_any_frame_rate_even_an_uneven_one),
        cmocka_unit_test(it_leads_toward_the_aim_up_to_a_limit_and_keeps_up_with_a_jump),
        cmocka_unit_test(every_shape_of_window_shows_about_the_same_floor),
        cmocka_unit_test(a_stick_moves_the_way_that_it_points_on_the_screen),
        cmocka_unit_test(a_shift_of_the_origin_changes_nothing_in_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
