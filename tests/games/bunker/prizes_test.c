// Kinds of rooms, the upgrades that they give, chains, and the queen.
#include "delve.h"

#include <string.h>

static const run *the_run(void) {
    return TINE_STATE_OF(world, run);
}

static void pick_up(const char *prefab, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        put(prefab, hero_position(world));
    yard_run(world, SECOND);
}

// By a shot, since only a death within a tick is counted.
static void shoot_a_mite(void) {
    put_statue("mite", V(0, 0, 0));
    shoot_at(V(0, 0, 0), 14);
}

static tine_cell first_room_signed(const char *sign) {
    for (tine_cell cell = {0, -1};; cell.z--) {
        require(cell.z > -500);
        if (kind_at(world, cell)->sign.id && strcmp(tine_data_name(data, kind_at(world, cell)->sign.id), sign) == 0)
            return cell;
    }
}

TEST(a_rooms_kind_and_prize_do_not_depend_on_the_route_and_none_near_the_start_is_dark) {
    START(6, NO_WAVES);
    tine_world *fresh = tine_world_fork(world);
    leap(2, 0);
    leap(-5, 3);
    int32_t prizes = 0;
    for (int32_t at = 0; at < 41 * 41; at++) {
        tine_cell cell = {at % 41 - 20, at / 41 - 20};
        tine_ref sign = kind_at(world, cell)->sign;
        assert_true(sign.id == kind_at(fresh, cell)->sign.id && prize_at(world, cell).id == prize_at(fresh, cell).id);
        assert_true(!sign.id || cell.x * cell.x + cell.z * cell.z > 1);
        prizes += prize_at(world, cell).id != 0;
    }
    assert_in_range(prizes, 930, 1080); // three in five of 1,681
    tine_world_destroy(fresh);
}

TEST(a_nest_adds_its_guards_and_leaves_the_prize_on_its_sign) {
    START(6, EMPTY_ROOMS, TOUGH_HERO);
    tine_cell nest = first_room_signed("nest");
    tine_ref promised = prize_at(world, nest);
    leap(nest.x, nest.z);
    assert_int_equal(foes_to_come(world), 6 + 25);
    while (!visit_at(world, nest).cleared) {
        require(tine_now(world) < 20 * SECOND);
        TINE_EACH (world, foe, enemy, entity)
            tine_destroy(world, entity);
        yard_run(world, 1);
    }
    int32_t found = 0;
    TINE_EACH (world, tine_resident, thing, entity)
        found += thing->prefab.id == promised.id;
    assert_int_equal(found, 1);
}

TEST(a_prize_that_the_hero_has_three_of_becomes_a_medkit) {
    START(6, NO_WAVES);
    tine_cell nest = first_room_signed("nest");
    pick_up(tine_data_name(data, prize_at(world, nest).id), 3);
    assert_string_equal(tine_data_name(data, prize_at(world, nest).id), "medkit");
}

static int32_t shots_in(int32_t seconds) {
    int32_t count = 0;
    for (int32_t tick = 0; tick < seconds * SECOND; tick++) {
        act((tine_input){.held = 1u << FIRE, .look = {0, 5}}, 1);
        count += TINE_COUNT(world, tine_fire_event);
    }
    return count;
}

TEST(plating_boots_and_triggers_add_up_to_their_third_level) {
    START(1, EMPTY_ROOMS);
    assert_int_equal(shots_in(4), 20);
    pick_up("found_plating", 4);
    pick_up("found_boots", 2);
    pick_up("found_trigger", 3);
    reload_world();
    assert_near(PART(world, hero, tine_health)->max, 160, 0);
    assert_int_equal(shots_in(4), 32);
    act((tine_input){.move = {1, 0}}, 20);
    assert_near(PART(world, hero, tine_mover)->velocity.x, 7.2, 1e-3);
}

TEST(a_coil_shocks_where_the_dash_ends_and_spares_the_hero) {
    START(1, EMPTY_ROOMS);
    pick_up("found_coil", 1);
    tine_entity near = put_statue("brute", V(7.5, 0, 2)), far = put_statue("brute", V(-2, 0, 2));
    act((tine_input){.pressed = 1u << DASH, .move = {1, 0}}, 24);
    yard_run(world, 5);
    assert_true(lost_by(world, near) > 15 && lost_by(world, far) == 0 && lost_by(world, hero) == 0);
}

