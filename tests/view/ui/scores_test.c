#include "support/test.h"

#include "tine/scores.h"
#include "tine/settings.h"

TEST(the_table_keeps_the_ten_best_in_order) {
    tine_scores scores = {0};
    for (int32_t i = 0; i < 25; i++)
        tine_scores_insert(&scores, "Ann", 1 + i * 7 % 25, NULL);
    assert_int_equal(scores.count, 10);
    for (int32_t i = 0; i < 10; i++)
        assert_int_equal(scores.entries[i].points, 25 - i);
    assert_int_equal(tine_scores_insert(&scores, "Bo", 16, NULL), -1);
    assert_int_equal(tine_scores_place(&scores, 17), 9);
}

TEST(the_earlier_of_two_equal_scores_stays_ahead) {
    tine_scores scores = {0};
    assert_int_equal(tine_scores_insert(&scores, "Nobody", 0, NULL), -1);
    assert_int_equal(tine_scores_insert(&scores, "Ann", 50, "Wave 3"), 0);
    assert_int_equal(tine_scores_insert(&scores, "Bo", 50, NULL), 1);
    assert_string_equal(scores.entries[0].detail, "Wave 3");
    assert_string_equal(scores.entries[1].name, "Bo");
}

TEST(a_long_name_is_cut_between_characters) {
    tine_scores scores = {0};
    tine_scores_insert(&scores, "€€€€€€€€€€€€", 1, NULL);
    assert_string_equal(scores.entries[0].name, "€€€€€€€€€€");
}

TEST(the_field_tables_cover_their_structs) {
    tine_type_assert_complete(&tine_scores_type);
    tine_type_assert_complete(&tine_settings_type);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_keeps_the_ten_best_in_order),
        cmocka_unit_test(the_earlier_of_two_equal_scores_stays_ahead),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(the_field_tables_cover_their_structs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
