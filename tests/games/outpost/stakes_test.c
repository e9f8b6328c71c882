// What can be lost, and how the island answers: rescues, hunters, doors and hoops.
#include "trip.h"

static const tine_bot expert = {"expert", expert_think};

static tine_outcome outcome(void) {
    return TINE_STATE_OF(world, tine_standing)->outcome;
}

static void come_to_grief(void) {
    PART(hero_or_craft(world), tine_health)->lost = 1000;
    TRIP->cause = SHOT;
    wait_for(MISHAP, (tine_input){0}, 2);
    yard_run(world, 3 * SECOND + 1);
}

static int32_t hunters(void) {
    int32_t count = 0;
    TINE_EACH (world, foe, it, entity)
        count += it->hunts;
    return count;
}

static int32_t guards(void) {
    int32_t count = TINE_COUNT(world, tine_hover) - 1 - hunters();
    TINE_EACH (world, nest, it, entity)
        count += it->waiting;
    return count;
}

static void tell_of_the_stones(void) {
    put_on_foot(at_site("stones", V(0, 0.6, 3.4)));
    tine_set_flag(world, NAMED(tine_story_flag, "song"), 5);
    yard_run(world, 4);
    act((tine_input){.pressed = 1u << USE, .aim_direction = {0, 0, -1}}, 1);
    yard_run(world, 2);
    assert_int_equal(TRIP->stories_told, 1);
}

TEST(a_mishap_with_no_rescue_left_loses_and_one_may_fly_on) {
    START(1, "rescues=1");
    wait_for(RESCUED, (tine_input){.held = 1u << RECALL}, 5 * SECOND);
    assert_int_equal(rescues_left(world), 1);
    come_to_grief();
    assert_true(rescues_left(world) == 0 && outcome() == TINE_RUNNING && TRIP->rescue_ticks == 0);
    tell_of_the_stones();
    come_to_grief();
    assert_true(rescues_left(world) == 0 && outcome() == TINE_RUNNING);
    come_to_grief();
    assert_int_equal(outcome(), TINE_LOST);

    act((tine_input){.command.kind = ORDER_KEEP_FLYING}, 2);
    come_to_grief();
    assert_true(outcome() == TINE_RUNNING && is_aboard(world) && !tine_is_dead(world, craft));
}

