#include "field.h"

#include <string.h>

static const char *const sentry = "weapons: {musket: {rate: 2, projectile: {speed: 10}}}\n"
                                  "brains:\n"
                                  "  tested:\n"
                                  "    dead: down\n"
                                  "    states:\n"
                                  "      - {name: watch, exits: {when: alert, go: chase}}\n"
                                  "      - {name: chase, move: chase, exits: [{when: seen, within: 5, go: fire}, "
                                  "{when: calm, go: search}]}\n"
                                  "      - {name: fire, face: target, weapon: musket, shots: 3, then: chase}\n"
                                  "      - {name: search, move: investigate, then: return}\n"
                                  "      - {name: return, move: home, then: watch}\n"
                                  "      - {name: down}\n";

TEST(it_chases_into_range_and_fires_its_shots_at_the_rate_of_the_weapon) {
    field it = field_create(sentry);
    tine_entity guard = post(it, 0, -9.5);
    run_until(it, guard, "chase", 8);
    assert_near(run_until(it, guard, "fire", 2 * SECOND), 4.5 / 3 * SECOND, 3);
    assert_int_equal(RUN_COUNTING(it.world, SECOND - 1, tine_fire_event), 1);
    assert_int_equal(RUN_COUNTING(it.world, 1, tine_fire_event), 1);
    assert_int_equal(run_until(it, guard, "chase", 2), 1);
    assert_near(lost_by(it.world, it.hero), 20, 0);
    assert_copies_keep_step(it.world, 2 * SECOND);
    hit(it, guard, 100);
    run_until(it, guard, "down", 1);
    assert_int_equal(RUN_COUNTING(it.world, 2 * SECOND, tine_fire_event), 0);
    arena_destroy(it.world);
}

TEST(it_investigates_the_last_known_place_round_a_wall_and_then_goes_home) {
    field it = field_create(sentry);
    tine_entity guard = post(it, 0, -9.5);
    run_until(it, guard, "chase", 8);
    yard_run(it.world, 5 - (int32_t)((tine_now(it.world) + guard.index + 5) % 6));
    put_hero(it, 25, 25);
    build_wall(it, V(-3, 0, -5), V(3, 3, -4));
    run_until(it, guard, "search", 8);
    run_until(it, guard, "return", 6 * SECOND);
    assert_vec3_near(position_of(it.world, guard), V(0, 0, 0), 0.36);
    assert_true(run_until(it, guard, "watch", 6 * SECOND) > 11.5 / 3 * SECOND - 20);
    assert_vec3_near(position_of(it.world, guard), V(0, 0, -9.5), 0.36);
    arena_destroy(it.world);
}

TEST(it_wanders_within_its_distance_of_home) {
    field it = field_create("brains: {tested: {states: {name: roam, move: wander, distance: 4, then: roam}}}");
    tine_entity guard = post(it, 20, 20);
    float farthest = 0;
    for (int32_t tick = 0; tick < 60 * SECOND; tick++) {
        yard_run(it.world, 1);
        farthest = tine_max(farthest, tine_vec3_distance(position_of(it.world, guard), V(20, 0, 20)));
    }
    assert_near(farthest, 3.5, 0.5);
    arena_destroy(it.world);
}

TEST(it_backs_off_to_its_distance_and_strafes_round_at_it_facing_the_target) {
    field it = field_create("brains: {tested: {states: [{name: wait, exits: {when: seen, go: back}},\n"
                            "  {name: back, move: back_off, distance: 5, face: target, then: circle},\n"
                            "  {name: circle, move: strafe, distance: 5, face: target, seconds: 1, then: circle}]}}");
    tine_entity guard = post(it, 0, -1.5);
    run_until(it, guard, "circle", 2 * SECOND);
    assert_vec3_near(position_of(it.world, guard), V(0, 0, -5), 0.4);
    int32_t lefts = 0;
    for (int32_t turn = 0; turn < 40; turn++) {
        tine_vec3 before = position_of(it.world, guard);
        yard_run(it.world, SECOND);
        tine_vec3 after = position_of(it.world, guard);
        lefts += tine_vec3_cross(before, after).y > 0;
        assert_near(tine_vec3_distance(before, after), 2.8, 0.3);
        assert_near(tine_vec3_length(after), 4.9, 0.3);
        assert_true(tine_faces(it.world, guard, tine_vec3_scale(after, -1), 3 * TINE_DEGREE));
    }
    assert_in_range(lefts, 10, 30);
    arena_destroy(it.world);
}

