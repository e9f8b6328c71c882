#include "view/controls/rig.h"

#include "tine/random.h"

static tine_control key_of(const tine_controls *controls, const char *action, int32_t slot) {
    return tine_action_binding(controls, action, TINE_DEVICE_KEYBOARD, slot);
}

static void assert_names(tine_ref action, const char *name) {
    tine_data *data = rig_data();
    assert_string_equal(tine_data_name(data, action.id), name);
    tine_data_destroy(data);
}

TEST(listening_binds_the_next_press_and_hides_it) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, down(TINE_KEY_ENTER));
    tine_controls_listen(controls, "jump", TINE_DEVICE_KEYBOARD, 0);
    FEED(controls, up(TINE_KEY_ENTER));
    assert_int_equal(tine_controls_rebind(controls).status, TINE_REBIND_LISTENING);
    FEED(controls, down(TINE_KEY_ENTER));
    assert_int_equal(tine_controls_rebind(controls).status, TINE_REBIND_BOUND);
    assert_false(tine_action_pressed(controls, 0, "jump") || tine_action_pressed(controls, 0, "menu_accept"));
    assert_false(tine_control_pressed(controls, TINE_KEY_ENTER));
    assert_string_equal(tine_action_prompt(controls, 0, "jump"), "Enter");

    FEED(controls, up(TINE_KEY_ENTER), down(TINE_KEY_SPACE));
    assert_int_equal(tine_controls_rebind(controls).status, TINE_REBIND_IDLE);
    assert_int_equal(tine_controls_latch(controls, 0).pressed, 0);
    FEED(controls, down(TINE_KEY_ENTER));
    assert_int_equal(tine_controls_latch(controls, 0).pressed, 1 << JUMP);
    tine_controls_destroy(controls);
}

TEST(a_drifting_stick_is_not_heard_but_a_pushed_one_is) {
    tine_controls *controls = rig_controls(1);
    tine_controls_listen(controls, "jump", TINE_DEVICE_PAD, 0);
    FEED(controls, plug(1, 1), tilt(1, TINE_LEFT_STICK_UP, 0.3f), tilt(1, TINE_RIGHT_STICK_DOWN, 0.9f));
    assert_int_equal(tine_action_binding(controls, "jump", TINE_DEVICE_PAD, 0), TINE_RIGHT_STICK_DOWN);
    assert_int_equal(key_of(controls, "jump", 0), TINE_KEY_SPACE);
    tine_controls_destroy(controls);
}

TEST(escape_and_the_other_device_cancel_but_pause_can_have_escape_back) {
    tine_controls *controls = rig_controls(1);
    tine_controls_listen(controls, "jump", TINE_DEVICE_KEYBOARD, 0);
    FEED(controls, down(TINE_KEY_ESCAPE), up(TINE_KEY_ESCAPE));
    assert_int_equal(tine_controls_rebind(controls).status, TINE_REBIND_CANCELLED);
    assert_false(tine_action_pressed(controls, 0, "pause"));
    tine_controls_listen(controls, "jump", TINE_DEVICE_PAD, 0);
    FEED(controls, down(TINE_MOUSE_LEFT));
    assert_int_equal(tine_controls_rebind(controls).status, TINE_REBIND_CANCELLED);
    assert_int_equal(key_of(controls, "jump", 0), TINE_KEY_SPACE);

    tine_action_bind(controls, "pause", 0, TINE_KEY_P);
    tine_controls_listen(controls, "pause", TINE_DEVICE_KEYBOARD, 0);
    FEED(controls, down(TINE_KEY_ESCAPE));
    assert_int_equal(key_of(controls, "pause", 0), TINE_KEY_ESCAPE);
    tine_controls_destroy(controls);
}

TEST(a_key_in_use_is_swapped_or_taken_or_refused) {
    tine_controls *controls = rig_controls(1);
    tine_rebind outcome = tine_action_bind(controls, "jump", 0, TINE_KEY_W);
    assert_int_equal(outcome.status, TINE_REBIND_SWAPPED);
    assert_names(outcome.other, "forward");
    assert_true(key_of(controls, "jump", 0) == TINE_KEY_W && key_of(controls, "forward", 0) == TINE_KEY_SPACE);

    outcome = tine_action_bind(controls, "jump", 1, TINE_KEY_F);
    assert_int_equal(outcome.status, TINE_REBIND_TAKEN);
    assert_true(key_of(controls, "jump", 1) == TINE_KEY_F && key_of(controls, "fire", 1) == TINE_WHEEL_UP);

    outcome = tine_action_bind(controls, "jump", 2, TINE_KEY_A);
    assert_int_equal(outcome.status, TINE_REBIND_REFUSED);
    assert_names(outcome.other, "left");
    assert_true(key_of(controls, "jump", 2) == TINE_NO_CONTROL && key_of(controls, "left", 0) == TINE_KEY_A);

    assert_true(tine_action_unbind(controls, "jump", TINE_DEVICE_KEYBOARD, 0));
    assert_false(tine_action_unbind(controls, "jump", TINE_DEVICE_KEYBOARD, 0));
    tine_controls_destroy(controls);
}

