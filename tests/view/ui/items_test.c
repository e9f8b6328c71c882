#include "support/shop.h"

#include "support/desk.h"
#include "tine/item_screens.h"

static const tine_rules rules = {"items",
                                 .types = TINE_TYPES(TINE_INTERACT_TYPES, &tine_theme_type, &tine_action_type)};
static desk *table;
static tine_world *world;
static tine_entity hero;
static bool is_open;

static tine_choice show(desk *at) {
    tine_ui_layer(at->ui, "hud", TINE_UI_HUD);
    if (!is_open) {
        tine_interaction offer = world ? tine_interaction_for(world, hero) : (tine_interaction){0};
        tine_ui_interaction(at->ui, &offer, "menu_accept", (tine_vec2){-500, 300});
        return TINE_CHOSE_NOTHING;
    }
    tine_command command = {0};
    tine_choice choice =
        tine_screen_inventory(at->ui, &(tine_inventory_menu){world, hero, .action = "pause"}, &command);
    assert_int_equal(tine_obey_item_command(world, hero, &command), choice == TINE_CHOSE_ACCEPT);
    is_open = choice != TINE_CHOSE_BACK;
    return choice;
}

static void open_menu(void) {
    is_open = true;
    desk_wait(table, 0.3f);
}

static int set_up(void **state) {
    (void)state;
    world = NULL;
    is_open = false;
    table = desk_open(show, NULL);
    desk_reload(table, rules.types, shop_yaml);
    world = tine_world_create(&(tine_world_def){&rules, .data = table->data});
    hero = shop_spawn(world, "knight", (tine_vec3){0});
    tine_run_equipment(world);
    TINE_GET(world, hero, tine_inventory)->capacity = 25;
    tine_inventory_give(world, hero, ITEM("cap"), 1);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tine_world_destroy(world);
    desk_close(table);
    return 0;
}

TEST(it_opens_on_the_first_item_every_time_and_says_what_that_is) {
    for (int32_t time = 0; time < 2; time++) {
        open_menu();
        assert_string_equal(desk_focus(table), "stack 0");
        assert_true(desk_text(table, "Red Potion") && desk_text(table, "Consumable") && desk_text(table, "3") &&
                    desk_text(table, "Closes wounds. It tastes of iron and cherries."));
        desk_tap(table, TINE_PAD_RIGHT);
        desk_tap(table, TINE_PAD_RIGHT);
        assert_true(desk_text(table, "Old Bone") && desk_text(table, "Junk"));
        desk_tap(table, time ? TINE_PAD_START : TINE_PAD_EAST);
        assert_false(is_open);
    }
}

TEST(a_potion_is_refused_with_its_cause_and_then_drunk) {
    open_menu();
    desk_tap(table, TINE_KEY_ENTER);
    assert_true(shop_count(world, hero, "potion") == 5 && desk_text(table, "Your health is full."));
    assert_string_equal(table->cue, "ui_refuse");
    TINE_GET(world, hero, tine_health)->lost = 50;
    desk_tap(table, TINE_KEY_ENTER);
    assert_true(shop_count(world, hero, "potion") == 4 && desk_text(table, "130 / 150"));
}

TEST(the_change_of_a_swap_shows_before_it_is_made_with_the_mouse) {
    open_menu();
    assert_null(desk_text(table, "+10%"));
    desk_point(table, tine_rect_center(desk_rect(table, "stack 3")));
    assert_true(desk_text(table, "-10%") && desk_text(table, "+10%") && desk_text(table, "Equip"));
    desk_click(table, "stack 3");
    assert_true(shop_count(world, hero, "helm") == 1 && shop_count(world, hero, "cap") == 0);
    desk_click(table, "slot head");
    assert_true(shop_count(world, hero, "cap") == 1 && desk_text(table, "Nothing is equipped here."));
}

TEST(the_pad_reaches_the_slots_and_the_focus_stays_near_a_stack_that_goes) {
    tine_inventory_give(world, hero, ITEM("sword"), 1);
    open_menu();
    for (int32_t i = 0; i < 4; i++)
        desk_tap(table, TINE_PAD_RIGHT);
    desk_tap(table, TINE_PAD_SOUTH);
    assert_string_equal(desk_focus(table), "stack 3");
    for (int32_t i = 0; i < 5; i++)
        desk_tap(table, TINE_PAD_LEFT);
    assert_string_equal(desk_focus(table), "slot hand");
    desk_tap(table, TINE_PAD_SOUTH);
    assert_int_equal(shop_count(world, hero, "sword"), 1);
}

TEST(it_fits_any_window_text_size_and_load) {
    tine_random random = tine_random_stream(5, 0);
    open_menu();
    for (int32_t round = 0; round < 120; round++) {
        if (round == 100)
            tine_remove(world, hero, &tine_equipment_type);
        tine_inventory *inventory = TINE_GET(world, hero, tine_inventory);
        inventory->stack_count = 0;
        inventory->capacity = 1 + round % TINE_MAX_STACKS;
        tine_inventory_give(world, hero, ITEM("cap"), tine_random_below(&random, 90));
        table->width = 960 + tine_random_below(&random, 2000);
        table->height = 540 + tine_random_below(&random, 1000);
        table->settings.text_size = round % 2 ? 1.5f : 1;
        desk_wait(table, 0.04f);
        assert_all_fits(table);
    }
    tine_destroy(world, hero);
    desk_frame(table, NULL);
    assert_non_null(desk_text(table, "You carry nothing."));
}

TEST(the_prompt_has_the_binding_of_the_device_in_use_or_what_is_missing) {
    tine_entity door = tine_spawn(world);
    TINE_ADD(world, door, tine_transform)->position.z = 1;
    TINE_ADD(world, door, tine_interactable);
    desk_tap(table, TINE_KEY_ENTER);
    assert_true(desk_text(table, "Use") && desk_text(table, "Enter"));
    assert_all_fits(table);
    desk_tap(table, TINE_PAD_SOUTH);
    assert_true(desk_text(table, "A") && !desk_text(table, "Enter"));
    TINE_GET(world, door, tine_interactable)->needs = ITEM("key");
    desk_frame(table, NULL);
    assert_true(desk_text(table, "Needs Iron Key") && !desk_text(table, "Use"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(it_opens_on_the_first_item_every_time_and_says_what_that_is, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_potion_is_refused_with_its_cause_and_then_drunk, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_change_of_a_swap_shows_before_it_is_made_with_the_mouse, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_pad_reaches_the_slots_and_the_focus_stays_near_a_stack_that_goes, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(it_fits_any_window_text_size_and_load, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_prompt_has_the_binding_of_the_device_in_use_or_what_is_missing, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
