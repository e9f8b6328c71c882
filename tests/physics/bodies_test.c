#include "support/yard.h"

#include "tine/model.h"

static tine_world *weightless(void) {
    tine_world *world = yard_create(&yard_rules, NULL);
    TINE_STATE_OF(world, tine_physics)->gravity.y = 0;
    return world;
}

static int32_t count_collisions(tine_world *world, int32_t ticks, tine_collision_event *last) {
    int32_t count = 0;
    for (; ticks > 0; ticks--) {
        yard_run(world, 1);
        TINE_EACH_EVENT (world, tine_collision_event, event) {
            *last = *event;
            count++;
        }
    }
    return count;
}

TEST(a_crate_falls_lands_once_on_its_four_corners_and_sleeps) {
    tine_world *world = yard_with_floor();
    tine_entity crate = yard_crate(world, V(3, 5.5, 0));
    yard_run(world, 30);
    assert_near(body_of(world, crate)->velocity.y, -5, 1e-4);
    assert_near(place_of(world, crate)->position.y, 5.5 - 10.0 * (30 * 31 / 2.0) / 3600, 1e-4);
    tine_collision_event landing = {0};
    assert_int_equal(count_collisions(world, 150, &landing), 1);
    assert_near(landing.closing_speed, 10, 0.2);
    assert_near(landing.point.y, 0, 0.1);
    assert_vec3_near(landing.normal, V(0, 1, 0), 0.001);
    assert_true(tine_same(landing.b, crate) && landing.first_touch && body_of(world, crate)->asleep);
    assert_near(place_of(world, crate)->position.y, 0.5, 0.006);
    tine_world_destroy(world);
}

TEST(sliding_makes_no_impact_and_friction_stops_it_where_it_should) {
    tine_world *world = yard_with_floor();
    tine_entity crate = yard_crate(world, V(0, 0.5, 0));
    body_of(world, crate)->velocity.x = 6;
    assert_int_equal(count_collisions(world, 90, &(tine_collision_event){0}), 0);
    assert_near(place_of(world, crate)->position.x, 36 / (2 * 0.6 * 10), 0.08);
    tine_world_destroy(world);
}

TEST(closing_speed_is_that_along_the_normal_in_any_direction) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        tine_random random = tine_random_stream(seed, 0);
        float pitch = tine_random_between(&random, -3, 3), yaw = tine_random_between(&random, -3, 3);
        tine_quat turn = tine_quat_from_angles(pitch, yaw, 0);
        tine_world *world = weightless();
        place_of(world, yard_block(world, V(-9, -1, -9), V(9, 1, 9)))->rotation = turn;
        tine_entity ball = yard_body(world, TINE_DYNAMIC, tine_sphere_shape(0.2f), tine_quat_rotate(turn, V(0, 2, 0)));
        body_of(world, ball)->velocity = tine_quat_rotate(turn, V(4, -3, 0));
        tine_collision_event hit = {0};
        assert_int_equal(count_collisions(world, 40, &hit), 1);
        assert_near(hit.closing_speed, 3, 0.01);
        tine_world_destroy(world);
    }
}

TEST(a_force_off_the_centre_also_turns) {
    tine_world *world = weightless();
    tine_entity crate = yard_crate(world, V(0, 0, 0));
    tine_body_force(world, crate, V(0, 0, 600), V(0.5, 0, 0)); // 10 N s in a tick, on 10 kg
    yard_run(world, 2);
    assert_vec3_near(body_of(world, crate)->velocity, V(0, 0, 1), 1e-4);
    assert_vec3_near(body_of(world, crate)->spin, V(0, -5 / (10.0 / 6), 0), 1e-3);
    tine_world_destroy(world);
}

