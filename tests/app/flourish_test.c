#include "support/test.h"

#include <string.h>

#include "tine/flourish.h"

TEST(a_flash_fades_and_belongs_to_one_entity) {
    static tine_flashes flashes;
    tine_entity struck = {7, 1}, successor = {7, 2}, far_off = {7 + TINE_FLASH_SLOTS, 1};
    tine_flashes_hit(&flashes, struck);
    tine_flashes_fade(&flashes, 2, 0.5f);
    assert_true(tine_flash_of(&flashes, struck) == 0.75f);
    assert_true(tine_flash_of(&flashes, successor) == 0 && tine_flash_of(&flashes, far_off) == 0);
    tine_flashes_fade(&flashes, 2, 60);
    assert_true(tine_flash_of(&flashes, struck) == 0);
}

TEST(popups_replace_the_oldest_and_follow_the_origin) {
    static tine_popups popups;
    for (int32_t i = 0; i <= TINE_MAX_POPUPS; i++)
        tine_popups_add(&popups, (tine_vec3){1, 2, 3}, TINE_WHITE, "+%d", i);
    assert_string_equal(popups.items[0].text, "+48");
    assert_string_equal(popups.items[1].text, "+1");
    tine_popups_shift(&popups, (tine_vec3){-24, 0, 0});
    assert_true(popups.items[1].position.x == -23 && popups.items[1].position.z == 3);
    assert_int_equal(strlen(tine_popups_add(&popups, (tine_vec3){0}, TINE_WHITE, "%99d", 1)->text), 31);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flash_fades_and_belongs_to_one_entity),
        cmocka_unit_test(popups_replace_the_oldest_and_follow_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
