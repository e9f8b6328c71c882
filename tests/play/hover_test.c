#include "support/airfield.h"

enum { STARTS = 1000, FLIGHT = 20 }; // rays are cheaper in a world that holds only a flight of them

static float speed_of(tine_world *world, tine_entity craft) {
    return tine_vec3_length(body_of(world, craft)->velocity);
}

static float tilt_of(tine_world *world, tine_entity craft) {
    return acosf(tine_min(tine_quat_rotate(place_of(world, craft)->rotation, V(0, 1, 0)).y, 1)) / TINE_DEGREE;
}

static tine_stick *stick_of(tine_world *world, tine_entity craft) {
    return &PART(world, craft, tine_hover)->stick;
}

TEST(it_travels_toward_the_lean_turns_by_the_pedals_and_keeps_the_collective) {
    tine_world *world = airfield_create(true);
    tine_entity craft = airfield_craft(world, V(0, 10.6, -900), 0, 0);
    stick_of(world, craft)->cyclic.y = 1;
    yard_run(world, 900);
    assert_vec3_near(body_of(world, craft)->velocity, V(0, 0, 40), 0.3);
    assert_near(tilt_of(world, craft), 20, 0.2);
    assert_near(position_of(world, craft).y, 10.6, 0.1);
    stick_of(world, craft)->pedals = 1;
    assert_copies_keep_step(world, 90);
    assert_true(body_of(world, craft)->velocity.x < -20); // right of +Z is -X
    *stick_of(world, craft) = (tine_stick){.collective = 1};
    yard_run(world, 60);
    *stick_of(world, craft) = (tine_stick){0};
    yard_run(world, 400);
    assert_near(PART(world, craft, tine_hover)->clearance, 80 * pow(sqrt(10.0 / 80) + 0.35, 2), 0.2);
    assert_true(speed_of(world, craft) < 0.5f);
    stick_of(world, craft)->collective = -1;
    assert_int_equal(RUN_COUNTING(world, 500, tine_hover_event), 1);
    assert_true(PART(world, craft, tine_hover)->landed && lost_by(world, craft) == 0);
    stick_of(world, craft)->collective = 1;
    yard_run(world, 1);
    assert_int_equal(FIRST_EVENT(world, tine_hover_event)->deed, TINE_HOVER_TOOK_OFF);
    arena_destroy(world);
}

TEST(it_rides_on_water_drifts_in_wind_and_is_hurt_by_the_closing_speed) {
    tine_world *world = airfield_create(true);
    *TINE_STATE_OF(world, tine_air) = (tine_air){V(10, 0, 0), 20};
    tine_entity craft = airfield_craft(world, V(0, 30, 0), 0, 0);
    PART(world, craft, tine_hover)->lever = 0;
    yard_run(world, 400);
    assert_near(position_of(world, craft).y, 20 + 1.5 + 0.6, 0.1);
    assert_true(!PART(world, craft, tine_hover)->landed && position_of(world, craft).x > 4);
    PART(world, craft, tine_hover)->off = true;
    body_of(world, craft)->damping = 0;
    yard_run(world, 200);
    assert_near(lost_by(world, craft), 3 * (sqrt(2 * 9.8 * 21.5) - 5), 3);
    arena_destroy(world);
}

static void fly_at_a_cliff(int32_t first) {
    tine_world *world = airfield_create(true);
    yard_block(world, V(-2000, 0, 0), V(2000, 500, 50));
    tine_random random = tine_random_stream(1, (uint64_t)first);
    for (int32_t i = first; i < first + FLIGHT; i++) {
        float speed = tine_random_between(&random, 0, 42), back = 6 + speed * tine_random_between(&random, 1, 2.5f);
        float height = tine_random_between(&random, 2, 60), yaw = i % 4 ? tine_random_between(&random, -1, 1) : 0;
        stick_of(world, airfield_craft(world, V(150 * (i - first) - 1500, height, -back), yaw, speed))->cyclic.y = 1;
    }
    assert_int_equal(RUN_COUNTING(world, 330, tine_collision_event), 0);
    TINE_EACH (world, tine_hover, hover, craft) {
        assert_true(position_of(world, craft).z < -2 && position_of(world, craft).z > -30);
        assert_true(hover->thrust_share < 0.5f);
    }
    arena_destroy(world);
}

