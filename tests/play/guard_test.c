#include "support/arena.h"

#include "tine/guard.h"
#include "tine/melee.h"
#include "tine/weapon.h"

static const char yaml[] = "statuses: {burn: {duration: 1, damage_per_second: 1}}\n"
                           "weapons: {rifle: {pierce: 3, harm: {damage: 20, status: burn, knock_back: 1}}}\n"
                           "attacks:\n"
                           "  cut: {harm: {damage: 20}}\n"
                           "  smash: {steady: true, harm: {damage: 20, unblockable: true}}\n"
                           "prefabs:\n"
                           "  knight: {extends: hero, guard: {}, stamina: {}, poise: {max: 25}}\n"
                           "  fencer: {extends: knight, guard: {parry_seconds: 0.1}}\n"
                           "  ogre: {extends: dummy, poise: {max: 250}}\n";

static tine_entity blocker(tine_world *world) {
    tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0));
    PART(world, hero, tine_guard)->raise = true;
    yard_run(world, 2);
    return hero;
}

static tine_blow_result strike_from(tine_world *world, tine_entity target, float degrees, float damage) {
    tine_vec3 direction = V(-sinf(degrees * TINE_DEGREE), 0, -cosf(degrees * TINE_DEGREE));
    return tine_land_blow(world, target, &(tine_blow){{.damage = damage, .stagger = 1}, .direction = direction});
}

TEST(it_covers_its_arc_whichever_way_it_faces) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = blocker(world);
    tine_random random = tine_random_stream(4, 0);
    for (int32_t round = 0; round < 300; round++) {
        float facing = tine_random_between(&random, -180, 180), off = (float)tine_random_below(&random, 360) - 179.5f;
        place_of(world, hero)->rotation = tine_quat_from_angles(0, facing * TINE_DEGREE, 0);
        assert_int_equal(strike_from(world, hero, facing + off, 0.01f),
                         fabsf(off) < 70 ? TINE_BLOW_BLOCKED : TINE_BLOW_HURT);
    }
    arena_destroy(world);
}

TEST(it_absorbs_shots_and_blades_alike_at_a_cost_but_not_the_unblockable) {
    tine_world *world = arena_create(yaml);
    tine_entity enemy = arena_spawn(world, "dummy", V(0, 0, 1.5)), behind = arena_spawn(world, "hero", V(0, 0, -5));
    place_of(world, enemy)->rotation = tine_quat_from_angles(0, TINE_PI, 0);
    tine_entity hero = blocker(world);
    tine_fire(world, enemy, NAMED(world, tine_weapon, "rifle"), V(0, 1.2, -9));
    assert_int_equal(FIRST_EVENT(world, tine_shot_event)->result, TINE_BLOW_BLOCKED);
    tine_start_attack(world, enemy, NAMED(world, tine_attack, "cut"));
    assert_int_equal(RUN_COUNTING(world, 42, tine_block_event), 1);
    assert_near(lost_by(world, hero) + lost_by(world, behind), 0, 0);
    assert_near(tine_stamina_share(world, hero), 0.4, 1e-6);
    assert_near(position_of(world, hero).z, -0.5, 0.002);
    tine_start_attack(world, enemy, NAMED(world, tine_attack, "smash"));
    yard_run(world, 42);
    assert_near(lost_by(world, hero), 20, 0);
    arena_destroy(world);
}

TEST(at_zero_stamina_the_blocker_is_stunned_takes_no_input_and_is_open) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = blocker(world);
    assert_int_equal(strike_from(world, hero, 0, 60), TINE_BLOW_BLOCKED);
    assert_true(tine_can_act(world, hero));
    yard_run(world, 1);
    assert_int_equal(strike_from(world, hero, 0, 60), TINE_BLOW_BLOCKED);
    assert_true(FIRST_EVENT(world, tine_block_event)->broke);
    assert_near(FIRST_EVENT(world, tine_stagger_event)->seconds, 1.5, 0);
    assert_int_equal(strike_from(world, hero, 0, 30), TINE_BLOW_HURT);
    assert_near(lost_by(world, hero), 30, 0);
    assert_copies_keep_step(world, 10);
    for (int32_t tick = 10; tick < 90; tick++) {
        mover_of(world, hero)->wish = V(1, 0, 0);
        mover_of(world, hero)->jump = true;
        assert_false(tine_start_attack(world, hero, NAMED(world, tine_attack, "cut")));
        yard_run(world, 1);
        assert_false(PART(world, hero, tine_guard)->up);
    }
    assert_vec3_near(position_of(world, hero), V(0, 0, 0), 0.002);
    yard_run(world, 1);
    assert_true(PART(world, hero, tine_guard)->up);
    arena_destroy(world);
}

