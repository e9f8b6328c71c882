#include "support/gallery.h"

TEST(a_thing_pushed_at_a_wall_for_ten_seconds_never_passes_through) {
    gallery it = gallery_create();
    yard_block(it.world, V(-5, 0, 0.8), V(5, 3, 0.82));
    tine_entity die = hand_over(&it, "die", V(0, 1.2, 0.45));
    move_hand(&it, V(0, 0, 0.6), SECOND);
    for (int32_t tick = 0; tick < 10 * SECOND; tick++) {
        float time = (float)tick / SECOND;
        it.input.right_hand = at(0.3f * tine_sin(3 * time), 1.2, 1.05f + 0.2f * tine_sin(9 * time));
        it.input.move.y = tick > 5 * SECOND ? 1.0f : 0.0f;
        run(&it, 1);
        assert_true(center_of(&it, die).z < 0.72f);
    }
    assert_true(holds(&it, TINE_RIGHT_HAND, die));
    assert_int_equal(it.damages, 0);
    gallery_destroy(&it);
}

TEST(a_thing_dashed_against_a_wall_is_harmed_and_felt) {
    gallery it = gallery_create();
    yard_block(it.world, V(-5, 0, 1), V(5, 3, 1.2));
    tine_entity die = hand_over(&it, "die", V(0, 1.2, 0.4));
    move_hand(&it, V(0, 0, 4), 12);
    run(&it, 20);
    assert_near(1000 - value_of(&it, die), 300, 15);
    assert_int_equal(it.deeds[TINE_HAND_BUMPED], 1);
    gallery_destroy(&it);
}

TEST(a_thing_stuck_too_far_behind_is_let_go) {
    gallery it = gallery_create();
    yard_block(it.world, V(-5, 0, 0.8), V(5, 3, 1));
    tine_entity crate = hand_over(&it, "crate", V(0, 1.2, 0.5));
    move_hand(&it, V(0, 0, 1), 2 * SECOND);
    assert_false(holds(&it, TINE_RIGHT_HAND, crate));
    assert_true(center_of(&it, crate).z < 0.8f);
    gallery_destroy(&it);
}

TEST(a_minute_of_walking_turning_and_teleporting_in_a_passage_costs_nothing) {
    gallery it = gallery_create();
    yard_block(it.world, V(-2, 0, -50), V(-1, 3, 50));
    yard_block(it.world, V(1, 0, -50), V(2, 3, 50));
    for (int32_t z = -45; z < 45; z += 3) // door posts
        yard_block(it.world, V(z % 2 ? -1 : 0.6, 0, z + 1.3), V(z % 2 ? -0.6 : 1, 3, z + 1.6));
    tine_entity vase = hand_over(&it, "vase", V(-0.3, 1.1, 0.5));
    it.input.left_hand = at(0.2, 1.2, 0.2);
    tine_random random = tine_random_stream(1, 0);
    float walked = 0;
    for (int32_t tick = 0; tick < 60 * SECOND; tick++) {
        if (tick % 40 == 0) {
            it.input.move = (tine_vec2){tine_random_between(&random, -0.5f, 0.5f), 1};
            it.input.look.x = (float)(tine_random_below(&random, 5) - 2) * TINE_PI / 4;
        }
        it.input.held &= ~(1u << TINE_ACTION_TELEPORT);
        it.input.held |= (uint32_t)(tick % 130 > 120) << TINE_ACTION_TELEPORT;
        it.input.right_hand.position.y = 1.1f + 0.05f * tine_sin((float)tick / 10);
        tine_vec3 from = position_of(it.world, it.player);
        run(&it, 1);
        walked += tine_flat_distance(from, position_of(it.world, it.player));
        assert_true(holds(&it, TINE_RIGHT_HAND, vase) && fabsf(center_of(&it, vase).x) < 1);
    }
    assert_true(walked > 60);
    assert_near(value_of(&it, vase), 1000, 0);
    gallery_destroy(&it);
}

