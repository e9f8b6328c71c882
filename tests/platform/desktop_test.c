// Real keys, clicks and focus from an X server, sent by xdotool. Started bare, it runs itself again under Xvfb.
#include "view/controls/rig.h"

#include <string.h>

#include "support/display.h"
#include "tine/system.h"
#include "tine/window.h"

#define KEY_AT_W "25" // X's number for that position

typedef struct desktop {
    tine_window *window;
    tine_controls *controls;
    tally forward;
    char typed[64];
    float turned;
} desktop;

static void run_frame(desktop *desk, double deadline) {
    require(tine_clock_seconds() < deadline);
    tine_sleep(0.002);
    tine_window_poll(desk->window, desk->controls, FRAME_SECONDS);
    count_tick(desk->controls, FORWARD, &desk->forward);
    desk->turned += desk->forward.last.look.x;
    strncat(desk->typed, tine_controls_text(desk->controls), sizeof desk->typed - strlen(desk->typed) - 1);
}

#define RUN_UNTIL(desk, condition)                                                                                     \
    for (double deadline = tine_clock_seconds() + 30; !(condition);)                                                   \
    run_frame(desk, deadline)

static desktop open_desktop(const char *set_layout) {
    shell("%s", set_layout);
    desktop desk = {.controls = rig_controls(1)};
    desk.window = tine_window_open(&(tine_window_options){.title = "desk", .width = 320, .height = 200}, NULL);
    require(desk.window);
    shell("xdotool search --sync --onlyvisible --name desk windowfocus --sync mousemove --window %%1 5 5");
    RUN_UNTIL(&desk, tine_window_is_focused(desk.window) && tine_controls_pointer(desk.controls).position.x == 5);
    return desk;
}

static void close_desktop(desktop *desk) {
    tine_controls_destroy(desk->controls);
    tine_window_close(desk->window);
}

TEST(on_azerty_the_key_at_w_goes_forward_and_reads_z) {
    desktop desk = open_desktop("setxkbmap fr");
    shell("xdotool keydown " KEY_AT_W);
    RUN_UNTIL(&desk, desk.forward.last.move.y == 1);
    assert_string_equal(tine_action_prompt(desk.controls, 0, "forward"), "Z");
    assert_string_equal(tine_control_label(desk.controls, 0, TINE_KEY_1), "1");
    assert_string_equal(tine_control_label(desk.controls, 0, TINE_KEY_SEMICOLON), "M");
    shell("xdotool keyup " KEY_AT_W "; setxkbmap us");
    RUN_UNTIL(&desk, strcmp(tine_action_prompt(desk.controls, 0, "forward"), "W") == 0);
    close_desktop(&desk);
}

TEST(taps_that_pile_up_during_a_long_frame_all_arrive) {
    desktop desk = open_desktop("setxkbmap us");
    shell("xdotool key --delay 20 --repeat 10 --repeat-delay 20 " KEY_AT_W);
    RUN_UNTIL(&desk, desk.forward.releases == 10);
    assert_int_equal(desk.forward.presses, 10);
    close_desktop(&desk);
}

TEST(losing_focus_releases_a_held_key) {
    desktop desk = open_desktop("setxkbmap us");
    shell("xdotool keydown " KEY_AT_W);
    RUN_UNTIL(&desk, desk.forward.presses == 1);
    shell("xdotool mousemove 0 0 windowfocus $(xdotool search --maxdepth 0 --name '')");
    RUN_UNTIL(&desk, !tine_window_is_focused(desk.window));
    assert_true(desk.forward.presses == 1 && desk.forward.releases == 1 && desk.forward.last.move.y == 0);
    shell("xdotool keyup " KEY_AT_W);
    close_desktop(&desk);
}

TEST(the_mouse_points_clicks_scrolls_and_turns_the_view) {
    desktop desk = open_desktop("setxkbmap us");
    shell("xdotool search --onlyvisible --name desk mousemove --window %%1 100 60; xdotool click 3");
    RUN_UNTIL(&desk, tine_control_released(desk.controls, TINE_MOUSE_RIGHT));
    tine_vec2 place = tine_controls_pointer(desk.controls).position;
    assert_true(place.x == 100 && place.y == 60 && desk.turned == 0);
    shell("xdotool click 4");
    RUN_UNTIL(&desk, tine_controls_pointer(desk.controls).wheel.y == 1);

    tine_controls_set_mode(desk.controls, (tine_controls_mode){.captured = true});
    tine_window_poll(desk.window, desk.controls, FRAME_SECONDS);
    shell("xdotool mousemove_relative 400 0 mousemove_relative 400 0"); // far past the window's edge
    RUN_UNTIL(&desk, desk.turned > 1.99f);
    assert_near(desk.turned, 2, 0.01);
    close_desktop(&desk);
}

TEST(typing_gives_the_layouts_text_and_no_actions) {
    desktop desk = open_desktop("setxkbmap fr");
    tine_controls_set_mode(desk.controls, (tine_controls_mode){.typing = true});
    tine_window_poll(desk.window, desk.controls, FRAME_SECONDS);
    shell("xdotool key " KEY_AT_W " 11 BackSpace");
    RUN_UNTIL(&desk, strchr(desk.typed, '\b'));
    assert_string_equal(desk.typed, "zé\b");
    assert_int_equal(desk.forward.presses, 0);
    close_desktop(&desk);
}

TEST(the_size_follows_the_desktop) {
    assert_true(tine_display_exists());
    desktop desk = open_desktop("setxkbmap us");
    shell("xdotool search --onlyvisible --name desk windowsize 400 300");
    RUN_UNTIL(&desk, tine_window_pixels(desk.window).width == 400 && tine_window_pixels(desk.window).height == 300);
    tine_window_resize(desk.window, (tine_window_size){200, 100});
    RUN_UNTIL(&desk, tine_window_pixels(desk.window).width == 200);
    tine_window_set_hidden(desk.window, true);
    RUN_UNTIL(&desk, !tine_window_is_visible(desk.window));
    close_desktop(&desk);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_azerty_the_key_at_w_goes_forward_and_reads_z),
        cmocka_unit_test(taps_that_pile_up_during_a_long_frame_all_arrive),
        cmocka_unit_test(losing_focus_releases_a_held_key),
        cmocka_unit_test(the_mouse_points_clicks_scrolls_and_turns_the_view),
        cmocka_unit_test(typing_gives_the_layouts_text_and_no_actions),
        cmocka_unit_test(the_size_follows_the_desktop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