TEST(forces_and_impulses_act_for_one_step_by_mass_and_inertia) {
    tine_world *world = weightless();
    tine_entity crate = yard_crate(world, V(0, 0, 0));
    tine_body_impulse(world, crate, V(0, 0, 20), V(0.5, 0, 0));
    yard_run(world, 2);
    assert_vec3_near(body_of(world, crate)->velocity, V(0, 0, 2), 1e-4);
    assert_vec3_near(body_of(world, crate)->spin, V(0, -10 / (10.0 / 6), 0), 1e-3);
    body_of(world, crate)->force.y = 600;
    body_of(world, crate)->torque.y = 600;
    yard_run(world, 2);
    assert_vec3_near(body_of(world, crate)->velocity, V(0, 1, 2), 1e-4);
    assert_vec3_near(body_of(world, crate)->spin, V(0, 0, 0), 1e-3);
    tine_world_destroy(world);
}

TEST(a_continuous_body_crosses_no_thin_wall) {
    for (int32_t i = 0; i < 6; i++) {
        bool continuous = i % 2;
        tine_world *world = weightless();
        tine_body *wall = body_of(world, yard_block(world, V(12, -5, -5), V(12.02, 5, 5)));
        wall->motion = (tine_motion)(i / 2);
        wall->mass = 1e6f;
        tine_entity ball = yard_body(world, TINE_DYNAMIC, tine_sphere_shape(0.05f), V(0, 0, 0));
        body_of(world, ball)->velocity.x = 300;
        body_of(world, ball)->continuous = continuous;
        assert_int_equal(count_collisions(world, 10, &(tine_collision_event){0}), continuous);
        assert_int_equal(place_of(world, ball)->position.x < 12, continuous);
        tine_world_destroy(world);
    }
}

TEST(fast_bodies_that_fly_in_file_do_not_hold_each_other_back) {
    tine_world *world = weightless();
    for (int32_t i = 0; i < 5; i++)
        body_of(world, yard_crate(world, V(1.5 * i, 0, 0)))->velocity.x = 120;
    yard_run(world, 10);
    int32_t i = 0;
    TINE_EACH (world, tine_transform, place, entity)
        assert_near(place->position.x, 20 + 1.5 * i++, 0.001);
    tine_world_destroy(world);
}