TEST(it_stops_short_of_a_cliff_from_any_speed) {
    for (int32_t first = 0; first < STARTS; first += FLIGHT)
        fly_at_a_cliff(first);
}

TEST(thrust_fades_toward_a_wall_and_reverses_in_the_last_tenth) {
    const float gaps[] = {25, 11, 2, 1}, shares[] = {1, 0.5f, 0, -0.5f};
    tine_world *world = airfield_create(true);
    yard_block(world, V(-100, 0, 2), V(100, 500, 50));
    tine_sync_physics(world);
    for (int32_t i = 0; i < TINE_LENGTH(gaps); i++) {
        tine_entity craft = airfield_craft(world, V(0, 20, -gaps[i]), 0, 0);
        place_of(world, craft)->rotation = tine_quat_from_angles(20 * TINE_DEGREE, 0, 0);
        yard_run(world, 1);
        assert_near(body_of(world, craft)->velocity.z * 60, 16 * shares[i], 0.3);
    }
    tine_entity reckless = airfield_craft(world, V(50, 20, -60), 0, 40);
    PART(world, reckless, tine_hover)->braking = 0;
    stick_of(world, reckless)->cyclic.y = 1;
    yard_run(world, 120);
    assert_true(lost_by(world, reckless) > 50);
    arena_destroy(world);
}

TEST(it_is_level_in_three_seconds_from_any_attitude_and_spin) {
    tine_world *world = airfield_create(false);
    tine_random random = tine_random_stream(2, 0);
    for (int32_t i = 0; i < STARTS; i++) {
        tine_entity craft = airfield_craft(world, V(10 * (i % 32), 0, 10 * (i >> 5)), 0, 0);
        float angles[6];
        for (int32_t a = 0; a < 6; a++)
            angles[a] = tine_random_between(&random, -TINE_PI, TINE_PI);
        place_of(world, craft)->rotation =
            i ? tine_quat_from_angles(angles[0], angles[1], angles[2]) : (tine_quat){0, 0, 1, 0};
        float spin = i % 2 ? 6 : (float)i * 0.006f;
        body_of(world, craft)->spin = tine_vec3_scale(tine_vec3_normalize(V(angles[3], angles[4], angles[5])), spin);
    }
    yard_run(world, 180);
    TINE_EACH (world, tine_hover, hover, craft)
        assert_near(tilt_of(world, craft), 0, 2);
    arena_destroy(world);
}

// Sharp ridges across Z, 150 m apart, of slopes up to 40 degrees that vary along X.
static float ridge_height(float x, float z) {
    return (38 + 24 * sinf(x / 170)) * fabsf(fmodf(z + 1500, 150) / 75 - 1);
}

static void add_ridges(tine_world *world) {
    enum { SIDE = 161 };
    static uint8_t pixels[SIDE][SIDE][4];
    for (int32_t row = 0; row < SIDE; row++)
        for (int32_t column = 0; column < SIDE; column++) {
            int32_t height = (int32_t)(ridge_height(7.5f * (float)(column - 80), 7.5f * (float)(row - 80)) * 655.35f);
            uint8_t *pixel = pixels[row][column];
            pixel[0] = (uint8_t)(height >> 8), pixel[1] = (uint8_t)height, pixel[3] = 255;
        }
    tine_buffer builder = {0};
    tine_asset_begin(&builder, sizeof(tine_image));
    tine_image image = {.width = SIDE, .height = SIDE, .pixels = tine_asset_append(&builder, pixels, sizeof pixels, 1)};
    void *asset = tine_asset_finish(&builder, TINE_KIND_IMAGE, &image, sizeof image);
    tine_image_ref heights = {tine_data_add_asset((tine_data *)tine_world_data(world), TINE_KIND_IMAGE, "land", asset)};
    yard_body(world, TINE_STATIC, tine_height_field_shape(heights, V(1200, 100, 1200)), V(0, 0, 0));
    tine_sync_physics(world);
}

