// Towers as a player meets it: the real window, with real clicks and keys, and a virtual pad.
#include "support/seat.h"

#include <signal.h>
#include <string.h>

#include "rules/rules.h"
#include "tine/save.h"
#include "towers.h"

static const tine_frame *frame;

#define PLAY(...) (frame = seat_start(&towers_game, TINE_CHOICES("towers", "--size", "960x540", __VA_ARGS__)))

static const tower *tower_on(int32_t x, int32_t y) {
    return TINE_GET(frame->world, tower_at(frame->world, x, y), tower);
}

static const match *the_match(void) {
    return TINE_STATE_OF(frame->world, match);
}

static void start_new_game(void) {
    seat_click_on("New Game");
    seat_click_on("Start");
    seat_take_control();
}

static void quit_by_the_menus(void) {
    seat_click_on("menu");
    seat_save_and_quit();
}

static void point_at_cell(int32_t x, int32_t y) {
    seat_point_at((tine_vec3){(float)x, 0, (float)y});
}

TEST(build_and_upgrade_with_the_mouse_quit_and_continue) {
    seat_move_home("mouse");
    PLAY("--seed", "5", "--set", "money=120", "--record", test_path("played.replay"));
    assert_false(seat_shows("Continue"));
    start_new_game();
    seat_click_on("Ballista");
    point_at_cell(4, 4);
    assert_true(seat_shows("Not on the path"));
    seat_click();
    point_at_cell(3, 7);
    seat_click();
    SEAT_UNTIL(tower_on(3, 7));
    seat_click_on("Mortar");
    point_at_cell(3, 7);
    assert_true(seat_shows("Taken"));
    point_at_cell(6, 7);
    assert_true(seat_shows("Too dear: 33 more gold")); // 100 and 2.5% for the one standing, less 120 - 50
    seat_key("Escape");
    assert_true(frame->in_control); // it put the tower away, and did not pause
    point_at_cell(3, 7);
    seat_click();
    seat_click_on("upgrade");
    SEAT_UNTIL(tower_on(3, 7)->level == 2);
    seat_click_on("start");
    SEAT_UNTIL(the_match()->spawned >= 3);
    seat_click_on("Stop time");
    uint64_t hash = tine_world_hash(frame->world);
    quit_by_the_menus();

    PLAY("--jobs", "1");
    seat_click_on("Continue");
    SEAT_UNTIL(frame->showing == TINE_SHOWING_PLAY);
    assert_true(tine_world_seed(frame->world) == 5 && the_match()->spawned >= 3 &&
                TINE_COUNT(frame->world, tower) == 1);
    assert_int_equal(tower_on(3, 7)->level, 2);
    quit_by_the_menus();
    shell("'" TEST_BUILD_FOLDER "/bin/towers' sim --replay '%s' | grep -q %016llx", test_path("played.replay"),
          (unsigned long long)hash);
}

