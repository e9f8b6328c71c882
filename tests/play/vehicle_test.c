#include <string.h>

#include "support/airfield.h"

static tine_entity craft, pilot;

static tine_world *aboard(tine_vec3 position, float speed) {
    tine_world *world = airfield_create(true);
    craft = airfield_craft(world, position, 0, speed);
    TINE_ADD(world, craft, tine_vehicle);
    pilot = arena_spawn(world, "pilot", V(50, 0, 0));
    assert_true(tine_board(world, pilot, craft));
    return world;
}

static void assert_refused(tine_world *world, tine_landing cause, const char *text) {
    yard_run(world, 1);
    assert_int_equal(tine_leave(world, craft), cause);
    assert_int_equal(FIRST_EVENT(world, tine_vehicle_event)->cause, cause);
    assert_string_equal(tine_landing_text(PART(world, craft, tine_vehicle), cause), text);
    if (cause >= TINE_LANDING_WATER) {
        PART(world, craft, tine_hover)->lever = 0;
        yard_run(world, 300);
        assert_false(PART(world, craft, tine_hover)->landed);
    }
    assert_true(tine_same(tine_vehicle_of(world, pilot), craft));
    arena_destroy(world);
}

TEST(landing_is_refused_with_its_cause) {
    assert_refused(aboard(V(0, 30, 0), 0), TINE_LANDING_TOO_HIGH, "Too high");
    assert_refused(aboard(V(0, 5, 0), 20), TINE_LANDING_TOO_FAST, "Too fast");
    tine_world *world = aboard(V(0, 5, 0), 0);
    TINE_STATE_OF(world, tine_air)->sea_level = 1;
    assert_refused(world, TINE_LANDING_WATER, "Water");
    world = aboard(V(0, 8, 0), 0);
    place_of(world, yard_block(world, V(-20, 2, -20), V(20, 3, 20)))->rotation = tine_quat_from_angles(0.4f, 0, 0);
    assert_refused(world, TINE_LANDING_STEEP, "Too steep");
    world = aboard(V(0, 5, 0), 0);
    yard_crate(world, V(2, 0.5, 0));
    assert_refused(world, TINE_LANDING_OBSTRUCTED, "Obstructed");
    world = aboard(V(0, 5, 0), 0);
    strcpy(PART(world, craft, tine_vehicle)->forbidden, "Vegetation");
    assert_refused(world, TINE_LANDING_FORBIDDEN, "Vegetation");
}

TEST(a_site_is_judged_from_afar) {
    tine_world *world = aboard(V(0, 5, 0), 0);
    yard_crate(world, V(32, 0.5, 0));
    yard_run(world, 1);
    assert_int_equal(tine_landing_site(world, craft, V(-30, 5, 0)), TINE_LANDING_CLEAR);
    assert_int_equal(tine_landing_site(world, craft, V(-30, 30, 0)), TINE_LANDING_TOO_HIGH);
    assert_int_equal(tine_landing_site(world, craft, V(30, 5, 0)), TINE_LANDING_OBSTRUCTED);
    arena_destroy(world);
}

TEST(one_call_sets_down_and_steps_out_at_a_free_spot_and_the_rider_boards_again) {
    tine_world *world = aboard(V(0, 6, 0), 0);
    yard_block(world, V(2.4, 0, -9), V(2.6, 4, 9)); // at the door
    yard_run(world, 2);
    assert_true(!TINE_GET(world, pilot, tine_mover) && !TINE_GET(world, pilot, tine_body));
    assert_vec3_near(position_of(world, pilot), position_of(world, craft), 0);
    assert_int_equal(tine_leave(world, craft), TINE_LANDING_CLEAR);
    assert_copies_keep_step(world, 300);
    assert_true(mover_of(world, pilot)->grounded && mover_of(world, pilot)->speed == 3);
    assert_true(position_of(world, pilot).x < 2.06f && position_of(world, pilot).y < 0.1f);
    assert_true(tine_same(tine_vehicle_near(world, pilot), craft));
    tine_entity outsider = arena_spawn(world, "pilot", V(3.2, 0, 0));
    assert_false(tine_vehicle_near(world, outsider).generation);
    assert_true(tine_board(world, pilot, craft) && !tine_board(world, outsider, craft));
    tine_destroy(world, craft);
    assert_true(tine_eject(world, pilot, V(-20, 0, 0)) && !tine_eject(world, pilot, V(0, 0, 0)));
    yard_run(world, 5);
    assert_vec3_near(position_of(world, pilot), V(-20, 0, 0), 0.1);
    arena_destroy(world);
}

TEST(with_nowhere_to_stand_the_rider_stays_aboard) {
    tine_world *world = aboard(V(0, 12, 0), 0);
    yard_block(world, V(-1.6, 0, -1.6), V(1.6, 10, 1.6));
    PART(world, craft, tine_vehicle)->max_bump = 20;
    PART(world, craft, tine_hover)->lever = 0;
    yard_run(world, 300);
    assert_int_equal(tine_leave(world, craft), TINE_LANDING_CLEAR);
    yard_run(world, 1);
    assert_int_equal(FIRST_EVENT(world, tine_vehicle_event)->cause, TINE_LANDING_OBSTRUCTED);
    assert_null(TINE_GET(world, pilot, tine_mover));
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(landing_is_refused_with_its_cause),
        cmocka_unit_test(a_site_is_judged_from_afar),
        cmocka_unit_test(one_call_sets_down_and_steps_out_at_a_free_spot_and_the_rider_boards_again),
        cmocka_unit_test(with_nowhere_to_stand_the_rider_stays_aboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