static float least_clearance_over_ridges(int32_t first, float following) {
    tine_world *world = airfield_create(false);
    add_ridges(world);
    tine_random random = tine_random_stream(3, (uint64_t)first);
    for (int32_t i = first; i < first + FLIGHT; i++) {
        float x = tine_random_between(&random, -400, 400), z = 150 * (float)(i % 5 - 3) + (float)(i % 7) * 10;
        float clearance = tine_random_between(&random, 4, 20), yaw = tine_random_between(&random, -0.7f, 0.7f);
        tine_entity craft = airfield_craft(world, V(x, clearance + 0.6f, z), yaw, tine_random_between(&random, 20, 40));
        place_of(world, craft)->position.y += ridge_height(x, z);
        PART(world, craft, tine_hover)->following = following;
        stick_of(world, craft)->cyclic.y = 1;
    }
    float least = INFINITY;
    for (int32_t tick = 0; tick < 210; tick++) {
        yard_run(world, 1);
        TINE_EACH (world, tine_hover, hover, craft) {
            tine_vec3 at = position_of(world, craft);
            least = tine_min(least, (at.y - 0.6f - ridge_height(at.x, at.z)) / tine_lever_clearance(hover));
        }
    }
    TINE_EACH (world, tine_hover, hover, craft)
        assert_true(following == 0 || (lost_by(world, craft) == 0 && speed_of(world, craft) > 15));
    arena_destroy(world);
    return least;
}

TEST(it_keeps_its_clearance_over_ridges) {
    for (int32_t first = 0; first < STARTS; first += FLIGHT)
        assert_near(least_clearance_over_ridges(first, 1), 1, 0.3);
    assert_true(least_clearance_over_ridges(0, 0) < 0.3f);
}

TEST(it_ducks_under_an_overhang_and_hops_a_low_wall) {
    tine_world *world = airfield_create(true);
    yard_block(world, V(-500, 10, 0), V(500, 200, 60));
    yard_block(world, V(-500, 0, 250), V(500, 7, 270));
    for (int32_t i = 0; i < 40; i++)
        stick_of(world, airfield_craft(world, V(10 * i - 200, 3 + i, -120), 0, (float)(i % 5) * 10))->cyclic.y = 1;
    assert_int_equal(RUN_COUNTING(world, 1200, tine_collision_event), 0);
    TINE_EACH (world, tine_hover, hover, craft)
        assert_true(position_of(world, craft).z > 280);
    arena_destroy(world);
}

TEST(no_input_gives_nan_or_a_runaway_speed) {
    const float values[] = {NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e-40f, 0, 1, -1, 0.3f};
    tine_world *world = airfield_create(true);
    tine_random random = tine_random_stream(4, 0);
    for (int32_t i = 0; i < STARTS; i++) {
        tine_entity craft = airfield_craft(world, V(10 * (i % 32), 1 + i % 40, 10 * (i >> 5)), 0, (float)(i % 41));
        tine_hover *hover = PART(world, craft, tine_hover);
        hover->levelling = (float)(i % 3) / 2, hover->following = (float)(i % 5) / 4, hover->braking = (float)(i % 2);
    }
    for (int32_t round = 0; round < 5; round++) {
        TINE_EACH (world, tine_hover, hover, craft) {
            float *axes[] = {&hover->stick.cyclic.x, &hover->stick.cyclic.y, &hover->stick.pedals,
                             &hover->stick.collective};
            for (int32_t i = 0; i < 4; i++)
                *axes[i] = values[tine_random_below(&random, TINE_LENGTH(values))];
        }
        yard_run(world, 25);
        TINE_EACH (world, tine_hover, hover, craft)
            assert_true(speed_of(world, craft) < 60 && tine_vec3_length(body_of(world, craft)->spin) < 15);
    }
    arena_destroy(world);
}

