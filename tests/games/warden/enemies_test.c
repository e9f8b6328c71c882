// The five roles and the boss.
#include "trial.h"

static void hide_hero(void) {
    put_hero(V(-25, 0, 82), 0);
}

TEST(a_sentry_wanders_then_chases_and_fires_shots_that_can_be_outrun_then_searches_and_goes_home) {
    new_game(1, NORMAL);
    tine_entity sentry = put("sentry", AT(0, 7), 180);
    run_until(sentry, "roam", 3 * SECOND + 2);
    put_hero(AT(0, -6), 0);
    *place_of(world, sentry) = (tine_transform){AT(0, 6.5), tine_quat_from_yaw(TINE_PI), {1, 1, 1}};
    run_until(sentry, "chase", 8);
    run_until(sentry, "aim", 2 * SECOND);
    assert_near(distance_to_hero(sentry), 10, 0.1);
    assert_int_equal(run_until(sentry, "fire", SECOND), 48);
    assert_true(PART(world, sentry, tine_animator)->aim_weight > 0.9f);
    yard_run(world, 35); // of the 40 ticks that a shot needs for 8.7 m
    assert_near(lost_by(world, hero), 0, 0);
    yard_run(world, 7);
    assert_near(lost_by(world, hero), 10, 0);
    act((tine_input){.move = {1, 0}}, 40);
    assert_near(lost_by(world, hero), 10, 0);
    tine_vec3 last_seen = position_of(world, hero);
    yard_run(world, 6 - (int32_t)((tine_now(world) + sentry.index) % 6));
    hide_hero();
    run_until(sentry, "puzzle", 10 * SECOND);
    assert_vec3_near(position_of(world, sentry), last_seen, 0.8);
    run_until(sentry, "rest", 12 * SECOND);
    assert_vec3_near(position_of(world, sentry), AT(0, 7), 0.4);
}

TEST(a_hit_from_any_distance_forces_a_chase_until_six_seconds_after_the_last) {
    begin_trial(1);
    give("pistol", 1);
    give("bullets", 2);
    use("pistol");
    tine_entity sentry = put("sentry", AT(0, 4), 0);
    PART(world, sentry, tine_senses)->sight = PART(world, sentry, tine_senses)->hearing = 0;
    spare_hero();
    for (int32_t shot = 0; shot < 2; shot++) {
        tine_vec3 eye = UP(AT(0, 0), 1.3);
        tine_input input = {BIT(TINE_HERO_AIM), BIT(TINE_HERO_ATTACK), .aim_origin = eye,
                            .aim_direction = tine_vec3_sub(UP(position_of(world, sentry), 1), eye)};
        act(input, 1);
        assert_near(lost_by(world, sentry), 14 * (shot + 1), 0);
        yard_run(world, 5 * SECOND);
        assert_true(tine_brain_in(world, sentry, "chase"));
    }
    assert_near(run_until(sentry, "search", 2 * SECOND), SECOND, 1);
}

TEST(an_overwatch_sends_its_allies_after_the_hero_for_as_long_as_it_sees) {
    begin_trial(1);
    spare_hero();
    put("overwatch", AT(0, 8), 180);
    tine_entity near = put("sentry", AT(8, 0), 90), far = put("sentry", AT(0, -13.5), 180);
    PART(world, near, tine_senses)->sight = PART(world, far, tine_senses)->sight = 0;
    run_until(near, "chase", 8);
    yard_run(world, SECOND);
    assert_near(distance_to_hero(near), 8 - 3.6, 0.6);
    assert_false(tine_is_alert(PART(world, far, tine_senses))); // 21.5 m from it
    hide_hero();
    run_until(near, "return", 15);
    run_until(near, "rest", 3 * SECOND);
    assert_vec3_near(position_of(world, near), AT(8, 0), 0.4);
}

