#include "support/shop.h"

#include "support/yard.h"
#include "tine/interact.h"

static void use_what_is_ahead(tine_world *world) {
    TINE_EACH (world, tine_inventory, inventory, user)
        if (tine_now(world) % 7 == 0)
            tine_interact(world, user, tine_interaction_for(world, user).thing);
}

static const tine_rules rules = {.name = "interact",
                                 .types = TINE_TYPES(TINE_INTERACT_TYPES, TINE_PHYSICS_TYPES),
                                 .systems = TINE_SYSTEMS(tine_step_physics, use_what_is_ahead),
                                 .extensions = {TINE_PHYSICS_EXTENSION}};
static tine_data *data;
static tine_world *world;
static tine_entity hero;

static int set_up(void **state) {
    (void)state;
    data = shop_data(&rules,
                     "prefabs:\n"
                     "  chest: {transform: {}, body: {}, interactable: {verb: Open, off_verb: Search, needs: key,\n"
                     "          uses_up: true, gives: [{item: shell, count: 30}]}}\n"
                     "  lever: {transform: {}, interactable: {verb: Pull, off_verb: Push, mode: toggle}}\n"
                     "  bell: {transform: {}, interactable: {mode: repeat}}\n"
                     "  gate: {transform: {}, interactable: {mode: remote}}\n",
                     NULL);
    world = yard_create(&rules, data);
    hero = shop_spawn(world, "peasant", V(0, 0, 0));
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}

static tine_interaction offered(void) {
    tine_sync_physics(world);
    return tine_interaction_for(world, hero);
}

static bool is_on(tine_entity thing) {
    return TINE_GET(world, thing, tine_interactable)->on;
}

static int32_t deeds(tine_interact_deed deed) {
    int32_t count = 0;
    TINE_EACH_EVENT (world, tine_interact_event, event)
        count += event->deed == deed;
    return count;
}

TEST(the_offer_is_what_is_near_in_front_and_in_sight) {
    shop_spawn(world, "lever", V(0, 0, -0.8));
    shop_spawn(world, "lever", V(0, 0, 1.8)); // 1.84 m from the hand
    shop_spawn(world, "gate", V(0, 0, 0.5));
    assert_false(tine_alive(world, offered().thing));
    tine_entity aside = shop_spawn(world, "lever", V(-1, 0, 0.4));
    assert_true(tine_same(offered().thing, aside));
    tine_entity ahead = shop_spawn(world, "chest", V(0, 0, 1.4));
    assert_true(tine_same(offered().thing, ahead));
    assert_vec3_near(offered().handle, V(0, 0.6, 1.4), 1e-6);
    yard_block(world, V(-0.3, 0, 0.7), V(0.3, 2, 0.72));
    assert_true(tine_same(offered().thing, aside));
    TINE_GET(world, hero, tine_health)->lost = 100;
    assert_false(tine_alive(world, offered().thing));
}

TEST(a_chest_takes_its_key_and_keeps_what_does_not_fit) {
    tine_entity chest = shop_spawn(world, "chest", V(0, 0, 1.2));
    assert_int_equal(offered().missing.id, ITEM("key").id);
    assert_false(tine_interact(world, hero, chest) || is_on(chest));
    assert_int_equal(deeds(TINE_INTERACT_LOCKED), 1);
    tine_inventory_give(world, hero, ITEM("key"), 2);
    assert_int_equal(offered().missing.id, 0);
    assert_true(tine_interact(world, hero, chest) && is_on(chest));
    assert_true(shop_count(world, hero, "shell") == 25 && deeds(TINE_INTERACT_NO_ROOM) == 1);
    assert_string_equal(offered().verb, "Search");
    tine_inventory_take(world, hero, ITEM("shell"), 25);
    assert_true(tine_interact(world, hero, chest));
    assert_true(shop_count(world, hero, "shell") == 5 && shop_count(world, hero, "key") == 1);
    assert_true(deeds(TINE_INTERACT_USED) == 1 && deeds(TINE_INTERACT_GAVE) == 2);
    assert_false(tine_alive(world, offered().thing) || tine_interact(world, hero, chest));
}

TEST(a_lever_flips_its_gate_and_copies_agree) {
    tine_entity lever = shop_spawn(world, "lever", V(0, 0, 1)), gate = shop_spawn(world, "gate", V(9, 0, 0));
    tine_interactable *it = TINE_GET(world, lever, tine_interactable);
    it->switches[0] = gate;
    it->switch_count = 2; // the second is null
    assert_false(tine_interact(world, hero, gate));
    yard_run(world, 1);
    assert_true(is_on(lever) && is_on(gate) && deeds(TINE_INTERACT_SWITCHED) == 1 && it->changed_tick == 1);
    assert_string_equal(offered().verb, "Push");
    assert_copies_agree(world, 7);
    assert_false(is_on(lever) || is_on(gate));
}

TEST(a_repeating_thing_stays_on_and_answers_each_time) {
    tine_entity bell = shop_spawn(world, "bell", V(0, 0, 1));
    assert_true(tine_interact(world, hero, bell) && tine_interact(world, hero, bell));
    assert_true(is_on(bell) && deeds(TINE_INTERACT_USED) == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_offer_is_what_is_near_in_front_and_in_sight, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_chest_takes_its_key_and_keeps_what_does_not_fit, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_lever_flips_its_gate_and_copies_agree, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_repeating_thing_stays_on_and_answers_each_time, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