TEST(a_flick_of_the_wrist_throws_along_the_tangent_however_the_rig_is_turned) {
    for (int32_t turned = 0; turned < 2; turned++) {
        gallery it =
            gallery_with("prefabs:\n  mace: {transform: {}, grabbable: {has_grip: true, grip_position: [0, 0, -0.5]},\n"
                         "    body: {motion: dynamic, layer: prop, mass: 1, shape: {size: [0.1, 0.1, 1.1]}}}\n");
        it.input.look.x = (float)turned * TINE_PI;
        tine_entity mace = hand_over(&it, "mace", V(0, 1.3, 0.4));
        run(&it, SECOND);
        for (int32_t tick = -30; tick <= 0; tick++) { // it ends pointing ahead
            it.input.right_hand.rotation = tine_quat_from_yaw(10.0f * (float)tick / SECOND);
            run(&it, tick == -30 ? SECOND : 1);
        }
        grip(&it, TINE_RIGHT_HAND, false);
        run(&it, 1);
        assert_vec3_near(tine_flat(body_of(it.world, mace)->velocity), V(turned ? -5 : 5, 0, 0), 0.25);
        assert_near(body_of(it.world, mace)->spin.y, 10, 0.5);
        gallery_destroy(&it);
    }
}

TEST(letting_go_gives_the_walk_but_no_turn_or_teleport) {
    for (int32_t way = 0; way < 4; way++) {
        gallery it = gallery_create();
        tine_entity crate = hand_over(&it, "crate", V(-0.3, 1.2, 0.5));
        it.input.move.y = way == 1 ? 1.0f : 0.0f;
        it.input.left_hand = at(0.2, 1.2, 0.2);
        it.input.held |= (uint32_t)(way == 3) << TINE_ACTION_TELEPORT;
        run(&it, 30);
        it.input.look.x = way == 2 ? TINE_PI / 2 : 0;
        it.input.held &= ~(1u << TINE_ACTION_TELEPORT);
        run(&it, 1);
        assert_vec3_near(center_of(&it, crate), tine_vr_hand(it.world, it.player, TINE_RIGHT_HAND).position, 0.01);
        grip(&it, TINE_RIGHT_HAND, false);
        run(&it, 1);
        assert_vec3_near(body_of(it.world, crate)->velocity, V(0, -10.0 / SECOND, way == 1 ? 3 : 0), 0.03);
        gallery_destroy(&it);
    }
}

TEST(nothing_is_grabbed_through_a_wall) {
    gallery it = gallery_create();
    tine_entity wall = yard_block(it.world, V(-5, 0, 0.4), V(5, 3, 0.42));
    pedestal(&it, 0, 0.7);
    tine_entity die = put(&it, "die", V(0, 1.1, 0.62));
    for (int32_t step = 0; step < 40; step++) {
        it.input.right_hand = at(0, 1.1, 0.2 + step * 0.015);
        it.input.head = at(0, 1.65, step * 0.02);
        grip(&it, TINE_RIGHT_HAND, step % 2);
        run(&it, 2);
    }
    assert_int_equal(it.deeds[TINE_HAND_GRABBED] + it.deeds[TINE_HAND_PULLED], 0);
    tine_destroy(it.world, wall);
    it.input.head = at(0, 1.65, 0);
    it.input.right_hand = at(0, 1.1, 0.62);
    run(&it, 2);
    assert_true(holds(&it, TINE_RIGHT_HAND, die));
    gallery_destroy(&it);
}

