// Outpost as a player meets it: the real window, with real keys and mouse, and a virtual pad.
#include "support/seat.h"

#include "outpost.h"
#include "rules/rules.h"

static const tine_frame *frame;

// A software device draws every frame, so the window is small, the view short, and the hero near the craft.
#define PLAY(...)                                                                                                      \
    (frame = seat_start(&outpost_game,                                                                                 \
                        TINE_CHOICES("outpost", "--size", "640x360", "--set", "hero_at=[0, 0.1, 9]", "--set",          \
                                     "chase_cameras.main.far=250", "--set", "chase_cameras.approach.far=250", "--set", \
                                     "environments.day.shadow_distance=0", __VA_ARGS__)))

static const expedition *trip(void) {
    return TINE_STATE_OF(frame->world, expedition);
}

static const tine_hover *hover(void) {
    return TINE_GET(frame->world, trip()->craft, tine_hover);
}

static const tine_turret *turret(void) {
    return TINE_GET(frame->world, trip()->craft, tine_turret);
}

static float heading(void) {
    return tine_yaw_of(frame->camera.rotation);
}

static void quit_by_the_menus(void) {
    seat_key("Escape");
    seat_save_and_quit();
}

static void walk_to_the_craft_and_board(void) {
    assert_true(seat_shows("Walk, and look round with the mouse") && seat_shows("W"));
    assert_true(tine_controls_get_mode(frame->controls).captured);
    seat_photograph("first-lesson");
    seat_key("r");
    SEAT_UNTIL(seat_shows("Board the craft"));
    seat_photograph("scan");
    shell("xdotool keydown w");
    SEAT_UNTIL(seat_shows("Board"));
    shell("xdotool keyup w key f");
    SEAT_UNTIL(is_aboard(frame->world) && seat_shows("HEIGHT"));
}

static void take_off_and_fire(void) {
    shell("xdotool keydown space");
    SEAT_UNTIL(tine_lever_clearance(hover()) > 20);
    shell("xdotool keyup space");
    SEAT_UNTIL(seat_shows("No landing: Too high"));
    assert_false(tine_controls_get_mode(frame->controls).captured);
    seat_key("f");
    assert_true(is_aboard(frame->world) && !TINE_GET(frame->world, trip()->craft, tine_vehicle)->leaving);

    seat_point((tine_vec2){500, 280});
    SEAT_UNTIL(turret()->on_target && turret()->yaw < -0.3f && turret()->pitch > 0.1f); // to the right, and down
    seat_photograph("aim");
    seat_click();
    SEAT_UNTIL(tine_decals_count(frame->decals) > 0); // the scorch
    seat_photograph("scorch");
}

static void fly_and_land(void) {
    tine_vec3 start = hero_position(frame->world);
    shell("xdotool keydown w");
    SEAT_UNTIL(hero_position(frame->world).z < start.z - 0.5f); // the pad faces north
    shell("xdotool keyup w keydown shift");
    SEAT_UNTIL(seat_shows("Clear to land"));
    shell("xdotool keyup shift");
    seat_photograph("landing");
    seat_key("f");
    SEAT_UNTIL(!is_aboard(frame->world) && seat_shows("BREATH"));
    assert_true(hover()->landed);
}

static void look_round_and_read(void) {
    SEAT_UNTIL(tine_controls_get_mode(frame->controls).captured);
    seat_step(3);
    float before = heading();
    shell("xdotool mousemove_relative 200 0");
    SEAT_UNTIL(tine_wrap_angle(heading() - before) < -0.1f);

    seat_key("j");
    SEAT_UNTIL(seat_shows("Three Towers"));
    int64_t held_at = tine_now(frame->world);
    seat_photograph("journal");
    seat_step(2);
    assert_true(tine_now(frame->world) == held_at && !tine_controls_get_mode(frame->controls).captured);
    seat_key("j");
    seat_key("m");
    SEAT_UNTIL(seat_shows("Kestrel Station") && seat_shows("Your craft"));
    seat_photograph("map");
    seat_key("Escape");
    SEAT_UNTIL(seat_shows("BREATH"));
    assert_true(frame->in_control);
}

TEST(board_fly_fire_land_and_read_then_quit_and_continue) {
    seat_move_home("mouse");
    // However long a key stays down on a busy machine, the craft stays over the pad.
    PLAY("--seed", "5", "--set", "prefabs.craft.hover.cruise_speed=1", "--set", "breeze=[0, 0]");
    assert_false(seat_shows("Continue"));
    seat_photograph("title");
    seat_click_on("New Game");
    seat_photograph("new-game");
    seat_click_on("Start");
    seat_take_control();
    walk_to_the_craft_and_board();
    take_off_and_fire();
    fly_and_land();
    look_round_and_read();
    tine_vec3 left_at = hero_position(frame->world);
    quit_by_the_menus();

    PLAY("--jobs", "1", "--set", "prefabs.craft.hover.cruise_speed=1", "--set", "breeze=[0, 0]");
    seat_click_on("Continue");
    seat_take_control();
    assert_true(tine_world_seed(frame->world) == 5 && !is_aboard(frame->world));
    assert_true(tine_flat_distance(hero_position(frame->world), left_at) < 0.1f);
    quit_by_the_menus();
}

TEST(a_pad_boards_climbs_and_aims_with_the_right_stick) {
    seat_move_home("pad");
    PLAY("--seed", "5");
    SDL_Joystick *pad = attach_pad(1);
    seat_step(3);
    seat_choose(pad, "New Game");
    seat_choose(pad, "Start");
    seat_take_control();
    seat_lean(pad, SDL_GAMEPAD_AXIS_LEFTY, -1);
    SEAT_UNTIL(seat_shows("Board"));
    seat_lean(pad, SDL_GAMEPAD_AXIS_LEFTY, 0);
    seat_press(pad, SDL_GAMEPAD_BUTTON_WEST);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
    seat_lean(pad, SDL_GAMEPAD_AXIS_RIGHTX, -1);
    SEAT_UNTIL(tine_lever_clearance(hover()) > 12 && turret()->on_target && turret()->yaw > 0.2f);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, false);
    seat_lean(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    SEAT_UNTIL(TINE_COUNT(frame->world, tine_projectile) > 0);
    seat_photograph("pad");

    seat_press(pad, SDL_GAMEPAD_BUTTON_START);
    seat_choose(pad, "Help");
    assert_true(seat_shows("Climb, sink") && seat_shows("RT"));
    seat_photograph("help");
    seat_press(pad, SDL_GAMEPAD_BUTTON_EAST);
    seat_choose(pad, "Save and quit to title");
    SEAT_UNTIL(seat_focuses("Continue"));
    seat_choose(pad, "Quit");
    assert_int_equal(seat_finish(), 0);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(board_fly_fire_land_and_read_then_quit_and_continue),
        cmocka_unit_test(a_pad_boards_climbs_and_aims_with_the_right_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
