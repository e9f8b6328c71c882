#include "trip.h"

static float tilt(void) {
    return acosf(tine_min(tine_quat_rotate(PART(craft, tine_transform)->rotation, V(0, 1, 0)).y, 1)) / TINE_DEGREE;
}

// A wall of 400 m, out at sea, whose face is at z = 1100.
TEST(at_full_stick_the_craft_stops_short_of_a_cliff) {
    START(1, AS_SHIPPED, "bounds=3000");
    yard_block(world, V(-2500, 0, 1050), V(-1100, 400, 1100));
    tine_random random = tine_random_stream(1, 0);
    for (int32_t i = 0; i < 40; i++) {
        float speed = (float)i + 2, yaw = TINE_PI + tine_random_between(&random, -0.8f, 0.8f);
        put_in_flight(V(-1800, tine_random_between(&random, 6, 120), 1108 + 2 * speed), yaw, speed);
        for (int32_t tick = 0; tick < 6 * SECOND; tick++) {
            act((tine_input){.move = {0, 1}}, 1);
            assert_int_equal(TINE_COUNT(world, tine_collision_event), 0);
        }
        assert_in_range(tine_position_of(world, craft).z, 1102, 1130);
    }
}

TEST(nor_is_it_hurt_on_any_side_of_the_high_mesa) {
    START(1, AS_SHIPPED, "weapons.drone_gun.harm.damage=0");
    tine_vec3 top = at_site("high_relay", V(0, 0, 0));
    for (int32_t i = 0; i < 12; i++) {
        float yaw = (float)i * TINE_PI / 6;
        tine_vec3 start = on_the_ground(world, tine_along(top, tine_ahead_of(yaw), -240));
        for (int32_t way = 0; way < 8; way++) // so that it does not begin inside the wall of a butte
            start.y = tine_max(start.y,
                               on_the_ground(world, tine_along(start, tine_ahead_of((float)way * TINE_PI / 4), 6)).y);
        put_in_flight(tine_raised(start, 10), yaw, 20);
        for (int32_t tick = 0; tick < 9 * SECOND; tick++) {
            act((tine_input){.move = {0, 1}}, 1);
            assert_near(PART(craft, tine_health)->lost, 0, 0);
        }
    }
}

TEST(the_canyon_can_be_flown_low_and_fast_under_the_arch) {
    START(1, AS_SHIPPED);
    const tine_terrain *island = tine_land_of(world).terrain;
    const tine_terrain_feature *canyon = &island->features[tine_terrain_find_feature(island, "canyon")];
    put_in_flight(at_site("canyon", V(0, 7, 0)), TINE_PI, 20);
    for (int32_t next = 1; next < canyon->point_count;) {
        tine_vec3 at = tine_position_of(world, craft),
                  far = tine_along(at, tine_flat_way(at, canyon->points[next]), 200);
        tine_stick stick = tine_pilot(world, craft, &(tine_course){far, .clearance = 6});
        act((tine_input){.move = stick.cyclic, .look = {stick.pedals, stick.collective}}, 1);
        next += tine_flat_distance(at, canyon->points[next]) < 40;
        require(at.y < 28 && PART(craft, tine_health)->lost == 0 && tine_now(world) < 50 * (int64_t)SECOND);
    }
    assert_int_equal(tine_knowledge_of(world, NAMED(tine_place, "arch")), TINE_PLACE_REACHED);
    assert_true(TRIP->materials_found >= 8);
}

TEST(hands_off_it_is_level_in_three_seconds) {
    START(2, AS_SHIPPED);
    tine_random random = tine_random_stream(2, 0);
    for (int32_t i = 0; i < 100; i++) {
        float angles[6];
        for (int32_t a = 0; a < 6; a++)
            angles[a] = tine_random_between(&random, -TINE_PI, TINE_PI);
        put_in_flight(at_site("camp", V(0, 120, 0)), 0, 0);
        PART(craft, tine_transform)->rotation = tine_quat_from_angles(angles[0], angles[1], angles[2]);
        PART(craft, tine_body)->spin = tine_vec3_scale(tine_vec3_normalize(V(angles[3], angles[4], angles[5])), 6);
        yard_run(world, 3 * SECOND);
        assert_near(tilt(), 0, 2);
    }
}