static int32_t novice_landings(float assists) {
    tine_world *world = airfield_create(true);
    TINE_STATE_OF(world, tine_air)->wind = V(3, 0, 1);
    yard_block(world, V(-7, 0, -7), V(7, 3, 7));
    tine_random random = tine_random_stream(5, 0);
    for (int32_t i = 0; i < 100; i++) {
        float bearing = tine_random_between(&random, -3, 3), distance = tine_random_between(&random, 60, 250);
        tine_entity craft = airfield_craft(world, V(distance * sinf(bearing), 5 + i % 30, distance * cosf(bearing)),
                                           tine_random_between(&random, -3, 3), (float)(i % 40));
        TINE_ADD(world, craft, tine_flight_log);
        tine_hover *hover = PART(world, craft, tine_hover);
        hover->levelling = hover->following = hover->braking = assists;
    }
    for (int32_t tick = 0; tick < 60 * 24; tick++) {
        TINE_EACH (world, tine_hover, hover, craft)
            hover->stick = tine_pilot(world, craft, &(tine_course){.land = true, .reaction = 0.3f, .noise = 0.3f});
        yard_run(world, 1);
    }
    int32_t landings = 0;
    TINE_EACH (world, tine_hover, hover, craft)
        landings += hover->landed && position_of(world, craft).y > 3 && lost_by(world, craft) == 0;
    assert_copies_keep_step(world, 2);
    arena_destroy(world);
    return landings;
}

TEST(a_novice_lands_on_a_pad_and_seldom_without_the_assists) {
    int32_t with = novice_landings(1), without = novice_landings(0);
    print_message("landings in 100: %d with the assists, %d without\n", with, without);
    assert_true(with >= 90 && without < 50);
}

TEST(a_pilot_climbs_a_wall_and_stands_off_facing_its_goal) {
    tine_world *world = airfield_create(true);
    yard_block(world, V(-500, 0, 100), V(500, 45, 130));
    tine_entity craft = airfield_craft(world, V(0, 5, 60), 2, 0);
    for (int32_t tick = 0; tick < 2000; tick++) {
        *stick_of(world, craft) = tine_pilot(world, craft, &(tine_course){V(0, 0, 300), 6, .stand_off = 30});
        yard_run(world, 1);
    }
    assert_near(tine_vec3_distance(position_of(world, craft), V(0, 6.6, 300)), 30, 1);
    assert_near(tine_yaw_of(place_of(world, craft)->rotation), 0, 0.3);
    assert_near(lost_by(world, craft), 0, 0);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_travels_toward_the_lean_turns_by_the_pedals_and_keeps_the_collective),
        cmocka_unit_test(it_rides_on_water_drifts_in_wind_and_is_hurt_by_the_closing_speed),
        cmocka_unit_test(it_stops_short_of_a_cliff_from_any_speed),
        cmocka_unit_test(thrust_fades_toward_a_wall_and_reverses_in_the_last_tenth),
        cmocka_unit_test(it_is_level_in_three_seconds_from_any_attitude_and_spin),
        cmocka_unit_test(it_keeps_its_clearance_over_ridges),
        cmocka_unit_test(it_ducks_under_an_overhang_and_hops_a_low_wall),
        cmocka_unit_test(no_input_gives_nan_or_a_runaway_speed),
        cmocka_unit_test(a_novice_lands_on_a_pad_and_seldom_without_the_assists),
        cmocka_unit_test(a_pilot_climbs_a_wall_and_stands_off_facing_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
