#include "support/tuning.h"

#include "heist.h"

TEST(values_written_back_load_again_and_cost_no_comment) {
    assert_tuning_is_kept(&heist_game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(values_written_back_load_again_and_cost_no_comment)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
