#include "support/gallery.h"

static const char idols[] =
    "fragile_kinds: {idol: {label: Idol, model: vase.obj, mass: 14, safe_speed: 0.8}}\n"
    "prefabs: {idol: {transform: {scale: [1.6, 1.6, 1.6]}, fragile: {kind: idol}, grabbable: {}}}\n";

static void act(gallery *it, const tine_intent *intent, int32_t ticks) {
    while (ticks-- > 0) {
        it->input = (tine_input){0};
        tine_puppet_act(it->world, it->player, intent, &it->input);
        run(it, 1);
    }
}

// Repeats the order until the hand is full or empty, as it asks, and returns the ticks that took.
static int32_t obey(gallery *it, tine_intent *intent, tine_hand hand, tine_hand_order order) {
    intent->hands[hand] = order;
    int32_t ticks = 0;
    for (; (tine_held_by(it->world, it->player, hand).generation != 0) != (order.kind == TINE_ORDER_TAKE); ticks++) {
        require(ticks < 8 * SECOND);
        act(it, intent, 1);
    }
    intent->hands[hand] = (tine_hand_order){0};
    return ticks;
}

static void take(gallery *it, tine_intent *intent, tine_hand hand, tine_entity thing) {
    tine_intent_look_at(intent, it->world, it->player, center_of(it, thing));
    assert_true(obey(it, intent, hand, (tine_hand_order){TINE_ORDER_TAKE, .thing = thing}) < 6);
    assert_true(holds(it, hand, thing));
}

TEST(it_takes_from_the_floor_and_sets_down_upright_on_a_pedestal) {
    gallery it = gallery_create();
    pedestal(&it, 1.5, 1.5);
    tine_entity vase = put(&it, "vase", V(-1, 0.08, 1.5));
    place_of(it.world, vase)->rotation = tine_quat_about(V(1, 0, 0), TINE_PI / 2);
    tine_intent intent = {0};
    act(&it, &intent, 10);
    take(&it, &intent, TINE_LEFT_HAND, vase);
    act(&it, &intent, 10);
    copy_from_here(&it);
    act(&it, &intent, 40);
    tine_intent_look_at(&intent, it.world, it.player, V(1.4, 1, 1.4));
    assert_true(obey(&it, &intent, TINE_LEFT_HAND, (tine_hand_order){TINE_ORDER_SET_DOWN, .point = V(1.4, 1, 1.4)}) <
                90);
    act(&it, &intent, SECOND);
    assert_vec3_near(center_of(&it, vase), V(1.4, 1.15, 1.4), 0.04);
    assert_int_equal(it.damages, 0);
    gallery_destroy(&it);
}

TEST(it_throws_along_the_gaze_at_the_speed_asked_for) {
    gallery it = gallery_create();
    tine_entity vase = put(&it, "vase", V(0, 0, 1.5));
    tine_intent intent = {0};
    act(&it, &intent, 10);
    take(&it, &intent, TINE_RIGHT_HAND, vase);
    intent = (tine_intent){.yaw = TINE_PI / 2, .hands[TINE_RIGHT_HAND].kind = TINE_ORDER_WIND_UP};
    act(&it, &intent, SECOND);
    obey(&it, &intent, TINE_RIGHT_HAND, (tine_hand_order){TINE_ORDER_THROW, .speed = 7});
    assert_vec3_near(body_of(it.world, vase)->velocity, V(7, 0, 0), 0.6);
    gallery_destroy(&it);
}