TEST(a_story_sends_hunters_once_the_craft_is_up_and_a_mishap_calls_them_off) {
    START(2, NO_WIND, "alerts.0.hunters=3", "alerts.0.guards=2");
    int32_t before = guards();
    tell_of_the_stones();
    assert_int_equal(guards(), before + 3 * 2);
    yard_run(world, 6 * SECOND);
    assert_int_equal(hunters(), 0);

    put_in_flight(at_site("stones", V(0, 30, 0)), 0, 0);
    assert_int_equal(wait_for(HUNTERS_CAME, (tine_input){0}, 5 * SECOND), 3);
    tine_error error = {0};
    tine_bot_verify(&(tine_bot){"idle", NULL}, world, tine_now(world) + SECOND, 29, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(wait_for(MISHAP, (tine_input){0}, 40 * SECOND), SHOT);
    yard_run(world, 4 * SECOND);
    assert_true(hunters() == 0 && TRIP->hunters_due == 0);
}

TEST(hunters_spare_a_hero_on_foot_and_come_back_for_the_craft) {
    START(3, NO_WIND);
    tell_of_the_stones();
    put_in_flight(at_site("stones", V(0, 30, 0)), 0, 0);
    wait_for(HUNTERS_CAME, (tine_input){0}, 5 * SECOND);
    yard_run(world, 3 * SECOND);
    put_on_foot(at_site("stones", V(-50, 0.2, 0)));
    for (int32_t tick = 0; hunters() > 0; tick++) {
        require(tick < 30 * SECOND && TINE_COUNT(world, tine_fire_event) == 0);
        yard_run(world, 1);
    }
    put_in_flight(at_site("stones", V(0, 30, 0)), 0, 0);
    assert_int_equal(wait_for(HUNTERS_CAME, (tine_input){0}, 21 * SECOND), 1);
}

TEST(the_stores_are_sealed_until_there_is_power_and_then_doors_shut_behind_the_hero) {
    START(4, AS_SHIPPED);
    tine_vec3 doorway = at_site("station", V(-12, 0.2, 12)), west = {-1, 0, 0};
    tine_vec3 before = tine_raised(tine_along(doorway, west, -2), 1), beyond = tine_along(before, west, 4);
    tine_input walk = {.move = {0, 1}, .aim_direction = west};
    put_on_foot(tine_along(doorway, west, -5.5f));
    wait_for(DOOR_REFUSED, walk, SECOND);
    act(walk, 3 * SECOND);
    assert_near(hero_position(world).x, doorway.x + 0.5f, 0.2);

    tine_switch_circuit(world, NAMED(tine_circuit, "main"), true);
    act(walk, 3 * SECOND / 2);
    assert_true(hero_position(world).x < doorway.x - 2.6f);
    assert_false(tine_cast_ray(world, before, beyond, (tine_filter){0}, NULL));
    put_on_foot(tine_along(doorway, west, -5.5f));
    yard_run(world, SECOND);
    assert_true(tine_cast_ray(world, before, beyond, (tine_filter){0}, NULL));
}

TEST(a_hoop_pays_and_mends_once_and_only_for_going_through) {
    START(6, NO_WIND, "mending=0");
    tine_vec3 middle = at_site("camp", V(-25, 22, -90));
    int32_t before = TINE_COUNT(world, hoop);
    put_in_flight(tine_vec3_add(middle, V(12, 0, 25)), TINE_PI, 30);
    act((tine_input){.move = {0, 1}}, 2 * SECOND);
    assert_int_equal(TINE_COUNT(world, hoop), before);

    int64_t score = TINE_STATE_OF(world, tine_standing)->score;
    put_in_flight(tine_vec3_add(middle, V(5, 0, 25)), TINE_PI, 30);
    PART(craft, tine_health)->lost = 40;
    act((tine_input){.move = {0, 1}}, 3 * SECOND / 2);
    assert_true(TINE_COUNT(world, hoop) == before - 1 && TRIP->hoops == 1);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, score + 30);
    assert_near(PART(craft, tine_health)->lost, 15, 0.01);
}

TEST(the_logbook_holds_what_has_been_learnt) {
    START(5, AS_SHIPPED);
    act((tine_input){.move = {0, 1}, .aim_direction = {0, 0, -1}, .command.kind = ORDER_NOTE_READING}, SECOND);
    const logbook *done = TINE_STATE_OF(world, logbook);
    assert_near(done->walked, 3, 0.3);
    assert_true(done->read && !done->ran && !done->fired && done->flown == 0);
    while (TRIP->places_reached < 2)
        require(tine_bot_step(&expert, world, NULL));
    done = TINE_STATE_OF(world, logbook);
    assert_near(done->landed_after, 335, 30); // the two pads are 331 m apart
    assert_true(done->ran);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mishap_with_no_rescue_left_loses_and_one_may_fly_on),
        cmocka_unit_test(a_story_sends_hunters_once_the_craft_is_up_and_a_mishap_calls_them_off),
        cmocka_unit_test(hunters_spare_a_hero_on_foot_and_come_back_for_the_craft),
        cmocka_unit_test(the_stores_are_sealed_until_there_is_power_and_then_doors_shut_behind_the_hero),
        cmocka_unit_test(a_hoop_pays_and_mends_once_and_only_for_going_through),
        cmocka_unit_test(the_logbook_holds_what_has_been_learnt),
    };
    return cmocka_run_group_tests(tests, NULL, end_trip);
}
