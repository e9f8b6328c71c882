// Warden as a player meets it: the real window, with real keys and mouse, and a virtual pad.
#include "support/seat.h"

#include <tine/save.h>

#include "rules/rules.h"
#include "warden.h"

static const tine_frame *frame;

static tine_ref item_named(const tine_world *world, const char *name) {
    return tine_data_find(tine_world_data(world), &tine_item_type, name);
}

// Spares the walk to a chest: a pistol in hand, and bullets and a hat in the bag.
static void start_with_loot(tine_world *world) {
    warden_rules.start(world);
    tine_inventory_give(world, the_hero(world), item_named(world, "pistol"), 1);
    tine_equip(world, the_hero(world), item_named(world, "pistol"));
    tine_inventory_give(world, the_hero(world), item_named(world, "bullets"), 9);
    tine_inventory_give(world, the_hero(world), item_named(world, "hat_helm"), 1);
}

static void start_before_the_dummies(tine_world *world) {
    start_with_loot(world);
    tine_transform place = marker_place(world, find_marker(level_model(world), "lesson", 0, "melee"));
    tine_body_teleport(world, the_hero(world), place.position, place.rotation);
}

static void start_with_the_keep_won(tine_world *world) {
    warden_rules.start(world);
    TINE_EACH (world, foe, it, entity)
        tine_destroy(world, entity);
    TINE_STATE_OF(world, quest)->area = TINE_SETUP(world, setup)->area_count - 1;
    TINE_STATE_OF(world, quest)->cleared = true;
}

static void play(const char *home, void (*start)(tine_world *world)) {
    static tine_rules rules;
    rules = warden_rules;
    rules.start = start;
    tine_game game = warden_game;
    game.rules = &rules;
    seat_move_home(home);
    frame = seat_start(&game, TINE_CHOICES("warden", "--size", "960x540", "--seed", "5"));
}

#define HERO(component) TINE_GET(frame->world, the_hero(frame->world), component)

static tine_vec3 feet(void) {
    return HERO(tine_transform)->position;
}

static int32_t done(deed what) {
    return TINE_STATE_OF(frame->world, quest)->deeds[what];
}

static bool stands_still(void) {
    return HERO(tine_mover)->grounded && tine_vec3_length(HERO(tine_mover)->velocity) < 0.01f &&
           !tine_melee_is_busy(frame->world, the_hero(frame->world));
}

static int32_t carried(const char *item) {
    return tine_inventory_count(frame->world, the_hero(frame->world), item_named(frame->world, item));
}

static float camera_distance(void) {
    return hypotf(frame->camera.position.x - feet().x, frame->camera.position.z - feet().z);
}

static void quit_by_the_menus(void) {
    seat_key("Escape");
    seat_save_and_quit();
}

// The hero starts out facing -Z, with +X to the right.
static void walk_look_and_jump(void) {
    tine_vec3 start = feet();
    shell("xdotool keydown w");
    SEAT_UNTIL(feet().z < start.z - 1);
    shell("xdotool keyup w");
    SEAT_UNTIL(stands_still());
    assert_true(fabsf(feet().x - start.x) < 0.3f);
    for (int32_t pushes = 0; tine_camera_forward(&frame->camera).x < 0.3f; pushes++) {
        require(pushes < 200);
        shell("xdotool mousemove_relative 40 0");
        seat_step(1);
    }
    shell("xdotool key space");
    SEAT_UNTIL(done(DEED_JUMP) == 1 && stands_still());
    assert_int_equal(done(DEED_DOUBLE_JUMP), 0);
}

static void swing_aim_and_fire(void) {
    shell("xdotool click 1");
    SEAT_UNTIL(HERO(tine_melee)->attack.id && stands_still());
    assert_int_equal(carried("bullets"), 9);
    float orbit = camera_distance();
    shell("xdotool mousedown 3");
    SEAT_UNTIL(HERO(tine_steering)->aiming && camera_distance() < orbit - 1);
    seat_photograph("aim");
    shell("xdotool click 1");
    SEAT_UNTIL(carried("bullets") == 8 && seat_shows("8"));
    shell("xdotool mouseup 3");
    SEAT_UNTIL(!HERO(tine_steering)->aiming && stands_still());
}

TEST(keys_and_mouse_play_the_yard_then_quit_and_continue) {
    play("mouse", start_with_loot);
    assert_false(seat_shows("Continue"));
    seat_photograph("title");
    seat_click_on("New Game");
    seat_click_on("Hard");
    seat_photograph("new-game");
    seat_click_on("Start");
    seat_take_control();
    assert_int_equal(TINE_SETUP(frame->world, setup)->difficulty, HARD);
    assert_true(seat_shows("The Yard") && seat_shows("Move") && seat_shows("W"));
    assert_true(tine_controls_get_mode(frame->controls).captured);
    seat_photograph("first-lesson");
    walk_look_and_jump();
    swing_aim_and_fire();
    seat_key("F3");
    SEAT_UNTIL(seat_shows("Showing what enemies think"));

    seat_key("Tab");
    SEAT_UNTIL(seat_shows("Inventory") && !tine_controls_get_mode(frame->controls).captured);
    int64_t opened = tine_now(frame->world);
    seat_step(3);
    assert_true(tine_now(frame->world) == opened);
    seat_key("Tab");
    SEAT_UNTIL(!seat_shows("Inventory") && tine_controls_get_mode(frame->controls).captured);
    tine_vec3 left_at = feet();
    quit_by_the_menus();

    play("mouse", start_with_loot);
    seat_click_on("Continue");
    seat_take_control();
    assert_true(tine_vec3_distance(feet(), left_at) < 0.1f && carried("bullets") == 8);
    quit_by_the_menus();
}

