#include "support/saga.h"

#include "support/desk.h"
#include "tine/story_screens.h"

static const tine_rules rules = {
    "saga", .types = TINE_TYPES(TINE_STORY_TYPES, TINE_RECIPE_TYPES, &tine_theme_type, &tine_action_type),
    .systems = TINE_SYSTEMS(tine_run_discoveries, tine_run_stories)};
static desk *table;
static tine_world *world;
static tine_entity hero;
static tine_chart map;
static enum { HUD, JOURNAL, MAP, WORKBENCH } showing;

static tine_choice show(desk *at) {
    tine_ui_layer(at->ui, "hud", TINE_UI_HUD);
    tine_command command = {0};
    tine_choice choice = TINE_CHOSE_NOTHING;
    if (!world)
        return choice;
    switch (showing) {
    case HUD: tine_ui_objective(at->ui, world, (tine_rect){20, 20, 360, 400}); break;
    case JOURNAL: choice = tine_screen_journal(at->ui, world, "pause", &command); break;
    case MAP: choice = tine_screen_map(at->ui, world, &map, "pause"); break;
    case WORKBENCH: choice = tine_screen_workbench(at->ui, world, hero, NULL, &command); break;
    }
    assert_int_equal(tine_obey_story_command(world, &command) || tine_obey_recipe_command(world, hero, &command),
                     choice == TINE_CHOSE_ACCEPT);
    return choice;
}

static int set_up(void **state) {
    (void)state;
    static const tine_chart_marker craft = {"Your craft", {250, 0, -120}, TINE_SYMBOL_PLUS};
    world = NULL;
    showing = HUD;
    table = desk_open(show, NULL);
    desk_reload(table, rules.types, saga_yaml);
    world = tine_world_create(&(tine_world_def){&rules, .data = table->data});
    hero = saga_populate(world);
    map = (tine_chart){.low = {-1000, -1000}, .high = {1000, 1000}, &craft, 1};
    place_of(world, hero)->position = V(400, 0, -300);
    yard_run(world, 1);
    tine_ui_story_toasts(table->ui, world);
    place_of(world, hero)->position = V(0, 0, -300);
    tine_inventory_give(world, hero, NAMED(world, tine_item, "ore"), 4);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tine_world_destroy(world);
    desk_close(table);
    return 0;
}

TEST(the_tracker_shows_the_count_then_hints_and_the_distance_with_the_solution) {
    desk_wait(table, 0.3f);
    assert_true(desk_text(table, "Find fuses for the main board (0/2)") && !desk_text(table, "1.0 km"));
    assert_non_null(desk_text(table, "Done: Reach the station"));
    yard_run(world, 300);
    desk_frame(table, NULL);
    assert_true(desk_text(table, "Search the wreck in the south-west.") && desk_text(table, "1.0 km"));
}

TEST(the_journal_gives_hints_by_mouse_and_tracks_by_pad) {
    showing = JOURNAL;
    desk_wait(table, 0.3f);
    assert_string_equal(desk_focus(table), "power");
    assert_true(desk_text(table, "Reach the station") && !desk_text(table, "Throw the breaker"));
    desk_tap(table, TINE_PAD_DOWN);
    desk_tap(table, TINE_PAD_SOUTH);
    assert_int_equal(tine_objective_of(world, (tine_ref){0}).story.id, NAMED(world, tine_story, "hunt").id);
    desk_click(table, "hint");
    assert_true(desk_text(table, "They circle the spire.") && desk_text(table, "No more hints"));
    desk_tap(table, TINE_PAD_START);
    assert_int_equal(table->choice, TINE_CHOSE_BACK);
}

TEST(the_map_lists_only_what_is_known_and_the_workbench_makes_by_keyboard) {
    showing = MAP;
    desk_wait(table, 0.3f);
    assert_true(desk_widget(table, "Kestrel Station") && desk_text(table, "400 m") && !desk_widget(table, "The Wreck"));
    showing = WORKBENCH;
    desk_wait(table, 0.3f);
    desk_tap(table, TINE_KEY_ENTER);
    desk_tap(table, TINE_KEY_ENTER);
    assert_true(desk_text(table, "Owned") && tine_owned_count(world, hero, NAMED(world, tine_item, "ore")) == 1);
}

TEST(each_fits_any_window_and_text_size) {
    yard_run(world, 300);
    for (int32_t round = 0; round < 32; round++) {
        showing = round % 4;
        table->width = 960 + 97 * (round % 11);
        table->height = 540 + 131 * (round % 5);
        table->settings.text_size = round & 4 ? 1.5f : 1;
        desk_wait(table, 0.3f);
        assert_all_fits(table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_tracker_shows_the_count_then_hints_and_the_distance_with_the_solution,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_journal_gives_hints_by_mouse_and_tracks_by_pad, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_map_lists_only_what_is_known_and_the_workbench_makes_by_keyboard, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(each_fits_any_window_and_text_size, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
