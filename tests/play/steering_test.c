// Heroes with no animator, whose attacks go by their own times. Warden's tests steer an animated one.
#include "support/arena.h"

#include "tine/outfit.h"
#include "tine/steering.h"

#define BIT(action) (1u << TINE_HERO_##action)
#define GEAR                                                                                                           \
    "weapons: {pistol: {}, rifle: {ammo: round, ammo_per_shot: 2}}\n"                                                  \
    "stats: {haste: {title: Haste, kind: speed}}\n"                                                                    \
    "equipment_slots: {gun: {title: Gun}, feet: {title: Feet}}\n"                                                      \
    "items:\n"                                                                                                         \
    "  pistol: {kind: equipment, slot: gun}\n"                                                                         \
    "  rifle: {kind: equipment, slot: gun}\n"                                                                          \
    "  round: {kind: ammunition}\n"                                                                                    \
    "  boots: {kind: equipment, slot: feet, modifiers: {stat: haste, factor: 1.2}}\n"

static const char yaml[] =
    GEAR "attacks: {cut: {wind_up: 0.2, active: 0.1, recovery: 1}}\n"
         "chains: {sword: {attacks: cut}}\n"
         "prefabs:\n"
         "  walker: {extends: hero, mover: {speed: 2.5}, steering: {}, equipment: {worn: boots}}\n"
         "  knight: {extends: hero, steering: {}, melee: {chain: sword}, dash: {speed: 6}, guard: {}, lock_on: {}}\n"
         "  gunner:\n"
         "    extends: knight\n"
         "    gun: {}\n"
         "    equipment: {}\n"
         "    inventory: {stacks: [{item: pistol}, {item: rifle}, {item: round, count: 5}]}\n"
         "    outfit: {guns: [{item: pistol, weapon: pistol}, {item: rifle, weapon: rifle}]}\n"
         "  gate: {transform: {}, interactable: {mode: remote}}\n";

static tine_world *world;

static tine_entity begin(const char *prefab) {
    world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, prefab, V(0, 0, 0));
    yard_run(world, 2);
    return hero;
}

static void act(tine_input input, int32_t ticks) {
    for (; ticks > 0; ticks--, input.pressed = 0)
        tine_world_tick(world, &input);
}

TEST(a_hero_with_only_a_mover_goes_where_a_bot_means_at_the_speed_of_its_gear) {
    tine_entity hero = begin("walker");
    tine_vec3 view = V(-2, -1, 1), way = V(0.6, 0, -0.8);
    act((tine_input){BIT(AIM) | BIT(BLOCK), BIT(ROLL) | BIT(LOCK) | BIT(INTERACT), .move = tine_move_along(view, way),
                     .aim_direction = view},
        20);
    assert_vec3_near(mover_of(world, hero)->velocity, V(1.8, 0, -2.4), 1e-4);
    mover_of(world, hero)->speed = 5;
    act((tine_input){.move = tine_move_along(view, way), .aim_direction = view}, 20);
    assert_vec3_near(mover_of(world, hero)->velocity, V(3.6, 0, -4.8), 1e-4);
    PART(world, hero, tine_steering)->off = true;
    act((tine_input){.move = {0, 1}}, 20);
    assert_vec3_near(mover_of(world, hero)->velocity, V(0, 0, 0), 0);
    arena_destroy(world);
}

TEST(a_roll_or_a_block_waits_for_the_blow_and_then_cuts_the_recovery_short) {
    for (int32_t rolls = 0; rolls < 2; rolls++) {
        tine_entity hero = begin("knight");
        act((tine_input){.pressed = BIT(ATTACK)}, 7);
        assert_near(tine_seconds_to_hit(world, hero), 0.1, 1e-6);
        tine_input second = {.held = rolls ? 0 : BIT(BLOCK), .pressed = rolls ? BIT(ROLL) : 0};
        act(second, 12);
        assert_non_null(tine_attack_of(world, hero));
        act((tine_input){.held = second.held}, 1);
        assert_null(tine_attack_of(world, hero));
        assert_int_equal(PART(world, hero, tine_dash)->dashing, rolls);
        assert_int_equal(PART(world, hero, tine_guard)->up, !rolls);
        assert_copies_keep_step(world, 30);
        arena_destroy(world);
    }
}

TEST(a_wind_up_is_drawn_to_the_nearest_enemy_ahead_and_to_none_behind) {
    tine_entity hero = begin("knight"), ahead = arena_spawn(world, "dummy", V(1.8, 0, 2.4));
    tine_entity behind = arena_spawn(world, "dummy", V(0, 0, -1));
    act((tine_input){.pressed = BIT(ATTACK)}, 20);
    assert_vec3_near(position_of(world, hero), V(0.6 * 1.55, 0, 0.8 * 1.55), 0.02); // 3 m, less the gap and its radius
    assert_near(lost_by(world, ahead), 10, 0);
    assert_near(lost_by(world, behind), 0, 0);
    arena_destroy(world);
}

TEST(going_back_from_no_gun_takes_the_last) {
    tine_entity hero = begin("gunner");
    assert_true(tine_next_gun(world, hero, -1));
    assert_int_equal(tine_gun_in_hand(world, hero), 1);
    arena_destroy(world);
}

TEST(the_worn_gun_fires_while_aiming_and_the_next_comes_round) {
    tine_entity hero = begin("gunner");
    assert_int_equal(tine_gun_in_hand(world, hero), -1);
    for (int32_t i = 0; i < 4; i++) {
        assert_true(tine_next_gun(world, hero, 1));
        assert_int_equal(tine_gun_in_hand(world, hero), i % 2);
    }
    yard_run(world, 1);
    act((tine_input){BIT(AIM), BIT(ATTACK), .aim_direction = {0, 0, 1}}, 1);
    assert_int_equal(FIRST_EVENT(world, tine_fire_event)->weapon.id, NAMED(world, tine_weapon, "rifle").id);
    assert_null(tine_attack_of(world, hero));
    assert_int_equal(tine_shots_left(world, hero, 1), 1);
    assert_int_equal(tine_shots_left(world, hero, 0), -1);
    arena_destroy(world);
    assert_arena_refuses(
        GEAR "prefabs: {odd: {outfit: {guns: [{item: pistol, weapon: pistol}, {item: boots, weapon: rifle}]}}}",
        "one slot");
}

TEST(the_rules_switch_a_remote_thing_once) {
    tine_entity gate = begin("gate");
    tine_switch(world, gate, true);
    tine_switch(world, gate, true);
    assert_true(PART(world, gate, tine_interactable)->on);
    assert_int_equal(TINE_COUNT(world, tine_interact_event), 1);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hero_with_only_a_mover_goes_where_a_bot_means_at_the_speed_of_its_gear),
        cmocka_unit_test(a_roll_or_a_block_waits_for_the_blow_and_then_cuts_the_recovery_short),
        cmocka_unit_test(a_wind_up_is_drawn_to_the_nearest_enemy_ahead_and_to_none_behind),
        cmocka_unit_test(going_back_from_no_gun_takes_the_last),
        cmocka_unit_test(the_worn_gun_fires_while_aiming_and_the_next_comes_round),
        cmocka_unit_test(the_rules_switch_a_remote_thing_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