TEST(a_heavy_thing_lags_and_a_light_one_does_not) {
    const float masses[] = {1, 30};
    for (int32_t i = 0; i < 2; i++) {
        gallery it = gallery_create();
        tine_entity crate = hand_over(&it, "crate", V(-0.3, 1.2, 0.5));
        body_of(it.world, crate)->mass = masses[i];
        move_hand(&it, V(3, 0, 0), 12);
        // 300 N takes 30 kg 0.2 m in 0.2 s, while the hand goes 0.6 m.
        assert_near(0.3 - center_of(&it, crate).x, i ? 0.4 : 0, 0.03);
        run(&it, SECOND);
        assert_vec3_near(center_of(&it, crate), V(0.3, 1.2, 0.5), 0.005);
        gallery_destroy(&it);
    }
}

TEST(kinematic_and_instant_things_follow_exactly_and_come_back_out_of_walls) {
    for (tine_grab_mode mode = TINE_GRAB_KINEMATIC; mode <= TINE_GRAB_INSTANT; mode++) {
        gallery it = gallery_with(mode == TINE_GRAB_KINEMATIC
                                      ? "prefabs: {it: {transform: {}, grabbable: {mode: kinematic}, body: {motion: "
                                        "dynamic, layer: prop, mass: 500, shape: {size: [0.2, 0.2, 0.2]}}}}"
                                      : "prefabs: {it: {transform: {}, grabbable: {mode: instant}, body: {motion: "
                                        "dynamic, layer: prop, mass: 500, shape: {size: [0.2, 0.2, 0.2]}}}}");
        yard_block(it.world, V(-5, 0, 1.5), V(5, 3, 2));
        tine_entity thing = hand_over(&it, "it", V(-0.5, 1.2, 0.5)), loose = put(&it, "crate", V(0, 1.2, 0.5));
        body_of(it.world, loose)->gravity_scale = 0;
        move_hand(&it, V(3, 0, 0), 10);
        assert_vec3_near(center_of(&it, thing), V(0, 1.2, 0.5), 0.001);
        assert_int_equal(body_of(it.world, loose)->velocity.x > 2.5f, mode == TINE_GRAB_KINEMATIC);
        move_hand(&it, V(0, 0, 3), 25);
        assert_vec3_near(center_of(&it, thing), V(0, 1.2, 1.75), 0.001);
        grip(&it, TINE_RIGHT_HAND, false);
        run(&it, 1);
        assert_near(FIRST_EVENT(it.world, tine_hand_event)->speed, 3, 0.01);
        run(&it, 2 * SECOND);
        assert_true(center_of(&it, thing).z < 1.42f && center_of(&it, thing).y < 0.15f);
        gallery_destroy(&it);
    }
}

TEST(two_hands_steer_a_thing_and_pass_it_on) {
    gallery it = gallery_with("prefabs: {bar: {transform: {}, grabbable: {}, body: {motion: dynamic, layer: prop, "
                              "mass: 2, shape: {size: [0.8, 0.05, 0.05]}}}}");
    tine_entity bar = hand_over(&it, "bar", V(0, 1.2, 0.5));
    it.input.left_hand = at(0.3, 1.2, 0.5);
    run(&it, 1);
    grip(&it, TINE_LEFT_HAND, true);
    run(&it, 1);
    assert_true(holds(&it, TINE_LEFT_HAND, bar) && holds(&it, TINE_RIGHT_HAND, bar));
    for (int32_t tick = 1; tick <= 30; tick++) {
        float angle = (float)tick / 30 * TINE_PI / 2;
        it.input.left_hand = at(0.3f * tine_cos(angle), 1.2f + 0.3f * tine_sin(angle), 0.5);
        run(&it, 1);
    }
    assert_vec3_near(tine_transform_point(place_of(it.world, bar), V(0.4, 0, 0)), V(0, 1.6, 0.5), 0.02);
    grip(&it, TINE_RIGHT_HAND, false);
    run(&it, SECOND);
    assert_true(holds(&it, TINE_LEFT_HAND, bar) && !holds(&it, TINE_RIGHT_HAND, bar));
    assert_vec3_near(tine_transform_point(place_of(it.world, bar), V(0.4, 0, 0)), V(0, 1.6, 0.5), 0.02);
    gallery_destroy(&it);
}

