// Enemies, waves, and the ends of a run.
#include "delve.h"

static void clear_this_room(void) {
    for (int32_t tick = 0; !visit_at(world, hero_cell(world)).cleared; tick++) {
        require(tick < 60 * SECOND);
        tine_input input = {0};
        expert_think(world, 0, &input);
        tine_world_tick(world, &input);
    }
}

TEST(a_wave_begins_when_the_hero_enters_and_waits_while_the_hero_is_away) {
    START(1, TOUGH_HERO);
    yard_run(world, 5 * SECOND);
    assert_int_equal(TINE_COUNT(world, foe), 0);
    leap(0, -1);
    assert_int_equal(foes_to_come(world), 6);
    yard_run(world, 70);
    assert_int_equal(TINE_COUNT(world, foe), 0);
    yard_run(world, 3); // 1.2 s
    assert_int_equal(TINE_COUNT(world, foe), 1);
    leap(0, 1);
    yard_run(world, 10 * SECOND);
    assert_int_equal(TINE_COUNT(world, foe), 1);
    leap(0, -1);
    yard_run(world, 4 * SECOND);
    assert_int_equal(TINE_COUNT(world, foe), 6);
    assert_false(visit_at(world, hero_cell(world)).cleared);
}

TEST(enemies_come_through_a_door_keep_apart_and_turn_within_a_quarter_second) {
    START(1, TOUGH_HERO, NO_WAVES, "brains.mite.states.1.exits.0.within=0.01");
    tine_entity mites[20];
    for (int32_t i = 0; i < 20; i++)
        mites[i] = put("mite", V(23 + 0.7 * (i % 4), 0, -7.6 + 0.6 * (i - i % 4) / 4));
    yard_run(world, 14 * SECOND);
    for (int32_t i = 0; i < 20; i++) {
        assert_true(tine_vec3_distance(position_of(world, mites[i]), hero_position(world)) < 3.5f);
        for (int32_t other = 0; other < i; other++)
            assert_true(tine_vec3_distance(position_of(world, mites[i]), position_of(world, mites[other])) > 0.5f);
    }
    START(1, EMPTY_ROOMS);
    tine_entity chaser = put("scrapper", V(0, 0, 0));
    put_hero(V(6, 0, 0));
    yard_run(world, 40);
    assert_true(PART(world, chaser, tine_nav_agent)->velocity.x > 3);
    put_hero(V(-6, 0, 0));
    yard_run(world, 14);
    assert_true(PART(world, chaser, tine_nav_agent)->velocity.x < -3);
}

TEST(each_of_five_kinds_winds_up_for_a_third_of_a_second_or_more_before_it_hurts) {
    const char *const kinds[] = {"mite", "scrapper", "gunner", "lobber", "brute"};
    for (int32_t i = 0; i < TINE_LENGTH(kinds); i++) {
        START(1, EMPTY_ROOMS);
        tine_entity enemy = put(kinds[i], V(0, 0, -4));
        int32_t warning = 0;
        for (int32_t tick = 0; lost_by(world, hero) == 0; tick++) {
            require(tick < 5 * SECOND);
            yard_run(world, 1);
            warning += tine_brain_in(world, enemy, "windup") && tine_state_progress(world, enemy, "windup") >= 0;
        }
        assert_in_range(warning, 20, SECOND);
    }
}

TEST(a_brute_walks_round_cover_and_does_not_beat_on_it) {
    START(1, EMPTY_ROOMS);
    tine_entity cover = yard_block(world, V(-1.5, 0, 0), V(1.5, 1.2, 1)), brute = put("brute", V(0, 0, -1));
    TINE_ADD(world, cover, tine_nav_blocker)->size = V(3, 1.2, 1);
    for (int32_t tick = 0; !tine_brain_in(world, brute, "windup"); tick++) {
        require(tick < 5 * SECOND);
        yard_run(world, 1);
    }
    assert_true(fabsf(position_of(world, brute).x) > 1.5f);
}

TEST(a_dash_goes_through_a_blow_unhurt) {
    START(1, EMPTY_ROOMS);
    tine_entity brute = put("brute", V(0, 0, -1));
    while (!tine_brain_in(world, brute, "lunge"))
        yard_run(world, 1);
    act((tine_input){.pressed = 1u << DASH, .move = {0, 1}}, 30);
    assert_true(tine_brain_in(world, brute, "strike") && hero_position(world).z < -3);
    assert_near(lost_by(world, hero), 0, 0);
}

TEST(the_twentieth_room_holds_a_horde_of_over_200_at_once_and_later_rounds_grow) {
    START(1, TOUGH_HERO, PLAIN_ROOMS);
    for (int32_t room = 0; room < 20; room++)
        leap(0, -1);
    yard_run(world, 5 * SECOND);
    assert_int_equal(foes_in_room(world), 282);
    for (int32_t room = 20; room < 30; room++)
        leap(0, -1);
    assert_int_equal(foes_to_come(world), 1 + 188 + 3); // the 25th wave's 1, 150 and 2, and a quarter more
}