// The corner is at (2, 2), with a pillar near it.
TEST(it_sets_down_promptly_in_a_corner_and_past_a_pillar) {
    tine_random random = tine_random_stream(1, 0);
    for (int32_t round = 0; round < 60; round++) {
        gallery it = gallery_with(idols);
        yard_block(it.world, V(2, 0, -5), V(3, 3, 3));
        yard_block(it.world, V(-5, 0, 2), V(3, 3, 3));
        yard_block(it.world, V(-1, 0, 0.6), V(-0.4, 3, 1.2));
        tine_entity vase = put(&it, round % 8 < 4 ? "vase" : "idol", V(1, 0, 1));
        tine_hand hand = (tine_hand)(round % 2);
        bool pushes = round % 4 < 2;
        tine_intent intent = {0};
        act(&it, &intent, 5);
        take(&it, &intent, hand, vase);
        intent = (tine_intent){.move = {0, pushes ? 1.0f : 0.0f},
                               .yaw = (pushes ? 0.785f : -0.8f) + tine_random_between(&random, -0.5f, 0.5f),
                               .pitch = tine_random_between(&random, -1.2f, -0.4f)};
        act(&it, &intent, 80);
        intent.yaw += tine_random_between(&random, -0.6f, 0.6f);
        act(&it, &intent, 2);
        tine_pose head = tine_vr_head(it.world, it.player);
        tine_vec3 point = head.position;
        tine_sweep_point(it.world, &point, tine_pose_within(head, at(0, 0, 3)).position,
                         (tine_filter){.skip = {it.player, vase}}, NULL);
        require(tine_puppet_spot(it.world, it.player, hand, point, &point));
        assert_true(obey(&it, &intent, hand, (tine_hand_order){TINE_ORDER_SET_DOWN, .point = point}) < 130);
        assert_int_equal(it.damages, 0);
        gallery_destroy(&it);
    }
}

// A room of 8 m with four pedestals and a pillar, in which it runs about at random with both hands full, flicks its
// gaze anywhere, and sets down wherever that falls.
TEST(however_it_is_driven_it_harms_nothing) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        gallery it = gallery_with(idols);
        tine_random random = tine_random_stream(seed, 0);
        tine_entity things[4];
        for (int32_t i = 0; i < 4; i++) {
            tine_vec3 out = tine_ahead_of((float)i * TINE_PI / 2), half = V(i % 2 ? 0.1 : 5, 3, i % 2 ? 5 : 0.1);
            yard_block(it.world, tine_along(tine_vec3_scale(half, -1), out, 4), tine_along(half, out, 4));
            pedestal(&it, 2 * out.x, 2 * out.z);
            things[i] = put(&it, i % 2 ? "idol" : "vase", V(2 * out.x, 1, 2 * out.z));
        }
        yard_block(it.world, V(1.5, 0, 1.5), V(2.2, 3, 2.2));
        tine_intent intent = {0};
        for (int32_t round = 0; round < 40; round++) {
            tine_hand hand = (tine_hand)tine_random_below(&random, 2);
            intent = (tine_intent){.move = {tine_random_between(&random, -1, 1), (float)tine_random_below(&random, 2)},
                                   .yaw = tine_random_between(&random, -3, 3),
                                   .pitch = tine_random_between(&random, -1.4f, 0.5f)};
            act(&it, &intent, 30);
            tine_pose head = tine_vr_head(it.world, it.player);
            tine_vec3 point = head.position;
            tine_sweep_point(it.world, &point, tine_pose_within(head, at(0, 0, 9)).position,
                             (tine_filter){.skip = {it.player}}, NULL);
            if (tine_held_by(it.world, it.player, hand).generation && round % 2) {
                intent.move = (tine_vec2){0};
                obey(&it, &intent, hand, (tine_hand_order){TINE_ORDER_SET_DOWN, .point = point});
            } else {
                intent.hands[hand] = (tine_hand_order){TINE_ORDER_TAKE, .thing = things[tine_random_below(&random, 4)]};
                act(&it, &intent, 10);
            }
            if (it.damages)
                fail_msg("harm in round %d of seed %d", round, (int32_t)seed);
        }
        assert_true(it.deeds[TINE_HAND_RELEASED] > 2);
        gallery_destroy(&it);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_from_the_floor_and_sets_down_upright_on_a_pedestal),
        cmocka_unit_test(it_throws_along_the_gaze_at_the_speed_asked_for),
        cmocka_unit_test(it_sets_down_promptly_in_a_corner_and_past_a_pillar),
        cmocka_unit_test(however_it_is_driven_it_harms_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
