#include "support/gallery.h"

static const uint32_t aiming = 1u << (TINE_ACTION_TELEPORT + TINE_RIGHT_HAND);

static tine_vec3 head_of(const gallery *it) {
    return tine_vr_head(it->world, it->player).position;
}

static void teleport(gallery *it, double pitch_up) {
    it->input.right_hand = (tine_pose){V(0, 1.2, 0.2), tine_quat_from_angles((float)-pitch_up * TINE_DEGREE, 0, 0)};
    it->input.held = aiming;
    run(it, 1);
    it->input.held = 0;
    run(it, 1);
}

TEST(the_body_follows_the_head_as_far_as_a_wall_and_the_head_goes_on) {
    gallery it = gallery_create();
    yard_block(it.world, V(-5, 0, 1), V(5, 3, 1.2));
    for (int32_t tick = 1; tick <= 150; tick++) {
        double z = tick * 0.01;
        it.input.head = at(0, 1.65, z);
        run(&it, 1);
        assert_vec3_near(head_of(&it), V(0, 1.65, z), 0.005);
        assert_near(position_of(it.world, it.player).z, fmin(z, 0.7), 0.006);
        assert_near(PART(it.world, it.player, tine_vr_rig)->head_depth, fmax(z - 0.88, 0), 0.025);
    }
    gallery_destroy(&it);
}

TEST(it_walks_by_the_heads_heading_with_footsteps) {
    gallery it = gallery_create();
    it.input.head = (tine_pose){V(0, 1.65, 0), tine_quat_from_angles(TINE_PI / 2, TINE_PI / 2, 0)}; // straight down
    it.input.move.y = 1;
    int32_t steps = 0;
    for (int32_t tick = 0; tick < 3 * SECOND; tick++) {
        run(&it, 1);
        steps += TINE_COUNT(it.world, tine_footstep_event);
    }
    assert_vec3_near(position_of(it.world, it.player), V(9 - 0.065, 0, 0), 0.02);
    assert_int_equal(steps, 7);
    gallery_destroy(&it);
}

TEST(a_turn_is_to_the_right_and_about_the_head) {
    gallery it = gallery_create();
    yard_block(it.world, V(-5, 0, 1), V(5, 1, 2)); // leant over
    it.input.head = at(1, 1.65, 1.2);
    run(&it, 30);
    it.input.look.x = TINE_PI / 2;
    run(&it, 1);
    assert_vec3_near(head_of(&it), V(1, 1.65, 1.2), 0.005);
    assert_near(tine_yaw_of(tine_vr_head(it.world, it.player).rotation), -TINE_PI / 2, 1e-4);
    gallery_destroy(&it);
}

TEST(poses_that_are_zero_or_unsound_leave_things_as_they_were) {
    gallery it = gallery_create();
    assert_vec3_near(head_of(&it), V(0, 1.65, 0), 0.005);
    it.input.head = at(0, 1.2, 0);
    run(&it, 1);
    it.input =
        (tine_input){.left_hand = at(NAN, 0, 0), .right_hand = {.rotation.w = INFINITY}, .look.x = NAN, .move.x = NAN};
    run(&it, 5);
    assert_vec3_near(head_of(&it), V(0, 1.2, 0), 0.005);
    assert_vec3_near(tine_vr_hand(it.world, it.player, TINE_LEFT_HAND).position, V(0.25, 1.2, 0.3), 0.005);
    gallery_destroy(&it);
}

TEST(a_teleport_lands_where_the_arc_does) {
    gallery it = gallery_create();
    teleport(&it, 0);
    // 5.6 m/s, level, from 1.2 m up.
    assert_vec3_near(position_of(it.world, it.player), V(0, 0, 0.2 + 5.6 * sqrt(2 * 1.2 / 9.8)), 0.15);
    assert_true(PART(it.world, it.player, tine_vr_rig)->jumped);
    assert_vec3_near(FIRST_EVENT(it.world, tine_teleport_event)->to, position_of(it.world, it.player), 0.005);
    gallery_destroy(&it);
}

TEST(a_teleport_stops_at_a_wall_and_refuses_a_height_or_a_hand_in_a_wall) {
    gallery it = gallery_create();
    yard_block(it.world, V(-5, 0, 2), V(5, 3, 2.05));
    yard_block(it.world, V(-9, 0, -9), V(9, 1, -1));
    teleport(&it, 10);
    assert_vec3_near(position_of(it.world, it.player), V(0, 0, 1.7), 0.03);
    run(&it, 2 * SECOND);
    assert_false(tine_vr_arc(it.world, it.player, at(0, 1.2, 2.2)).lands);
    tine_pose back = {V(0, 1.5, 1.5), tine_quat_from_angles(-0.3f, TINE_PI, 0)};
    tine_teleport_arc arc = tine_vr_arc(it.world, it.player, back);
    assert_near(arc.landing.y, 1, 0.01);
    assert_false(arc.lands);
    gallery_destroy(&it);
}

TEST(teleporting_is_no_faster_than_walking_even_with_both) {
    for (int32_t walks = 0; walks < 2; walks++) {
        gallery it = gallery_create();
        it.input.move.y = (float)walks;
        for (int32_t i = 0; i < 40; i++) {
            teleport(&it, 20);
            run(&it, 28);
        }
        float distance = position_of(it.world, it.player).z;
        assert_true(distance > 0.9f * 3 * 20 && distance <= 3 * 20 + 4);
        gallery_destroy(&it);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_body_follows_the_head_as_far_as_a_wall_and_the_head_goes_on),
        cmocka_unit_test(it_walks_by_the_heads_heading_with_footsteps),
        cmocka_unit_test(a_turn_is_to_the_right_and_about_the_head),
        cmocka_unit_test(poses_that_are_zero_or_unsound_leave_things_as_they_were),
        cmocka_unit_test(a_teleport_lands_where_the_arc_does),
        cmocka_unit_test(a_teleport_stops_at_a_wall_and_refuses_a_height_or_a_hand_in_a_wall),
        cmocka_unit_test(teleporting_is_no_faster_than_walking_even_with_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
