#include "support/test.h"

#include <string.h>

#include "support/desk.h"

enum { KEYS, PAD, MOUSE, DEVICE_COUNT };

// Walks at random until the widget has the focus, which proves that it can be reached.
static void reach(desk *desk, int32_t device, const char *id) {
    static const tine_control arrows[][4] = {{TINE_KEY_UP, TINE_KEY_DOWN, TINE_KEY_LEFT, TINE_KEY_RIGHT},
                                             {TINE_PAD_UP, TINE_PAD_DOWN, TINE_PAD_LEFT, TINE_PAD_RIGHT}};
    tine_random random = tine_random_stream(3, 0);
    for (int32_t taps = 0; strcmp(desk_focus(desk), id) != 0; taps++) {
        require(taps < 5000);
        desk_tap(desk, arrows[device][tine_random_below(&random, strcmp(desk_focus(desk), "Tabs") ? 4 : 2)]);
    }
}

static void use(desk *desk, int32_t device, const char *id) {
    if (device == MOUSE) {
        desk_click(desk, id);
        return;
    }
    reach(desk, device, id);
    desk_tap(desk, device == PAD ? TINE_PAD_SOUTH : TINE_KEY_ENTER);
}

TEST(each_device_makes_every_choice) {
    static const struct {
        const char *scene, *button;
        tine_choice choice;
    } cases[] = {
        {"title", "Continue", TINE_CHOSE_CONTINUE},
        {"title", "New Game", TINE_CHOSE_NEW_GAME},
        {"title", "Help", TINE_CHOSE_HELP},
        {"title", "High Scores", TINE_CHOSE_SCORES},
        {"title", "Settings", TINE_CHOSE_SETTINGS},
        {"title", "Quit", TINE_CHOSE_QUIT},
        {"pause", "Resume", TINE_CHOSE_CONTINUE},
        {"pause", "Help", TINE_CHOSE_HELP},
        {"pause", "Settings", TINE_CHOSE_SETTINGS},
        {"pause", "Restart", TINE_CHOSE_RESTART},
        {"pause", "Save and quit to title", TINE_CHOSE_TITLE},
        {"confirm", "Cancel", TINE_CHOSE_BACK},
        {"confirm", "Restart", TINE_CHOSE_ACCEPT},
        {"dialog", "Back", TINE_CHOSE_BACK},
        {"dialog", "Start", TINE_CHOSE_ACCEPT},
        {"sound", "Back", TINE_CHOSE_BACK},
        {"controls", "Back", TINE_CHOSE_BACK},
        {"controls", "Reset controls", TINE_CHOSE_CHANGE},
        {"picture", "Full screen", TINE_CHOSE_CHANGE},
        {"comfort", "Reduce camera shake", TINE_CHOSE_CHANGE},
        {"victory", "Play Again", TINE_CHOSE_RESTART},
        {"victory", "Keep going", TINE_CHOSE_CONTINUE},
        {"defeat", "Title", TINE_CHOSE_TITLE},
        {"scores", "Back", TINE_CHOSE_BACK},
    };
    for (int32_t i = 0; i < TINE_LENGTH(cases) * DEVICE_COUNT; i++) {
        desk *desk = desk_open_scene(cases[i / DEVICE_COUNT].scene);
        use(desk, i % DEVICE_COUNT, cases[i / DEVICE_COUNT].button);
        assert_int_equal(desk->choice, cases[i / DEVICE_COUNT].choice);
        desk_close(desk);
    }
}

TEST(each_screen_starts_on_its_safest_or_likeliest_choice) {
    const char *cases[][2] = {{"title", "Continue"}, {"pause", "Resume"},      {"confirm", "Cancel"},
                              {"dialog", "Start"},   {"victory", "Your name"}, {"defeat", "Play Again"}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        desk *desk = desk_open_scene(cases[i][0]);
        assert_string_equal(desk_focus(desk), cases[i][1]);
        desk_close(desk);
    }
}

// The subject is how many of the HUD, the pause menu and the settings are open.
static tine_choice show_flow(desk *desk) {
    int32_t *depth = desk->subject;
    tine_ui_layer(desk->ui, "hud", TINE_UI_HUD);
    if (*depth == 1 && tine_action_pressed(desk->controls, 0, "pause"))
        *depth = 2;
    tine_choice choice = *depth == 2   ? tine_screen_pause(desk->ui)
                         : *depth == 3 ? tine_screen_settings(desk->ui, &desk->settings)
                                       : TINE_CHOSE_NOTHING;
    *depth += (choice == TINE_CHOSE_SETTINGS) - (choice == TINE_CHOSE_BACK || choice == TINE_CHOSE_CONTINUE);
    return choice;
}

