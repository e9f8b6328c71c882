#include "trip.h"

#include <string.h>

static const tine_input walk_east = {.move = {0, 1}, .aim_direction = {1, 0, 0}};

static tine_input holding(tine_input input, action which) {
    input.held |= 1u << which;
    return input;
}

static float pace(void) {
    return tine_vec3_length(tine_flat(PART(hero, tine_mover)->velocity));
}

TEST(running_spends_five_a_second_and_sinks_to_a_walk_and_rest_brings_ten) {
    START(1, AS_SHIPPED);
    put_on_foot(at_site("ribs", V(50, 0.1, 70)));
    yard_run(world, 20);
    act(holding(walk_east, RUN), 10 * SECOND);
    assert_near(tine_stamina_share(world, hero), 0.5, 0.005);
    assert_near(pace(), (4.5 + 3) / 2, 0.02);
    act(walk_east, 2 * SECOND);
    assert_near(tine_stamina_share(world, hero), 0.7, 0.005);
    assert_near(pace(), 3, 0.01);
}

TEST(a_jump_rises_by_its_speed_and_gravity_and_not_from_a_crouch) {
    START(1, AS_SHIPPED);
    float ground = hero_position(world).y, top = ground;
    act((tine_input){.held = 1u << CROUCH, .pressed = 1u << JUMP}, 10);
    assert_near(hero_position(world).y, ground, 0.01);
    assert_near(tine_mover_height(PART(hero, tine_mover)), 1.8 / 2, 1e-6);
    yard_run(world, 10);
    press(JUMP);
    for (int32_t tick = 0; tick < SECOND; tick++) {
        yard_run(world, 1);
        top = tine_max(top, hero_position(world).y);
    }
    assert_near(top - ground, 7.5 * 7.5 / (2 * 2.5 * 9.8), 0.08);
}

// The duct is the station's cells (12, 4) and (12, 5), from z = -14 to -6.
TEST(the_duct_is_passed_only_in_a_crouch) {
    START(1, AS_SHIPPED);
    tine_input north = {.move = {0, 1}, .aim_direction = {0, 0, -1}};
    tine_vec3 mouth = at_site("station", V(20, 0.2, -4));
    put_on_foot(mouth);
    act(north, 2 * SECOND);
    assert_in_range(mouth.z - hero_position(world).z, 1, 2);
    act(holding(north, CROUCH), 2 * SECOND);
    yard_run(world, 20);
    assert_true(PART(hero, tine_mover)->crouched);
    act(north, 5 * SECOND);
    assert_true(mouth.z - hero_position(world).z > 10 && !PART(hero, tine_mover)->crouched);
}

// The light is measured afresh, with the hero's lamp off.
TEST(materials_grow_rarer_as_the_light_falls) {
    START(1, AS_SHIPPED, "prefabs.hero.lamp.off=true");
    float first_x = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        new_world(seed);
        int32_t counts[3] = {0};
        float least[3] = {INFINITY, INFINITY, INFINITY}, most[3] = {0}, sum_x = 0;
        TINE_EACH (world, deposit, it, entity) {
            tine_vec3 at = tine_position_of(world, entity);
            float light = tine_light_at(world, at, V(0, 1, 0), &TINE_SETUP(world, setup)->daylight);
            const char *item = tine_data_name(data, PART(entity, tine_pickup)->items[0].item.id);
            int32_t rarity = strcmp(item, "ferrite") == 0 ? 0 : strcmp(item, "cobalt") == 0 ? 1 : 2;
            counts[rarity]++;
            least[rarity] = tine_min(least[rarity], light);
            most[rarity] = tine_max(most[rarity], light);
            sum_x += at.x;
            assert_true(rarity < 2 || structure_at(data, at).structure);
        }
        if (seed == 1)
            print_message("%d ferrite, %d cobalt, %d lumen\n", counts[0], counts[1], counts[2]);
        assert_true(least[0] > most[1] && least[1] > most[2]);
        assert_true(counts[0] > counts[1] && counts[1] > counts[2] && counts[2] >= 10); // 10 buy all the gear
        assert_true(sum_x != first_x);
        first_x = seed == 1 ? sum_x : first_x;
    }
}

TEST(the_scanner_marks_what_is_in_range_until_it_is_taken) {
    START(2, AS_SHIPPED);
    int32_t near = 0;
    tine_vec3 last = {0};
    TINE_EACH (world, deposit, it, entity)
        if (tine_vec3_distance(tine_position_of(world, entity), hero_position(world)) <= 110) {
            near++;
            last = tine_position_of(world, entity);
        }
    press(SCAN);
    assert_true(near >= 5);
    assert_int_equal(TINE_STATE_OF(world, tine_atlas)->find_count, near);
    int32_t before = TRIP->materials_found;
    put_in_flight(tine_raised(last, 10), 0, 0);
    yard_run(world, SECOND);
    assert_true(TRIP->materials_found > before);
    assert_int_equal(TINE_STATE_OF(world, tine_atlas)->find_count, near - (TRIP->materials_found - before));
}

