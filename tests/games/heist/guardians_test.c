#include "trip.h"

static tine_entity spirit;

static tine_vec3 place_of_spirit(void) {
    return TINE_GET(world, spirit, tine_transform)->position;
}

// A corridor of three chambers: the hall, one, and one with the guardian.
static void start_in_corridor(void) {
    LOAD("expeditions.0.maze.width=1", "expeditions.0.maze.depth=3", "expeditions.0.guardians=1");
    start_raid(1);
    require(TINE_COUNT(world, guardian) == 1);
    spirit = tine_rows_of(world, &guardian_type).entities[0];
}

static void pin_spirit(tine_vec3 from_middle, float yaw) {
    TINE_GET(world, spirit, guardian)->pace = 0;
    *TINE_GET(world, spirit, tine_transform) = (tine_transform){
        tine_vec3_add(tine_cell_center(world, (tine_cell){0, 2}), from_middle), tine_quat_from_yaw(yaw), {1, 1, 1}};
}

TEST(a_guardian_roams_every_chamber_but_the_hall_and_keeps_out_of_walls) {
    LOAD("expeditions.0.maze.width=2", "expeditions.0.maze.depth=2", "expeditions.0.maze.loops=1",
         "expeditions.0.guardians=1");
    start_raid(5);
    spirit = tine_rows_of(world, &guardian_type).entities[0];
    uint32_t seen = 0;
    for (int32_t tick = 0; tick < 60 * SECOND; tick++) {
        stand(1);
        tine_cell cell = tine_cell_at(world, place_of_spirit());
        require(chamber_at(world, cell));
        tine_structure built;
        tine_site site = site_of(world, cell, &built);
        assert_int_not_equal(tine_structure_key_at(&site, place_of_spirit()), '#');
        seen |= 1u << (cell.z * 2 + cell.x);
    }
    assert_int_equal(seen, 0xD);
    assert_int_equal(now->startles, 0);
}

TEST(a_crash_brings_a_guardian_to_the_spot) {
    start_in_corridor();
    pin_spirit(V(2, 0, 0), 0);
    tine_vec3 spot = tine_vec3_add(tine_cell_center(world, (tine_cell){0, 1}), V(2, 0, 0));
    put_artefact("tablet", spot, 150);
    stand(2 * SECOND);
    assert_int_equal(TINE_GET(world, spirit, guardian)->mood, ROAMING);
    put_artefact("tablet", tine_vec3_add(spot, V(0, 2, 0.8f)), 150);
    float nearest = INFINITY;
    for (int32_t tick = 0; tick < 20 * SECOND; tick++) {
        stand(1);
        nearest = tine_min(nearest, tine_vec3_distance(place_of_spirit(), spot));
    }
    assert_true(nearest < 3);
}

TEST(a_fright_empties_both_hands_and_is_followed_by_peace) {
    start_in_corridor();
    tine_vec3 middle = tine_cell_center(world, hall_cell(world));
    take(put_artefact("tablet", tine_vec3_add(middle, V(0.5f, 0, -1.5f)), 150), TINE_LEFT_HAND);
    take(put_artefact("shabti", tine_vec3_add(middle, V(-0.5f, 0, -1.5f)), 120), TINE_RIGHT_HAND);
    pin_spirit(V(2, 0, 2), TINE_PI);
    put_hero_in((tine_cell){0, 2}, V(2, 0, -2), 0);
    stand(3 * SECOND);
    assert_int_equal(now->startles, 1);
    assert_int_equal(tine_held_by(world, hero, TINE_LEFT_HAND).generation +
                         tine_held_by(world, hero, TINE_RIGHT_HAND).generation,
                     0);
    assert_true(now->value_lost > 0);
    stand(7 * SECOND);
    assert_int_equal(now->startles, 1);
}

