#include "support/arena.h"

#include "support/gltf.h"
#include "tine/item.h"
#include "tine/melee.h"
#include "tine/poise.h"
#include "tine/stamina.h"
#include "tine/weapon.h"

#define ANIMATIONS                                                                                                     \
    "animations:\n"                                                                                                    \
    "  figure:\n"                                                                                                      \
    "    model: figure.gltf\n"                                                                                         \
    "    states:\n"                                                                                                    \
    "    - {name: idle, clip: Second}\n"                                                                               \
    "    - {name: stagger, clip: Second, loop: false}\n"                                                               \
    "    - {name: draw, clip: Second, loop: false}\n"                                                                  \
    "    - {name: cut, clip: Second, loop: false, then: idle,\n"                                                       \
    "       windows: [{name: hit, from: 0.305, to: 0.495}, {name: next, from: 0.705, to: 1}]}\n"                       \
    "    - {name: spin, clip: Second, loop: false, windows: {name: hit, from: 0.205, to: 0.8}}\n"

static const char yaml[] = ANIMATIONS
    "attacks:\n"
    "  first: {state: cut, animation: figure, harm: {damage: 1}}\n"
    "  second: {extends: first, harm: {damage: 2}}\n"
    "  third: {extends: first, harm: {damage: 4}}\n"
    "  spin: {state: spin, arc: 360, harm: {damage: 16}}\n"
    "  thrust: {wind_up: 0.2, active: 0.1, recovery: 0.2, lunge: 2, lunge_seconds: 0.2, stamina: 60}\n"
    "chains:\n"
    "  sword: {attacks: [first, second, third, spin]}\n"
    "weapons: {pistol: {}}\n"
    "stats: {might: {title: Might, kind: damage}, mail: {title: Mail, kind: armour}}\n"
    "equipment_slots: {hand: {title: Hand}}\n"
    "items:\n"
    "  gauntlet: {kind: equipment, slot: hand, modifiers: {stat: might, bonus: 5, factor: 2}}\n"
    "  buckler: {kind: equipment, slot: hand, modifiers: {stat: mail, bonus: 100}}\n"
    "prefabs:\n"
    "  knight: {extends: hero, animator: {animation: figure}, melee: {chain: sword}, poise: {}, stamina: {}}\n"
    "  mighty: {extends: knight, equipment: {worn: gauntlet}}\n"
    "  armoured: {extends: dummy, equipment: {worn: buckler}}\n";

static int write_figure(void **state) {
    (void)state;
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 0, 1);
    GLTF_FLOATS(&file, "VEC4", 0, 0, 0, 1, 0, 0, 0, 1);
    gltf_finish(&file, "figure.gltf",
                "'nodes': [{}], 'animations': [{'name': 'Second', 'samplers': [{'input': 0, 'output': 1}], "
                "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'rotation'}}]}]");
    return 0;
}

static void press(tine_world *world, tine_entity hero) {
    PART(world, hero, tine_melee)->press = true;
    yard_run(world, 1);
}

static bool did(const tine_world *world, tine_melee_deed deed) {
    TINE_EACH_EVENT (world, tine_melee_event, event)
        if (event->deed == deed)
            return true;
    return false;
}

static int32_t ticks_until(tine_world *world, tine_melee_deed deed) {
    int32_t ticks = 0;
    do {
        yard_run(world, 1);
        require(++ticks < 600);
    } while (!did(world, deed));
    return ticks;
}

TEST(a_blade_hurts_only_in_its_window_and_each_target_once) {
    const int32_t arrivals[] = {1, 19, 30, 31}; // the window is from 18.3 to 29.7 ticks
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0)), dummies[4];
    for (int32_t i = 0; i < 4; i++)
        dummies[i] = arena_spawn(world, "dummy", V(9, 0, i));
    press(world, hero);
    for (int32_t tick = 1; tick <= 60; tick++) {
        for (int32_t i = 0; i < 4; i++)
            if (tick == arrivals[i])
                tine_body_teleport(world, dummies[i], V(0, 0, 1.5), TINE_NO_ROTATION);
        assert_int_equal(RUN_COUNTING(world, 1, tine_melee_hit_event), tick == 19 ? 2 : tick == 30);
        assert_int_equal(did(world, TINE_MELEE_SWUNG), tick == 19);
        assert_int_equal(did(world, TINE_MELEE_FINISHED), tick == 60);
    }
    for (int32_t i = 0; i < 4; i++)
        assert_near(lost_by(world, dummies[i]), i < 3, 0);
    arena_destroy(world);
}

