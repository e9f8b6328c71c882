#include "support/shop.h"

static const tine_rules rules = {.name = "items",
                                 .types = TINE_TYPES(TINE_ITEM_TYPES),
                                 .systems = TINE_SYSTEMS(tine_run_equipment, tine_run_statuses)};
static tine_data *data;
static tine_world *world;
static tine_entity hero;

static int set_up(void **state) {
    (void)state;
    data = shop_data(&rules, "items: {}", NULL);
    world = tine_world_create(&(tine_world_def){.rules = &rules, .data = data});
    hero = shop_spawn(world, "peasant", (tine_vec3){0});
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}

static const tine_inventory *bag(void) {
    return TINE_GET(world, hero, tine_inventory);
}

static tine_health *health(void) {
    return TINE_GET(world, hero, tine_health);
}

static int32_t give(const char *item, int32_t count) {
    return tine_inventory_give(world, hero, ITEM(item), count);
}

static tine_item_event last_event(void) {
    tine_rows events = tine_rows_of(world, &tine_item_event_type);
    require(events.count > 0);
    return ((const tine_item_event *)events.items)[events.count - 1];
}

TEST(giving_stops_at_the_limits_and_taking_is_all_or_nothing) {
    assert_int_equal(give("shell", 7), 7);
    assert_int_equal(give("shell", 100), 18);
    assert_true(bag()->stack_count == 3 && bag()->stacks[0].count == 10 && bag()->stacks[2].count == 5);
    assert_int_equal(give("bone", INT32_MAX), 4);
    assert_int_equal(give("potion", 1), 0);
    assert_false(tine_inventory_take(world, hero, ITEM("shell"), 26));
    assert_int_equal(shop_count(world, hero, "shell"), 25);
    assert_true(tine_inventory_take(world, hero, ITEM("shell"), 15));
    assert_true(bag()->stack_count == 2 && bag()->stacks[1].item.id == ITEM("bone").id);

    tine_entity bare = tine_spawn(world);
    assert_int_equal(tine_inventory_give(world, bare, ITEM("bone"), 1), 0);
    assert_false(tine_inventory_take(world, bare, ITEM("bone"), 1));
}

TEST(a_partial_merge_keeps_the_rest_and_other_items_change_places) {
    hero = shop_spawn(world, "knight", (tine_vec3){0});
    assert_true(tine_inventory_move(world, hero, 0, 1));
    assert_true(bag()->stacks[0].count == 1 && bag()->stacks[1].count == 4);
    assert_true(tine_inventory_move(world, hero, 0, 2));
    assert_true(bag()->stacks[0].item.id == ITEM("bone").id && bag()->stacks[2].count == 1);
    assert_false(tine_inventory_move(world, hero, 0, 3) || tine_inventory_move(world, hero, -1, 0));
    assert_true(shop_count(world, hero, "potion") == 5 && shop_count(world, hero, "bone") == 1);
}

TEST(a_potion_is_used_up_but_refused_at_full_health_and_junk_has_no_use) {
    give("potion", 2);
    give("bone", 1);
    give("tonic", 2);
    assert_int_equal(tine_use_item(world, hero, ITEM("potion")), TINE_REFUSED_FULL_HEALTH);
    assert_true(last_event().deed == TINE_ITEM_REFUSED && last_event().refusal == TINE_REFUSED_FULL_HEALTH);
    assert_int_equal(tine_use_item(world, hero, ITEM("bone")), TINE_REFUSED_NO_USE);
    assert_int_equal(tine_use_item(world, hero, ITEM("tonic")), TINE_NOT_REFUSED);
    assert_true(TINE_GET(world, hero, tine_statuses)->speed == 2);
    health()->lost = 40;
    assert_int_equal(tine_use_item(world, hero, ITEM("potion")), TINE_NOT_REFUSED);
    assert_true(health()->lost == 10 && last_event().healed == 30);
    assert_int_equal(tine_use_item(world, hero, ITEM("potion")), TINE_NOT_REFUSED);
    assert_true(health()->lost == 0 && last_event().healed == 10 && bag()->stack_count == 2);
    assert_int_equal(tine_use_item(world, hero, ITEM("potion")), TINE_REFUSED_NOT_HELD);
    health()->lost = 100;
    assert_int_equal(tine_use_item(world, hero, ITEM("tonic")), TINE_REFUSED_NO_EFFECT);
}

TEST(equipping_swaps_and_stats_follow_without_drift) {
    give("cap", 1);
    give("helm", 1);
    give("sword", 1);
    tine_equip(world, hero, ITEM("sword"));
    health()->lost = 20;
    for (int32_t swap = 0; swap < 1000; swap++) {
        assert_int_equal(tine_use_item(world, hero, ITEM("helm")), TINE_NOT_REFUSED);
        assert_true(health()->max == 150 && tine_health_left(health()) == 80);
        assert_true(tine_stat_of(world, hero, TINE_STAT_SPEED).factor == 0.9f);
        assert_int_equal(tine_equip(world, hero, ITEM("cap")), TINE_NOT_REFUSED);
        assert_true(health()->max == 100 && tine_health_left(health()) == 80);
    }
    assert_true(shop_count(world, hero, "helm") == 1 && shop_count(world, hero, "cap") == 0);
    assert_true(tine_stat_apply(tine_stat_of(world, hero, TINE_STAT_DAMAGE), 10) == 18);
    assert_near(tine_named_stat_of(world, hero, shop_find(world, &tine_stat_type, "luck")).bonus, 0.8, 1e-6);
    tine_unequip(world, hero, ITEM("cap"));
    assert_true(tine_stat_of(world, hero, TINE_STAT_SPEED).factor == 1);
    assert_int_equal(tine_worn_in(world, hero, shop_find(world, &tine_equipment_slot_type, "head")).id, 0);
}

