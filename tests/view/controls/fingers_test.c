#include "rig.h"

// On a screen of twice the usual density, where a tap may stray by 20 pixels.
static tine_device_event finger(uint32_t id, float x, float y) {
    return (tine_device_event){.kind = TINE_FINGER_MOVED, .value = 1, .position = {x, y}, .finger = id, .density = 2};
}

static tine_device_event lift(uint32_t id) {
    return (tine_device_event){.kind = TINE_FINGER_MOVED, .finger = id, .density = 2};
}

static void assert_at(tine_vec2 got, float x, float y) {
    assert_float_equal(got.x, x, 1e-3f);
    assert_float_equal(got.y, y, 1e-3f);
}

TEST(a_finger_that_strays_a_little_taps_and_clicks) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, finger(7, 100, 50));
    assert_true(tine_control_held(controls, TINE_MOUSE_LEFT));
    assert_false(tine_controls_pointer(controls).tapped);
    FEED(controls, finger(7, 115, 50), lift(7));
    tine_pointer pointer = tine_controls_pointer(controls);
    assert_true(pointer.tapped && pointer.by_finger && tine_control_released(controls, TINE_MOUSE_LEFT));
    assert_at(pointer.position, 115, 50);
    assert_at(pointer.drag, 0, 0);
    idle(controls);
    assert_true(tine_controls_pointer(controls).by_finger && !tine_controls_pointer(controls).tapped);
    FEED(controls, down(TINE_KEY_W));
    assert_false(tine_controls_pointer(controls).by_finger);
    tine_controls_destroy(controls);
}

TEST(a_drag_counts_from_where_it_began_and_is_no_tap_even_if_it_returns) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, finger(1, 100, 50), finger(1, 110, 50));
    FEED(controls, finger(1, 130, 60));
    assert_at(tine_controls_pointer(controls).drag, 30, 10);
    FEED(controls, finger(1, 100, 50), lift(1));
    assert_at(tine_controls_pointer(controls).drag, -30, -10);
    assert_false(tine_controls_pointer(controls).tapped);
    tine_controls_destroy(controls);
}

TEST(two_fingers_pinch_and_drag_by_their_middle_and_a_third_does_nothing) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, finger(1, 100, 50), finger(2, 200, 50), finger(3, 900, 900));
    assert_at(tine_controls_pointer(controls).drag, 0, 0);
    FEED(controls, finger(1, 70, 50), finger(2, 270, 50), finger(3, 0, 0), lift(3));
    assert_float_equal(tine_controls_pointer(controls).pinch, 0.693147f, 1e-5f);
    assert_at(tine_controls_pointer(controls).drag, 20, 0);
    assert_at(tine_controls_pointer(controls).position, 170, 50);
    FEED(controls, lift(1), finger(2, 275, 50));
    assert_at(tine_controls_pointer(controls).drag, 5, 0);
    assert_true(tine_control_held(controls, TINE_MOUSE_LEFT));
    FEED(controls, lift(2));
    assert_false(tine_controls_pointer(controls).tapped || tine_control_held(controls, TINE_MOUSE_LEFT));
    tine_controls_destroy(controls);
}

TEST(a_touch_that_is_cut_short_is_no_tap) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, finger(1, 100, 50), {.kind = TINE_FOCUS_LOST}, lift(1));
    assert_false(tine_controls_pointer(controls).tapped || tine_control_held(controls, TINE_MOUSE_LEFT));
    tine_controls_destroy(controls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_that_strays_a_little_taps_and_clicks),
        cmocka_unit_test(a_drag_counts_from_where_it_began_and_is_no_tap_even_if_it_returns),
        cmocka_unit_test(two_fingers_pinch_and_drag_by_their_middle_and_a_third_does_nothing),
        cmocka_unit_test(a_touch_that_is_cut_short_is_no_tap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
