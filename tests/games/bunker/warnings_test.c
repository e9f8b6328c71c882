// The marks that the view draws before an attack are where the attack then lands.
#include "delve.h"

#include <tine/combat_view.h>

static void check_mark_of(const char *enemy, const char *blast, float tolerance) {
    START(1, EMPTY_ROOMS, NO_WAVES, TOUGH_HERO);
    tine_entity attacker = put(enemy, V(0, 0, -3));
    tine_vec3 marked = {0};
    float progress = 0;
    int32_t warned_ticks = 0;
    for (; TINE_COUNT(world, tine_blast_event) == 0; yard_run(world, 1)) {
        require(tine_now(world) < 10 * SECOND);
        tine_threat threat = tine_threat_of(world, attacker, "windup");
        if (!tine_brain_in(world, attacker, "windup")) {
            assert_true(warned_ticks > 0 ? threat.progress == 1 : !threat.blast.id);
            continue;
        }
        assert_string_equal(tine_data_name(data, threat.blast.id), blast);
        assert_true(threat.progress >= progress);
        progress = threat.progress;
        marked = tine_transform_point(TINE_GET(world, attacker, tine_transform), V(0, 0, threat.reach));
        warned_ticks++;
    }
    assert_true(warned_ticks >= SECOND / 3 && progress > 0.9f);
    TINE_EACH_EVENT (world, tine_blast_event, landed) {
        float miss = hypotf(landed->center.x - marked.x, landed->center.z - marked.z);
        if (miss > tolerance)
            fail_msg("the %s landed %.2f m from its mark", blast, (double)miss);
    }
}

TEST(a_blow_lands_on_its_mark) {
    check_mark_of("mite", "bite", 0.05f);
    check_mark_of("scrapper", "swipe", 0.15f);
    check_mark_of("brute", "slam", 0.15f);
}

TEST(a_gunner_warns_of_its_weapon) {
    START(1, EMPTY_ROOMS, NO_WAVES, TOUGH_HERO);
    tine_entity gunner = put("gunner", V(0, 0, -3));
    for (; !tine_brain_in(world, gunner, "windup"); yard_run(world, 1))
        require(tine_now(world) < 10 * SECOND);
    tine_threat threat = tine_threat_of(world, gunner, "windup");
    assert_string_equal(tine_data_name(data, threat.weapon.id), "pipe_rifle");
    assert_false(threat.blast.id || tine_threat_of(world, hero, "windup").weapon.id);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_lands_on_its_mark),
        cmocka_unit_test(a_gunner_warns_of_its_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, end_run);
}
