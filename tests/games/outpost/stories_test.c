#include "trip.h"

static const tine_bot expert = {"expert", expert_think};
static const char *const titles[] = {"power", "relays", "biscuit", "storm", "stones"};

static bool any_step_was_done(void) {
    TINE_EACH_EVENT (world, tine_story_event, news)
        if (news->deed == TINE_STORY_STEP_DONE)
            return true;
    return false;
}

// With `unlucky`, the hero is knocked out after each step.
static void tell(const char *title, bool unlucky) {
    tine_ref story = NAMED(tine_story, title);
    act((tine_input){.command = {TINE_COMMAND_TRACK_STORY, .subject = story}}, 1);
    for (int64_t limit = tine_now(world) + (int64_t)8 * MINUTE; !tine_story_is_told(world, story);) {
        require(tine_now(world) < limit && tine_bot_step(&expert, world, NULL));
        if (unlucky && any_step_was_done())
            PART(hero_or_craft(world), tine_health)->lost = 1000;
    }
}

static void tell_in_order(const char *order, bool unlucky) {
    for (int32_t told = 0; order[told]; told++) {
        assert_int_equal(TRIP->stories_told, told);
        tell(titles[order[told] - '0'], unlucky);
    }
    yard_run(world, 10 * SECOND); // the finale
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_RUNNING);
    yard_run(world, 7 * SECOND);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_WON);
}

// With the next two tests, that makes four orders, each with another story first and another last.
TEST(the_expert_tells_them_in_any_order) {
    START(1, AS_SHIPPED);
    tell_in_order("43210", false);
    new_world(2);
    yard_run(world, 1);
    tell_in_order("24031", false);
    act((tine_input){.command.kind = ORDER_KEEP_FLYING}, 5);
    TINE_EACH (world, companion, biscuit, entity)
        assert_near(tine_vec3_distance(tine_position_of(world, entity), hero_position(world)), 0, 3);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_RUNNING);
}

TEST(none_is_lost_by_a_mishap_after_any_step) {
    START(3, "rescues=100");
    tell_in_order("31402", true);
    assert_true(TRIP->mishaps >= 15);
}

static tine_entity stone(int32_t note) {
    TINE_EACH (world, prop, it, entity)
        if (it->note == note)
            return entity;
    test_stop("there is such a stone", __FILE__, __LINE__);
}

static void touch(tine_entity thing) {
    put_on_foot(tine_vec3_add(tine_position_of(world, thing), V(0, 0.1, 2.2)));
    act((tine_input){.pressed = 1u << USE, .aim_direction = {0, 0, -1}}, 1);
}

TEST(nor_by_wrong_moves) {
    START(4, AS_SHIPPED);
    const char *const too_early[] = {"breaker", "socket", "biscuit", "shutdown", "altar"};
    for (int32_t i = 0; i < TINE_LENGTH(too_early); i++)
        assert_false(tine_interact(world, hero, thing_called(too_early[i])));
    touch(stone(1)), touch(stone(2)), touch(stone(2));
    assert_int_equal(TRIP->song, 2);
    touch(stone(4));
    assert_int_equal(TRIP->song, 0);
    tine_vec3 cell = tine_position_of(world, thing_called("cell")), middle = at_site("station", V(0, 0, 0));
    put_on_foot(tine_raised(cell, 0.1f));
    press(USE);
    assert_int_equal(carried("power_cell"), 1);
    put_on_foot(tine_vec3_add(middle, V(0, 0.2, -23.2))); // a cell is seated before the others are found
    act((tine_input){.pressed = 1u << USE, .aim_direction = {0, 0, -1}}, 2);
    assert_int_equal(carried("power_cell"), 0);
    touch(thing_called("valve")); // and a valve is closed under fire
    wait_for(RESCUED, (tine_input){.held = 1u << RECALL}, 5 * SECOND);
    tell_in_order("10423", false);
}

