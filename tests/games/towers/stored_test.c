// Files that players may have. Never write them again: a change of format adds a folder beside them.
#include "games/towers/match.h"

#include "tine/save.h"

#define STORED(name) TEST_SOURCE_FOLDER "/tests/games/towers/stored/version-1/" name

TEST(a_save_opens_whole_and_plays_on) {
    START(1, "difficulty=easy");
    tine_world *loaded = tine_save_read(&(tine_world_def){&towers_rules, .data = data}, STORED("deciding.save"), NULL);
    require(loaded);
    const match *it = TINE_STATE_OF(loaded, match);
    assert_true(tine_world_seed(loaded) == 7 && tine_now(loaded) == 20770 &&
                TINE_SETUP(loaded, setup)->difficulty == HARD);
    assert_true(it->number == 13 && it->lives == 30 && it->money == 62 && it->phase == SCOUTING);
    assert_true(TINE_COUNT(loaded, tower) == 12 && TINE_STATE_OF(loaded, tine_standing)->score == 4898);
    run_ticks(loaded, 120);
    assert_true(it->phase == BUILDING && it->wave.count == 20);
    tine_world_destroy(loaded);
}

TEST(a_replay_opens_and_gives_its_orders) {
    START(1, "difficulty=easy");
    tine_replay *replay = tine_replay_read(&(tine_world_def){&towers_rules, .data = data}, STORED("game.replay"), NULL);
    require(replay);
    assert_int_equal(tine_replay_end(replay), 20770);
    tine_world *played = tine_world_fork(tine_replay_start(replay));
    while (tine_now(played) < 100)
        assert_true(tine_replay_play(replay, played, NULL, NULL));
    assert_true(TINE_COUNT(played, tower) > 0 && TINE_SETUP(played, setup)->difficulty == HARD);
    tine_world_destroy(played);
    tine_replay_destroy(replay);
}

TEST(settings_and_scores_open) {
    tine_settings settings;
    assert_true(tine_record_read(&tine_settings_type, &settings, NULL, STORED("settings"), NULL));
    assert_true(settings.full_screen && settings.text_size == 1.5f && settings.head_bob);
    tine_scores scores;
    assert_true(tine_record_read(&tine_scores_type, &scores, NULL, STORED("scores"), NULL));
    assert_true(scores.count == 2 && scores.entries[0].points == 10947 && scores.entries[1].points == 527);
    assert_string_equal(scores.entries[0].name, "Zoë");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_opens_whole_and_plays_on),
        cmocka_unit_test(a_replay_opens_and_gives_its_orders),
        cmocka_unit_test(settings_and_scores_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
