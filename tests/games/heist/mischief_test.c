// A traveller who does what the bots never would.
#include "trip.h"

#include <tine/flat.h>

static tine_random dice;

static float any(float low, float high) {
    return tine_random_between(&dice, low, high);
}

static tine_entity hand_over(const char *name) {
    tine_entity thing = put_artefact(name, tine_raised(hero_position(world), 1), 1e6f);
    take(thing, TINE_RIGHT_HAND);
    return thing;
}

static const char *any_artefact(void) {
    const hoard *all = &TINE_SETUP(world, setup)->hoard;
    return tine_data_name(data, all->artefacts[tine_random_below(&dice, all->artefact_count)].id);
}

static int32_t obey(tine_intent intent, tine_hand_order order) {
    int32_t ticks = 0;
    for (intent.hands[TINE_RIGHT_HAND] = order;
         tine_held_by(world, hero, TINE_RIGHT_HAND).generation && ticks < 8 * SECOND; ticks++) {
        intend(intent, 1);
        TINE_EACH_EVENT (world, tine_shift_event, shift)
            intent.hands[TINE_RIGHT_HAND].point = tine_vec3_add(intent.hands[TINE_RIGHT_HAND].point, shift->offset);
    }
    return ticks;
}

TEST(no_throw_passes_a_wall_or_the_rubble) {
    LOAD(NO_GUARDIANS, "raid_seconds=3600", "expeditions.0.maze.width=1", "expeditions.0.maze.depth=1");
    start_raid(1);
    dice = tine_random_stream(1, 0);
    for (int32_t round = 0; round < 40; round++) {
        put_hero_in(hall_cell(world), V(0, 0, -2), 0);
        tine_entity thing = hand_over(any_artefact());
        tine_intent intent = {{0, 1}, .yaw = round % 2 ? TINE_PI : any(-3, 3), any(-0.6f, 1.2f)};
        intend(intent, (int32_t)any(10, 90));
        obey(intent, (tine_hand_order){TINE_ORDER_THROW, .speed = 12});
        stand(2 * SECOND);
        tine_vec3 at = tine_vec3_sub(tine_body_center(world, thing), tine_cell_center(world, hall_cell(world)));
        assert_true(at.y > 0 && at.y < 4 && fabsf(at.x) < 5 && fabsf(at.z) < 5);
        tine_destroy(world, thing);
    }
}

TEST(no_throw_leaves_the_porch) {
    LOAD(NO_GUARDIANS);
    start_in_museum(1, NULL);
    reach_phase(ON_PORCH);
    for (int32_t round = 0; round < 8; round++) {
        float yaw = (float)round * TINE_PI / 4;
        put_hero_in(porch_cell(world), V(0, 0, -2.5), yaw);
        tine_entity thing = hand_over("clay_jug");
        tine_intent intent = {.yaw = yaw, 1.05f};
        intend(intent, SECOND / 2);
        obey(intent, (tine_hand_order){TINE_ORDER_THROW, .speed = 12});
        stand(4 * SECOND);
        require(tine_alive(world, thing));
        tine_vec3 at = tine_vec3_sub(tine_body_center(world, thing), tine_cell_center(world, porch_cell(world)));
        assert_true(at.y > 0 && at.y < 5 && fabsf(at.x) < 6.5f && at.z > -6.5f && at.z < 3);
        tine_destroy(world, thing);
    }
}

TEST(what_is_dropped_in_a_door_as_the_origin_shifts_pays_for_its_fall_alone) {
    LOAD(NO_GUARDIANS, "expeditions.0.maze.width=1", "expeditions.0.maze.depth=2");
    start_raid(1);
    for (int32_t lead = 1; lead < 32; lead += 3) {
        put_hero_in(hall_cell(world), V(0, 0, 3), 0);
        tine_vec3 door = tine_vec3_add(tine_cell_center(world, hall_cell(world)), V(0.5f, 1.25f, 7));
        tine_entity mask = put_artefact("golden_mask", door, 1000);
        tine_world *unshifted = tine_world_fork(world);
        stand(lead);
        put_hero_in((tine_cell){0, 1}, V(0, 0, -3), 0);
        stand(SECOND);
        for (int32_t tick = 0; tick < 2 * SECOND; tick++)
            tine_world_tick(unshifted, &(tine_input){0});
        assert_true(TINE_STATE_OF(world, tine_physics)->origin_z != TINE_STATE_OF(unshifted, tine_physics)->origin_z);
        // From 1.25 m it lands at 4.95 m/s, less a little to the air: 3.1 above its safe speed, at 95 each.
        assert_near(worth_of(world, mask), 1000 - 295, 8);
        assert_near(worth_of(world, mask), worth_of(unshifted, mask), 1);
        tine_world_destroy(unshifted);
        tine_destroy(world, mask);
    }
}

TEST(the_scanner_comes_through_the_museums_gate_and_a_copy_does_not) {
    LOAD(NO_GUARDIANS);
    start_in_museum(1, NULL);
    tine_entity scanner = tine_rows_of(world, &gear_type).entities[0];
    tine_vec3 table = tine_flat(TINE_GET(world, scanner, tine_transform)->position);
    put_hero(tine_vec3_add(table, V(0, 0, -1.2f)), 0);
    take(scanner, TINE_LEFT_HAND);
    tine_entity copy = hand_over("replica");
    put_hero(TINE_GET(world, tine_rows_of(world, &gate_type).entities[0], tine_transform)->position, 0);
    stand(2 * SECOND);
    assert_int_equal(now->phase, ON_PORCH);
    assert_true(tine_same(tine_held_by(world, hero, TINE_LEFT_HAND), scanner) && !tine_alive(world, copy));
}

TEST(setting_down_is_prompt_and_harmless_wherever_one_pushes) {
    LOAD(NO_GUARDIANS, "raid_seconds=3600");
    start_raid(1);
    for (int32_t round = 0; round < 90; round++) {
        dice = tine_random_stream((uint64_t)round, 0);
        put_hero_in((tine_cell){round % 4, round / 4 % 3}, V(0, 0, 2.2), 0);
        const char *name = any_artefact();
        tine_entity thing = hand_over(name);
        tine_intent intent = {{0, 1}, .yaw = any(-3.1f, 3.1f), any(-1.2f, 0)};
        intend(intent, (int32_t)any(20, 200));
        intent.move.y = round % 3 > 0 ? 1.0f : 0.0f;
        tine_pose head = tine_vr_head(world, hero);
        tine_vec3 point = head.position, spot;
        tine_sweep_point(world, &point, tine_pose_within(head, (tine_pose){V(0, 0, 3), TINE_NO_ROTATION}).position,
                         (tine_filter){.skip = {hero, thing}}, NULL);
        require(tine_puppet_spot(world, hero, TINE_RIGHT_HAND, point, &spot));
        assert_true(obey(intent, (tine_hand_order){TINE_ORDER_SET_DOWN, .point = spot}) < 200);
        stand(20);
        assert_int_equal(worth_of(world, thing), 1000000);
        tine_destroy(world, thing);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_throw_passes_a_wall_or_the_rubble),
        cmocka_unit_test(no_throw_leaves_the_porch),
        cmocka_unit_test(what_is_dropped_in_a_door_as_the_origin_shifts_pays_for_its_fall_alone),
        cmocka_unit_test(the_scanner_comes_through_the_museums_gate_and_a_copy_does_not),
        cmocka_unit_test(setting_down_is_prompt_and_harmless_wherever_one_pushes),
    };
    return cmocka_run_group_tests(tests, NULL, end_trip);
}
