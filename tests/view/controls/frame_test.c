#include "view/controls/rig.h"

TEST(a_press_shows_for_one_frame) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, down(TINE_MOUSE_LEFT));
    assert_true(tine_action_pressed(controls, 0, "fire") && tine_control_pressed(controls, TINE_MOUSE_LEFT));
    idle(controls);
    assert_false(tine_action_pressed(controls, 0, "fire") || tine_control_pressed(controls, TINE_MOUSE_LEFT));
    assert_true(tine_action_held(controls, 0, "fire") && tine_control_held(controls, TINE_MOUSE_LEFT));
    assert_near(tine_action_value(controls, 0, "fire"), 1, 0);
    FEED(controls, up(TINE_MOUSE_LEFT));
    assert_true(tine_action_released(controls, 0, "fire") && tine_control_released(controls, TINE_MOUSE_LEFT));
    tine_controls_destroy(controls);
}

TEST(a_held_action_repeats_after_a_pause) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, down(TINE_KEY_W));
    assert_true(tine_action_repeated(controls, 0, "forward"));
    int32_t repeats = 0;
    for (int32_t frame = 1; frame <= 60; frame++) {
        idle(controls);
        repeats += tine_action_repeated(controls, 0, "forward");
        assert_true(frame > 22 || repeats == 0);
    }
    assert_int_equal(repeats, 7); // at 0.4 s, then every 0.09 s
    tine_controls_destroy(controls);
}

TEST(parts_of_a_wheel_notch_add_up_to_one_tap) {
    tine_controls *controls = rig_controls(1);
    tine_device_event part = {.kind = TINE_WHEEL_TURNED, .motion = {0, 0.75f}};
    FEED(controls, part);
    assert_false(tine_action_pressed(controls, 0, "fire"));
    assert_near(tine_controls_pointer(controls).wheel.y, 0.75, 0);
    FEED(controls, part);
    assert_true(tine_action_pressed(controls, 0, "fire") && !tine_action_held(controls, 0, "fire"));
    tine_controls_destroy(controls);
}

TEST(typing_gives_text_and_fires_no_actions_but_enter_does) {
    tine_controls *controls = rig_controls(1);
    tine_controls_set_mode(controls, (tine_controls_mode){.typing = true});
    FEED(controls, down(TINE_KEY_SPACE), {.kind = TINE_TEXT_TYPED, .character = " "},
         {.kind = TINE_TEXT_TYPED, .character = "é"});
    assert_string_equal(tine_controls_text(controls), " é");
    assert_false(tine_action_pressed(controls, 0, "menu_accept"));
    FEED(controls, down(TINE_KEY_ENTER));
    assert_string_equal(tine_controls_text(controls), "");
    assert_true(tine_action_pressed(controls, 0, "menu_accept"));
    tine_controls_destroy(controls);
}

TEST(a_key_that_was_held_before_typing_began_types_nothing) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, down(TINE_KEY_W));
    tine_controls_set_mode(controls, (tine_controls_mode){.typing = true});
    FEED(controls, {.kind = TINE_TEXT_TYPED, .character = "w"}, down(TINE_KEY_A),
         {.kind = TINE_TEXT_TYPED, .character = "a"});
    assert_string_equal(tine_controls_text(controls), "a");
    tine_controls_destroy(controls);
}

TEST(prompts_follow_the_layout_and_the_device_used_last) {
    tine_controls *controls = rig_controls(1);
    assert_string_equal(tine_action_prompt(controls, 0, "forward"), "W");
    FEED(controls, {.kind = TINE_KEY_LABELLED, .control = TINE_KEY_W, .character = "Z"}, down(TINE_KEY_W));
    assert_string_equal(tine_action_prompt(controls, 0, "forward"), "Z");
    assert_near(tine_controls_latch(controls, 0).move.y, 1, 0);

    FEED(controls, {.kind = TINE_PAD_PLUGGED, .pad = 1, .style = TINE_PAD_PLAYSTATION},
         tilt(1, TINE_LEFT_STICK_UP, 0.1f));
    assert_string_equal(tine_action_prompt(controls, 0, "jump"), "Space");
    FEED(controls, tilt(1, TINE_PAD_NORTH, 1), {.kind = TINE_POINTER_MOVED, .motion = {1, 0}});
    assert_string_equal(tine_action_prompt(controls, 0, "jump"), "Cross");
    assert_string_equal(tine_action_prompt(controls, 0, "crouch"), "C");
    FEED(controls, unplug(1));
    assert_string_equal(tine_action_prompt(controls, 0, "jump"), "Space");
    tine_controls_destroy(controls);
}