TEST(a_one_handed_thing_goes_to_the_second_hand_by_its_grip) {
    gallery it = gallery_with("prefabs:\n  torch: {transform: {}, body: {motion: dynamic, layer: prop, mass: 1, shape: "
                              "{size: [0.05, 0.5, 0.05]}},\n"
                              "    grabbable: {two_handed: false, has_grip: true, grip_position: [0, -0.2, 0]}}\n");
    tine_entity torch = hand_over(&it, "torch", V(0, 1.2, 0.5));
    it.input.left_hand = at(0.08, 1.5, 0.5);
    run(&it, 30);
    assert_vec3_near(center_of(&it, torch), V(0, 1.4, 0.5), 0.005);
    grip(&it, TINE_LEFT_HAND, true);
    run(&it, 30);
    assert_true(holds(&it, TINE_LEFT_HAND, torch) && !holds(&it, TINE_RIGHT_HAND, torch));
    assert_vec3_near(center_of(&it, torch), V(0.08, 1.7, 0.5), 0.005);
    gallery_destroy(&it);
}

TEST(a_force_grab_brings_a_thing_off_its_pedestal_unharmed) {
    gallery it = gallery_create();
    pedestal(&it, 0, 2.5);
    tine_entity vase = put(&it, "vase", V(0, 1, 2.6)), beside = put(&it, "vase", V(0.17, 1, 2.4));
    put(&it, "vase", V(-0.5, 0, 4));
    const double misses[] = {-25, -8};
    for (int32_t i = 0; i < 2; i++) {
        it.input.right_hand = (tine_pose){V(0, 0.9, 0.4), tine_quat_from_yaw((float)misses[i] * TINE_DEGREE)};
        run(&it, 10);
        assert_true(tine_same(PART(it.world, it.player, tine_hands)->right.offer, i ? vase : (tine_entity){0}));
    }
    grip(&it, TINE_RIGHT_HAND, true);
    run(&it, 10);
    assert_true(PART(it.world, vase, tine_grabbable)->flying);
    copy_from_here(&it);
    run(&it, 35);
    assert_int_equal(it.deeds[TINE_HAND_PULLED], 1);
    assert_int_equal(it.deeds[TINE_HAND_GRABBED], 1);
    run(&it, SECOND);
    assert_vec3_near(center_of(&it, vase), V(0, 0.9, 0.4), 0.12);
    assert_vec3_near(center_of(&it, beside), V(0.17, 1.15, 2.4), 0.01);
    assert_int_equal(it.damages, 0);
    gallery_destroy(&it);
}

TEST(a_held_thing_does_not_push_its_holder_and_a_dropped_one_needs_a_new_grip) {
    gallery it = gallery_create();
    tine_entity crate = hand_over(&it, "crate", V(0, 1.2, 0.5));
    it.input.move.y = 1;
    move_hand(&it, V(0, 0, -0.3), SECOND);
    assert_vec3_near(position_of(it.world, it.player), V(0, 0, 3 - 0.065), 0.02);
    it.input.move.y = 0;
    run(&it, 10);
    tine_hand_drop(it.world, it.player, TINE_RIGHT_HAND);
    run(&it, SECOND);
    assert_near(center_of(&it, crate).y, 0.1, 0.01);
    it.input.move.y = -1;
    run(&it, SECOND);
    assert_int_equal(body_of(it.world, crate)->ignore_count, 0);
    gallery_destroy(&it);
}

TEST(a_swing_goes_on_through_a_shift_of_the_origin_a_fork_and_a_save) {
    gallery it = gallery_create();
    tine_entity die = hand_over(&it, "die", V(-0.5, 1.2, 0.5));
    it.input.move.y = 1;
    run(&it, 20);
    move_hand(&it, V(2, 0, 0), 10);
    tine_shift_origin(it.world, 16, 0, -32);
    copy_from_here(&it);
    move_hand(&it, V(2, 0, 0), 1);
    assert_vec3_near(center_of(&it, die), tine_vr_hand(it.world, it.player, TINE_RIGHT_HAND).position, 0.002);
    grip(&it, TINE_RIGHT_HAND, false);
    run(&it, 1);
    assert_vec3_near(tine_flat(body_of(it.world, die)->velocity), V(2, 0, 3), 0.02);
    run(&it, SECOND);
    assert_true(it.damages > 0);
    gallery_destroy(&it);
}

