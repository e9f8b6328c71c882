#include "../play/field.h"

#include "tine/combat_view.h"

TEST(a_wind_up_warns_of_a_state_in_any_letter_case) {
    field it = field_create("weapons: {musket: {}}\n"
                            "brains: {tested: {states: [{name: Aim, seconds: 1, then: FIRE},\n"
                            "                           {name: fire, weapon: musket}]}}");
    tine_entity guard = post(it, 0, -5);
    yard_run(it.world, SECOND / 2);
    tine_threat threat = tine_threat_of(it.world, guard, "aim");
    assert_int_equal(threat.weapon.id, NAMED(it.world, tine_weapon, "musket").id);
    assert_near(threat.progress, 0.5, 1e-6);
    run_until(it, guard, "fire", SECOND);
    assert_int_equal(tine_threat_of(it.world, guard, "aim").weapon.id, 0);
    arena_destroy(it.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_wind_up_warns_of_a_state_in_any_letter_case)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