TEST(a_medic_stops_attacking_to_heal_the_lowest_and_resumes_when_all_are_whole) {
    begin_trial(1);
    spare_hero();
    tine_entity medic = put("medic", AT(0, 5), 180), first = put("sentry", AT(2, 5), 0),
                second = put("sentry", AT(-2, 5), 0);
    PART(world, first, tine_senses)->sight = PART(world, second, tine_senses)->sight = 0;
    run_until(medic, "aim", 10);
    PART(world, first, tine_health)->lost = 30;
    PART(world, second, tine_health)->lost = 6;
    assert_int_equal(RUN_COUNTING(world, SECOND, tine_fire_event), 0);
    assert_true(PART(world, medic, tine_mind)->healing);
    assert_near(lost_by(world, first), 18, 0.01);
    PART(world, second, tine_health)->lost = 42;
    yard_run(world, SECOND);
    assert_near(lost_by(world, first), 18, 0.01);
    assert_near(lost_by(world, second), 30, 0.01);
    assert_near(run_until(medic, "aim", 5 * SECOND), 48.0 / 12 * SECOND, 5);
}

// Its place among the names, from the next of them that the brain enters.
static int32_t next_of(tine_entity entity, const char *const *names) {
    for (int32_t changes = 0; changes < 20; changes++) {
        const char *state = next_state(entity);
        for (int32_t i = 0; names[i]; i++)
            if (strcmp(names[i], state) == 0)
                return i;
    }
    test_stop("one of the states", __FILE__, __LINE__);
}

// Each round has all but the last of the names, which comes on every so many turns. Returns the order as a number.
static uint64_t assert_rounds(tine_entity entity, const char *const *names, int32_t round, int32_t every,
                              int32_t turns) {
    uint64_t order = 0;
    uint32_t seen = 0;
    for (int32_t turn = 1; turn <= turns; turn++) {
        int32_t attack = next_of(entity, names);
        assert_int_equal(attack == round, every && turn % every == 0);
        assert_false(seen & BIT(attack));
        seen = (seen | BIT(attack)) % BIT(round) % (BIT(round) - 1);
        order = order * 5 + (uint64_t)attack;
    }
    return order;
}

TEST(a_heavy_sweeps_and_fires_in_shuffled_order_and_jams_on_every_eighth_attack) {
    uint64_t orders[2];
    for (uint64_t seed = 0; seed < 2; seed++) {
        begin_trial(seed);
        spare_hero();
        tine_entity heavy = put("heavy", AT(0, -7), 0);
        orders[seed] = assert_rounds(heavy, TINE_CHOICES("sweep_left", "sweep_right", "straight", "jam"), 3, 8, 16);
        assert_int_equal(RUN_COUNTING(world, 3 * SECOND, tine_fire_event), 0);
        put_hero(AT(7, 0), 0);
        next_of(heavy, TINE_CHOICES("sweep_left"));
        assert_near(degrees_of(heavy), 45 - 30, 1);
        assert_int_equal(RUN_COUNTING(world, 78, tine_fire_event), 9);
        assert_near(degrees_of(heavy), 45 + 30, 2);
    }
    assert_int_not_equal(orders[0], orders[1]);
}

TEST(a_swordsman_strikes_backs_off_and_circles_behind_his_shield_and_every_fifth_attack_is_a_combo) {
    begin_trial(1);
    spare_hero();
    tine_entity swordsman = put("swordsman", AT(0, 6), 180);
    assert_rounds(swordsman, TINE_CHOICES("slash", "backhand", "thrust", "overhead", "combo"), 4, 5, 10);
    HERO(tine_health)->invulnerable_until = 0;
    assert_string_equal(next_state(swordsman), "back_off");
    assert_near(lost_by(world, hero), 11 + 11 + 16, 0);
    spare_hero();
    int32_t sides = 0;
    for (int32_t round = 0; round < 8; round++) {
        next_of(swordsman, TINE_CHOICES("circle"));
        yard_run(world, 50);
        assert_true(PART(world, swordsman, tine_guard)->up && tine_state_playing(world, swordsman, "strafe"));
        assert_near(distance_to_hero(swordsman), 3.6, 0.7);
        sides += PART(world, swordsman, tine_mind)->side;
    }
    assert_in_range(sides + 8, 1, 15);
}

