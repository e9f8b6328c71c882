#include "support/gallery.h"

TEST(a_drop_costs_its_speed_above_the_safe_one) {
    const double heights[] = {0.03, 0.1, 0.25, 0.5, 0.77, 1, 2, 3.1, 4, 5.5};
    for (int32_t i = 0; i < TINE_LENGTH(heights); i++) {
        gallery it = gallery_create();
        tine_entity die = put(&it, "die", V(5, 0.1 + heights[i], 5));
        run(&it, 3 * SECOND);
        assert_near(1000 - value_of(&it, die), fmax(sqrt(2 * 10 * heights[i]) - 1, 0) * 100, i ? 1 : 0);
        assert_int_equal(it.damages, i > 0);
        gallery_destroy(&it);
    }
}

TEST(a_throw_costs_the_same_in_every_direction) {
    const double yaws[] = {90, -90, 0, 45};
    for (int32_t i = 0; i < TINE_LENGTH(yaws); i++) {
        gallery it = gallery_create();
        float yaw = (float)yaws[i] * TINE_DEGREE;
        tine_vec3 from = V(20, 3, 20), way = tine_ahead_of(yaw);
        tine_entity wall = yard_body(it.world, TINE_STATIC, tine_box_shape(V(6, 6, 0.2)), tine_along(from, way, 1.5f));
        place_of(it.world, wall)->rotation = tine_quat_from_yaw(yaw);
        tine_entity die = put(&it, "die", from);
        body_of(it.world, die)->velocity = tine_vec3_scale(way, 6);
        run(&it, 25);
        assert_near(1000 - value_of(&it, die), 500, 5);
        assert_int_equal(it.damages, 1);
        gallery_destroy(&it);
    }
}

TEST(a_glancing_blow_costs_only_its_part_along_the_normal) {
    gallery it = gallery_create();
    yard_block(it.world, V(0, 0, 21), V(40, 9, 22));
    tine_entity die = put(&it, "die", V(20, 6, 20));
    body_of(it.world, die)->velocity = V(8, 0, 3);
    run(&it, 30);
    assert_near(1000 - value_of(&it, die), 200, 2);
    gallery_destroy(&it);
}

TEST(landing_across_four_slabs_counts_once) {
    gallery it = gallery_create();
    for (int32_t i = 0; i < 4; i++)
        yard_block(it.world, V(4 + i % 2, 0, 4 + (i > 1)), V(5 + i % 2, 1, 5 + (i > 1)));
    tine_entity die = put(&it, "die", V(5, 1.1 + 1.25, 5));
    run(&it, 2 * SECOND);
    assert_int_equal(it.damages, 1);
    assert_near(1000 - value_of(&it, die), 400, 1);
    gallery_destroy(&it);
}

TEST(resting_sliding_and_rolling_over_slabs_are_free) {
    gallery it = gallery_create();
    TINE_STATE_OF(it.world, tine_physics)->slop = 0.02f;
    for (int32_t i = 0; i < 60; i++)
        yard_block(it.world, V(4, 0, i / 2.0), V(10, 1, (i + 1) / 2.0));
    put(&it, "vase", V(5, 1, 1));
    tine_entity sliding = put(&it, "die", V(12, 0.1, 0.25)), rolling = put(&it, "vase", V(9, 1.08, 0.25));
    body_of(it.world, sliding)->friction = 0.02f;
    place_of(it.world, rolling)->rotation = tine_quat_about(V(0, 0, 1), TINE_PI / 2);
    run(&it, 20);
    body_of(it.world, sliding)->velocity = V(0, 0, 4);
    body_of(it.world, rolling)->velocity = V(0, 0, 3);
    body_of(it.world, rolling)->spin = V(3 / 0.08, 0, 0);
    run(&it, 5 * SECOND);
    assert_int_equal(it.damages, 0);
    assert_true(center_of(&it, sliding).z > 3 && center_of(&it, rolling).z > 1);
    gallery_destroy(&it);
}

TEST(a_box_slides_over_seams_as_over_one_floor) {
    for (int32_t speed = 2; speed <= 9; speed++) {
        gallery it = gallery_create();
        for (int32_t i = 0; i < 30; i++)
            yard_block(it.world, V(4, 0, i * 0.9), V(10, 1, (i + 1) * 0.9));
        tine_entity slid = put(&it, "die", V(7, 1.1 - 0.0005 * speed, 0.25)), twin = put(&it, "die", V(12, 0.1, 0.25));
        body_of(it.world, slid)->friction = body_of(it.world, twin)->friction = 0.05f;
        run(&it, 5);
        body_of(it.world, slid)->velocity = body_of(it.world, twin)->velocity = V(0, 0, speed);
        run(&it, 20);
        copy_from_here(&it);
        run(&it, 2 * SECOND);
        assert_int_equal(it.damages, 0);
        assert_near(center_of(&it, slid).z, center_of(&it, twin).z, 0.1 * center_of(&it, twin).z);
        gallery_destroy(&it);
    }
}

