#include "trip.h"

static tine_vec3 in_hall(float x, float z) {
    return tine_vec3_add(tine_cell_center(world, hall_cell(world)), V(x, 0, z));
}

static void fill_zone(void) {
    put_artefact("golden_mask", now->zone, 700);
    put_artefact("crown", tine_vec3_add(now->zone, V(-0.5f, 0, -0.5f)), 300);
    stand(2);
}

TEST(the_clock_waits_for_the_cave_in_and_then_runs_for_exactly_180_seconds) {
    LOAD(NO_GUARDIANS);
    start_in_museum(1, NULL);
    reach_phase(ON_PORCH);
    stand(10 * SECOND);
    assert_int_equal(now->ticks_left, 180 * SECOND);
    reach_phase(RAIDING);
    stand(180 * SECOND - 1);
    assert_int_equal(outcome(), TINE_RUNNING);
    stand(1);
    assert_int_equal(outcome(), TINE_LOST);
}

TEST(the_rubble_shuts_the_way_out) {
    LOAD(NO_GUARDIANS);
    start_raid(1);
    intend((tine_intent){.move = {0, 1}, .yaw = TINE_PI}, 4 * SECOND);
    assert_near(hero_position(world).z - in_hall(0, 0).z, -5 + 0.28, 0.05);
}

TEST(only_what_is_in_the_zone_counts_and_at_its_present_value) {
    LOAD(NO_GUARDIANS);
    start_raid(1);
    put_artefact("crown", in_hall(0, 0), 600);
    put_artefact("replica", tine_vec3_add(now->zone, V(0.5f, 0, 0.5f)), 100);
    tine_entity jug = put_artefact("clay_jug", now->zone, 50);
    stand(2);
    assert_int_equal(now->haul, 50);
    assert_int_equal(now->haul_count, 1);

    // From 1.25 m it lands at 5 m/s: 3 above its safe speed, at 7 each.
    tine_body_teleport(world, jug, tine_vec3_add(now->zone, V(0, 1.25f, 0)), TINE_NO_ROTATION);
    TINE_GET(world, jug, tine_body)->asleep = false;
    stand(SECOND);
    assert_near(now->haul, 50 - 21, 1.5);
    tine_body_teleport(world, jug, in_hall(-1, 0), TINE_NO_ROTATION);
    stand(1);
    assert_int_equal(now->haul, 0);
}

TEST(the_gate_opens_at_the_quota_and_leaving_by_it_wins_the_haul) {
    LOAD(NO_GUARDIANS, "expeditions.0.quota=1001");
    start_raid(1);
    fill_zone();
    put_hero(now->gate, 0);
    stand(3 * SECOND);
    assert_int_equal(outcome(), TINE_RUNNING);
    put_artefact("clay_jug", tine_vec3_add(now->zone, V(-1, 0, -1)), 1);
    stand(SECOND);
    assert_int_equal(outcome(), TINE_WON);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, 1001);
}

TEST(whoever_is_not_in_the_gate_at_zero_is_trapped_whatever_the_haul) {
    LOAD(NO_GUARDIANS, "expeditions.0.quota=1000", "raid_seconds=2");
    for (int in_gate = 0; in_gate < 2; in_gate++) {
        start_raid(1);
        fill_zone();
        stand(now->ticks_left - 3);
        put_hero(in_gate ? now->gate : in_hall(1.5f, 1.5f), 0);
        stand(2);
        assert_int_equal(outcome(), in_gate ? TINE_WON : TINE_LOST);
        assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, in_gate ? 1000 : 0);
    }
}

TEST(what_is_thrown_through_the_gate_counts_and_whoever_walks_through_it_travels) {
    LOAD(NO_GUARDIANS, "expeditions.0.quota=700");
    start_raid(1);
    put_artefact("golden_mask", in_hall(4.6f, 4.6f), 700);
    put_hero(now->zone, TINE_PI / 4);
    assert_int_equal(now->haul, 700);
    intend((tine_intent){.move = {0, 1}, .yaw = TINE_PI / 4}, 2 * SECOND);
    assert_int_equal(outcome(), TINE_WON);
}

TEST(what_is_carried_into_the_gate_counts) {
    LOAD(NO_GUARDIANS, "expeditions.0.quota=700");
    start_raid(1);
    take(put_artefact("golden_mask", in_hall(0, -1.5f), 700), TINE_RIGHT_HAND);
    put_hero(tine_vec3_add(now->gate, V(0.3f, 0, 0.3f)), TINE_PI / 4);
    stand(SECOND);
    assert_int_equal(outcome(), TINE_WON);
}