TEST(an_unplugged_pad_lets_go_and_returns_to_its_player) {
    tine_controls *controls = rig_controls(2);
    FEED(controls, plug(1, 10), plug(2, 20), tilt(1, TINE_LEFT_STICK_UP, 1), tilt(2, TINE_LEFT_STICK_LEFT, 1));
    assert_near(tine_controls_latch(controls, 0).move.y, 1, 0);
    FEED(controls, unplug(1));
    assert_near(tine_controls_latch(controls, 0).move.y, 0, 0);
    assert_near(tine_controls_latch(controls, 1).move.x, -1, 0);
    assert_true(!tine_controls_has_pad(controls, 0) && tine_controls_has_pad(controls, 1));

    FEED(controls, unplug(2), plug(3, 20), plug(4, 10), tilt(3, TINE_PAD_SOUTH, 1));
    assert_true(tine_action_held(controls, 1, "jump") && !tine_action_held(controls, 0, "jump"));
    assert_true(tine_action_pressed(controls, TINE_ANY_PLAYER, "jump"));
    tine_controls_destroy(controls);
}

TEST(four_players_get_a_pad_each_and_a_fifth_is_ignored) {
    tine_controls *controls = rig_controls(4);
    FEED(controls, plug(1, 7), plug(2, 7), plug(3, 7), plug(4, 7), plug(5, 7), tilt(5, TINE_PAD_SOUTH, 1));
    assert_false(tine_action_held(controls, TINE_ANY_PLAYER, "jump"));
    for (int32_t presser = 0; presser < 4; presser++) {
        FEED(controls, tilt((uint32_t)presser + 1, TINE_PAD_SOUTH, 1));
        for (int32_t player = 0; player < 4; player++)
            assert_int_equal(tine_action_pressed(controls, player, "jump"), player == presser);
    }
    tine_controls_destroy(controls);
}

TEST(any_pad_works_in_a_game_for_one) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, plug(1, 10), plug(2, 20), tilt(2, TINE_PAD_SOUTH, 1));
    assert_true(tine_action_held(controls, 0, "jump"));
    tine_controls_destroy(controls);
}

static void read_a_misspelt_action(void) {
    tine_action_held(rig_controls(1), 0, "jmup");
}

TEST(a_missing_action_is_named_with_the_nearest) {
    assert_panics(read_a_misspelt_action, "no action 'jmup'; did you mean 'jump'?");
    tine_data *data = rig_data();
    tine_error error = {0};
    assert_null(tine_controls_create(data, &(tine_controls_options){.actions = TINE_CHOICES("fier")}, &error));
    assert_contains(error.message, "'fier', which its data lacks; did you mean 'fire'?");
    tine_data_destroy(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_shows_for_one_frame),
        cmocka_unit_test(a_held_action_repeats_after_a_pause),
        cmocka_unit_test(parts_of_a_wheel_notch_add_up_to_one_tap),
        cmocka_unit_test(typing_gives_text_and_fires_no_actions_but_enter_does),
        cmocka_unit_test(a_key_that_was_held_before_typing_began_types_nothing),
        cmocka_unit_test(prompts_follow_the_layout_and_the_device_used_last),
        cmocka_unit_test(an_unplugged_pad_lets_go_and_returns_to_its_player),
        cmocka_unit_test(four_players_get_a_pad_each_and_a_fifth_is_ignored),
        cmocka_unit_test(any_pad_works_in_a_game_for_one),
        cmocka_unit_test(a_missing_action_is_named_with_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
