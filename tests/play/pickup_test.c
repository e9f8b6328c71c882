#include "support/shop.h"

#include "support/yard.h"
#include "tine/pickup.h"

static const tine_rules rules = {.name = "pickups",
                                 .types = TINE_TYPES(TINE_PICKUP_TYPES, TINE_PHYSICS_TYPES),
                                 .systems = TINE_SYSTEMS(tine_step_physics, tine_run_pickups),
                                 .extensions = {TINE_PHYSICS_EXTENSION}};
static tine_data *data;
static tine_world *world;
static tine_entity hero;

static int set_up(void **state) {
    (void)state;
    data = shop_data(&rules,
                     "prefabs:\n"
                     "  hero: {transform: {}, health: {}, inventory: {}, collector: {radius: 1, pull_radius: 3}}\n"
                     "  box: {transform: {}, pickup: {items: [{item: shell, count: 20}, {item: bone}]}}\n"
                     "  medkit: {transform: {}, pickup: {items: [{item: potion, count: 3}], at_once: true}}\n"
                     "  fresh: {transform: {}, pickup: {items: [{item: bone}], delay: 0.5}}\n",
                     NULL);
    world = yard_create(&rules, data);
    yard_block(world, V(-20, -1, -20), V(20, 0, 20));
    hero = shop_spawn(world, "hero", V(0, 0, 0));
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}

TEST(what_does_not_fit_stays_on_the_floor) {
    tine_entity first = shop_spawn(world, "box", V(0.9, 0, 0)), second = shop_spawn(world, "box", V(0, 0, 0.5));
    yard_run(world, 1);
    assert_true(shop_count(world, hero, "shell") == 25 && shop_count(world, hero, "bone") == 2);
    assert_false(tine_alive(world, first));
    const tine_pickup *rest = TINE_GET(world, second, tine_pickup);
    assert_true(rest->item_count == 1 && rest->items[0].count == 15);
    const tine_pickup_event *events = tine_rows_of(world, &tine_pickup_event_type).items;
    assert_int_equal(TINE_COUNT(world, tine_pickup_event), 4);
    assert_true(events[2].count == 5 && events[2].item.id == ITEM("shell").id && events[2].position.z == 0.5f);
    yard_run(world, 1);
    assert_int_equal(TINE_COUNT(world, tine_pickup_event), 0);
}

TEST(a_medkit_lies_until_it_does_good) {
    tine_entity kit = shop_spawn(world, "medkit", V(2, 0, 0));
    yard_run(world, 30);
    assert_true(place_of(world, kit)->position.x == 2);
    TINE_GET(world, hero, tine_health)->lost = 40;
    yard_run(world, 30);
    assert_true(TINE_GET(world, hero, tine_health)->lost == 0 && shop_count(world, hero, "potion") == 0);
    assert_int_equal(TINE_GET(world, kit, tine_pickup)->items[0].count, 1);
}

TEST(nothing_comes_through_a_wall_or_to_the_dead) {
    tine_entity wall = yard_block(world, V(0.4, 0, -5), V(0.42, 3, 5));
    shop_spawn(world, "box", V(0.6, 0, 0));
    tine_entity far = shop_spawn(world, "box", V(2, 0, 0));
    yard_run(world, 30);
    assert_true(shop_count(world, hero, "shell") == 0 && place_of(world, far)->position.x == 2);
    tine_destroy(world, wall);
    TINE_GET(world, hero, tine_health)->lost = 100;
    yard_run(world, 2);
    assert_int_equal(shop_count(world, hero, "shell"), 0);
    TINE_GET(world, hero, tine_health)->lost = 0;
    yard_run(world, 1);
    assert_int_equal(shop_count(world, hero, "shell"), 20);
}

TEST(the_pull_draws_in_what_is_near_and_copies_agree) {
    tine_entity near = shop_spawn(world, "box", V(2.9, 0, 0)), far = shop_spawn(world, "box", V(3.1, 0, 0));
    tine_entity loose = yard_body(world, TINE_DYNAMIC, tine_box_shape(V(0.2, 0.2, 0.2)), V(0, 0.1, 2.5));
    *TINE_ADD(world, loose, tine_pickup) = (tine_pickup){.items = {{ITEM("key"), 1}}, .item_count = 1};
    yard_run(world, 4);
    assert_near(place_of(world, near)->position.x, 2.9 - 4 * 9 / 60.0, 1e-4);
    assert_copies_agree(world, 20);
    assert_true(!tine_alive(world, near) && !tine_alive(world, loose) && place_of(world, far)->position.x == 3.1f);
}

TEST(a_delay_holds_it_back_in_a_world_without_physics_too) {
    tine_rules plain = {"plain", .types = TINE_TYPES(TINE_PICKUP_TYPES), .systems = TINE_SYSTEMS(tine_run_pickups)};
    tine_world *flat = tine_world_create(&(tine_world_def){&plain, .data = data});
    tine_entity walker = shop_spawn(flat, "hero", V(0, 0, 0));
    shop_spawn(flat, "fresh", V(0, 0, 0));
    yard_run(flat, 30);
    assert_int_equal(shop_count(flat, walker, "bone"), 0);
    yard_run(flat, 1);
    assert_int_equal(shop_count(flat, walker, "bone"), 1);
    tine_world_destroy(flat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(what_does_not_fit_stays_on_the_floor, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_medkit_lies_until_it_does_good, set_up, tear_down),
        cmocka_unit_test_setup_teardown(nothing_comes_through_a_wall_or_to_the_dead, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_pull_draws_in_what_is_near_and_copies_agree, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_delay_holds_it_back_in_a_world_without_physics_too, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