static void read_the_help(SDL_Joystick *pad) {
    seat_choose(pad, "Help");
    assert_true(seat_shows("Block") && seat_shows("LB"));
    seat_photograph("help-controls");
    seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    assert_true(seat_shows("Overwatch"));
    seat_photograph("help-enemies");
    seat_press(pad, SDL_GAMEPAD_BUTTON_EAST);
}

static float crosshair_miss(tine_entity target) {
    tine_vec3 way = tine_vec3_sub(tine_middle_of(frame->world, target), frame->camera.position);
    return tine_vec3_length(tine_vec3_cross(way, tine_camera_forward(&frame->camera)));
}

static void lock_on_and_take_aim(SDL_Joystick *pad) {
    seat_press(pad, SDL_GAMEPAD_BUTTON_RIGHT_STICK);
    SEAT_UNTIL(HERO(tine_lock_on)->target.generation);
    tine_entity dummy = HERO(tine_lock_on)->target;
    int64_t locked = tine_now(frame->world);
    SEAT_UNTIL(tine_now(frame->world) > locked + 45);

    seat_photograph("lock-on");
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    SEAT_UNTIL(HERO(tine_steering)->aiming && crosshair_miss(dummy) < 0.2f);
    seat_photograph("locked-aim");
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, SDL_JOYSTICK_AXIS_MIN);
    seat_press(pad, SDL_GAMEPAD_BUTTON_RIGHT_STICK);
    SEAT_UNTIL(!HERO(tine_lock_on)->target.generation && !HERO(tine_steering)->aiming);
}

TEST(a_pad_locks_on_walks_jumps_and_puts_on_a_hat) {
    play("pad", start_before_the_dummies);
    SDL_Joystick *pad = attach_pad(1);
    seat_step(3);
    seat_choose(pad, "New Game");
    seat_choose(pad, "Start");
    seat_take_control();
    lock_on_and_take_aim(pad);

    tine_vec3 start = feet();
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SEAT_UNTIL(feet().z < start.z - 1);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, 0);
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    SEAT_UNTIL(done(DEED_JUMP) == 1 && stands_still());

    seat_press(pad, SDL_GAMEPAD_BUTTON_BACK);
    assert_true(seat_shows("Inventory") && seat_shows("Bullets") && !seat_shows("Iron Helm"));
    seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    assert_true(seat_shows("Iron Helm"));
    seat_photograph("bag");
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    SEAT_UNTIL(carried("hat_helm") == 0 && HERO(tine_equipment)->worn_count == 4);
    seat_press(pad, SDL_GAMEPAD_BUTTON_EAST);
    assert_false(seat_shows("Inventory") || seat_shows("Resume"));
    assert_true(done(DEED_JUMP) == 1 && done(DEED_ROLL) == 0); // the menu's buttons stayed in the menu

    seat_press(pad, SDL_GAMEPAD_BUTTON_START);
    read_the_help(pad);
    seat_choose(pad, "Save and quit to title");
    SEAT_UNTIL(seat_focuses("Continue"));
    seat_choose(pad, "Quit");
    assert_int_equal(seat_finish(), 0);
}

static int64_t saved_tick(const char *path) {
    const tine_world_def def = {&warden_rules, .data = frame->data};
    tine_world *saved = tine_save_read(&def, test_path(path), NULL);
    require(saved);
    int64_t tick = tine_now(saved);
    tine_world_destroy(saved);
    return tick;
}

TEST(the_cheer_plays_out_while_the_game_stays_as_it_ended) {
    play("win", start_with_the_keep_won);
    seat_click_on("New Game");
    seat_click_on("Start");
    SEAT_UNTIL(TINE_STATE_OF(frame->world, tine_standing)->outcome == TINE_WON);
    int64_t ended = tine_now(frame->world);
    SEAT_UNTIL(tine_state_progress(frame->world, the_hero(frame->world), "cheer") > 0.4f);
    seat_photograph("cheer");
    SEAT_UNTIL(seat_shows("Victory!"));
    seat_step(3);
    seat_photograph("results");
    assert_true(tine_now(frame->world) > ended + 120);
    assert_int_equal(saved_tick("win/tine/warden/continue.save"), ended);
    assert_int_equal(TINE_STATE_OF(frame->world, tine_standing)->score, 4 * 500);
    seat_click_on("Title");
    seat_click_on("Back");
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_mouse_play_the_yard_then_quit_and_continue),
        cmocka_unit_test(a_pad_locks_on_walks_jumps_and_puts_on_a_hat),
        cmocka_unit_test(the_cheer_plays_out_while_the_game_stays_as_it_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