TEST(an_overload_runs_down_a_row_of_mites) {
    START(1, EMPTY_ROOMS, "upgrades.4.burst_chance=1");
    pick_up("found_overload", 1);
    for (int32_t i = 1; i <= 4; i++)
        put_statue("mite", V(i, 0, 0));
    shoot_a_mite();
    assert_copies_keep_step(world, 5);
    yard_run(world, SECOND);
    assert_true(the_run()->defeated == 5 && lost_by(world, hero) == 0);
}

TEST(drones_follow_through_doors_and_shoot_but_not_through_walls) {
    START(1, EMPTY_ROOMS, NO_WAVES);
    pick_up("found_drone", 2);
    leap(0, -1);
    leap(0, 1);
    put_hero(V(4, 0, 8));
    tine_entity hidden = put_statue("brute", V(4, 0, 11.5));
    yard_run(world, 5 * SECOND);
    assert_near(lost_by(world, hidden), 0, 0);
    tine_destroy(world, hidden);
    put_hero(V(0, 0, 2));
    tine_entity seen = put_statue("brute", V(0, 0, -2));
    assert_copies_keep_step(world, 20);
    reload_world();
    float before = lost_by(world, seen);
    yard_run(world, 4 * SECOND);
    assert_near(lost_by(world, seen) - before, 2 * 1.5 * 4 * 10, 20);
}

TEST(a_chain_multiplies_points_until_a_pause_or_a_wound) {
    START(1, EMPTY_ROOMS, "chain_step=2", "most_multiplier=3");
    for (int32_t i = 0; i < 7; i++)
        shoot_a_mite();
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, 1 + 1 + 2 + 2 + 3 + 3 + 3);
    yard_run(world, 3 * SECOND);
    assert_int_equal(multiplier_of(world), 1);
    shoot_a_mite();
    shoot_a_mite();
    assert_int_equal(multiplier_of(world), 2);
    put("mite", V(0, 0, 2.9));
    for (int32_t tick = 0; lost_by(world, hero) == 0; tick++, yard_run(world, 1))
        require(tick < 2 * SECOND);
    assert_true(multiplier_of(world) == 1 && the_run()->longest_chain == 7);
}

TEST(the_queen_warns_before_each_attack_and_hatches_a_brood) {
    START(1, EMPTY_ROOMS, TOUGH_HERO);
    tine_entity queen = put("queen", V(0, 0, -5));
    const char *const attacks[] = {"fan", "spin", "bombs", "brood", "stamp"};
    int32_t warning = 0, seen = 0;
    while (seen != (1 << TINE_LENGTH(attacks)) - 1) {
        require(tine_now(world) < 40 * SECOND);
        int32_t before = TINE_COUNT(world, foe);
        yard_run(world, 1);
        const char *state = tine_brain_state_of(world, queen)->name;
        for (int32_t i = 0; i < TINE_LENGTH(attacks); i++) {
            if (strcmp(state, attacks[i]) != 0 || seen & 1 << i)
                continue;
            seen |= 1 << i;
            assert_true(warning >= 45);
            assert_int_equal(TINE_COUNT(world, foe) - before, strcmp(state, "brood") == 0 ? 12 : 0);
            assert_copies_keep_step(world, 3);
        }
        warning = strncmp(state, "windup", 6) == 0 ? warning + 1 : 0;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rooms_kind_and_prize_do_not_depend_on_the_route_and_none_near_the_start_is_dark),
        cmocka_unit_test(a_nest_adds_its_guards_and_leaves_the_prize_on_its_sign),
        cmocka_unit_test(a_prize_that_the_hero_has_three_of_becomes_a_medkit),
        cmocka_unit_test(plating_boots_and_triggers_add_up_to_their_third_level),
        cmocka_unit_test(a_coil_shocks_where_the_dash_ends_and_spares_the_hero),
        cmocka_unit_test(an_overload_runs_down_a_row_of_mites),
        cmocka_unit_test(drones_follow_through_doors_and_shoot_but_not_through_walls),
        cmocka_unit_test(a_chain_multiplies_points_until_a_pause_or_a_wound),
        cmocka_unit_test(the_queen_warns_before_each_attack_and_hatches_a_brood),
    };
    return cmocka_run_group_tests(tests, NULL, end_run);
}