static int32_t novice_landings(const char *assists) {
    START(3, assists);
    tine_entity pad = nearest_pad(world, at_site("station", V(0, 0, 0)));
    tine_random random = tine_random_stream(3, 0);
    int32_t landings = 0;
    for (int32_t i = 0; i < 100; i++) {
        tine_vec3 away = tine_ahead_of(tine_random_between(&random, -TINE_PI, TINE_PI));
        tine_vec3 from = tine_along(tine_position_of(world, pad), away, tine_random_between(&random, 60, 100));
        from.y += tine_random_between(&random, 30, 45);
        put_in_flight(from, tine_random_between(&random, -TINE_PI, TINE_PI), (float)(i % 25));
        bool landed = false, hurt = false;
        for (int32_t tick = 0; tick < 25 * SECOND && !landed && !hurt; tick++) {
            tine_input input = {0};
            land_on(world, &novice_skill, pad, &input);
            act(input, 1);
            landed = PART(craft, tine_hover)->landed;
            hurt = PART(craft, tine_health)->lost > 0;
        }
        landings +=
            landed && !hurt && tine_flat_distance(tine_position_of(world, craft), tine_position_of(world, pad)) < 7;
    }
    return landings;
}

TEST(the_novice_lands_on_a_pad_and_seldom_without_the_assists) {
    int32_t with = novice_landings("assists=full"), without = novice_landings("assists=no");
    print_message("landings in 100: %d with the assists, %d without\n", with, without);
    assert_true(with >= 90 && without <= 50);
}

static void assert_refused(tine_vec3 at, float speed, const char *why) {
    put_in_flight(at, 0, speed);
    yard_run(world, 3);
    press(USE);
    const char *said = "";
    TINE_EACH_EVENT (world, tine_vehicle_event, news)
        if (news->deed == TINE_VEHICLE_REFUSED)
            said = tine_landing_text(PART(craft, tine_vehicle), news->cause);
    assert_string_equal(said, why);
    assert_true(is_aboard(world));
}

TEST(each_refusal_to_land_names_its_cause) {
    START(4, AS_SHIPPED);
    assert_refused(at_site("camp", V(0, 40, 0)), 0, "Too high");
    assert_refused(at_site("stones", V(-50, 6, -30)), 25, "Too fast");
    assert_refused(at_site("camp", V(-70, 6, -140)), 0, "Water");
    assert_refused(at_site("horn", V(0, 10, 60)), 0, "Too steep");
    assert_refused(at_site("station", V(-9, 6, 35)), 0, "Obstructed");
    assert_refused(at_site("station", V(0, 12, 0)), 0, "Roof");
    assert_refused(at_site("glade", V(-10, 4, 40)), 0, "Vegetation");
    assert_refused(at_site("crater", V(6, 6, 36)), 0, "Enemies near");
}

TEST(the_forest_has_no_gap_to_land_in_between_glade_and_grotto) {
    START(4, AS_SHIPPED);
    for (int32_t i = 0; i < 200; i++) {
        tine_vec3 offset = tine_vec3_scale(tine_ahead_of((float)i), 28 + (float)(i % 15));
        put_in_flight(at_site("grotto", tine_raised(offset, 5)), 0, 0);
        yard_run(world, 2);
        assert_int_not_equal(PART(craft, tine_vehicle)->landing, TINE_LANDING_CLEAR);
    }
}

