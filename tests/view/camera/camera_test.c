#include "support/test.h"

#include "tine/camera.h"
#include "tine/random.h"

static const tine_vec2 viewport = {1280, 720};

static tine_vec3 anywhere(tine_random *random) {
    float x = tine_random_between(random, -50, 50), y = tine_random_between(random, -50, 50);
    return (tine_vec3){x, y, tine_random_between(random, -50, 50)};
}

TEST(pixels_run_right_and_down) {
    tine_camera camera = tine_camera_look_at((tine_vec3){0, 0, 10}, (tine_vec3){0, 0, 0});
    camera.field_of_view = 90 * TINE_DEGREE;
    tine_vec2 pixel = {0};
    assert_true(tine_camera_project(&camera, viewport, (tine_vec3){5, 10, 0}, &pixel));
    assert_near(pixel.x, 640 + 180, 0.01);
    assert_near(pixel.y, 0, 0.01);
    assert_false(tine_camera_project(&camera, viewport, (tine_vec3){0, 0, 11}, &pixel));
}

TEST(any_camera_is_upright_centred_and_projects_its_rays_back) {
    tine_random random = tine_random_stream(1, 0);
    for (int i = 0; i < 10000; i++) {
        tine_vec3 target = anywhere(&random);
        tine_camera camera = tine_camera_look_at(anywhere(&random), target);
        camera.field_of_view = tine_random_between(&random, 0.3f, 2.2f);
        assert_near(tine_camera_right(&camera).y, 0, 1e-5);
        assert_true(tine_camera_up(&camera).y >= 0);
        tine_vec2 back = {0};
        assert_true(tine_camera_project(&camera, viewport, target, &back));
        assert_near(hypotf(back.x - 640, back.y - 360), 0, 0.05);

        tine_vec2 pixel = {(float)tine_random_below(&random, 1280), (float)(i % 720)};
        tine_ray ray = tine_camera_ray(&camera, viewport, pixel);
        assert_near(tine_vec3_length(ray.direction), 1, 1e-5);
        tine_vec3 ground = {0};
        bool hits = tine_ray_meets_height(ray, 3, &ground);
        assert_int_equal(hits, (ray.origin.y > 3) == (ray.direction.y < 0));
        if (hits && tine_vec3_distance(ground, ray.origin) > 1) {
            assert_near(ground.y, 3, 0);
            assert_true(tine_camera_project(&camera, viewport, ground, &back));
            assert_near(hypotf(back.x - pixel.x, back.y - pixel.y), 0, 0.05);
        }
    }
}

TEST(a_level_ray_misses) {
    tine_vec3 point;
    assert_false(tine_ray_meets_height((tine_ray){{0, 1, 0}, {1, 0, 0}}, 2, &point));
    assert_false(tine_ray_meets_height((tine_ray){{0, 1, 0}, {1, 0, 0}}, 1, &point));
}

static float turned_by(const tine_shake *shake, float strength) {
    tine_camera still = tine_camera_look_at((tine_vec3){1, 2, 3}, (tine_vec3){0, 0, 0});
    tine_camera shaken = tine_shake_apply(shake, &still, strength);
    return tine_vec3_distance(tine_camera_forward(&still), tine_camera_forward(&shaken));
}

TEST(shake_is_bounded_wears_off_and_can_be_turned_off) {
    tine_shake shake = {0};
    tine_shake_add(&shake, 5);
    float widest = 0;
    for (int frame = 0; frame < 61; frame++) {
        tine_shake_update(&shake, 1.0f / 60);
        widest = tine_max(widest, turned_by(&shake, 1));
        assert_near(turned_by(&shake, 0), 0, 1e-6);
    }
    assert_in_range((int)(widest / TINE_DEGREE * 10), 10, 35);
    assert_near(turned_by(&shake, 1), 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_run_right_and_down),
        cmocka_unit_test(any_camera_is_upright_centred_and_projects_its_rays_back),
        cmocka_unit_test(a_level_ray_misses),
        cmocka_unit_test(shake_is_bounded_wears_off_and_can_be_turned_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
