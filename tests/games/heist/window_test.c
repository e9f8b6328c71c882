// Heist as a player meets it on a flat screen: the real window, with real keys and mouse, and a virtual pad.
#include "support/seat.h"

#include <tine/flourish.h>

#include "heist.h"
#include "rules/rules.h"

static const tine_frame *frame;

// A software device draws every frame, so the window is small, the sun casts no shadows, and the table is in reach.
#define PLAY(...)                                                                                                      \
    (frame = seat_start(&heist_game,                                                                                   \
                        TINE_CHOICES("heist", "--size", "640x360", "--set", "environments.museum.shadow_distance=0",   \
                                     "--set", "environments.porch.shadow_distance=0", "--set",                         \
                                     "prefabs.hero.hands.pull_range=5", __VA_ARGS__)))

static const raid *run(void) {
    return TINE_STATE_OF(frame->world, raid);
}

static tine_entity held(tine_hand hand) {
    return tine_held_by(frame->world, run()->hero, hand);
}

static bool is_in(tine_hand hand) {
    const tine_grabbable *thing = TINE_GET(frame->world, held(hand), tine_grabbable);
    return thing && !thing->flying;
}

static tine_entity first_with(const tine_type *component) {
    return tine_rows_of(frame->world, component).entities[0];
}

static tine_vec3 place_of(tine_entity entity) {
    return TINE_GET(frame->world, entity, tine_transform)->position;
}

// Radians right and down.
static tine_vec2 turn_to(tine_vec3 point) {
    tine_vec3 way = tine_vec3_normalize(tine_vec3_sub(point, frame->camera.position));
    return (tine_vec2){tine_wrap_angle(tine_yaw_of(frame->camera.rotation) - atan2f(way.x, way.z)),
                       asinf(tine_camera_forward(&frame->camera).y) - asinf(way.y)};
}

static void look_at(tine_vec3 point) {
    tine_vec2 turn = turn_to(point);
    for (int32_t moves = 0; hypotf(turn.x, turn.y) > 0.02f; turn = turn_to(point)) {
        require(++moves < 60);
        shell(tine_say("xdotool mousemove_relative -- %.0f %.0f", (double)turn.x * 300, (double)turn.y * 300).text);
        seat_step(2);
    }
}

static void quit_by_the_menus(void) {
    seat_key("Escape");
    seat_save_and_quit();
}

static void take_set_down_and_throw(void) {
    tine_entity copy = first_with(&tine_fragile_type);
    tine_vec3 table = place_of(copy);
    look_at(tine_body_center(frame->world, copy));
    SEAT_UNTIL(seat_shows("Plaster copy") && seat_shows("Take"));
    seat_photograph("aim");
    seat_click();
    SEAT_UNTIL(is_in(TINE_LEFT_HAND) && seat_shows("Set down") && seat_shows("100"));
    assert_true(tine_same(held(TINE_LEFT_HAND), copy));
    look_at(table);
    seat_photograph("held");
    seat_click();
    SEAT_UNTIL(!held(TINE_LEFT_HAND).generation && seat_shows("Space"));
    assert_true(worth_of(frame->world, copy) == 100 && tine_vec3_distance(place_of(copy), table) < 0.3f);

    look_at(tine_body_center(frame->world, copy));
    seat_key("e");
    SEAT_UNTIL(is_in(TINE_RIGHT_HAND));
    look_at(tine_raised(place_of(first_with(&gate_type)), 1));
    seat_key("space");
    SEAT_UNTIL(worth_of(frame->world, copy) < 100);
    seat_photograph("thrown");
}

static void scan(void) {
    tine_entity scanner = first_with(&gear_type);
    look_at(tine_body_center(frame->world, scanner));
    seat_key("e");
    SEAT_UNTIL(is_in(TINE_RIGHT_HAND));
    look_at(place_of(tine_rows_of(frame->world, &tine_fragile_type).entities[1]));
    SEAT_UNTIL(seat_shows("When you are ready, step into the time gate"));
    seat_photograph("scan");
}

static void travel_and_go_in(void) {
    look_at(tine_raised(place_of(first_with(&gate_type)), 1.6f));
    shell("xdotool keydown w");
    SEAT_UNTIL(run()->phase == ON_PORCH);
    const setup *chosen = TINE_SETUP(frame->world, setup);
    assert_int_equal(chosen->difficulty, HARD);
    SEAT_UNTIL(seat_shows("3:00") && seat_shows(tine_say("0 / %d", quota_of(chosen)).text));
    seat_photograph("porch");
    SEAT_UNTIL(seat_shows("The way in has fallen!"));
    shell("xdotool keyup w");
    SEAT_UNTIL(seat_shows("2:59"));
    seat_photograph("cave-in");
}

TEST(practise_travel_and_start_the_clock_then_quit_and_continue) {
    seat_move_home("mouse");
    PLAY("--seed", "5");
    seat_photograph("title");
    seat_click_on("New Game");
    seat_click_on("Hard");
    assert_true(seat_shows("Expedition 1: The Scribe's Tomb"));
    seat_photograph("new-game");
    seat_click_on("Start");
    seat_take_control();
    SEAT_UNTIL(seat_shows("Walk, and look round with the mouse") && seat_shows("W"));
    seat_photograph("first-lesson");
    take_set_down_and_throw();
    scan();
    travel_and_go_in();
    quit_by_the_menus();

    PLAY("--seed", "6");
    seat_click_on("Continue");
    seat_take_control();
    assert_true(run()->phase == RAIDING && is_in(TINE_RIGHT_HAND) && seat_shows("Scanner"));
    quit_by_the_menus();
}

TEST(a_pad_walks_takes_and_throws) {
    seat_move_home("pad");
    PLAY("--set", "prefabs.hero.hands.pull_cone=45", "--set", "prefabs.hero.mover.speed=0.5");
    SDL_Joystick *pad = attach_pad(1);
    seat_step(3);
    seat_choose(pad, "New Game");
    seat_choose(pad, "Start");
    seat_take_control();
    SEAT_UNTIL(seat_shows("Walk, and look round with the right stick"));
    tine_vec3 start = hero_position(frame->world);
    seat_lean(pad, SDL_GAMEPAD_AXIS_LEFTY, -1);
    SEAT_UNTIL(hero_position(frame->world).z > start.z + 0.1f && seat_shows("Take") && seat_shows("RT"));
    seat_lean(pad, SDL_GAMEPAD_AXIS_LEFTY, 0);
    seat_pull(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER);
    SEAT_UNTIL(is_in(TINE_RIGHT_HAND));
    seat_lean(pad, SDL_GAMEPAD_AXIS_RIGHTX, 1);
    SEAT_UNTIL(tine_yaw_of(frame->camera.rotation) < 0);
    seat_lean(pad, SDL_GAMEPAD_AXIS_RIGHTX, 0);
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    SEAT_UNTIL(!held(TINE_RIGHT_HAND).generation);

    seat_press(pad, SDL_GAMEPAD_BUTTON_START);
    seat_choose(pad, "Help");
    assert_true(seat_shows("Throw (hold)") && seat_shows("LT"));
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
        cmocka_unit_test(practise_travel_and_start_the_clock_then_quit_and_continue),
        cmocka_unit_test(a_pad_walks_takes_and_throws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
