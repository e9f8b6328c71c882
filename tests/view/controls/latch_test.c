#include "view/controls/rig.h"

// 100 taps of 2 ms, 200 ms apart, against ticks at 60 Hz.
static tally tap_at_frame_rate(int32_t frame_rate) {
    tine_controls *controls = rig_controls(1);
    tally sum = {0};
    int32_t edge = 0, ticks = 0;
    for (int32_t frame = 1; frame <= 21 * frame_rate; frame++) {
        tine_device_event events[16];
        int32_t count = 0;
        for (; edge < 200 && (edge / 2 * 200 + edge % 2 * 2 + 3) * frame_rate <= frame * 1000; edge++)
            events[count++] = edge % 2 ? up(TINE_KEY_SPACE) : down(TINE_KEY_SPACE);
        tine_controls_update(controls, (tine_device_events){events, count}, 1 / (float)frame_rate);
        for (; ticks < frame * 60 / frame_rate; ticks++)
            count_tick(controls, JUMP, &sum);
    }
    tine_controls_destroy(controls);
    return sum;
}

TEST(short_taps_are_neither_lost_nor_doubled_at_any_frame_rate) {
    const int32_t rates[] = {1, 20, 60, 144, 240};
    for (int32_t i = 0; i < TINE_LENGTH(rates); i++) {
        tally sum = tap_at_frame_rate(rates[i]);
        assert_int_equal(sum.presses, 100);
        assert_int_equal(sum.releases, 100);
    }
}

TEST(a_tap_between_ticks_is_held_for_one_tick) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, down(TINE_KEY_F), up(TINE_KEY_F));
    tine_input input = tine_controls_latch(controls, 0);
    assert_true(input.pressed == 1 << FIRE && input.held == 1 << FIRE && input.released == 1 << FIRE);
    input = tine_controls_latch(controls, 0);
    assert_int_equal(input.pressed | input.held | input.released, 0);
    tine_controls_destroy(controls);
}

TEST(letting_go_and_pressing_again_arrive_in_that_order) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, down(TINE_KEY_F));
    tine_controls_latch(controls, 0);
    FEED(controls, up(TINE_KEY_F), down(TINE_KEY_F));
    tine_input first = tine_controls_latch(controls, 0), second = tine_controls_latch(controls, 0);
    assert_true(first.released == 1 << FIRE && !first.pressed && !first.held);
    assert_true(second.pressed == 1 << FIRE && second.held == 1 << FIRE && !second.released);
    tine_controls_destroy(controls);
}

TEST(a_trembling_trigger_fires_once) {
    tine_controls *controls = rig_controls(1);
    const float pull[] = {0, 0.52f, 0.48f, 0.53f, 1, 0};
    tally sum = {0};
    FEED(controls, plug(1, 1));
    for (int32_t i = 0; i < TINE_LENGTH(pull); i++) {
        FEED(controls, tilt(1, TINE_PAD_RIGHT_TRIGGER, pull[i]));
        count_tick(controls, FIRE, &sum);
    }
    assert_true(sum.presses == 1 && sum.releases == 1);
    tine_controls_destroy(controls);
}

TEST(an_action_is_held_until_its_last_key_is_released) {
    tine_controls *controls = rig_controls(1);
    tally sum = {0};
    FEED(controls, down(TINE_KEY_F), down(TINE_MOUSE_LEFT));
    count_tick(controls, FIRE, &sum);
    FEED(controls, up(TINE_KEY_F));
    count_tick(controls, FIRE, &sum);
    assert_true(sum.presses == 1 && sum.releases == 0 && tine_held(&sum.last, FIRE));
    FEED(controls, up(TINE_MOUSE_LEFT));
    count_tick(controls, FIRE, &sum);
    assert_true(sum.presses == 1 && sum.releases == 1 && !sum.last.held);
    tine_controls_destroy(controls);
}

TEST(losing_focus_releases_what_is_held) {
    tine_controls *controls = rig_controls(1);
    tally sum = {0};
    FEED(controls, down(TINE_KEY_W), plug(1, 1), tilt(1, TINE_LEFT_STICK_LEFT, 1));
    count_tick(controls, FORWARD, &sum);
    FEED(controls, {.kind = TINE_FOCUS_LOST});
    count_tick(controls, FORWARD, &sum);
    assert_true(sum.releases == 1 && sum.last.move.x == 0 && sum.last.move.y == 0 && !sum.last.held);
    FEED(controls, up(TINE_KEY_W));
    count_tick(controls, FORWARD, &sum);
    assert_int_equal(sum.releases, 1);
    tine_controls_destroy(controls);
}

