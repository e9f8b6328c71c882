// Bunker as a player meets it: the real window, with real keys and mouse, and a virtual pad.
#include "support/seat.h"

#include "bunker.h"
#include "rules/rules.h"

static const tine_frame *frame;

#define PLAY(...) (frame = seat_start(&bunker_game, TINE_CHOICES("bunker", "--size", "960x540", __VA_ARGS__)))

static const run *the_run(void) {
    return TINE_STATE_OF(frame->world, run);
}

static tine_vec3 facing(void) {
    return tine_quat_rotate(TINE_GET(frame->world, the_run()->hero, tine_transform)->rotation, (tine_vec3){0, 0, 1});
}

// A slow frame can hold a whole dash, but not its cooldown too.
static bool has_dashed(void) {
    return tine_dash_readiness(frame->world, TINE_GET(frame->world, the_run()->hero, tine_dash)) < 1;
}

static tine_vec3 nearest_crate(void) {
    tine_vec3 hero = hero_position(frame->world), nearest = {INFINITY, 0, 0};
    TINE_EACH (frame->world, tine_breakable, crate, entity) {
        tine_vec3 at = TINE_GET(frame->world, entity, tine_transform)->position;
        if (tine_vec3_distance(at, hero) < tine_vec3_distance(nearest, hero) &&
            !tine_is_sheltered(frame->world, (tine_vec3){hero.x, 0.8f, hero.z}, at, entity, the_run()->hero))
            nearest = at;
    }
    return (tine_vec3){nearest.x, 0.8f, nearest.z};
}

static void break_a_crate(void) {
    shell("xdotool mousedown 1");
    while (the_run()->crates_broken == 0) { // the camera leads toward the aim, so the crate moves under the pointer
        require(tine_now(frame->world) < 3600);
        seat_point_at(nearest_crate());
    }
    shell("xdotool mouseup 1");
}

static void start_game(void) {
    seat_click_on("Start");
    seat_take_control();
}

TEST(learn_to_walk_shoot_and_dash_then_quit_and_continue) {
    seat_move_home("mouse");
    PLAY("--seed", "5");
    assert_false(seat_shows("Continue"));
    seat_photograph("title");
    seat_click_on("New Game");
    seat_click_on("Hard");
    seat_photograph("new-game");
    start_game();
    assert_int_equal(TINE_SETUP(frame->world, setup)->difficulty, HARD);
    assert_true(seat_shows("Move") && seat_shows("W") && seat_shows("80") && seat_shows("0/25"));
    assert_true(tine_controls_get_mode(frame->controls).pointer_hidden);
    seat_photograph("first-lesson");

    shell("xdotool keydown d");
    SEAT_UNTIL(!seat_shows("Move"));
    shell("xdotool keyup d");
    SEAT_UNTIL(tine_vec3_length(TINE_GET(frame->world, the_run()->hero, tine_mover)->velocity) < 0.01f);
    assert_true(hero_position(frame->world).x > 2 && seat_shows("Left Click"));

    seat_photograph("second-lesson");
    break_a_crate();
    assert_true(TINE_STATE_OF(frame->world, tine_standing)->score >= 1);
    SEAT_UNTIL(seat_shows("Dash. Nothing can hurt you while it lasts"));
    shell("xdotool key space");
    SEAT_UNTIL(has_dashed());
    SEAT_UNTIL(seat_shows("Follow the arrows through a door") && !has_dashed());

    shell("xdotool keydown Left");
    SEAT_UNTIL(facing().x < -0.9f);
    shell("xdotool keyup Left");

    seat_key("Escape");
    SEAT_UNTIL(seat_focuses("Resume"));
    seat_step(1);
    assert_false(tine_controls_get_mode(frame->controls).pointer_hidden);
    tine_vec3 left_at = hero_position(frame->world);
    int32_t crates = the_run()->crates_broken;
    seat_save_and_quit();

    PLAY("--jobs", "1");
    seat_click_on("Continue");
    SEAT_UNTIL(frame->in_control);
    assert_true(frame->world_seconds < frame->seconds / 2); // it eases in
    assert_true(tine_world_seed(frame->world) == 5 && the_run()->crates_broken == crates);
    assert_true(tine_vec3_distance(hero_position(frame->world), left_at) < 0.1f);
    seat_key("Escape");
    seat_save_and_quit();
}

