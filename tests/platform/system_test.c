#include "support/test.h"

#include <signal.h>
#include <stdlib.h>

#include "tine/fields.h"
#include "tine/system.h"

TEST(folders_follow_the_xdg_rules_and_are_not_made) {
    char path[TINE_MAX_PATH];
    setenv("XDG_DATA_HOME", test_path("my data"), 1);
    require(tine_user_folder("towers", path, NULL));
    assert_contains(path, "/my data/tine/towers");
    assert_false(tine_folder_exists(test_path("my data")));

    setenv("HOME", "/home/ada", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    unsetenv("XDG_CACHE_HOME");
    require(tine_user_folder("towers", path, NULL));
    assert_string_equal(path, "/home/ada/.local/share/tine/towers");
    require(tine_cache_folder(path, NULL));
    assert_string_equal(path, "/home/ada/.cache/tine");

    unsetenv("HOME");
    tine_error error = {0};
    assert_false(tine_cache_folder(path, &error));
    assert_contains(error.message, "neither XDG_CACHE_HOME nor HOME");
}

TEST(a_program_knows_its_own_folder) {
    char path[TINE_MAX_PATH], expected[TINE_MAX_PATH];
    require(tine_program_folder(path, NULL) && realpath(TEST_BUILD_FOLDER "/tests", expected));
    assert_string_equal(path, expected);
}

TEST(running_a_program_reports_how_it_ended) {
    int32_t status = 0;
    require(tine_program_run(TINE_CHOICES("sh", "-c", "test \"$0\" = 'a b' && exit 3", "a b"), &status, NULL));
    assert_int_equal(status, 3);
    require(tine_program_run(TINE_CHOICES("sh", "-c", "kill $$"), &status, NULL));
    assert_int_equal(status, -SIGTERM);

    tine_error error = {0};
    assert_false(tine_program_run(TINE_CHOICES(test_path("absent")), &status, &error));
    assert_contains(error.message, "cannot start");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_follow_the_xdg_rules_and_are_not_made),
        cmocka_unit_test(a_program_knows_its_own_folder),
        cmocka_unit_test(running_a_program_reports_how_it_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