TEST(one_press_takes_one_step_and_the_focus_is_kept_on_the_way_back) {
    int32_t depth = 1;
    desk *desk = desk_open(show_flow, &depth);
    desk_tap(desk, TINE_KEY_ESCAPE);
    use(desk, KEYS, "Settings");
    assert_int_equal(depth, 3);
    desk_tap(desk, TINE_KEY_ESCAPE);
    assert_string_equal(desk_focus(desk), "Settings");
    assert_string_equal(desk->cue, "ui_back");
    desk_tap(desk, TINE_PAD_START);
    assert_int_equal(depth, 1);
    desk_tap(desk, TINE_PAD_START);
    assert_string_equal(desk_focus(desk), "Resume");
    desk_close(desk);
}

TEST(the_title_starts_afresh_after_play) {
    desk *desk = desk_open_scene("title");
    tine_choice (*show_title)(struct desk *) = desk->show;
    use(desk, KEYS, "New Game");
    desk->show = show_flow;
    desk->subject = &(int32_t){1};
    desk_frame(desk, NULL);
    desk->show = show_title;
    desk_wait(desk, 0.1f);
    assert_string_equal(desk_focus(desk), "Continue");
    desk_close(desk);
}

TEST(sliders_step_and_drag_within_their_range) {
    desk *desk = desk_open_scene("sound");
    desk_tap(desk, TINE_KEY_DOWN);
    desk_tap(desk, TINE_KEY_RIGHT);
    assert_int_equal(desk->choice, TINE_CHOSE_NOTHING);
    desk_tap(desk, TINE_KEY_LEFT);
    desk_tap(desk, TINE_PAD_LEFT);
    assert_near(desk->settings.master_volume, 0.9, 1e-6);
    assert_non_null(desk_text(desk, "90%"));

    tine_rect row = desk_rect(desk, "Music");
    desk_point(desk, (tine_vec2){row.x + 30, row.y + 20});
    desk_tap(desk, TINE_MOUSE_LEFT);
    assert_near(desk->settings.music_volume, 1, 0);
    desk_point(desk, (tine_vec2){row.x + row.width * 0.67f, row.y + 20});
    desk_hold(desk, TINE_MOUSE_LEFT, true);
    assert_near(desk->settings.music_volume, 0.5, 0.11);
    desk_point(desk, (tine_vec2){0, 0});
    assert_near(desk->settings.music_volume, 0, 0);
    desk_close(desk);
}

TEST(tabs_and_choosers_take_clicks_and_keys) {
    desk *desk = desk_open_scene("sound");
    desk_point(desk, tine_rect_center(desk_text(desk, "Picture")->rect));
    desk_tap(desk, TINE_MOUSE_LEFT);
    desk_click(desk, "Graphics quality");
    assert_int_equal(desk->settings.quality, TINE_SETTING_HIGH);
    desk_tap(desk, TINE_KEY_RIGHT);
    desk_tap(desk, TINE_PAD_SOUTH);
    assert_int_equal(tine_settings_quality(&desk->settings), TINE_QUALITY_LOW);
    desk_close(desk);
}

TEST(actions_are_rebound_on_both_devices_and_reset) {
    desk *desk = desk_open_scene("controls");
    use(desk, MOUSE, "pause key 1");
    desk_tap(desk, TINE_KEY_P);
    use(desk, PAD, "menu_back pad 2");
    desk_tap(desk, TINE_PAD_NORTH);
    assert_int_equal(tine_action_binding(desk->controls, "pause", TINE_DEVICE_KEYBOARD, 0), TINE_KEY_P);
    assert_int_equal(tine_action_binding(desk->controls, "menu_back", TINE_DEVICE_PAD, 1), TINE_PAD_NORTH);
    assert_int_equal(desk->choice, TINE_CHOSE_CHANGE);
    assert_int_equal(desk->settings.bindings.changed_count, 2);
    assert_string_equal(desk_focus(desk), "menu_back pad 2");
    use(desk, KEYS, "Reset controls");
    assert_int_equal(desk->settings.bindings.changed_count, 0);
    desk_close(desk);
}

TEST(rebinding_ends_by_escape_or_by_waiting) {
    desk *desk = desk_open_scene("controls");
    use(desk, MOUSE, "menu_up key 1");
    desk_tap(desk, TINE_KEY_ESCAPE);
    use(desk, MOUSE, "menu_up key 1");
    assert_non_null(desk_text(desk, "Press a key or a mouse button"));
    desk_wait(desk, 7);
    assert_null(desk_text(desk, "Press a key or a mouse button"));
    assert_int_equal(desk->choice, TINE_CHOSE_NOTHING);
    desk_close(desk);
}