TEST(clearing_rooms_wins_and_the_player_may_go_on) {
    START(1, "rooms_to_win=2", EMPTY_ROOMS, PLAIN_ROOMS);
    leap(0, -1);
    clear_this_room();
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, 6 + 25);
    assert_int_equal(TINE_COUNT(world, tine_pickup), 1);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_RUNNING);
    leap(1, 0);
    clear_this_room();
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_WON);
    act((tine_input){.command = {.kind = ORDER_KEEP_GOING}}, 1);
    leap(1, 0);
    clear_this_room();
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_RUNNING);
    assert_int_equal(TINE_STATE_OF(world, run)->rooms_cleared, 3);
}

TEST(a_hero_who_stands_still_is_knocked_out_and_moves_no_more) {
    START(1, "difficulty=hard");
    assert_near(PART(world, hero, tine_health)->max, 80, 1e-4);
    leap(0, -1);
    yard_run(world, 30 * SECOND);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_LOST);
    tine_vec3 fell_at = hero_position(world);
    act((tine_input){.move = {1, 0}, .pressed = 1u << DASH, .held = 1u << FIRE}, SECOND);
    assert_vec3_near(hero_position(world), fell_at, 1e-3);
    assert_int_equal(TINE_COUNT(world, tine_projectile), 0);
}

static int32_t props_in_flight(void) {
    int32_t count = 0;
    TINE_EACH (world, tine_body, body, entity)
        count += body->motion == TINE_DYNAMIC && body->layer == TINE_LAYER_PROP && tine_vec3_length(body->velocity) > 2;
    return count;
}

TEST(forks_and_saves_keep_step_in_a_fight_with_props_flying_and_through_doors) {
    START(3, "waves.0.groups.0.count=120", "waves.1.groups.0.foe=lobber");
    const tine_bot expert = {"expert", expert_think};
    give("dynamite", 8);
    give("launcher", 1);
    give("rockets", 8);
    while (TINE_COUNT(world, foe) < 40)
        require(tine_bot_step(&expert, world, NULL));
    TINE_EACH (world, tine_explosive, barrel, entity)
        tine_hurt(world, entity, &(tine_damage){.amount = 100});
    while (props_in_flight() < 3)
        require(tine_bot_step(&expert, world, NULL) && TINE_COUNT(world, foe) > 0);
    tine_error error = {0};
    tine_bot_verify(&expert, world, tine_now(world) + 30, 1, &error);
    tine_bot_verify(&expert, world, tine_now(world) + 40 * SECOND, 97, &error);
    assert_string_equal(error.message, "");
    assert_true(TINE_STATE_OF(world, run)->rooms_entered >= 2);
}

// The expert of `make sweep` plays 50 seeds.
TEST(the_expert_wins_without_leaving_the_floor_and_the_novice_does_not_win) {
    START(1, "difficulty=normal");
    for (const tine_bot expert = {"expert", expert_think}; tine_bot_step(&expert, world, NULL);)
        assert_near(hero_position(world).y, 0.4, 0.8);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_WON);
    START(1, "difficulty=normal");
    tine_bot_play(&(tine_bot){"novice", novice_think}, world, INT64_MAX, NULL);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_LOST);
}

// The brute stays across the tree from a hero who walks, and comes round to one who has stood for a second.
TEST(the_expert_ends_a_dance_round_a_pillar) {
    START(1, "first_layout=hydroponics", EMPTY_ROOMS, NO_WAVES);
    tine_entity brute = put_statue("brute", V(0, 0, -2));
    const tine_bot expert = {"expert", expert_think};
    for (int32_t stood = 0; stood < SECOND && tine_bot_step(&expert, world, NULL);) {
        stood = tine_vec3_length(TINE_GET(world, hero, tine_mover)->wish) > 0 ? 0 : stood + 1;
        tine_vec3 across = tine_vec3_scale(tine_vec3_normalize(tine_flat(hero_position(world))), -2.4f);
        TINE_GET(world, brute, tine_transform)->position = across;
    }
    assert_false(tine_world_is_stuck(world));
    assert_in_range(tine_now(world), 20 * SECOND, 25 * SECOND);
    assert_true(TINE_GET(world, brute, tine_health)->lost == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_begins_when_the_hero_enters_and_waits_while_the_hero_is_away),
        cmocka_unit_test(enemies_come_through_a_door_keep_apart_and_turn_within_a_quarter_second),
        cmocka_unit_test(each_of_five_kinds_winds_up_for_a_third_of_a_second_or_more_before_it_hurts),
        cmocka_unit_test(a_brute_walks_round_cover_and_does_not_beat_on_it),
        cmocka_unit_test(a_dash_goes_through_a_blow_unhurt),
        cmocka_unit_test(the_twentieth_room_holds_a_horde_of_over_200_at_once_and_later_rounds_grow),
        cmocka_unit_test(clearing_rooms_wins_and_the_player_may_go_on),
        cmocka_unit_test(a_hero_who_stands_still_is_knocked_out_and_moves_no_more),
        cmocka_unit_test(forks_and_saves_keep_step_in_a_fight_with_props_flying_and_through_doors),
        cmocka_unit_test(the_expert_wins_without_leaving_the_floor_and_the_novice_does_not_win),
        cmocka_unit_test(the_expert_ends_a_dance_round_a_pillar),
    };
    return cmocka_run_group_tests(tests, NULL, end_run);
}