TEST(actions_that_are_never_in_use_together_share_keys) {
    tine_controls *controls = rig_controls(1);
    assert_int_equal(tine_action_bind(controls, "menu_accept", 0, TINE_KEY_W).status, TINE_REBIND_BOUND);
    assert_int_equal(tine_action_bind(controls, "boost", 0, TINE_KEY_C).status, TINE_REBIND_BOUND);
    // Jump cannot take C in exchange, since crouch has it too.
    assert_int_equal(tine_action_bind(controls, "boost", 0, TINE_KEY_SPACE).status, TINE_REBIND_REFUSED);
    tine_controls_destroy(controls);
}

TEST(no_run_of_changes_strands_an_action_or_doubles_a_key) {
    const char *actions[] = {"jump", "fire", "left", "right", "back", "forward", "pause", "crouch"};
    tine_controls *controls = rig_controls(1);
    tine_random random = tine_random_stream(1, 0);
    for (int32_t step = 0; step < 5000; step++) {
        tine_action_bind(controls, actions[tine_random_below(&random, TINE_LENGTH(actions))],
                         tine_random_below(&random, 9), (tine_control)(TINE_KEY_C + tine_random_below(&random, 24)));
        int32_t uses[TINE_CONTROL_COUNT] = {0};
        for (int32_t i = 0; i < TINE_LENGTH(actions); i++) {
            assert_int_not_equal(key_of(controls, actions[i], 0), TINE_NO_CONTROL);
            for (int32_t slot = 0; key_of(controls, actions[i], slot); slot++)
                assert_int_equal(++uses[key_of(controls, actions[i], slot)], 1);
        }
    }
    tine_controls_destroy(controls);
}

TEST(only_changes_are_kept_and_they_come_back) {
    tine_type_assert_complete(&tine_user_bindings_type);
    tine_controls *controls = rig_controls(1), *later = rig_controls(1);
    tine_user_bindings kept;
    tine_action_bind(controls, "jump", 0, TINE_KEY_LEFT_SHIFT);
    tine_controls_get_bindings(controls, &kept);
    assert_int_equal(kept.changed_count, 1);
    assert_string_equal(kept.changed[0].action, "jump");
    assert_string_equal(kept.changed[0].controls[0], "left_shift");
    tine_controls_set_bindings(later, &kept);
    assert_int_equal(key_of(later, "jump", 0), TINE_KEY_LEFT_SHIFT);

    tine_controls_reset_bindings(later);
    tine_controls_get_bindings(later, &kept);
    assert_int_equal(kept.changed_count, 0);
    tine_controls_destroy(controls);
    tine_controls_destroy(later);
}

TEST(bindings_from_another_release_leave_every_action_in_reach) {
    tine_controls *controls = rig_controls(1);
    tine_user_bindings kept = {{{"dance", {"x"}, 1}, {"jump", {"pedal", "pad_north"}, 2}}, 2};
    tine_controls_set_bindings(controls, &kept);
    assert_int_equal(key_of(controls, "jump", 0), TINE_KEY_SPACE);
    assert_int_equal(tine_action_binding(controls, "jump", TINE_DEVICE_PAD, 0), TINE_PAD_NORTH);
    assert_int_equal(tine_action_binding(controls, "jump", TINE_DEVICE_PAD, 1), TINE_NO_CONTROL);
    tine_controls_destroy(controls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listening_binds_the_next_press_and_hides_it),
        cmocka_unit_test(a_drifting_stick_is_not_heard_but_a_pushed_one_is),
        cmocka_unit_test(escape_and_the_other_device_cancel_but_pause_can_have_escape_back),
        cmocka_unit_test(a_key_in_use_is_swapped_or_taken_or_refused),
        cmocka_unit_test(actions_that_are_never_in_use_together_share_keys),
        cmocka_unit_test(no_run_of_changes_strands_an_action_or_doubles_a_key),
        cmocka_unit_test(only_changes_are_kept_and_they_come_back),
        cmocka_unit_test(bindings_from_another_release_leave_every_action_in_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