TEST(a_name_is_typed_and_its_letters_move_no_focus) {
    desk *desk = desk_open_scene("victory");
    desk_tap(desk, TINE_KEY_S);
    desk_tap(desk, TINE_KEY_SPACE);
    desk_type(desk, "Zoëé\b %n");
    assert_string_equal(desk->name, "Zoë %n");
    desk_type(desk, "€€€€€€€€€€€€€€");
    assert_string_equal(desk->name, "Zoë %n€€€€€€€€");
    assert_string_equal(desk->cue, "ui_refuse");
    desk_tap(desk, TINE_KEY_ENTER);
    assert_string_equal(desk_focus(desk), "Play Again");
    assert_false(desk->choice || tine_controls_get_mode(desk->controls).typing);
    desk_wait(desk, 1);
    assert_non_null(desk_text(desk, "1,234,567"));
    desk_close(desk);
}

TEST(a_name_is_entered_by_pad_or_by_mouse_alone) {
    for (int32_t device = PAD; device <= MOUSE; device++) {
        desk *desk = desk_open_scene("victory");
        if (device == PAD)
            desk_tap(desk, TINE_PAD_LEFT);
        const char *keys[] = {"Your name", "M", "Shift", "O", "X", "Erase", "Space", "7", "Done"};
        for (int32_t i = 0; i < TINE_LENGTH(keys); i++)
            use(desk, device, keys[i]);
        desk_frame(desk, NULL);
        assert_string_equal(desk->name, "Mo 7");
        assert_string_equal(desk_focus(desk), "Play Again");
        desk_close(desk);
    }
}

static tine_choice show_picks(desk *desk) {
    tine_pick picks[] = {{.title = "Easy"}, {"Normal", .blurb = "Two\nlines"}, {"Hard", .blurb = "One"}};
    tine_ui_layer(desk->ui, "picks", TINE_UI_MENU);
    bool changed = tine_ui_picks(desk->ui, (tine_rect){100, 100, 800, 300}, picks, 3, desk->subject);
    assert_true(picks[0].room.height > 150 && picks[0].room.height == picks[1].room.height);
    return changed ? TINE_CHOSE_CHANGE : TINE_CHOSE_NOTHING;
}

TEST(each_device_picks_a_card) {
    for (int32_t device = 0; device < DEVICE_COUNT; device++) {
        int32_t chosen = 1;
        desk *desk = desk_open(show_picks, &chosen);
        use(desk, device, "Normal");
        assert_int_equal(desk->choice, TINE_CHOSE_NOTHING);
        use(desk, device, "Hard");
        assert_true(chosen == 2 && desk->choice == TINE_CHOSE_CHANGE);
        assert_all_fits(desk);
        desk_close(desk);
    }
}

TEST(looking_is_offered_only_where_the_controls_can_look) {
    desk *desk = desk_open_scene("comfort");
    assert_true(desk_widget(desk, "Reduce flashing") && !desk_widget(desk, "Look speed"));
    tine_controls_destroy(desk->controls);
    tine_controls_options looking = {.look = {"menu_left", "menu_right", "menu_down", "menu_up"}};
    desk->controls = tine_controls_create(desk->data, &looking, NULL);
    desk_frame(desk, NULL);
    assert_true(desk_widget(desk, "Look speed") && desk_widget(desk, "Invert looking up and down"));
    desk_close(desk);
}

static tine_choice show_results_saying(desk *desk) {
    return tine_screen_results(desk->ui, &(tine_results){.message = desk->subject});
}

TEST(results_keep_no_room_for_an_empty_message) {
    char message[32] = "";
    desk *desk = desk_open(show_results_saying, NULL);
    float without = desk_rect(desk, "Title").y;
    desk->subject = message;
    desk_frame(desk, NULL);
    assert_near(desk_rect(desk, "Title").y, without, 0.1);
    strcpy(message, "One line");
    desk_frame(desk, NULL);
    assert_true(desk_rect(desk, "Title").y > without + 10);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_device_makes_every_choice),
        cmocka_unit_test(each_screen_starts_on_its_safest_or_likeliest_choice),
        cmocka_unit_test(one_press_takes_one_step_and_the_focus_is_kept_on_the_way_back),
        cmocka_unit_test(the_title_starts_afresh_after_play),
        cmocka_unit_test(sliders_step_and_drag_within_their_range),
        cmocka_unit_test(tabs_and_choosers_take_clicks_and_keys),
        cmocka_unit_test(actions_are_rebound_on_both_devices_and_reset),
        cmocka_unit_test(rebinding_ends_by_escape_or_by_waiting),
        cmocka_unit_test(a_name_is_typed_and_its_letters_move_no_focus),
        cmocka_unit_test(a_name_is_entered_by_pad_or_by_mouse_alone),
        cmocka_unit_test(each_device_picks_a_card),
        cmocka_unit_test(looking_is_offered_only_where_the_controls_can_look),
        cmocka_unit_test(results_keep_no_room_for_an_empty_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