TEST(a_relocation_brings_along_what_is_held) {
    gallery it = gallery_create();
    yard_block(it.world, V(-50, 0, 5), V(50, 3, 6));
    yard_block(it.world, V(40.4, 0, 20), V(41, 3, 40));
    tine_entity die = hand_over(&it, "die", V(0, 1.2, 0.7));
    tine_vr_relocate(it.world, it.player, V(40, 0, 30), TINE_PI / 2);
    assert_true(tine_flat_distance(center_of(&it, die), V(40, 0, 30)) < 0.3f);
    run(&it, 2 * SECOND);
    assert_vec3_near(center_of(&it, die), V(40.3, 1.2, 30), 0.03);
    assert_true(holds(&it, TINE_RIGHT_HAND, die));
    assert_int_equal(it.damages, 0);
    gallery_destroy(&it);
}

TEST(an_empty_record_drops_nothing) {
    gallery it = gallery_create();
    tine_entity die = hand_over(&it, "die", V(0, 1.2, 0.5));
    it.input = (tine_input){0};
    run(&it, SECOND);
    assert_vec3_near(center_of(&it, die), V(0, 1.2, 0.5), 0.01);
    gallery_destroy(&it);
}

TEST(a_thing_or_a_holder_may_vanish) {
    gallery it = gallery_create();
    tine_destroy(it.world, hand_over(&it, "die", V(0, 1.2, 0.5)));
    grip(&it, TINE_RIGHT_HAND, false);
    tine_entity crate = hand_over(&it, "crate", V(0, 1.2, 0.5));
    tine_destroy(it.world, it.player);
    run(&it, SECOND);
    assert_near(center_of(&it, crate).y, 0.1, 0.01);
    assert_int_equal(PART(it.world, crate, tine_grabbable)->holder.generation, 0);
    gallery_destroy(&it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thing_pushed_at_a_wall_for_ten_seconds_never_passes_through),
        cmocka_unit_test(a_thing_dashed_against_a_wall_is_harmed_and_felt),
        cmocka_unit_test(a_thing_stuck_too_far_behind_is_let_go),
        cmocka_unit_test(a_minute_of_walking_turning_and_teleporting_in_a_passage_costs_nothing),
        cmocka_unit_test(a_flick_of_the_wrist_throws_along_the_tangent_however_the_rig_is_turned),
        cmocka_unit_test(letting_go_gives_the_walk_but_no_turn_or_teleport),
        cmocka_unit_test(nothing_is_grabbed_through_a_wall),
        cmocka_unit_test(a_heavy_thing_lags_and_a_light_one_does_not),
        cmocka_unit_test(kinematic_and_instant_things_follow_exactly_and_come_back_out_of_walls),
        cmocka_unit_test(two_hands_steer_a_thing_and_pass_it_on),
        cmocka_unit_test(a_one_handed_thing_goes_to_the_second_hand_by_its_grip),
        cmocka_unit_test(a_force_grab_brings_a_thing_off_its_pedestal_unharmed),
        cmocka_unit_test(a_held_thing_does_not_push_its_holder_and_a_dropped_one_needs_a_new_grip),
        cmocka_unit_test(a_swing_goes_on_through_a_shift_of_the_origin_a_fork_and_a_save),
        cmocka_unit_test(a_relocation_brings_along_what_is_held),
        cmocka_unit_test(an_empty_record_drops_nothing),
        cmocka_unit_test(a_thing_or_a_holder_may_vanish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
