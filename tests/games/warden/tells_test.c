// What the view reads from a fight to warn of blows and to draw trails. None of it needs a window.
#include "trial.h"

#include <tine/action_view.h>
#include <tine/combat_view.h>

static tine_threat threat_of(tine_entity entity) {
    return tine_any_threat_of(world, entity, 0.5f);
}

TEST(a_blade_is_marked_for_its_last_half_second_and_fully_as_it_hurts) {
    begin_trial(1);
    tine_entity swordsman = put_statue(AT(0, 1.5));
    PART(world, swordsman, tine_animator)->animation = NAMED(world, tine_animation, "swordsman");
    yard_run(world, 1);
    assert_true(tine_start_attack(world, swordsman, NAMED(world, tine_attack, "slash")));
    int32_t marked = 0;
    for (float last = 0; lost_by(world, hero) == 0; yard_run(world, 1)) {
        require(marked < SECOND && tine_attack_of(world, swordsman));
        assert_true(threat_of(swordsman).progress >= last);
        last = threat_of(swordsman).progress;
        marked += last > 0;
    }
    assert_near(marked, 30, 1);
    assert_near(threat_of(swordsman).progress, 1, 0);
    assert_int_equal(threat_of(swordsman).attack.id, NAMED(world, tine_attack, "slash").id);
    yard_run(world, SECOND / 2);
    assert_near(threat_of(swordsman).progress, 0, 0);
}

TEST(a_shot_and_a_charge_are_foreseen_from_the_state_before) {
    begin_trial(1);
    tine_entity sentry = put("sentry", AT(0, 6), 180), king = put("boss", AT(7, 0), -90);
    run_until(sentry, "aim", 2 * SECOND);
    yard_run(world, 24); // of its 48
    assert_near(threat_of(sentry).progress, 0.5, 0.03);
    assert_int_equal(threat_of(sentry).weapon.id, NAMED(world, tine_weapon, "musket").id);
    assert_int_equal(threat_of(king).attack.id, 0);
    assert_true(tine_brain_go(world, king, "lower_head"));
    assert_int_equal(threat_of(king).attack.id, NAMED(world, tine_attack, "king_charge").id);
}

TEST(a_trail_follows_the_blade_only_through_a_swing) {
    static tine_trails trails;
    static const tine_blade_look blade = {"hand_r", 0.25f, 1, .life = 0.2f};
    begin_trial(1);
    tine_trails_follow(&trails, world, hero, &blade);
    assert_int_equal(trails.items[0].count, 0);
    assert_true(tine_start_attack(world, hero, NAMED(world, tine_attack, "forehand")));
    for (int32_t tick = 0; tick < SECOND; tick++) {
        yard_run(world, 1);
        tine_trails_follow(&trails, world, hero, &blade);
    }
    const struct tine_trail *trail = &trails.items[0];
    assert_near(trail->count, 3 * 6, 3); // three points a tick, for 0.1 s
    for (int32_t i = 0; i < trail->count; i++)
        assert_near(tine_vec3_distance(trail->points[i].root, trail->points[i].tip), 0.75, 1e-3);
    assert_true(trail->points[0].tip.x < trail->points[trail->count - 1].tip.x - 1); // from its right to its left
    assert_int_equal(trails.items[1].count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blade_is_marked_for_its_last_half_second_and_fully_as_it_hurts),
        cmocka_unit_test(a_shot_and_a_charge_are_foreseen_from_the_state_before),
        cmocka_unit_test(a_trail_follows_the_blade_only_through_a_swing),
    };
    return cmocka_run_group_tests(tests, load_game, end_game);
}
