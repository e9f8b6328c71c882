#include "games/towers/match.h"

TEST(a_cell_is_refused_with_its_reason_and_costs_nothing) {
    START(1, "money=110", "crowding=0.1", "towers.ballista.cost=50");
    tine_ref ballista = NAMED(tower_kind, "ballista");
    assert_int_equal(refusal_to_build(world, ballista, 4, 3), ON_THE_ROAD);
    assert_int_equal(refusal_to_build(world, ballista, 0, 0), BLOCKED);
    assert_int_equal(refusal_to_build(world, ballista, -5, 900), BLOCKED);
    assert_false(tine_alive(world, build_at("ballista", 4, 3)));
    give_order((tine_command){ORDER_BUILD, 5, 3, .subject = NAMED(enemy_kind, "grumble")});
    assert_true(tine_alive(world, build_at("ballista", 5, 3)));
    assert_int_equal(refusal_to_build(world, ballista, 5, 3), TAKEN);
    build_at("ballista", 5, 3);
    build_at("ballista", 5, 4);
    assert_int_equal(refusal_to_build(world, ballista, 5, 5), TOO_DEAR);
    build_at("ballista", 5, 5);
    assert_true(TINE_COUNT(world, tower) == 2 && state_of_match->money == 110 - 50 - 55);
}

TEST(every_upgrade_adds_a_tenth_to_a_half_and_selling_refunds_a_share) {
    START(1, "money=1000000000", "refund=0.5");
    for (int32_t i = 0; i < tine_data_count(data, &tower_kind_type); i++) {
        int32_t money = state_of_match->money;
        tine_entity entity = build_at(tine_data_name(data, tine_data_at(data, &tower_kind_type, i).id), 5, 3);
        for (int32_t level = 2; level <= MAX_LEVEL; level++) {
            tower before = *TINE_GET(world, entity, tower);
            give_order((tine_command){.kind = ORDER_UPGRADE, 5, 3});
            const tower *after = TINE_GET(world, entity, tower);
            assert_int_equal(after->level, level);
            assert_near(after->damage / before.damage, 1.3, 0.2 + 1e-6);
            assert_near(after->range / before.range, level <= 3 ? 1.3 : 1, level <= 3 ? 0.2 + 1e-6 : 0);
        }
        int32_t spent = money - state_of_match->money;
        TINE_GET(world, entity, tower)->untried = 0; // as when a wave has come
        give_order((tine_command){.kind = ORDER_SELL, 5, 3});
        assert_near(state_of_match->money, money - spent / 2.0, 1);
        assert_false(tine_alive(world, entity));
    }
    assert_false(tine_data_set(data, "towers.mortar.upgrade_gain=0.51", NULL));
}

TEST(each_tower_fires_at_its_stated_rate) {
    const char *names[] = {"ballista", "gale_mill", "furnace", "tide_well", "mortar", "lantern"};
    for (int i = 0; i < 6; i++) {
        START(1, "first_build_time=600");
        tine_entity built = build_at(names[i], 5, 3);
        post_enemy("grumble", 2, 1e9f);
        run_ticks(world, 30001); // the first shot, and 500 s more
        double rate = TINE_DEF(data, tower_kind, NAMED(tower_kind, names[i]))->rate;
        assert_int_equal(TINE_GET(world, built, tower)->shots, 1 + (int)round(500 * rate));
    }
}

TEST(a_tower_aims_by_the_rule_picked_and_only_in_range) {
    for (int32_t rule = 0; rule < TARGETING_COUNT; rule++) {
        START(1, "towers.ballista.range=3");
        tine_entity built = build_at("ballista", 5, 3);
        give_order((tine_command){ORDER_AIM, 5, 3, .value = rule});
        post_enemy("grumble", 4.9f, 1e6f); // 3.07 m away
        post_enemy("wisp", 4.5f, 1e6f);    // immune
        tine_entity expected[] = {post_enemy("grumble", 4, 100), post_enemy("grumble", 0, 900),
                                  post_enemy("grumble", 2, 100)};
        run_ticks(world, 1);
        assert_true(tine_same(TINE_GET(world, built, tower)->target, expected[rule]));
    }
}