TEST(it_hurts_just_those_in_reach_and_arc_with_no_wall_between) {
    tine_random random = tine_random_stream(11, 0);
    int32_t hurt = 0;
    for (int32_t round = 0; round < 12; round++) {
        tine_world *world = arena_create(yaml);
        tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0)), dummies[24];
        float facing = tine_random_between(&random, -3, 3);
        place_of(world, hero)->rotation = tine_quat_from_angles(0, facing, 0);
        yard_block(world, V(-9, 0, 1), V(9, 3, 1.02));
        bool expected[24];
        for (int32_t i = 0; i < 24; i++) {
            float off = ((float)tine_random_below(&random, 180) - 89.5f) * TINE_DEGREE;
            float distance = 0.82f + 0.1f * (float)tine_random_below(&random, 20);
            dummies[i] =
                arena_spawn(world, "dummy", V(distance * sinf(facing + off), 0, distance * cosf(facing + off)));
            expected[i] = fabsf(off) < 60 * TINE_DEGREE && distance < 1.8f + 0.35f &&
                          (distance - 0.35f - 0.005f) * cosf(facing + off) < 1;
        }
        press(world, hero);
        yard_run(world, 60);
        for (int32_t i = 0; i < 24; i++) {
            assert_near(lost_by(world, dummies[i]), expected[i], 0);
            hurt += expected[i];
        }
        arena_destroy(world);
    }
    assert_in_range(hurt, 60, 200);
}

TEST(three_attacks_and_a_spin_and_then_the_chain_starts_again) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0));
    tine_entity ahead = arena_spawn(world, "dummy", V(0, 0, 1.5)), behind = arena_spawn(world, "dummy", V(0, 0, -1.5));
    const float totals[] = {1, 3, 7, 23, 24};
    press(world, hero);
    for (int32_t i = 0; i < 5; i++) {
        assert_copies_keep_step(world, 39);
        assert_near(lost_by(world, ahead), totals[i], 0);
        press(world, hero);
        assert_int_equal(40 + ticks_until(world, TINE_MELEE_WOUND_UP), i == 3 ? 60 : 43); // a spin has no `next`
    }
    assert_near(lost_by(world, behind), 16, 0);
    arena_destroy(world);
}

TEST(a_pause_starts_the_chain_again_and_a_stale_press_is_dropped) {
    for (int32_t wait = 30; wait <= 31; wait++) {
        tine_world *world = arena_create(yaml);
        tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0));
        press(world, hero);
        press(world, hero);
        assert_int_equal(ticks_until(world, TINE_MELEE_FINISHED), 59);
        yard_run(world, wait - 1);
        press(world, hero);
        assert_int_equal(FIRST_EVENT(world, tine_melee_event)->attack.id,
                         NAMED(world, tine_attack, wait == 30 ? "second" : "first").id);
        arena_destroy(world);
    }
}

TEST(a_press_draws_and_then_swings_and_an_idle_blade_is_holstered) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0));
    tine_melee *melee = PART(world, hero, tine_melee);
    melee->stance = TINE_MELEE_HOLSTERED;
    melee->draw_seconds = 1;
    melee->holster_after = 2;
    press(world, hero);
    assert_true(did(world, TINE_MELEE_DREW) && tine_state_playing(world, hero, "draw"));
    assert_false(tine_toggle_blade(world, hero) || tine_blade_in_hand(world, melee));
    yard_run(world, 30);
    assert_true(tine_blade_in_hand(world, melee));
    assert_int_equal(ticks_until(world, TINE_MELEE_WOUND_UP), 30);
    assert_int_equal(ticks_until(world, TINE_MELEE_PUT_AWAY), 60 + 120);
    yard_run(world, 60);
    assert_true(melee->stance == TINE_MELEE_HOLSTERED && !tine_melee_is_busy(world, hero));
    arena_destroy(world);
}

