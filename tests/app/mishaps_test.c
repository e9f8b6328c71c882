// What befalls the window and the devices of a game that is under way.
#include "support/seat.h"

#include <signal.h>
#include <stdlib.h>

#include "support/garden.h"
#include "tine/save.h"
#include "tine/window.h"

#define WINDOW "xdotool search --name '^Mishaps$' "

static void draw(void *state, tine_frame *frame) {
    (void)state, (void)frame;
}

static const tine_frame *frame;

static int begin(void **state) {
    (void)state;
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    frame = seat_start(&(tine_game){"Mishaps", .rules = &garden_rules, .view = {.draw = draw}},
                       TINE_CHOICES("garden", "--size", "320x180"));
    seat_key("Return");
    SEAT_UNTIL(frame->in_control && tine_now(frame->world) > 2);
    return 0;
}

static void assert_paused_then_resume(void) {
    SEAT_UNTIL(seat_shows("Paused"));
    int64_t tick = tine_now(frame->world);
    seat_step(5);
    assert_int_equal(tine_now(frame->world), tick);
    seat_key("Return");
    SEAT_UNTIL(tine_now(frame->world) > tick);
}

TEST(a_stall_of_five_seconds_counts_for_a_quarter_of_one) {
    int64_t tick = tine_now(frame->world);
    tine_sleep(5);
    seat_step(1);
    assert_in_range(tine_now(frame->world) - tick, 14, 16);
}

TEST(unplugging_the_pad_in_use_pauses_and_a_spare_one_does_not) {
    for (int32_t in_use = 0; in_use < 2; in_use++) {
        SDL_Joystick *pad = attach_pad(1);
        seat_step(3);
        if (in_use)
            seat_press(pad, SDL_GAMEPAD_BUTTON_WEST);
        SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad));
        SDL_CloseJoystick(pad);
        seat_step(3);
        assert_int_equal(frame->in_control, !in_use);
    }
    assert_paused_then_resume();
}

TEST(a_window_of_one_pixel_plays_on) {
    const tine_window_size sizes[] = {{1, 1}, {1, 300}, {300, 1}, {320, 180}};
    for (int32_t i = 0; i < TINE_LENGTH(sizes); i++) {
        shell(WINDOW "windowsize %d %d", sizes[i].width, sizes[i].height);
        SEAT_UNTIL((int32_t)frame->viewport.x == sizes[i].width && (int32_t)frame->viewport.y == sizes[i].height);
        int64_t tick = tine_now(frame->world);
        SEAT_UNTIL(tine_now(frame->world) > tick + 2);
    }
}

TEST(a_window_that_goes_out_of_sight_pauses_and_saves) {
    shell(WINDOW "windowunmap --sync");
    SEAT_UNTIL(!frame->in_control);
    seat_step(5);
    tine_world *saved = tine_save_read(&(tine_world_def){&garden_rules, .data = frame->data},
                                       test_path("home/tine/garden/continue.save"), NULL);
    assert_true(saved && tine_now(saved) == tine_now(frame->world));
    tine_world_destroy(saved);
    shell(WINDOW "windowmap --sync windowfocus --sync");
    seat_step(5);
    assert_paused_then_resume();
}

static int end(void **state) {
    (void)state;
    raise(SIGTERM);
    return seat_finish();
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stall_of_five_seconds_counts_for_a_quarter_of_one),
        cmocka_unit_test(unplugging_the_pad_in_use_pauses_and_a_spare_one_does_not),
        cmocka_unit_test(a_window_of_one_pixel_plays_on),
        cmocka_unit_test(a_window_that_goes_out_of_sight_pauses_and_saves),
    };
    return cmocka_run_group_tests(tests, begin, end);
}