TEST(movement_has_one_speed_and_a_round_dead_zone) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, down(TINE_KEY_W), down(TINE_KEY_A));
    tine_vec2 move = tine_controls_latch(controls, 0).move;
    assert_near(move.x, -0.70711, 1e-5);
    assert_near(move.y, 0.70711, 1e-5);

    FEED(controls, up(TINE_KEY_W), up(TINE_KEY_A), plug(1, 1), tilt(1, TINE_LEFT_STICK_RIGHT, 0.14f),
         tilt(1, TINE_LEFT_STICK_UP, 0.14f));
    move = tine_controls_latch(controls, 0).move;
    assert_true(move.x == 0 && move.y == 0);

    // A tilt of 0.6 is half way from the dead zone to the rim, and a square zone would drop its small part.
    FEED(controls, tilt(1, TINE_LEFT_STICK_RIGHT, 0.168f), tilt(1, TINE_LEFT_STICK_UP, 0.576f));
    move = tine_controls_latch(controls, 0).move;
    assert_near(move.x, 0.14, 1e-5);
    assert_near(move.y, 0.48, 1e-5);
    tine_controls_destroy(controls);
}

TEST(each_turn_of_the_view_reaches_exactly_one_tick) {
    tine_controls *controls = rig_controls(1);
    tine_device_event sweep = {.kind = TINE_POINTER_MOVED, .motion = {40, -20}};
    FEED(controls, sweep);
    assert_near(tine_controls_look(controls, 0).x, 0, 0);

    tine_controls_set_mode(controls, (tine_controls_mode){.captured = true});
    FEED(controls, sweep);
    FEED(controls, sweep);
    assert_near(tine_controls_look(controls, 0).x, 0.1, 1e-6);
    tine_vec2 look = tine_controls_latch(controls, 0).look;
    assert_near(look.x, 0.2, 1e-6);
    assert_near(look.y, 0.1, 1e-6);
    assert_near(tine_controls_latch(controls, 0).look.x, 0, 0);

    tine_controls_set_look(controls, 2, true);
    FEED(controls, plug(1, 1), tilt(1, TINE_RIGHT_STICK_UP, 1));
    assert_near(tine_controls_latch(controls, 0).look.y, -3.0 * 2 / 60, 1e-6);
    tine_controls_destroy(controls);
}

TEST(the_press_that_closes_a_menu_never_reaches_the_game) {
    tine_controls *controls = rig_controls(1);
    tally sum = {0};
    FEED(controls, down(TINE_KEY_SPACE), up(TINE_KEY_SPACE), down(TINE_KEY_SPACE));
    tine_controls_drop_latched(controls);
    count_tick(controls, JUMP, &sum);
    assert_int_equal(sum.last.held, 0);
    FEED(controls, up(TINE_KEY_SPACE));
    count_tick(controls, JUMP, &sum);
    assert_true(sum.presses == 0 && sum.releases == 0);
    FEED(controls, down(TINE_KEY_SPACE));
    count_tick(controls, JUMP, &sum);
    assert_int_equal(sum.presses, 1);
    tine_controls_destroy(controls);
}

TEST(a_key_let_go_in_a_menu_is_released_once_and_one_kept_down_stays_held) {
    tine_controls *controls = rig_controls(1);
    FEED(controls, down(TINE_KEY_F), down(TINE_KEY_W));
    tine_controls_latch(controls, 0);
    FEED(controls, up(TINE_KEY_F), down(TINE_KEY_F));
    tine_controls_drop_latched(controls);
    FEED(controls, up(TINE_KEY_F));
    tine_controls_drop_latched(controls);
    tine_input input = tine_controls_latch(controls, 0);
    assert_true(input.released == 1 << FIRE && input.held == 1 << FORWARD && !input.pressed);
    input = tine_controls_latch(controls, 0);
    assert_true(!input.released && !input.pressed);
    tine_controls_destroy(controls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_taps_are_neither_lost_nor_doubled_at_any_frame_rate),
        cmocka_unit_test(a_tap_between_ticks_is_held_for_one_tick),
        cmocka_unit_test(letting_go_and_pressing_again_arrive_in_that_order),
        cmocka_unit_test(a_trembling_trigger_fires_once),
        cmocka_unit_test(an_action_is_held_until_its_last_key_is_released),
        cmocka_unit_test(losing_focus_releases_what_is_held),
        cmocka_unit_test(movement_has_one_speed_and_a_round_dead_zone),
        cmocka_unit_test(each_turn_of_the_view_reaches_exactly_one_tick),
        cmocka_unit_test(the_press_that_closes_a_menu_never_reaches_the_game),
        cmocka_unit_test(a_key_let_go_in_a_menu_is_released_once_and_one_kept_down_stays_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
