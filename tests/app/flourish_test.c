#include "support/test.h"

#include <string.h>

#include "tine/action_view.h"
#include "tine/breakable.h"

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

TEST(quirks_repeat_and_spread_evenly) {
    int32_t quarters[4] = {0};
    for (int32_t i = 0; i < 1000; i++) {
        float share = tine_quirk(i, 1);
        assert_true(share == tine_quirk(i, 1) && share != tine_quirk(i, 2));
        quarters[tine_clamp_int((int32_t)(4 * share), 0, 3)]++;
    }
    for (int32_t i = 0; i < 4; i++)
        assert_in_range(quarters[i], 200, 300);
}

TEST(presence_falls_over_the_end_of_a_lifetime) {
    const tine_rules rules = {"test", .types = TINE_TYPES(&tine_lifetime_type)};
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules});
    const tine_frame frame = {.world = world};
    tine_entity scrap = tine_spawn(world);
    assert_true(tine_frame_presence(&frame, scrap, 1) == 1);
    *TINE_ADD(world, scrap, tine_lifetime) = (tine_lifetime){.seconds = 3, .ticks_lived = 150};
    assert_float_equal(tine_frame_presence(&frame, scrap, 1), 0.5f, 1e-4f);
    assert_true(tine_frame_presence(&frame, scrap, 0.4f) == 1);
    tine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flash_fades_and_belongs_to_one_entity),
        cmocka_unit_test(popups_replace_the_oldest_and_follow_the_origin),
        cmocka_unit_test(quirks_repeat_and_spread_evenly),
        cmocka_unit_test(presence_falls_over_the_end_of_a_lifetime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