TEST(towers_have_their_special_abilities) {
    START(1, "towers.ballista.damage=10", "towers.ballista.rate=1", "towers.ballista.critical_factor=2.5");
    build_at("ballista", 5, 3);
    tine_entity target = post_enemy("grumble", 2, 1e4f);
    run_ticks(world, 230);
    assert_true(health_lost(target) == 10 + 10 + 10 + 25);

    START(1, "towers.gale_mill.damage=8");
    build_at("gale_mill", 5, 3);
    tine_entity row[] = {post_enemy("drip", 0, 1e4f), post_enemy("grumble", 1, 1e4f), post_enemy("drip", 2, 1e4f),
                         post_enemy("boulder", 3, 1e4f)};
    run_ticks(world, 30);
    assert_true(health_lost(row[0]) == 0 && health_lost(row[1]) == 8 && health_lost(row[2]) == 16 &&
                health_lost(row[3]) == 4);

    START(1, "money=1000");
    build_at("furnace", 5, 3);
    build_at("tide_well", 3, 3);
    build_at("lantern", 5, 4);
    target = post_enemy("grumble", 2, 1e4f);
    run_ticks(world, 45);
    assert_int_equal(TINE_GET(world, target, tine_statuses)->active_count, 3);
}

static void defeat(tine_entity entity) {
    tine_afflict(world, entity, NAMED(tine_status, "burn"), 1e9f, (tine_entity){0});
    run_ticks(world, 1);
}

TEST(a_boulder_splits_and_a_cinder_stalls_towers_nearby) {
    START(1, "money=1000", "enemies.boulder.bounty=2", "statuses.burn.element=none", "statuses.stall.duration=1");
    defeat(post_enemy("boulder", 3, 10));
    assert_true(TINE_COUNT(world, enemy) == 2 && state_of_match->money == 1002);
    TINE_EACH (world, enemy, piece, entity) {
        assert_int_equal(piece->kind.id, NAMED(enemy_kind, "pebble").id);
        assert_near(TINE_GET(world, entity, tine_walker)->distance, 2.85, 0.151);
    }
    START(1, "money=1000", "statuses.burn.element=none", "statuses.stall.duration=1");
    tine_entity near = build_at("furnace", 5, 3), far = build_at("furnace", 6, 3);
    defeat(post_enemy("cinder", 2, 10));
    post_enemy("grumble", 2, 1e4f);
    run_ticks(world, 59);
    assert_true(TINE_GET(world, near, tower)->shots == 0 && TINE_GET(world, far, tower)->shots == 1);
    run_ticks(world, 1);
    assert_int_equal(TINE_GET(world, near, tower)->shots, 1);
}

TEST(the_other_kinds_rally_gust_heal_and_fade) {
    START(1, "money=1000");
    tine_entity grumble = post_enemy("grumble", 2, 100), drip = post_enemy("drip", 3, 200);
    tine_entity flitter = post_enemy("flitter", 20, 100), wisp = post_enemy("wisp", 0, 1e4f);
    tine_hurt(world, grumble, &(tine_damage){.amount = 60});
    run_ticks(world, 1);
    assert_true(TINE_GET(world, grumble, tine_statuses)->speed > 1);
    run_ticks(world, 240);
    assert_true(TINE_GET(world, grumble, tine_statuses)->speed == 1);
    assert_near(health_lost(grumble), 60 - 20, 1e-4); // a tenth of the healer's health
    assert_true(TINE_GET(world, flitter, tine_statuses)->speed > 1 && TINE_GET(world, wisp, tine_statuses)->hidden);
    tine_destroy(world, grumble);
    tine_destroy(world, drip);
    tine_entity mill = build_at("gale_mill", 5, 2), lantern = build_at("lantern", 3, 2);
    assert_true(TINE_GET(world, mill, tower)->shots == 0 && TINE_GET(world, lantern, tower)->shots == 1);
}