TEST(no_more_than_two_of_a_crowd_attack_at_once_and_each_has_its_turn) {
    begin_trial(1);
    spare_hero();
    for (int32_t i = 0; i < 6; i++)
        put(i % 2 ? "sentry" : "swordsman", AT(6 * sin(i), 6 * cos(i)), 180 + i * 180 / M_PI);
    uint64_t attacked = 0;
    for (int32_t tick = 0; tick < 30 * SECOND; tick++) {
        yard_run(world, 1);
        int32_t attackers = 0;
        TINE_EACH (world, tine_mind, mind, entity) {
            bool attacking = tine_brain_state_of(world, entity)->attacking;
            attackers += attacking;
            attacked |= (uint64_t)attacking << entity.index % 64;
        }
        assert_in_range(attackers, 0, 2);
    }
    assert_int_equal(__builtin_popcountll(attacked), 6);
}

TEST(the_boss_has_three_phases_winds_up_for_most_of_a_second_and_summons_help) {
    new_game(1, NORMAL);
    skip_to(6);
    spare_hero();
    tine_entity boss = the_boss(world);
    yard_run(world, SECOND);
    assert_true(tine_brain_in(world, boss, "sleep"));
    put_hero(AT(3, 0), 90);
    assert_rounds(boss, TINE_CHOICES("sweep", "slam", "thrust"), 3, 0, 6);
    assert_in_range((int32_t)(100 * tine_seconds_to_hit(world, boss)), 88, 105);
    hurt(boss, 700);
    run_until(boss, "summon", 5 * SECOND);
    assert_int_equal(TINE_COUNT(world, foe), 1);
    assert_int_equal(run_until(boss, "pant", 2 * SECOND), SECOND);
    assert_int_equal(TINE_COUNT(world, foe), 3);
    next_of(boss, TINE_CHOICES("whirl", "stomp"));
    hurt(boss, 700);
    next_of(boss, TINE_CHOICES("rage"));
    assert_int_equal(TINE_COUNT(world, foe), 5);
    assert_string_equal(next_state(boss), "reel");

    int64_t before = TINE_STATE_OF(world, tine_standing)->score;
    hurt(boss, 1e5f);
    yard_run(world, 3 * SECOND + 2);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_WON);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score - before, 1000 + 3 * 20 + 50 + 1000 + 4 * 500);
}

TEST(forks_and_saves_keep_step_through_the_boss_fight) {
    new_game(2, EASY);
    skip_to(6);
    put_hero(AT(0, 0), 90);
    hurt(the_boss(world), 450);
    tine_error error = {0};
    tine_bot_verify(&(tine_bot){"expert", expert_think}, world, tine_now(world) + (int64_t)25 * SECOND, 97, &error);
    assert_string_equal(error.message, "");
    assert_true(QUEST->waves_come >= 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sentry_wanders_then_chases_and_fires_shots_that_can_be_outrun_then_searches_and_goes_home),
        cmocka_unit_test(a_hit_from_any_distance_forces_a_chase_until_six_seconds_after_the_last),
        cmocka_unit_test(an_overwatch_sends_its_allies_after_the_hero_for_as_long_as_it_sees),
        cmocka_unit_test(a_medic_stops_attacking_to_heal_the_lowest_and_resumes_when_all_are_whole),
        cmocka_unit_test(a_heavy_sweeps_and_fires_in_shuffled_order_and_jams_on_every_eighth_attack),
        cmocka_unit_test(a_swordsman_strikes_backs_off_and_circles_behind_his_shield_and_every_fifth_attack_is_a_combo),
        cmocka_unit_test(no_more_than_two_of_a_crowd_attack_at_once_and_each_has_its_turn),
        cmocka_unit_test(the_boss_has_three_phases_winds_up_for_most_of_a_second_and_summons_help),
        cmocka_unit_test(forks_and_saves_keep_step_through_the_boss_fight),
    };
    return cmocka_run_group_tests(tests, load_game, end_game);
}