TEST(the_stones_sing_to_the_cannon_too) {
    START(5, NO_WIND);
    tine_vec3 from = at_site("stones", V(0, 30, 0));
    put_in_flight(from, 0, 0);
    for (int32_t note = 1; note <= 5; note++) {
        tine_vec3 glyph = tine_raised(tine_position_of(world, stone(note)), 5);
        tine_input aim = {.aim_origin = from, .aim_direction = tine_vec3_sub(glyph, from)};
        act(aim, SECOND);
        aim.pressed = 1u << FIRE;
        assert_int_equal(wait_for(STONE_SANG, aim, SECOND), note);
    }
    yard_run(world, 2);
    assert_int_equal(carried("song"), 1);
}

static void assert_forks_and_saves_agree(int32_t ticks) {
    tine_error error = {0};
    tine_bot_verify(&expert, world, tine_now(world) + ticks, 47, &error);
    assert_string_equal(error.message, "");
}

TEST(forks_and_saves_agree_while_boarding_in_flight_and_indoors_and_the_station_relights) {
    START(6, AS_SHIPPED);
    tine_vec3 hall = at_site("station", V(0, 0.1, 8));
    while (tine_flat_distance(hero_position(world), tine_position_of(world, craft)) > 7)
        require(tine_bot_step(&expert, world, NULL));
    assert_forks_and_saves_agree(3 * SECOND);
    assert_true(is_aboard(world) && PART(craft, tine_hover)->clearance > 3);
    assert_true(tine_light_at(world, hall, V(0, 1, 0), NULL) < 0.1f);
    while (carried("power_cell") == 0)
        require(tine_bot_step(&expert, world, NULL));
    assert_forks_and_saves_agree(2 * SECOND);
    tell("power", false);
    assert_true(tine_light_at(world, hall, V(0, 1, 0), NULL) > 0.5f);
    put_in_flight(at_site("high_relay", V(50, 60, 50)), 0, 30);
    yard_run(world, SECOND);
    assert_forks_and_saves_agree(2 * SECOND);
    assert_true(TINE_COUNT(world, tine_hover) > 1);
}

TEST(a_prefab_whose_parts_clash_is_refused) {
    const char *const faults[][3] = {{"prefabs.drone.body.motion=static", "drone", "must be dynamic"},
                                     {"prefabs.pad.prop.portable=true", "pad", "must last the whole game"}};
    for (int32_t i = 0; i < TINE_LENGTH(faults); i++) {
        START(1, AS_SHIPPED);
        tine_ref prefab = NAMED(tine_prefab, faults[i][1]);
        tine_complaint complaint = {0};
        tine_error error = {0};
        assert_true(check_parts(data, prefab, false, "prefab", &complaint));
        if (tine_data_set(data, faults[i][0], &error))
            assert_false(check_parts(data, prefab, false, "prefab", &complaint));
        else
            assert_contains(error.message, faults[i][2]);
    }
}

TEST(bad_data_is_refused_with_its_cause) {
    START(1, AS_SHIPPED);
    const char *const faults[][2] = {{"sites.camp.feature=nowhere", "the terrain has no feature 'nowhere'"},
                                     {"first_site=horn", "no pad for the craft"},
                                     {"grades.2.below=0.9", "less light than the one before"},
                                     {"sites.camp.fixtures.0.prefab=nonesuch", "nonesuch"},
                                     {"grades.0.prefab=log", "needs a 'pickup' with an item"},
                                     {"hunter=log", "needs a 'body'"},
                                     {"hunt_range=100", "more than 'hunt_from'"},
                                     {"craft=drone", "needs a 'vehicle'"}};
    for (int32_t i = 0; i < TINE_LENGTH(faults); i++) {
        tine_error error = {0};
        assert_false(tine_data_set(data, faults[i][0], &error));
        assert_contains(error.message, faults[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expert_tells_them_in_any_order),
        cmocka_unit_test(none_is_lost_by_a_mishap_after_any_step),
        cmocka_unit_test(nor_by_wrong_moves),
        cmocka_unit_test(the_stones_sing_to_the_cannon_too),
        cmocka_unit_test(forks_and_saves_agree_while_boarding_in_flight_and_indoors_and_the_station_relights),
        cmocka_unit_test(a_prefab_whose_parts_clash_is_refused),
        cmocka_unit_test(bad_data_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, end_trip);
}