TEST(a_sulking_guardian_does_not_pass_through_the_traveller) {
    start_in_corridor();
    put_hero_in((tine_cell){0, 2}, V(0, 0, -6), 0); // in its only way out
    guardian *it = TINE_GET(world, spirit, guardian);
    it->mood = SULKING;
    it->ticks = 10 * SECOND;
    float nearest = INFINITY;
    for (int32_t tick = 0; tick < 9 * SECOND; tick++) {
        stand(1);
        nearest = tine_min(nearest, tine_vec3_distance(place_of_spirit(), hero_position(world)));
    }
    assert_near(nearest, 1.1, 0.05);
}

TEST(a_guardian_sees_neither_behind_itself_nor_through_a_landmark) {
    start_in_corridor();
    pin_spirit(V(2, 0, 1), 0);
    TINE_GET(world, spirit, guardian)->turn_rate = 0;
    put_hero_in((tine_cell){0, 2}, V(2, 0, -1.5f), 0);
    stand(2 * SECOND);
    assert_int_equal(TINE_GET(world, spirit, guardian)->mood, ROAMING);

    tine_entity screen = tine_spawn(world);
    TINE_ADD(world, screen, tine_transform)->position = tine_vec3_add(hero_position(world), V(0, 1.5f, 1.2f));
    TINE_ADD(world, screen, tine_body)->shape = tine_box_shape(V(1, 3, 0.5f));
    stand(1);
    pin_spirit(V(2, 0, 1), TINE_PI);
    stand(SECOND);
    assert_int_equal(TINE_GET(world, spirit, guardian)->mood, ROAMING);
    tine_destroy(world, screen);
    stand(SECOND / 4);
    assert_int_equal(TINE_GET(world, spirit, guardian)->mood, CHASING);
}

TEST(a_traveller_outruns_a_guardian_to_the_hall) {
    start_in_corridor();
    pin_spirit(V(0, 0, -2), TINE_PI);
    put_hero_in((tine_cell){0, 2}, V(0, 0, -6), TINE_PI);
    stand(SECOND / 4);
    assert_int_equal(TINE_GET(world, spirit, guardian)->mood, CHASING);
    for (int32_t tick = 0; tick < 20 * SECOND; tick++) {
        tine_vec3 goal = tine_vec3_add(tine_cell_center(world, hall_cell(world)), V(0, 0, 5.5f));
        tine_vec3 way = tine_flat_way(hero_position(world), waypoint(world, hero_position(world), goal));
        intend((tine_intent){{0, tine_vec3_distance(hero_position(world), goal) > 0.3f ? 1.0f : 0.0f},
                             .yaw = tine_atan2(way.x, way.z)},
               1);
    }
    assert_int_equal(now->startles, 0);
}

TEST(a_torch_in_the_hand_slows_a_chase) {
    for (int32_t lit = 0; lit < 2; lit++) {
        start_in_corridor();
        put_hero_in((tine_cell){0, 2}, V(2, 0, -2.5), 0);
        pin_spirit(V(2, 0, 2.5), 0);
        TINE_GET(world, spirit, guardian)->turn_rate = 0;
        if (lit)
            take(tine_spawn_placed(world, NAMED(world, tine_prefab, "torch"),
                                   tine_transform_at(tine_vec3_add(hero_position(world), V(0, 0.1, 1)))),
                 TINE_LEFT_HAND);
        pin_spirit(V(2, 0, 2.5), TINE_PI);
        stand(SECOND / 4);
        tine_vec3 from = place_of_spirit();
        stand(SECOND / 2);
        assert_near(tine_vec3_distance(from, place_of_spirit()), lit ? 0.45 : 1.2, 0.05);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guardian_roams_every_chamber_but_the_hall_and_keeps_out_of_walls),
        cmocka_unit_test(a_crash_brings_a_guardian_to_the_spot),
        cmocka_unit_test(a_fright_empties_both_hands_and_is_followed_by_peace),
        cmocka_unit_test(a_sulking_guardian_does_not_pass_through_the_traveller),
        cmocka_unit_test(a_guardian_sees_neither_behind_itself_nor_through_a_landmark),
        cmocka_unit_test(a_torch_in_the_hand_slows_a_chase),
        cmocka_unit_test(a_traveller_outruns_a_guardian_to_the_hall),
    };
    return cmocka_run_group_tests(tests, NULL, end_trip);
}