TEST(crates_that_fall_on_each_other_press_none_through_a_floor_of_two_triangles) {
    tine_mesh_builder builder = {0};
    tine_mesh_quad(&builder, V(-99, 0, -99), V(-99, 0, 99), V(99, 0, 99), V(99, 0, -99), TINE_WHITE);
    tine_data *data = tine_data_create(NULL);
    tine_model_ref sheet = {tine_data_add_asset(data, TINE_KIND_MODEL, "sheet", tine_mesh_finish(&builder))};
    tine_world *world = tine_world_create(&(tine_world_def){&yard_rules, data, .seed = 1});
    yard_body(world, TINE_STATIC, tine_mesh_shape(sheet), V(0, 0, 0));
    for (int32_t i = 0; i < 400; i++) {
        int32_t stack = i / 10;
        tine_vec3 at = V(4 * stack - 80 + 0.05 * sin(i), 1 + i % 10, 0.05 * cos(i));
        place_of(world, yard_body(world, TINE_DYNAMIC, tine_box_shape(V(0.5, 0.5, 0.5)), at))->rotation =
            tine_quat_about(tine_vec3_normalize(V(1, 2, 3)), (float)i);
    }
    yard_run(world, 240);
    TINE_EACH (world, tine_transform, place, entity)
        assert_true(place->position.y >= 0);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

TEST(a_sleeper_falls_when_its_support_is_removed_moved_or_ignored) {
    for (int32_t way = 0; way < 3; way++) {
        tine_world *world = yard_with_floor();
        tine_entity table = yard_block(world, V(-1, 1.5, -1), V(1, 2, 1)), crate = yard_crate(world, V(0, 2.5, 0));
        body_of(world, table)->layer = TINE_LAYER_BARRIER;
        yard_run(world, 60);
        assert_true(body_of(world, crate)->asleep);
        if (way == 0)
            tine_destroy(world, table);
        if (way == 1)
            place_of(world, table)->position.x = 10;
        if (way == 2)
            body_of(world, crate)->ignores[body_of(world, crate)->ignore_count++] = TINE_LAYER_BARRIER;
        yard_run(world, 90);
        assert_near(place_of(world, crate)->position.y, 0.5, 0.01);
        tine_world_destroy(world);
    }
}

TEST(a_kinematic_body_strikes_with_the_speed_of_its_moves_and_a_teleport_with_none) {
    tine_world *world = weightless();
    tine_entity hand = yard_body(world, TINE_KINEMATIC, tine_sphere_shape(0.1f), V(-1, 0, 0));
    tine_entity vase = yard_crate(world, V(0, 0, 0));
    tine_sync_physics(world);
    tine_body_teleport(world, hand, V(1, 0, 0), TINE_NO_ROTATION);
    tine_collision_event blow = {0};
    int32_t blows = count_collisions(world, 60, &blow);
    for (int32_t tick = 0; tick < 20; tick++) {
        place_of(world, hand)->position.x -= 0.05f;
        blows += count_collisions(world, 1, &blow);
    }
    assert_int_equal(blows, 1);
    assert_near(blow.closing_speed, 3, 0.01);
    assert_near(body_of(world, hand)->velocity.x, -3, 0.01);
    assert_near(body_of(world, vase)->velocity.x, -3, 0.01);
    yard_run(world, 5);
    tine_contact hit;
    assert_true(tine_cast_ray(world, V(5, 0, 0), V(-5, 0, 0), (tine_filter){0}, &hit));
    assert_near(hit.point.x, 0.1, 1e-4);
    tine_world_destroy(world);
}

TEST(a_hinged_door_turns_by_its_motor_up_to_its_stop) {
    tine_world *world = yard_create(&yard_rules, NULL);
    tine_entity door = yard_body(world, TINE_DYNAMIC, tine_box_shape(V(1, 2, 0.1)), V(5.5, 1, 0));
    tine_joint *hinge = TINE_ADD(world, door, tine_joint);
    hinge->kind = TINE_JOINT_HINGE;
    hinge->anchor.x = -0.5f;
    hinge->max_angle = TINE_PI / 2;
    yard_run(world, 60);
    hinge->motor_speed = 1;
    hinge->motor_torque = 1000;
    yard_run(world, 60);
    assert_near(hinge->angle, 1, 0.01);
    yard_run(world, 60);
    assert_near(hinge->angle, M_PI / 2, 0.02);
    assert_vec3_near(place_of(world, door)->position, V(5, 1, -0.5), 0.02);
    tine_world_destroy(world);
}

TEST(a_fixed_joint_carries_a_body_until_its_holder_goes) {
    tine_world *world = yard_with_floor();
    tine_entity hand = yard_body(world, TINE_KINEMATIC, tine_sphere_shape(0.1f), V(0, 2, 0));
    tine_entity crate = yard_crate(world, V(0, 2, 1));
    TINE_ADD(world, crate, tine_joint)->other = hand;
    for (int32_t tick = 0; tick <= 90; tick++) {
        place_of(world, hand)->rotation = tine_quat_about(V(0, 1, 0), (float)tick * TINE_DEGREE);
        yard_run(world, 1);
    }
    yard_run(world, 60);
    assert_vec3_near(place_of(world, crate)->position, V(1, 2, 0), 0.01);
    tine_destroy(world, hand);
    yard_run(world, 60);
    assert_vec3_near(place_of(world, crate)->position, V(1, 0.5, 0), 0.02);
    tine_world_destroy(world);
}

static int32_t count_visits(tine_world *world, int32_t ticks, bool entered) {
    int32_t count = 0;
    for (; ticks > 0; ticks--) {
        yard_run(world, 1);
        TINE_EACH_EVENT (world, tine_trigger_event, event)
            count += event->entered == entered;
    }
    return count;
}

TEST(a_trigger_keeps_sleepers_skips_scenery_and_lets_latecomers_wait) {
    tine_world *world = yard_with_floor();
    tine_entity zone = tine_spawn(world), first = {0};
    TINE_ADD(world, zone, tine_transform)->scale = V(200, 2, 2);
    tine_trigger *trigger = TINE_ADD(world, zone, tine_trigger);
    trigger->ignores[trigger->ignore_count++] = TINE_LAYER_PLAYER;
    yard_character(world, V(-9, 0, 0));
    for (int32_t i = 0; i <= TINE_MAX_IN_TRIGGER; i++)
        yard_crate(world, V(1.2 * i, 2, 0));
    assert_int_equal(count_visits(world, 120, true), TINE_MAX_IN_TRIGGER);
    assert_true(body_of(world, first = trigger->inside[0])->asleep);
    tine_destroy(world, first);
    assert_int_equal(count_visits(world, 1, false), 1);
    assert_int_equal(TINE_COUNT(world, tine_trigger_event), 2);
    assert_int_equal(trigger->inside_count, TINE_MAX_IN_TRIGGER);
    tine_world_destroy(world);
}

TEST(bodies_beyond_the_limit_wait_for_a_place) {
    tine_world *world = yard_create(&yard_rules, NULL);
    tine_physics *physics = TINE_STATE_OF(world, tine_physics);
    physics->max_bodies = 1;
    tine_entity first = yard_crate(world, V(0, 0, 0)), second = yard_crate(world, V(5, 0, 0));
    yard_run(world, 6);
    assert_int_equal(physics->waiting_bodies, 1);
    assert_near(place_of(world, second)->position.y, 0, 0);
    tine_destroy(world, first);
    yard_run(world, 6);
    assert_int_equal(physics->waiting_bodies, 0);
    assert_near(body_of(world, second)->velocity.y, -1, 1e-5);
    tine_world_destroy(world);
}

static void weigh_nothing(void) {
    tine_world *world = yard_with_floor();
    body_of(world, yard_crate(world, V(0, 0, 0)))->mass = 0;
    yard_run(world, 1);
}

static void fly_at_no_number(void) {
    tine_world *world = yard_with_floor();
    tine_entity crate = yard_crate(world, V(0, 0, 0));
    yard_run(world, 1);
    body_of(world, crate)->velocity.x = NAN;
    yard_run(world, 1);
}

static void forget_the_extension(void) {
    tine_rules rules = yard_rules;
    rules.extensions[0].type = NULL;
    yard_run(yard_create(&rules, NULL), 1);
}

TEST(misuse_asserts_by_its_field) {
    assert_panics(weigh_nothing, "body.mass is out of its range");
    assert_panics(fly_at_no_number, "body.velocity is out of its range");
    assert_panics(forget_the_extension, "'physics' is not among the extensions");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_falls_lands_once_on_its_four_corners_and_sleeps),
        cmocka_unit_test(sliding_makes_no_impact_and_friction_stops_it_where_it_should),
        cmocka_unit_test(closing_speed_is_that_along_the_normal_in_any_direction),
        cmocka_unit_test(a_force_off_the_centre_also_turns),
        cmocka_unit_test(forces_and_impulses_act_for_one_step_by_mass_and_inertia),
        cmocka_unit_test(a_continuous_body_crosses_no_thin_wall),
        cmocka_unit_test(fast_bodies_that_fly_in_file_do_not_hold_each_other_back),
        cmocka_unit_test(crates_that_fall_on_each_other_press_none_through_a_floor_of_two_triangles),
        cmocka_unit_test(a_sleeper_falls_when_its_support_is_removed_moved_or_ignored),
        cmocka_unit_test(a_kinematic_body_strikes_with_the_speed_of_its_moves_and_a_teleport_with_none),
        cmocka_unit_test(a_hinged_door_turns_by_its_motor_up_to_its_stop),
        cmocka_unit_test(a_fixed_joint_carries_a_body_until_its_holder_goes),
        cmocka_unit_test(a_trigger_keeps_sleepers_skips_scenery_and_lets_latecomers_wait),
        cmocka_unit_test(bodies_beyond_the_limit_wait_for_a_place),
        cmocka_unit_test(misuse_asserts_by_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