TEST(a_stagger_cancels_the_swing_and_its_chain) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0)), dummy = arena_spawn(world, "dummy", V(0, 0, 1.5));
    tine_start_chain(world, hero, NAMED(world, tine_chain, "sword"));
    yard_run(world, 18);
    tine_land_blow(world, hero, &(tine_blow){.harm = {.damage = 20, .stagger = 1}});
    assert_true(did(world, TINE_MELEE_CANCELLED) && tine_state_playing(world, hero, "stagger"));
    assert_int_equal(RUN_COUNTING(world, 24, tine_melee_event), 0);
    press(world, hero);
    yard_run(world, 200);
    assert_near(lost_by(world, dummy), 1, 0);
    arena_destroy(world);
}

TEST(a_chain_that_a_brain_starts_runs_to_its_end_without_a_gap) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0)), dummy = arena_spawn(world, "dummy", V(0, 0, 1.5));
    assert_true(tine_start_chain(world, hero, NAMED(world, tine_chain, "sword")));
    int32_t ticks = 0;
    for (; tine_attack_of(world, hero) && ticks < 600; ticks++)
        yard_run(world, 1);
    assert_int_equal(ticks, 3 * 43 + 60);
    assert_true(did(world, TINE_MELEE_FINISHED));
    assert_near(lost_by(world, dummy), 23, 0);
    arena_destroy(world);
}

TEST(an_attack_without_a_state_goes_by_its_times_lunges_and_costs_stamina) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0)), dummy = arena_spawn(world, "dummy", V(0, 0, 4));
    tine_ref thrust = NAMED(world, tine_attack, "thrust");
    mover_of(world, hero)->wish = V(1, 0, 0);
    assert_true(tine_start_attack(world, hero, thrust));
    assert_int_equal(ticks_until(world, TINE_MELEE_SWUNG), 13);
    assert_near(lost_by(world, dummy), 10, 0);
    assert_int_equal(ticks_until(world, TINE_MELEE_FINISHED), 17);
    assert_vec3_near(position_of(world, hero), V(0, 0, 2), 0.002);
    assert_true(tine_start_attack(world, hero, thrust));
    assert_false(tine_start_attack(world, hero, thrust));
    arena_destroy(world);
}

TEST(equipment_changes_the_damage_dealt_and_taken) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "mighty", V(0, 0, 0)), dummy = arena_spawn(world, "armoured", V(0, 0, 1.5));
    press(world, hero);
    yard_run(world, 60);
    assert_near(lost_by(world, dummy), (1 + 5) * 2 / 2.0, 0);
    tine_fire(world, hero, NAMED(world, tine_weapon, "pistol"), V(0, 1.2, 9));
    assert_near(lost_by(world, dummy), 6 + (10 + 5) * 2 / 2.0, 0);
    arena_destroy(world);
}

TEST(attacks_that_could_never_hurt_are_refused) {
    assert_arena_refuses(ANIMATIONS "attacks: {a: {animation: figure, state: kut}}", "has no state 'kut'");
    assert_arena_refuses(ANIMATIONS "attacks: {a: {animation: figure, state: idle}}", "loops");
    assert_arena_refuses(ANIMATIONS "attacks: {a: {animation: figure, state: draw}}", "no window called 'hit'");
    assert_arena_refuses("chains: {a: {}}", "attacks");
    assert_arena_refuses("prefabs: {a: {melee: {stance: swinging}}}", "ready or holstered");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blade_hurts_only_in_its_window_and_each_target_once),
        cmocka_unit_test(it_hurts_just_those_in_reach_and_arc_with_no_wall_between),
        cmocka_unit_test(three_attacks_and_a_spin_and_then_the_chain_starts_again),
        cmocka_unit_test(a_pause_starts_the_chain_again_and_a_stale_press_is_dropped),
        cmocka_unit_test(a_press_draws_and_then_swings_and_an_idle_blade_is_holstered),
        cmocka_unit_test(a_stagger_cancels_the_swing_and_its_chain),
        cmocka_unit_test(a_chain_that_a_brain_starts_runs_to_its_end_without_a_gap),
        cmocka_unit_test(an_attack_without_a_state_goes_by_its_times_lunges_and_costs_stamina),
        cmocka_unit_test(equipment_changes_the_damage_dealt_and_taken),
        cmocka_unit_test(attacks_that_could_never_hurt_are_refused),
    };
    return cmocka_run_group_tests(tests, write_figure, NULL);
}
