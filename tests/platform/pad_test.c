// From SDL's virtual pads, through the window, to ticks.
#include "view/controls/rig.h"

#include "support/pad.h"
#include "tine/window.h"

static tine_window *open_window(void) {
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
    use_only_virtual_pads();
    tine_window *window = tine_window_open(&(tine_window_options){.width = 64, .height = 64}, NULL);
    require(window);
    return window;
}

static void detach(SDL_Joystick *pad) {
    require(SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad)));
    SDL_CloseJoystick(pad);
}

TEST(an_unplugged_pad_lets_go_and_returns_to_its_player) {
    tine_window *window = open_window();
    tine_controls *controls = rig_controls(2);
    SDL_Joystick *first = attach_pad(1), *second = attach_pad(2);
    tine_window_poll(window, controls, FRAME_SECONDS);
    SDL_SetJoystickVirtualAxis(first, SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_SetJoystickVirtualAxis(second, SDL_GAMEPAD_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    tine_window_poll(window, controls, FRAME_SECONDS);
    assert_near(tine_controls_latch(controls, 0).move.y, 1, 1e-4);

    detach(first);
    tine_window_poll(window, controls, FRAME_SECONDS);
    assert_near(tine_controls_latch(controls, 0).move.y, 0, 0);
    assert_near(tine_controls_latch(controls, 1).move.x, 1, 1e-4);

    // Back in the other order, so that only their identities can tell them apart.
    detach(second);
    second = attach_pad(2);
    first = attach_pad(1);
    tine_window_poll(window, controls, FRAME_SECONDS);
    SDL_SetJoystickVirtualButton(first, SDL_GAMEPAD_BUTTON_SOUTH, true);
    tine_window_poll(window, controls, FRAME_SECONDS);
    assert_int_equal(tine_controls_latch(controls, 0).pressed, 1 << JUMP);
    assert_int_equal(tine_controls_latch(controls, 1).pressed, 0);
    assert_string_equal(tine_action_prompt(controls, 0, "jump"), "A");
    detach(first);
    detach(second);
    tine_controls_destroy(controls);
    tine_window_close(window);
}

TEST(a_trembling_trigger_fires_once) {
    tine_window *window = open_window();
    tine_controls *controls = rig_controls(1);
    SDL_Joystick *pad = attach_pad(1);
    const float pull[] = {0, 0.52f, 0.48f, 0.53f, 1, 0};
    tally sum = {0};
    for (int32_t i = 0; i < TINE_LENGTH(pull); i++) {
        SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, (Sint16)(pull[i] * 65535 - 32768));
        tine_window_poll(window, controls, FRAME_SECONDS);
        count_tick(controls, FIRE, &sum);
        assert_int_equal(tine_held(&sum.last, FIRE), pull[i] > 0);
    }
    assert_true(sum.presses == 1 && sum.releases == 1);
    tine_controls_destroy(controls);
    tine_window_close(window);
}

TEST(controls_made_later_get_the_pads_that_are_plugged_in) {
    tine_window *window = open_window();
    SDL_Joystick *pad = attach_pad(1);
    tine_window_poll(window, NULL, FRAME_SECONDS);
    tine_controls *controls = rig_controls(1);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_START, true);
    tine_window_poll(window, controls, FRAME_SECONDS);
    assert_true(tine_action_pressed(controls, 0, "pause"));
    tine_controls_destroy(controls);
    tine_window_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unplugged_pad_lets_go_and_returns_to_its_player),
        cmocka_unit_test(a_trembling_trigger_fires_once),
        cmocka_unit_test(controls_made_later_get_the_pads_that_are_plugged_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