TEST(a_sweep_starts_to_one_side_of_the_target_and_turns_through_it) {
    field it = field_create("brains: {tested: {states: [{name: wait, exits: {when: seen, go: wind}},\n"
                            "  {name: wind, face: target, lead: -30, seconds: 1, then: sweep},\n"
                            "  {name: sweep, face: fixed, sweep: 40, seconds: 1.5, then: done}, {name: done}]}}");
    tine_entity guard = post(it, 0, -6);
    run_until(it, guard, "sweep", 2 * SECOND);
    assert_near(tine_yaw_of(place_of(it.world, guard)->rotation) / TINE_DEGREE, -30 + 40.0 / SECOND, 0.01);
    assert_int_equal(run_until(it, guard, "done", 2 * SECOND), 90);
    assert_near(tine_yaw_of(place_of(it.world, guard)->rotation) / TINE_DEGREE, 30, 0.01);
    arena_destroy(it.world);
}

TEST(a_shuffled_sequence_has_each_state_once_a_round_and_its_special_on_every_fifth_turn) {
    field it = field_create("brains: {tested: {states: [{name: start, then: order}, {name: a, then: order},\n"
                            "  {name: b, then: order}, {name: c, then: order}, {name: x, then: order}],\n"
                            "  sequences: {name: order, states: [a, b, c], shuffled: true, every: 5, special: x}}}");
    tine_entity guard = post(it, 20, 20);
    yard_run(it.world, 1);
    char plain[400] = "";
    bool orders[3][3] = {{false}};
    for (int32_t turn = 1, count = 0; turn <= 450; turn++) {
        yard_run(it.world, 1);
        char name = PART(it.world, guard, tine_mind)->state[0];
        assert_int_equal(name == 'x', turn % 5 == 0);
        if (name != 'x')
            plain[count++] = name;
    }
    for (const char *round = plain; *round; round += 3) {
        assert_true(memchr(round, 'a', 3) && memchr(round, 'b', 3) && memchr(round, 'c', 3) && round[2] != round[3]);
        orders[round[0] - 'a'][round[1] - 'a'] = true;
    }
    for (int32_t i = 0; i < 9; i++)
        assert_int_equal(orders[i / 3][i % 3], i / 3 != i % 3);
    assert_copies_keep_step(it.world, 20);
    arena_destroy(it.world);
}

TEST(an_exit_that_is_taken_once_waits_for_a_committed_state_and_a_game_can_add_a_state) {
    field it = field_create("brains: {tested: {always: {health_below: 0.5, once: true, go: Pray}, states: [\n"
                            "  {name: busy, seconds: 1, committed: true, then: rest}, {name: rest},\n"
                            "  {name: pray, exits: {signal: answered, go: rest}}]}}");
    tine_entity guard = post(it, 20, 20);
    hit(it, guard, 51);
    assert_int_equal(run_until(it, guard, "pray", 2 * SECOND), SECOND + 2);
    tine_brain_signal(it.world, guard, "ignored");
    assert_int_equal(RUN_COUNTING(it.world, SECOND, tine_mind_event), 0);
    tine_brain_signal(it.world, guard, "answered");
    assert_int_equal(RUN_COUNTING(it.world, SECOND, tine_mind_event), 1);
    assert_string_equal(tine_brain_state_of(it.world, guard)->name, "rest");
    assert_false(tine_brain_go(it.world, guard, "nowhere"));
    assert_true(tine_brain_go(it.world, guard, "busy") && tine_brain_in(it.world, guard, "busy"));
    arena_destroy(it.world);
}

TEST(a_healer_tends_the_hurt_ally_with_the_least_health_and_stops_when_all_are_whole) {
    field it =
        field_create("brains: {tested: {ally_range: 15, states: [{name: idle, exits: {when: ally_hurt, go: heal}},\n"
                     "  {name: heal, heal: 30, reach: 8, exits: {when: allies_whole, go: idle}}]},\n"
                     "  plain: {states: {name: idle}}}");
    tine_entity medic = post(it, 20, 20), one = post(it, 23, 20), other = post(it, 17, 20);
    PART(it.world, one, tine_mind)->brain = PART(it.world, other, tine_mind)->brain =
        NAMED(it.world, tine_brain, "plain");
    yard_run(it.world, 1);
    hit(it, one, 20);
    hit(it, other, 50);
    yard_run(it.world, SECOND);
    assert_near(lost_by(it.world, one), 20, 0);
    assert_near(lost_by(it.world, other), 20, 0.01);
    hit(it, one, 40);
    yard_run(it.world, 1);
    assert_true(tine_same(PART(it.world, medic, tine_mind)->patient, one));
    assert_near(run_until(it, medic, "idle", 4 * SECOND), 80.0 / 30 * SECOND, 3);
    assert_near(lost_by(it.world, one) + lost_by(it.world, other), 0, 0);
    arena_destroy(it.world);
}

