#include "support/test.h"

#include "tine/curve.h"

TEST(it_meets_its_keys_and_never_overshoots) {
    tine_random random = tine_random_stream(1, 0);
    for (int32_t round = 0; round < 200; round++) {
        tine_curve curve = {.key_count = 6};
        for (int32_t i = 0; i < 6; i++)
            curve.keys[i] =
                (tine_vec2){(float)i + tine_random_between(&random, 0, 0.9f), tine_random_between(&random, -5, 5)};
        for (int32_t i = 0; i < 50; i++) {
            tine_vec2 from = curve.keys[i / 10], to = curve.keys[i / 10 + 1];
            float value = tine_curve_at(&curve, tine_lerp(from.x, to.x, (float)(i % 10) / 10));
            assert_near(value, i % 10 ? (from.y + to.y) / 2 : from.y, (i % 10 ? fabsf(to.y - from.y) / 2 : 0) + 1e-4f);
        }
        assert_near(tine_curve_at(&curve, -9), curve.keys[0].y, 1e-4);
        assert_near(tine_curve_at(&curve, 99), curve.keys[5].y, 1e-4);
    }
}

TEST(a_loop_is_smooth_at_its_seam_and_counts_its_events) {
    tine_curve curve = {{{0, 0}, {1, 1}, {3, -1}, {4, 0}}, 4, true, .events = {{1, "step"}}, 1};
    assert_near(tine_curve_at(&curve, 0.5f), 0.625, 1e-6); // half way, and an eighth of the first slope
    assert_near(tine_curve_at(&curve, -7.5f), 0.625, 1e-6);
    assert_near(tine_curve_at(&curve, 4.01f) - tine_curve_at(&curve, 3.99f), 0.02, 1e-3);
    assert_int_equal(tine_curve_passes(&curve, 0, 1, 9), 2);
    assert_int_equal(tine_curve_passes(&curve, 0, 9, 1), 0);
    curve.loops = false, curve.linear = true;
    assert_near(tine_curve_at(&curve, 1.5f), 0.5, 1e-6);
    assert_int_equal(tine_curve_passes(&curve, 0, 0, 9), 1);
    tine_complaint complaint;
    curve.keys[2].x = 1;
    assert_true(!tine_curve_type.check(&curve, NULL, &complaint) && complaint.item == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_meets_its_keys_and_never_overshoots),
        cmocka_unit_test(a_loop_is_smooth_at_its_seam_and_counts_its_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