static void order(const char *recipe) {
    act((tine_input){.command = {TINE_COMMAND_MAKE, .subject = NAMED(tine_recipe, recipe)}}, 1);
    yard_run(world, 1);
}

TEST(gear_is_built_only_at_a_bench_and_each_piece_works) {
    START(3, AS_SHIPPED);
    for (int32_t rank = 0; rank < 3; rank++)
        tine_inventory_give(world, hero, grade_item(data, rank), 30);
    order("flood_lamp");
    assert_int_equal(TRIP->gear_built, 0);
    put_on_foot(at_site("camp", V(10.5, 0.1, 4.5)));
    order("flood_lamp"), order("far_scanner"), order("plated_hull"), order("spring_boots");
    assert_near(PART(hero, tine_lamp)->range, 14 * 1.5, 1e-4);
    assert_near(scan_range(world), 220, 0);
    assert_near(PART(craft, tine_health)->max, 200, 0);
    assert_near(PART(hero, tine_mover)->sprint_speed, 4.5 * 1.5, 1e-4);
    assert_int_equal(carried("lumen"), 20);
}

static void assert_rescued_from(cause why, tine_input input, int32_t within, int32_t dropped) {
    tine_inventory_give(world, hero, NAMED(tine_item, "ferrite"), 5);
    assert_int_equal(wait_for(MISHAP, input, within), why);
    assert_int_equal(wait_for(RESCUED, input, 3 * SECOND), dropped);
    yard_run(world, 2 * SECOND);
    assert_true(is_aboard(world) && PART(craft, tine_health)->lost == 0 && PART(hero, tine_health)->lost == 0);
    assert_near(tine_flat_distance(hero_position(world), at_site("camp", V(0, 0, 0))), 0, 3);
}

TEST(each_mishap_names_its_cause_and_ends_on_the_last_pad) {
    START(4, "weapons.sentinel_gun.harm.damage=0", "mending=0", "rescues=6");
    const tine_input still = {0};
    put_on_foot(at_site("stones", V(40, 60, 40)));
    assert_rescued_from(FELL, still, 4 * SECOND, 3);
    assert_int_equal(carried("ferrite"), 2);
    put_on_foot(at_site("camp", V(-70, 0, -140)));
    assert_rescued_from(SWEPT_AWAY, still, 2 * SECOND, 3);
    put_in_flight(at_site("low_relay", V(-20, 15, 20)), 0, 0);
    assert_rescued_from(SHOT, still, MINUTE, 3);
    put_in_flight(at_site("crater", V(40, 30, 70)), 0, 0);
    TINE_EACH (world, storm, sky, entity)
        sky->scatter = 0, sky->wind = 0, sky->strike_radius = 10;
    assert_rescued_from(STRUCK, still, MINUTE, 3);
    TINE_EACH (world, storm, sky, entity)
        sky->strike_radius = 0;
    put_on_foot(at_site("crater", V(84, 0.5, -10)));
    assert_rescued_from(SCALDED, still, MINUTE, 3);
    yard_run(world, 3 * SECOND);
    put_in_flight(at_site("stones", V(40, 150, 40)), 0, 0);
    PART(craft, tine_hover)->off = true;
    assert_int_equal(wait_for(MISHAP, still, 10 * SECOND), CRASHED);
    PART(craft, tine_hover)->off = false;
    wait_for(RESCUED, still, 3 * SECOND);
    put_on_foot(at_site("grotto", V(-8, 0.3, -8)));
    assert_rescued_from(RECALLED, holding(still, RECALL), SECOND, 0);
    assert_int_equal(TRIP->mishaps, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_spends_five_a_second_and_sinks_to_a_walk_and_rest_brings_ten),
        cmocka_unit_test(a_jump_rises_by_its_speed_and_gravity_and_not_from_a_crouch),
        cmocka_unit_test(the_duct_is_passed_only_in_a_crouch),
        cmocka_unit_test(materials_grow_rarer_as_the_light_falls),
        cmocka_unit_test(the_scanner_marks_what_is_in_range_until_it_is_taken),
        cmocka_unit_test(gear_is_built_only_at_a_bench_and_each_piece_works),
        cmocka_unit_test(each_mishap_names_its_cause_and_ends_on_the_last_pad),
    };
    return cmocka_run_group_tests(tests, NULL, end_trip);
}