TEST(holding_it_up_may_drain_and_some_damage_may_get_through) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = blocker(world);
    tine_guard *guard = PART(world, hero, tine_guard);
    guard->drain = 35;
    guard->damage_share = 0.25f;
    assert_int_equal(strike_from(world, hero, 0, 20), TINE_BLOW_BLOCKED);
    assert_near(lost_by(world, hero), 5, 0);
    assert_int_equal(RUN_COUNTING(world, 119, tine_stagger_event), 0); // 70 is left, for 2 s
    assert_int_equal(RUN_COUNTING(world, 1, tine_stagger_event), 1);
    arena_destroy(world);
}

// Returns whether a cut from `enemy`, which starts `early` ticks before the guard rises, was parried.
static bool meet_cut(tine_world *world, tine_entity hero, tine_entity enemy, int32_t early) {
    place_of(world, enemy)->rotation = tine_quat_from_angles(0, TINE_PI, 0);
    PART(world, hero, tine_guard)->raise = false;
    yard_run(world, 120);
    tine_start_attack(world, enemy, NAMED(world, tine_attack, "cut"));
    yard_run(world, early);
    PART(world, hero, tine_guard)->raise = true;
    for (int32_t tick = 0; RUN_COUNTING(world, 1, tine_block_event) == 0; tick++)
        require(tick < 60);
    return FIRST_EVENT(world, tine_block_event)->parried;
}

TEST(a_guard_raised_at_the_last_moment_is_free_and_throws_back_all_but_the_mighty) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "fencer", V(0, 0, 0)), enemy = arena_spawn(world, "dummy", V(0, 0, 1.5));
    const tine_attack *cut = TINE_LOOK_UP(world, tine_attack, NAMED(world, tine_attack, "cut"));
    int32_t late = tine_ticks(world, cut->wind_up) - 3;
    assert_true(meet_cut(world, hero, enemy, late));
    assert_copies_keep_step(world, 2);
    assert_true(tine_is_reeling(world, enemy) && tine_stamina_share(world, hero) == 1);
    assert_false(meet_cut(world, hero, enemy, 0));
    yard_run(world, 2);
    assert_false(tine_is_reeling(world, enemy));
    assert_near(tine_stamina_share(world, hero), 0.7, 1e-6);
    tine_destroy(world, enemy);
    enemy = arena_spawn(world, "ogre", V(0, 0, 1.5));
    assert_true(meet_cut(world, hero, enemy, late));
    yard_run(world, 2);
    assert_true(!tine_is_reeling(world, enemy) && PART(world, enemy, tine_poise)->lost == 100);
    arena_destroy(world);
}

TEST(pumping_the_guard_does_not_keep_a_parry_ready) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "fencer", V(0, 0, 0));
    for (int32_t i = 0; i < 21; i++) {
        PART(world, hero, tine_guard)->raise = i % 2 == 0;
        yard_run(world, 3);
    }
    assert_int_equal(strike_from(world, hero, 0, 20), TINE_BLOW_BLOCKED);
    assert_near(tine_stamina_share(world, hero), 0.7, 1e-6);
    arena_destroy(world);
}

TEST(no_guard_holds_during_a_swing) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = blocker(world);
    tine_start_attack(world, hero, NAMED(world, tine_attack, "cut"));
    assert_int_equal(strike_from(world, hero, 0, 1), TINE_BLOW_HURT);
    yard_run(world, 43);
    assert_int_equal(strike_from(world, hero, 0, 1), TINE_BLOW_BLOCKED);
    arena_destroy(world);
}

TEST(blows_in_quick_succession_break_poise_and_none_prolongs_the_stagger) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "knight", V(0, 0, 0));
    strike_from(world, hero, 0, 15);
    yard_run(world, 120);
    strike_from(world, hero, 0, 15);
    assert_false(tine_is_reeling(world, hero));
    yard_run(world, 119);
    strike_from(world, hero, 0, 10);
    yard_run(world, 23);
    assert_true(tine_is_reeling(world, hero));
    strike_from(world, hero, 0, 30);
    yard_run(world, 1);
    assert_true(tine_can_act(world, hero));
    tine_start_attack(world, hero, NAMED(world, tine_attack, "smash"));
    strike_from(world, hero, 0, 26);
    assert_false(tine_is_reeling(world, hero));
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_covers_its_arc_whichever_way_it_faces),
        cmocka_unit_test(it_absorbs_shots_and_blades_alike_at_a_cost_but_not_the_unblockable),
        cmocka_unit_test(at_zero_stamina_the_blocker_is_stunned_takes_no_input_and_is_open),
        cmocka_unit_test(holding_it_up_may_drain_and_some_damage_may_get_through),
        cmocka_unit_test(a_guard_raised_at_the_last_moment_is_free_and_throws_back_all_but_the_mighty),
        cmocka_unit_test(pumping_the_guard_does_not_keep_a_parry_ready),
        cmocka_unit_test(no_guard_holds_during_a_swing),
        cmocka_unit_test(blows_in_quick_succession_break_poise_and_none_prolongs_the_stagger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