TEST(one_dropped_on_another_harms_neither_but_a_crate_does) {
    gallery it = gallery_create();
    tine_entity under = put(&it, "die", V(5, 0.1, 5)), over = put(&it, "die", V(5, 1.3, 5));
    run(&it, 2 * SECOND);
    assert_int_equal(it.damages, 0);
    assert_near(center_of(&it, over).y, 0.3, 0.02);
    put(&it, "crate", V(5, 0.5 + 0.8, 5));
    run(&it, SECOND);
    assert_near(1000 - value_of(&it, over), 300, 25);
    assert_near(value_of(&it, under), 1000, 0);
    gallery_destroy(&it);
}

TEST(it_shatters_below_a_value_of_one) {
    const float values[] = {501.5f, 500.5f};
    for (int32_t i = 0; i < 2; i++) {
        gallery it = gallery_create();
        yard_block(it.world, V(0, 0, 21), V(40, 9, 22));
        tine_entity die = put(&it, "die", V(20, 6, 20));
        PART(it.world, die, tine_fragile)->value = values[i];
        body_of(it.world, die)->velocity = V(0, 0, 6);
        for (int32_t tick = 0; tick < SECOND && !it.damages; tick++)
            run(&it, 1);
        const tine_fragile_event *event = FIRST_EVENT(it.world, tine_fragile_event);
        assert_int_equal(event->shattered, i);
        assert_int_equal(tine_alive(it.world, die), !i);
        assert_near(event->value, i ? 0 : 1.5, 0.01);
        assert_near(event->lost, i ? 500.5 : 500, 0.01);
        gallery_destroy(&it);
    }
}

TEST(each_rolls_its_own_value_and_gets_its_kinds_mass) {
    gallery it =
        gallery_with("fragile_kinds: {urn: {label: Urn, model: vase.obj, mass: 7, least_value: 3, greatest_value: 5}}\n"
                     "prefabs: {urn: {transform: {}, fragile: {kind: urn}}}\n");
    int32_t seen[6] = {0};
    for (int32_t i = 0; i < 60; i++)
        arena_spawn(it.world, "urn", V(i, 0, 5));
    run(&it, 1);
    TINE_EACH (it.world, tine_fragile, fragile, urn) {
        require(fragile->value >= 3 && fragile->value <= 5 && fragile->value == fragile->full_value);
        seen[(int32_t)fragile->value]++;
        assert_near(body_of(it.world, urn)->mass, 7, 0);
    }
    assert_true(seen[3] > 8 && seen[4] > 8 && seen[5] > 8);
    gallery_destroy(&it);
}

TEST(a_thing_restored_from_its_two_values_keeps_them) {
    gallery it = gallery_create();
    tine_entity vase = arena_spawn(it.world, "vase", V(5, 0, 5));
    PART(it.world, vase, tine_fragile)->full_value = 900;
    PART(it.world, vase, tine_fragile)->value = 40;
    run(&it, SECOND);
    assert_near(value_of(&it, vase), 40, 0);
    assert_vec3_near(center_of(&it, vase), V(5, 0.15, 5), 0.01);
    gallery_destroy(&it);
}

static float lost_to_a_hand(bool fist, float speed) {
    gallery it = gallery_create();
    pedestal(&it, 0, 0.7);
    tine_entity die = put(&it, "die", V(0, 1.1, 0.7));
    PART(it.world, it.player, tine_hands)->pull_range = 0;
    it.input.right_hand = at(-0.6, 1.1, 0.7);
    grip(&it, TINE_RIGHT_HAND, fist);
    run(&it, 20);
    move_hand(&it, V(speed, 0, 0), (int32_t)(0.55f / speed * SECOND));
    float lost = 1000 - value_of(&it, die);
    assert_int_equal(body_of(it.world, die)->velocity.x > 0.1f, lost > 0);
    gallery_destroy(&it);
    return lost;
}

TEST(a_hand_that_strikes_harms_by_the_same_rule_and_one_that_reaches_does_not) {
    assert_near(lost_to_a_hand(false, 5), 400, 2);
    assert_near(lost_to_a_hand(true, 2), 100, 2);
    assert_near(lost_to_a_hand(false, 2), 0, 0);
}

TEST(a_bad_kind_is_refused) {
    tine_error error = {0};
    assert_null(
        gallery_data("fragile_kinds: {urn: {label: Urn, model: vase.obj, least_value: 9, greatest_value: 5}}", &error));
    assert_contains(error.message, "more.yaml");
    assert_contains(error.message, "'greatest_value' is at least 'least_value'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drop_costs_its_speed_above_the_safe_one),
        cmocka_unit_test(a_throw_costs_the_same_in_every_direction),
        cmocka_unit_test(a_glancing_blow_costs_only_its_part_along_the_normal),
        cmocka_unit_test(landing_across_four_slabs_counts_once),
        cmocka_unit_test(resting_sliding_and_rolling_over_slabs_are_free),
        cmocka_unit_test(a_box_slides_over_seams_as_over_one_floor),
        cmocka_unit_test(one_dropped_on_another_harms_neither_but_a_crate_does),
        cmocka_unit_test(it_shatters_below_a_value_of_one),
        cmocka_unit_test(each_rolls_its_own_value_and_gets_its_kinds_mass),
        cmocka_unit_test(a_thing_restored_from_its_two_values_keeps_them),
        cmocka_unit_test(a_hand_that_strikes_harms_by_the_same_rule_and_one_that_reaches_does_not),
        cmocka_unit_test(a_bad_kind_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