TEST(what_a_prefab_wears_counts_from_the_start) {
    hero = shop_spawn(world, "knight", (tine_vec3){0});
    tine_world_tick(world, NULL);
    assert_true(tine_health_left(health()) == 150);
    tine_hurt(world, hero, &(tine_damage){.amount = 50});
    assert_true(health()->lost == 40);
    assert_int_equal(give("helm", 1), 0);
}

TEST(a_swap_with_no_room_for_the_old_item_changes_nothing) {
    hero = shop_spawn(world, "knight", (tine_vec3){0});
    give("cap", 2);
    tine_world_tick(world, NULL);
    uint64_t before = tine_world_hash(world);
    assert_int_equal(tine_equip(world, hero, ITEM("cap")), TINE_REFUSED_NO_ROOM);
    assert_int_equal(tine_unequip(world, hero, ITEM("helm")), TINE_REFUSED_NO_ROOM);
    assert_int_equal(tine_equip(world, hero, ITEM("bone")), TINE_REFUSED_CANNOT_WEAR);
    assert_true(tine_world_hash(world) == before);
}

TEST(stats_are_neutral_in_a_world_without_items) {
    tine_world *plain = tine_world_create(&(tine_world_def){.rules = &(tine_rules){.name = "plain"}});
    assert_true(tine_stat_apply(tine_stat_of(plain, tine_spawn(plain), TINE_STAT_SPEED), 5) == 5);
    tine_world_destroy(plain);
}

TEST(no_run_of_commands_makes_or_loses_an_item) {
    const char *names[] = {"bone", "shell", "cap", "helm", "sword"};
    int32_t owned[TINE_LENGTH(names)] = {0};
    tine_random random = tine_random_stream(7, 0);
    for (int32_t step = 0; step < 5000; step++) {
        int32_t which = tine_random_below(&random, TINE_LENGTH(names)), count = tine_random_below(&random, 6);
        tine_ref item = ITEM(names[which]);
        if (step % 7 == 0)
            owned[which] += give(names[which], count);
        else if (step % 7 == 1)
            owned[which] -= tine_inventory_take(world, hero, item, count) ? count : 0;
        tine_command command = {TINE_COMMAND_USE_ITEM + tine_random_below(&random, 3), count - 1, which,
                                .subject = step % 11 ? item : shop_find(world, &tine_stat_type, "luck")};
        assert_true(tine_obey_item_command(world, hero, &command));
        bool worn = tine_worn_in(world, hero, TINE_DEF(data, tine_item, item)->slot).id == item.id;
        assert_int_equal(tine_inventory_count(world, hero, item) + worn, owned[which]);
        for (int32_t i = 0; i < bag()->stack_count; i++)
            assert_in_range(bag()->stacks[i].count, 1, TINE_DEF(data, tine_item, bag()->stacks[i].item)->stack);
        if (step % 1000 == 999)
            assert_copies_agree(world, 3);
    }
    assert_false(tine_obey_item_command(world, hero, &(tine_command){.kind = 1}));
}

TEST(bad_data_is_refused_with_its_cause) {
    const char *cases[][2] = {
        {"items: {a: {kind: consumable}}", "needs healing or a status"},
        {"items: {a: {healing: 3}}", "needs 'kind: consumable'"},
        {"items: {a: {kind: equipment}}", "needs a slot"},
        {"prefabs: {a: {inventory: {stacks: [{item: bone, count: 5}]}}}", "holds at most 4"},
        {"prefabs: {a: {inventory: {stacks: [{item: helm}, {item: helm}]}}}", "carry at most 1"},
        {"prefabs: {a: {equipment: {worn: [cap, helm]}}}", "already fills the slot 'head'"},
        {"prefabs: {a: {equipment: {worn: [bone]}}}", "'bone' is not equipment"},
    };
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        tine_error error = {0};
        assert_null(shop_data(&rules, cases[i][0], &error));
        assert_contains(error.message, "more.yaml:1:");
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(giving_stops_at_the_limits_and_taking_is_all_or_nothing, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_partial_merge_keeps_the_rest_and_other_items_change_places, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_potion_is_used_up_but_refused_at_full_health_and_junk_has_no_use, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(equipping_swaps_and_stats_follow_without_drift, set_up, tear_down),
        cmocka_unit_test_setup_teardown(what_a_prefab_wears_counts_from_the_start, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_swap_with_no_room_for_the_old_item_changes_nothing, set_up, tear_down),
        cmocka_unit_test_setup_teardown(stats_are_neutral_in_a_world_without_items, set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_run_of_commands_makes_or_loses_an_item, set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_data_is_refused_with_its_cause, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
