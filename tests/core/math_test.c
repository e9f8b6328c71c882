#include "support/test.h"

#include <float.h>

#include "tine/math.h"
#include "tine/random.h"

static void assert_last_place(float actual, double expected) {
    assert_near(actual, expected, fabs(expected) * FLT_EPSILON + 1e-38);
}

static void assert_vector(tine_vec3 actual, tine_vec3 expected) {
    assert_near(tine_vec3_distance(actual, expected), 0, 1e-5);
}

TEST(transcendentals_match_the_c_library_in_doubles) {
    tine_random random = tine_random_stream(1, 0);
    for (int i = 0; i < 100000; i++) {
        float reach = i % 3 == 0 ? 1e6f : i % 3 == 1 ? 10 : 1e-3f;
        float x = tine_random_between(&random, -reach, reach), y = tine_random_between(&random, -10, 10);
        assert_last_place(tine_sin(x), sin((double)x));
        assert_last_place(tine_cos(x), cos((double)x));
        assert_last_place(tine_atan2(y, x), atan2((double)y, (double)x));
        assert_last_place(tine_asin(y / 10), asin((double)(y / 10)));
        assert_last_place(tine_acos(y / 10), acos((double)(y / 10)));
        assert_last_place(tine_exp(y * 8), exp((double)(y * 8)));
        if (x != 0) {
            assert_last_place(tine_ln(fabsf(x)), log(fabs((double)x)));
            assert_last_place(tine_pow(fabsf(x), y / 4), pow(fabs((double)x), (double)(y / 4)));
        }
    }
}

TEST(edges_of_the_domains) {
    assert_true(tine_pow(0, 2) == 0 && tine_pow(0, 0) == 1 && tine_pow(2, 10) == 1024);
    assert_true(tine_exp(-1000) == 0 && isinf(tine_exp(1000)) && isinf(tine_ln(0)) && isnan(tine_ln(-1)));
    assert_true(tine_atan2(0, 0) == 0 && tine_acos(1.0001f) == 0 && isnan(tine_sin(INFINITY)));
    assert_near(tine_wrap_angle(7), 7 - 2 * M_PI, 1e-6);
    assert_near(tine_damp(tine_damp(0, 1, 3, 0.25f), 1, 3, 0.25f), 1 - exp(-1.5), 1e-6);
}

TEST(rotations_follow_the_stated_axes) {
    tine_vec3 forward = {0, 0, 1};
    assert_vector(tine_quat_rotate(tine_quat_from_angles(0, TINE_PI / 2, 0), forward), (tine_vec3){1, 0, 0});
    assert_vector(tine_quat_rotate(tine_quat_from_angles(TINE_PI / 2, 1, 2), forward), (tine_vec3){0, -1, 0});
    tine_transform place = {{1, 2, 3}, tine_quat_from_angles(0, TINE_PI / 2, 0), {1, 1, 2}};
    assert_vector(tine_transform_point(&place, forward), (tine_vec3){3, 2, 3});
    tine_quat halfway = tine_quat_blend(tine_quat_from_angles(0, 3, 0), tine_quat_from_angles(0, -3, 0), 0.5f);
    assert_vector(tine_quat_rotate(halfway, forward), (tine_vec3){0, 0, -1});
}

TEST(facing_points_forward_along_any_direction_without_roll) {
    tine_random random = tine_random_stream(2, 0);
    for (int i = 0; i < 1000; i++) {
        tine_vec3 direction = {(float)tine_random_below(&random, 5) - 2, (float)tine_random_below(&random, 5) - 2,
                               (float)tine_random_below(&random, 5) - 2};
        if (tine_vec3_length(direction) == 0)
            continue;
        tine_quat facing = tine_quat_facing(direction);
        assert_vector(tine_quat_rotate(facing, (tine_vec3){0, 0, 1}), tine_vec3_normalize(direction));
        assert_near(tine_quat_rotate(facing, (tine_vec3){1, 0, 0}).y, 0, 1e-6);
    }
}

TEST(colours_decode_as_srgb) {
    tine_color color = tine_rgb(0xff8000);
    assert_near(color.r, 1, 1e-6);
    assert_near(color.g, 0.2158605, 1e-6);
    assert_near(tine_linear_to_srgb(color.g), 128.0 / 255, 1e-6);
}

TEST(random_streams_are_splitmix64_and_fair) {
    tine_random reference = {1234567}; // the published test vector
    assert_true(tine_random_bits(&reference) == 6457827717110365317u);
    assert_true(tine_random_bits(&reference) == 3203168211198807973u);

    tine_random random = tine_random_stream(3, 0), other = tine_random_stream(3, 1);
    assert_true(tine_random_bits(&random) != tine_random_bits(&other));
    int counts[4] = {0};
    for (int i = 0; i < 40000; i++)
        counts[tine_random_weighted(&random, (float[]){1, 0, 3, 0}, 4)]++;
    assert_near(counts[0], 10000, 350); // four standard deviations
    assert_int_equal(counts[1] + counts[3], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transcendentals_match_the_c_library_in_doubles),
        cmocka_unit_test(edges_of_the_domains),
        cmocka_unit_test(rotations_follow_the_stated_axes),
        cmocka_unit_test(facing_points_forward_along_any_direction_without_roll),
        cmocka_unit_test(colours_decode_as_srgb),
        cmocka_unit_test(random_streams_are_splitmix64_and_fair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