TEST(the_haul_is_still_there_after_the_hall_has_been_put_away) {
    LOAD(NO_GUARDIANS);
    start_raid(1);
    fill_zone();
    put_hero_in((tine_cell){hall_cell(world).x, 3}, V(2, 0, 0), 0);
    assert_int_equal(tine_room_at(world, hall_cell(world)).generation, 0);
    assert_int_equal(now->haul, 1000);
    put_hero(in_hall(0, 0), 0);
    stand(SECOND);
    assert_int_equal(now->haul, 1000);
    assert_int_equal(now->haul_count, 2);
}

TEST(the_museum_shows_the_best_of_each_kind_and_a_win_leads_on) {
    LOAD(NO_GUARDIANS, "expeditions.0.quota=1000");
    start_raid(1);
    fill_zone();
    put_artefact("crown", tine_vec3_add(now->zone, V(-1, 0, -1)), 450);
    put_artefact("harp", in_hall(-1, 0), 500);
    setup next = *TINE_SETUP(world, setup);
    advance_career(world, &next.career);
    assert_int_equal(next.career.raids_won + next.career.exhibit_count, 0);
    put_hero(now->gate, 0);
    stand(SECOND);
    advance_career(world, &next.career);

    start_in_museum(2, &next);
    assert_string_equal(expedition_of(&next)->title, "The Queen's Pyramid");
    int32_t total = 0;
    TINE_EACH (world, on_show, shown, entity)
        total += shown->value;
    assert_int_equal(TINE_COUNT(world, on_show), 2);
    assert_int_equal(total, 700 + 450);
}

TEST(a_scanner_in_the_hand_reads_what_it_points_at) {
    LOAD(NO_GUARDIANS);
    start_raid(1);
    tine_entity scanner = {0}, ahead = put_artefact("harp", in_hall(0, 4), 500);
    put_artefact("crown", in_hall(4, 0), 600);
    TINE_EACH (world, gear, tool, entity)
        scanner = tool->kind == SCANNER ? entity : scanner;
    put_hero(in_hall(0, 0), 0);
    assert_int_equal(TINE_GET(world, scanner, gear)->reading.generation, 0);
    take(scanner, TINE_LEFT_HAND);
    intend((tine_intent){.pitch = -0.3f}, SECOND);
    assert_true(tine_same(TINE_GET(world, scanner, gear)->reading, ahead));
    intend((tine_intent){.yaw = TINE_PI}, SECOND);
    assert_int_equal(TINE_GET(world, scanner, gear)->reading.generation, 0);
}

TEST(a_raid_forks_and_loads_exactly_while_things_are_held) {
    LOAD("difficulty=hard");
    start_raid(3);
    while (!tine_held_by(world, hero, TINE_RIGHT_HAND).generation)
        require(tine_bot_step(tine_best_bot(&heist_game), world, NULL));
    tine_error error = {0};
    tine_bot_verify(tine_best_bot(&heist_game), world, tine_now(world) + 12 * SECOND, 97, &error);
    assert_string_equal(error.message, "");
}

TEST(the_newcomer_and_the_expert_win_and_the_novice_does_worse) {
    LOAD("difficulty=normal");
    int32_t hauls[3];
    for (int32_t skill = 0; skill < 3; skill++) {
        start_in_museum(11, NULL);
        tine_bot_play(&heist_game.bots[1 + skill], world, 240 * SECOND, NULL);
        hauls[skill] = now->haul;
        assert_true(skill == 0 || outcome() == TINE_WON);
    }
    assert_true(hauls[1] > hauls[0] && hauls[2] > 2 * hauls[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_waits_for_the_cave_in_and_then_runs_for_exactly_180_seconds),
        cmocka_unit_test(the_rubble_shuts_the_way_out),
        cmocka_unit_test(only_what_is_in_the_zone_counts_and_at_its_present_value),
        cmocka_unit_test(the_gate_opens_at_the_quota_and_leaving_by_it_wins_the_haul),
        cmocka_unit_test(whoever_is_not_in_the_gate_at_zero_is_trapped_whatever_the_haul),
        cmocka_unit_test(what_is_thrown_through_the_gate_counts_and_whoever_walks_through_it_travels),
        cmocka_unit_test(what_is_carried_into_the_gate_counts),
        cmocka_unit_test(the_haul_is_still_there_after_the_hall_has_been_put_away),
        cmocka_unit_test(the_museum_shows_the_best_of_each_kind_and_a_win_leads_on),
        cmocka_unit_test(a_scanner_in_the_hand_reads_what_it_points_at),
        cmocka_unit_test(a_raid_forks_and_loads_exactly_while_things_are_held),
        cmocka_unit_test(the_newcomer_and_the_expert_win_and_the_novice_does_worse),
    };
    return cmocka_run_group_tests(tests, NULL, end_trip);
}