TEST(the_camera_holds_through_a_door_and_a_defeat_enters_a_name) {
    seat_move_home("defeat");
    PLAY("--seed", "5", "--set", "prefabs.hero.health.max=1", "--set", "prefabs.hero.transform.position=[0, 0, -4]",
         "--set", "waves.0.seconds=0.5", "--set", "wave_delay=0.5", "--set", "brains.mite.speed=12", "--set",
         "weapons.pistol.harm.damage=80");
    seat_click_on("New Game");
    start_game();
    break_a_crate(); // a score of nothing is not entered
    shell("xdotool keydown w");
    float behind = 0;
    while (hero_cell(frame->world).z == 0) {
        require(tine_now(frame->world) < 3600);
        behind = frame->camera.position.z - hero_position(frame->world).z;
        seat_step(1);
    }
    shell("xdotool keyup w");
    assert_true(fabsf(frame->camera.position.z - hero_position(frame->world).z - behind) < 2); // the origin moved 18 m
    assert_true(seat_shows("Room 1"));
    seat_photograph("new-room");

    SEAT_UNTIL(seat_shows("Defeat"));
    seat_step(3);
    shell("xdotool type Ada");
    SEAT_UNTIL(seat_shows("Ada"));
    seat_photograph("defeat");
    seat_click_on("Title");
    SEAT_UNTIL(seat_shows("0 rooms, normal"));
    assert_true(seat_shows("Ada"));
    seat_click_on("Back");
    assert_false(seat_shows("Continue"));
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
}

TEST(a_pad_walks_one_way_and_shoots_another) {
    seat_move_home("pad");
    PLAY("--seed", "5", "--set", "arms.1.item=none");
    SDL_Joystick *pad = attach_pad(1);
    seat_step(3);
    seat_choose(pad, "New Game");
    seat_choose(pad, "Start");
    seat_take_control();

    seat_lean(pad, SDL_GAMEPAD_AXIS_LEFTX, -1);
    seat_lean(pad, SDL_GAMEPAD_AXIS_RIGHTX, 1);
    seat_lean(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    seat_photograph("pad");
    SEAT_UNTIL(hero_position(frame->world).x < -1 && facing().x > 0.9f &&
               TINE_COUNT(frame->world, tine_projectile) > 0);
    seat_lean(pad, SDL_GAMEPAD_AXIS_LEFTX, 0);
    seat_lean(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
    seat_pull(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER);
    SEAT_UNTIL(has_dashed());
    seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_LEFT);
    SEAT_UNTIL(the_run()->arm == 1 && seat_shows("Automatic"));
    assert_true(seat_shows("RB"));

    seat_press(pad, SDL_GAMEPAD_BUTTON_START);
    seat_choose(pad, "Help");
    assert_true(seat_shows("Change weapon"));
    seat_photograph("help-basics");
    seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    seat_photograph("help-weapons");
    seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    assert_true(seat_shows("Brute"));
    seat_photograph("help-enemies");
    seat_press(pad, SDL_GAMEPAD_BUTTON_EAST);
    seat_choose(pad, "Save and quit to title");
    SEAT_UNTIL(seat_focuses("Continue"));
    seat_choose(pad, "Quit");
    assert_int_equal(seat_finish(), 0);
}

TEST(a_win_plays_out_on_a_fork_and_going_deeper_takes_up_the_game_where_it_ended) {
    seat_move_home("win");
    shell("mkdir -p %s", test_path("win/tine/bunker"));
    char *sim[] = {"bunker", "sim",
                   "--bot",  "expert",
                   "--set",  "rooms_to_win=1",
                   "--save", (char *)test_path("win/tine/bunker/continue.save")};
    assert_int_equal(tine_main(&bunker_game, TINE_LENGTH(sim), sim), 0);
    PLAY("--set", "rooms_to_win=1");
    seat_click_on("Continue");
    SEAT_UNTIL(frame->showing == TINE_SHOWING_PLAY);
    assert_int_equal(TINE_STATE_OF(frame->world, tine_standing)->outcome, TINE_WON);
    int64_t ended = tine_now(frame->world);
    SEAT_UNTIL(tine_now(frame->world) > ended + 45);
    seat_photograph("cheer");
    SEAT_UNTIL(tine_now(frame->world) > ended + 200);
    seat_click_on("Go deeper");
    SEAT_UNTIL(frame->in_control);
    assert_true(the_run()->endless && tine_now(frame->world) < ended + 120);
    seat_key("Escape");
    seat_save_and_quit();
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(learn_to_walk_shoot_and_dash_then_quit_and_continue),
        cmocka_unit_test(the_camera_holds_through_a_door_and_a_defeat_enters_a_name),
        cmocka_unit_test(a_pad_walks_one_way_and_shoots_another),
        cmocka_unit_test(a_win_plays_out_on_a_fork_and_going_deeper_takes_up_the_game_where_it_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