TEST(a_healer_keeps_to_its_patient_while_two_are_nearly_level) {
    field it = field_create("brains: {tested: {ally_range: 15, states: {name: heal, heal: 10, reach: 8}},\n"
                            "  plain: {states: {name: idle}}}");
    tine_entity medic = post(it, 20, 20), pair[] = {post(it, 23, 20), post(it, 17, 20)}, last = {0};
    int32_t changes = 0;
    for (int32_t i = 0; i < 2; i++) {
        PART(it.world, pair[i], tine_mind)->brain = NAMED(it.world, tine_brain, "plain");
        hit(it, pair[i], 50);
    }
    for (int32_t tick = 0; tick < 4 * SECOND; tick++) {
        yard_run(it.world, 1);
        changes += !tine_same(last, PART(it.world, medic, tine_mind)->patient);
        last = PART(it.world, medic, tine_mind)->patient;
    }
    assert_in_range(changes, 2, 6);
    arena_destroy(it.world);
}

TEST(an_attack_tracks_until_the_blade_comes_down_and_a_stagger_ends_it) {
    field it =
        field_create("attacks: {chop: {wind_up: 0.5, active: 0.1, recovery: 0.5, reach: 2, harm: {damage: 15}}}\n"
                     "brains: {tested: {states: [{name: wait, exits: {when: seen, go: chop}},\n"
                     "  {name: chop, face: target, attack: chop, then: rest, exits: {when: staggered, go: reel}},\n"
                     "  {name: rest}, {name: reel}]}}");
    tine_entity guard = post(it, 0, -1.5);
    run_until(it, guard, "chop", 8);
    put_hero(it, 1.5, -1.5);
    yard_run(it.world, 40);
    assert_near(lost_by(it.world, it.hero), 15, 0);
    put_hero(it, -1.5, -1.5);
    assert_near(run_until(it, guard, "rest", SECOND), 66 - 40, 1);
    assert_near(tine_yaw_of(place_of(it.world, guard)->rotation), M_PI / 2, 0.01);
    tine_brain_go(it.world, guard, "chop");
    tine_stagger(it.world, guard, 0.5f, "", it.hero);
    assert_int_equal(run_until(it, guard, "reel", SECOND), 31);
    assert_near(lost_by(it.world, it.hero), 15, 0);
    arena_destroy(it.world);
}

TEST(faults_in_a_brain_are_named) {
    assert_arena_refuses("brains: {a: {states: [{name: chase, then: chaze}]}}",
                         "no state or sequence 'chaze'; did you mean 'chase'?");
    assert_arena_refuses("brains: {a: {states: [{name: s}, {name: S}]}}", "two states are named");
    assert_arena_refuses("brains: {a: {states: {name: s}, always: {go: t}}}", "no state or sequence 't'");
    assert_arena_refuses("brains: {a: {states: {name: s}, sequences: {name: q, states: [q]}}}", "no state 'q'");
    assert_arena_refuses("brains: {a: {states: {name: s}, sequences: {name: q, states: s, every: 2}}}", "go together");
    assert_arena_refuses("brains: {a: {states: {name: s, move: wander}}}", "needs a 'distance'");
    assert_arena_refuses("brains: {a: {states: {name: s, heal: 1, reach: 1}}}", "'ally_range'");
    assert_arena_refuses("brains: {a: {states: {name: s, exits: {within: 2, beyond: 3, go: s}}}}", "nothing is beyond");
    assert_arena_refuses("brains: {a: {speed: 2}}", "states");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_chases_into_range_and_fires_its_shots_at_the_rate_of_the_weapon),
        cmocka_unit_test(it_investigates_the_last_known_place_round_a_wall_and_then_goes_home),
        cmocka_unit_test(it_wanders_within_its_distance_of_home),
        cmocka_unit_test(it_backs_off_to_its_distance_and_strafes_round_at_it_facing_the_target),
        cmocka_unit_test(a_sweep_starts_to_one_side_of_the_target_and_turns_through_it),
        cmocka_unit_test(a_shuffled_sequence_has_each_state_once_a_round_and_its_special_on_every_fifth_turn),
        cmocka_unit_test(an_exit_that_is_taken_once_waits_for_a_committed_state_and_a_game_can_add_a_state),
        cmocka_unit_test(a_healer_tends_the_hurt_ally_with_the_least_health_and_stops_when_all_are_whole),
        cmocka_unit_test(a_healer_keeps_to_its_patient_while_two_are_nearly_level),
        cmocka_unit_test(an_attack_tracks_until_the_blade_comes_down_and_a_stagger_ends_it),
        cmocka_unit_test(faults_in_a_brain_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