TEST(leaks_cost_lives_and_none_left_loses) {
    const char *maps[] = {"map=meadow", "map=frost", "map=ember"};
    for (int i = 0; i < 3; i++) {
        START(1, maps[i], "lives=25", i ? "enemies.grumble.speed=1.5" : "enemies.grumble.speed=900");
        while (state_of_match->phase != RESTING) {
            run_ticks(world, 1);
            TINE_EACH (world, enemy, walker, entity)
                assert_near(tine_path_gap(road_of(world), TINE_GET(world, entity, tine_transform)->position), 0, 1e-5);
        }
        assert_int_equal(state_of_match->lives, 5);
        tine_bot_play(&towers_game.bots[0], world, INT64_MAX, NULL);
        assert_true(TINE_STATE_OF(world, tine_standing)->outcome == TINE_LOST && state_of_match->number == 2);
    }
}

TEST(random_orders_never_break_the_books) {
    START(3, "lives=200");
    tine_random random = tine_random_stream(3, 0);
    for (int tick = 0; tick < 20000; tick++) {
        tine_command command = {tine_random_below(&random, 8), tine_random_below(&random, 24) - 2,
                                tine_random_below(&random, 16) - 2, tine_random_below(&random, 9) - 3,
                                .subject = {(uint32_t)tine_random_below(&random, 400)}};
        give_order(command);
        assert_true(state_of_match->money >= 0 && state_of_match->lives >= 0);
        TINE_EACH (world, tower, it, entity)
            assert_true(map_cell(map_of(world), it->x, it->y) == OPEN_GROUND &&
                        tine_same(tower_at(world, it->x, it->y), entity) && it->targeting < TARGETING_COUNT);
    }
    assert_true(state_of_match->defeated > 0);
}

TEST(what_no_wave_has_met_sells_back_in_full) {
    START(1, "money=1000");
    build_at("mortar", 5, 3);
    give_order((tine_command){.kind = ORDER_UPGRADE, 5, 3});
    give_order((tine_command){.kind = ORDER_SELL, 5, 3});
    assert_int_equal(state_of_match->money, 1000);

    tine_entity mortar = build_at("mortar", 18, 8);
    give_order((tine_command){.kind = ORDER_CALL_WAVE});
    assert_int_equal(sale_price(world, TINE_GET(world, mortar, tower)), 70);
    give_order((tine_command){.kind = ORDER_UPGRADE, 18, 8}); // for 70, in the fight
    while (state_of_match->phase != BUILDING)
        run_ticks(world, 1);
    give_order((tine_command){.kind = ORDER_UPGRADE, 18, 8}); // for 70 times 1.55
    assert_near(sale_price(world, TINE_GET(world, mortar, tower)), 0.7 * 170 + 108.5, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_no_wave_has_met_sells_back_in_full),
        cmocka_unit_test(a_cell_is_refused_with_its_reason_and_costs_nothing),
        cmocka_unit_test(every_upgrade_adds_a_tenth_to_a_half_and_selling_refunds_a_share),
        cmocka_unit_test(each_tower_fires_at_its_stated_rate),
        cmocka_unit_test(a_tower_aims_by_the_rule_picked_and_only_in_range),
        cmocka_unit_test(towers_have_their_special_abilities),
        cmocka_unit_test(a_boulder_splits_and_a_cinder_stalls_towers_nearby),
        cmocka_unit_test(the_other_kinds_rally_gust_heal_and_fade),
        cmocka_unit_test(leaks_cost_lives_and_none_left_loses),
        cmocka_unit_test(random_orders_never_break_the_books),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