TEST(a_pad_reaches_the_whole_game) {
    seat_move_home("pad");
    PLAY("--set", "money=2000", "--set", "group_size=1", "--set", "enemies.grumble.speed=30", "--set",
         "enemies.cinder.speed=30", "--set", "enemies.boulder.speed=30", "--set", "build_time=2");
    SDL_Joystick *pad = attach_pad(1);
    seat_step(3);
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    seat_take_control();
    seat_press(pad, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
    seat_press(pad, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
    seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_DOWN); // from the middle, (10, 6)
    seat_photograph("pad-placing");
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    SEAT_UNTIL(tower_on(10, 7));
    assert_string_equal(tine_data_name(frame->data, tower_on(10, 7)->kind.id), "gale_mill");
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    seat_press(pad, SDL_GAMEPAD_BUTTON_NORTH);
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    assert_true(tower_on(10, 7)->level == 2 && tower_on(10, 7)->targeting == AIM_STRONGEST);
    seat_photograph("pad-tower");
    seat_press(pad, SDL_GAMEPAD_BUTTON_WEST);
    assert_null(tower_on(10, 7));
    seat_pull(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER);
    seat_pull(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER);
    assert_true(frame->speed == 4);
    seat_pull(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER);
    SEAT_UNTIL(seat_shows("You will lose 1 life") && frame->speed == 1); // time to build against it
    SEAT_UNTIL(frame->speed == 4);
    SEAT_UNTIL(the_match()->number == 4 && the_match()->phase < RESTING);
    seat_press(pad, SDL_GAMEPAD_BUTTON_BACK);
    assert_true(seat_shows("Chosen") && frame->speed == 0);
    seat_press(pad, SDL_GAMEPAD_BUTTON_EAST);
    seat_press(pad, SDL_GAMEPAD_BUTTON_START);
    assert_true(seat_focuses("Resume"));
    while (!seat_focuses("Save and quit to title"))
        seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    SEAT_UNTIL(seat_focuses("Continue"));
    while (!seat_focuses("Quit"))
        seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
    assert_int_equal(seat_finish(), 0);
}

TEST(a_win_goes_on_to_a_loss_and_keeps_one_row_of_the_table) {
    seat_move_home("endings");
    PLAY("--set", "waves=1", "--set", "lives=2", "--set", "group_size=1", "--set", "build_time=1", "--set",
         "enemies.grumble.speed=40", "--set", "enemies.cinder.speed=40");
    start_new_game();
    seat_key("space");
    SEAT_UNTIL(seat_shows("Victory!"));
    seat_step(3);
    shell("xdotool type Ada");
    seat_photograph("victory");
    seat_click_on("Keep going");
    SEAT_UNTIL(seat_shows("Defeat"));
    seat_click_on("Title");
    SEAT_UNTIL(seat_shows("Wave 2, normal, Clover Meadow"));
    seat_photograph("scores");
    assert_true(seat_shows("Ada"));
    seat_click_on("Back");
    assert_false(seat_shows("Continue"));
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
    tine_scores scores;
    assert_true(
        tine_record_read(&tine_scores_type, &scores, NULL, test_path("endings/tine/towers/altered-scores"), NULL));
    assert_false(tine_file_exists(test_path("endings/tine/towers/scores")));
    assert_true(scores.count == 1 && scores.entries[0].points == 25 + 200 + 100); // the bonus, the wave, a life
}

TEST(a_score_outlives_a_closed_window_and_playing_again_keeps_only_the_choices) {
    seat_move_home("closed");
    PLAY("--set", "waves=1", "--set", "group_size=1", "--set", "enemies.grumble.speed=40", "--set", "money=7");
    seat_click_on("New Game");
    seat_click_on("Clover Meadow");
    seat_key("Right");
    seat_key("Return");
    seat_click_on("Start");
    seat_take_control();
    point_at_cell(18, 9);
    seat_key("z");
    SEAT_UNTIL(frame->camera.position.x > 14); // it closes in on the pointer
    seat_key("space");
    SEAT_UNTIL(seat_shows("Victory!"));
    seat_step(3);
    shell("xdotool type Bo");
    SEAT_UNTIL(seat_shows("Bo"));
    raise(SIGTERM);
    assert_int_equal(seat_finish(), 0);

    PLAY("--jobs", "1");
    seat_click_on("High Scores");
    assert_false(seat_shows("Bo"));
    seat_click_on("Back");
    seat_click_on("Continue");
    SEAT_UNTIL(seat_shows("Bo"));
    seat_click_on("Play Again");
    SEAT_UNTIL(frame->in_control);
    assert_false(tine_file_exists(test_path("closed/tine/towers/scores"))); // it was begun with --set
    const setup *fresh = TINE_SETUP(frame->world, setup);
    assert_true(fresh->waves == 30 && fresh->money > 7 &&
                strcmp(tine_data_name(frame->data, fresh->map.id), "frost") == 0);
    quit_by_the_menus();
}

TEST(settings_persist_and_a_damaged_save_is_kept) {
    seat_move_home("damaged");
    const char *save = test_write("damaged/tine/towers/continue.save", "TINESAVE, or what is left of it");
    PLAY("--seed", "1");
    assert_false(seat_shows("Continue"));
    assert_true(seat_shows(
        "Your saved game could not be read: the file is damaged, or needs another version or other data. It is kept."));
    seat_photograph("damaged");
    seat_click_on("Settings");
    seat_key("Down");
    seat_key("Left");
    float volume = frame->settings->master_volume;
    seat_key("Escape");
    start_new_game();
    quit_by_the_menus();
    shell("grep -q 'what is left' '%s.damaged'", save);

    PLAY("--seed", "1");
    tine_settings defaults;
    tine_value_init(&tine_settings_type, &defaults);
    assert_true(seat_shows("Continue") && frame->settings->master_volume == volume && volume < defaults.master_volume);
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
}

TEST(a_save_by_another_copy_is_kept_and_both_are_offered) {
    seat_move_home("copies");
    PLAY("--seed", "1");
    start_new_game();
    shell("'" TEST_BUILD_FOLDER "/bin/towers' sim --seed 2 --bot expert --ticks 3900 --save '%s'",
          test_path("copies/tine/towers/continue.save"));
    seat_click_on("menu");
    seat_click_on("Save and quit to title");
    seat_click_on("Continue");
    seat_photograph("saves");
    seat_click_on("discard 2");
    seat_click_on("Cancel");
    seat_click_on("Continue");
    seat_click_on("save 1");
    SEAT_UNTIL(frame->showing == TINE_SHOWING_PLAY);
    assert_true(tine_world_seed(frame->world) == 2 && tine_now(frame->world) >= 3900);
    raise(SIGTERM);
    assert_int_equal(seat_finish(), 0);
    shell("'" TEST_BUILD_FOLDER "/bin/towers' sim --bot idle --ticks 0 --load '%s' | grep -q '\"seed\": 1,'",
          test_path("copies/tine/towers/continue-2.save"));
}

TEST(discarding_one_of_two_saves_leaves_the_other) {
    seat_move_home("discard");
    const char *first = test_write("discard/tine/towers/continue.save", "");
    const char *second = test_path("discard/tine/towers/continue-2.save");
    shell("'" TEST_BUILD_FOLDER "/bin/towers' sim --seed 2 --bot idle --ticks 10 --save '%s'", first);
    shell("'" TEST_BUILD_FOLDER "/bin/towers' sim --seed 3 --bot idle --ticks 10 --save '%s'", second);
    shell("cp '%s' '%s.backup'", first, first);
    PLAY("--seed", "1");
    seat_click_on("Continue");
    seat_click_on("discard 1");
    seat_click_on("Discard");
    shell("test ! -e '%s' -a ! -e '%s.backup' -a -e '%s'", first, first, second);
    seat_click_on("Continue");
    SEAT_UNTIL(frame->showing == TINE_SHOWING_PLAY);
    assert_int_equal(tine_world_seed(frame->world), 3);
    quit_by_the_menus();
    shell("test ! -e '%s' -a -e '%s'", first, second);
}

TEST(a_replay_pauses_and_seeks_both_ways) {
    const char *path = test_path("bot.replay");
    shell("'" TEST_BUILD_FOLDER "/bin/towers' sim --bot expert --ticks 9000 --record '%s'", path);
    PLAY("replay", path);
    seat_click_on("pause");
    int64_t tick = tine_now(frame->world);
    seat_click_on("forward");
    SEAT_UNTIL(tine_now(frame->world) == tick + 600);
    uint64_t hash = tine_world_hash(frame->world);
    seat_click_on(""); // the middle of the time line
    SEAT_UNTIL(tine_now(frame->world) > 4000);
    seat_photograph("replay");
    seat_click_on("speed");
    tick += 600;
    while (tine_now(frame->world) > 0)
        seat_click_on("back");
    seat_key("Escape");
    assert_int_equal(seat_finish(), 0);
    shell("'" TEST_BUILD_FOLDER "/bin/towers' sim --bot expert --ticks %lld | grep -q %016llx", (long long)tick,
          (unsigned long long)hash);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(build_and_upgrade_with_the_mouse_quit_and_continue),
        cmocka_unit_test(a_pad_reaches_the_whole_game),
        cmocka_unit_test(a_win_goes_on_to_a_loss_and_keeps_one_row_of_the_table),
        cmocka_unit_test(a_score_outlives_a_closed_window_and_playing_again_keeps_only_the_choices),
        cmocka_unit_test(settings_persist_and_a_damaged_save_is_kept),
        cmocka_unit_test(a_save_by_another_copy_is_kept_and_both_are_offered),
        cmocka_unit_test(discarding_one_of_two_saves_leaves_the_other),
        cmocka_unit_test(a_replay_pauses_and_seeks_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