TEST(one_key_lands_steps_out_and_boards_again) {
    START(5, AS_SHIPPED);
    put_in_flight(at_site("station", V(1, 12, 48)), 0, 0);
    yard_run(world, 3);
    press(USE);
    wait_for(PAD_CLAIMED, (tine_input){0}, 8 * SECOND);
    yard_run(world, 10);
    assert_true(!is_aboard(world) && PART(hero, tine_mover)->grounded);
    press(USE);
    yard_run(world, 3 * SECOND);
    assert_true(is_aboard(world));
    assert_near(PART(craft, tine_hover)->clearance, 4, 0.5);
}

TEST(a_bolt_a_second_follows_a_foe_that_is_near_the_pointer) {
    START(6, NO_WIND, "weapons.sentinel_gun.harm.damage=0", "prefabs.storm.storm.wind=0");
    tine_vec3 from = at_site("crater", V(52, 25, 100)), target = at_site("crater", V(52, 3, 44));
    put_in_flight(from, TINE_PI, 0);
    tine_input beside = {.aim_origin = from, .aim_direction = tine_vec3_sub(tine_raised(target, 5), from)};
    act(beside, SECOND);
    assert_vec3_near(PART(craft, tine_turret)->aim, target, 0.5);
    beside.held = 1u << FIRE;
    int64_t began = tine_now(world);
    assert_int_equal(wait_for(FOE_FELL, beside, 4 * SECOND), 80);
    assert_in_range(tine_now(world) - began, SECOND, 2 * SECOND); // 70 health takes two hits of 15 and 25
}

TEST(a_craft_on_its_back_is_rescued) {
    START(7, "assists=no");
    put_in_flight(at_site("stones", V(-60, 1.2, 0)), 0, 0);
    PART(craft, tine_transform)->rotation = (tine_quat){0, 0, 1, 0};
    assert_int_equal(wait_for(MISHAP, (tine_input){0}, 2 * SECOND), OVERTURNED);
    wait_for(RESCUED, (tine_input){0}, 3 * SECOND);
    assert_near(tilt(), 0, 0.1);
}

TEST(no_flying_leaves_the_bounds) {
    START(7, "assists=no", "rescues=100");
    put_in_flight(V(0, 60, 1200), 0, 60);
    PART(craft, tine_hover)->levelling = 1;
    act((tine_input){.move = {0, 1}}, 15 * SECOND);
    assert_true(TRIP->at_edge);
    tine_random random = tine_random_stream(7, 0);
    const float values[] = {NAN, INFINITY, -3e38f, 0, 1, 1, -1};
    for (int32_t round = 0; round < 100; round++) {
        float v[6];
        for (int32_t i = 0; i < 6; i++)
            v[i] = values[tine_random_below(&random, TINE_LENGTH(values))];
        uint32_t keys = (uint32_t)tine_random_bits(&random) & ~(1u << RECALL);
        act((tine_input){keys, keys, .move = {v[0], v[1]}, .look = {v[2], v[3]}, .aim_origin = {v[4], v[0], v[2]},
                         .aim_direction = {v[5], v[4], v[1]}},
            SECOND / 2);
        assert_true(tine_vec3_length(hero_position(world)) < 1400);
    }
    assert_in_range(TRIP->farthest, 1300, 1400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_full_stick_the_craft_stops_short_of_a_cliff),
        cmocka_unit_test(nor_is_it_hurt_on_any_side_of_the_high_mesa),
        cmocka_unit_test(the_canyon_can_be_flown_low_and_fast_under_the_arch),
        cmocka_unit_test(hands_off_it_is_level_in_three_seconds),
        cmocka_unit_test(the_novice_lands_on_a_pad_and_seldom_without_the_assists),
        cmocka_unit_test(each_refusal_to_land_names_its_cause),
        cmocka_unit_test(the_forest_has_no_gap_to_land_in_between_glade_and_grotto),
        cmocka_unit_test(one_key_lands_steps_out_and_boards_again),
        cmocka_unit_test(a_bolt_a_second_follows_a_foe_that_is_near_the_pointer),
        cmocka_unit_test(a_craft_on_its_back_is_rescued),
        cmocka_unit_test(no_flying_leaves_the_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, end_trip);
}
