// Files that players may have. Never write them again: a change of format adds a folder beside them.
#include "games/heist/trip.h"

#include "tine/save.h"

#define STORED(name) TEST_SOURCE_FOLDER "/tests/games/heist/stored/version-2/" name

TEST(a_career_opens_and_furnishes_the_museum) {
    load_data((const char *const[]){NULL});
    setup chosen = *(const setup *)tine_data_setup(data);
    const career *it = &chosen.career;
    assert_true(tine_record_read(tine_type_field(heist_rules.setup, "career")->type, &chosen.career, data,
                                 STORED("career"), NULL));
    assert_true(it->raids_won == 3 && it->exhibit_count == 2 && it->exhibits[1].value == 1200);
    assert_string_equal(tine_data_name(data, it->exhibits[1].artefact.id), "harp");
    start_in_museum(1, &chosen);
    stand(60);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_RUNNING);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

TEST(settings_and_scores_open) {
    tine_settings settings;
    assert_true(tine_record_read(&tine_settings_type, &settings, NULL, STORED("settings"), NULL));
    assert_true(settings.seated && settings.left_handed && !settings.smooth_turn);
    assert_near(settings.snap_angle, 0.5236, 1e-4);
    tine_scores scores;
    assert_true(tine_record_read(&tine_scores_type, &scores, NULL, STORED("altered-scores"), NULL));
    assert_true(scores.altered && scores.count == 1 && scores.entries[0].points == 2750);
    assert_string_equal(scores.entries[0].name, "Ира");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_career_opens_and_furnishes_the_museum),
        cmocka_unit_test(settings_and_scores_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
