#include "support/test.h"

#include <stdio.h>

#include "support/desk.h"

// A B C
// D E F, of which E is disabled.
typedef struct board {
    tine_ui_mode mode;
    int32_t uses[6];
} board;

static tine_choice show_board(desk *desk) {
    board *state = desk->subject;
    tine_ui_layer(desk->ui, "board", state->mode);
    tine_rect room = tine_ui_panel(desk->ui, (tine_rect){100, 100, 600, 200});
    for (int32_t i = 0; i < 6; i++) {
        tine_button button = {(char[]){(char)('A' + i), 0}, .disabled = i == 4, .tooltip = i == 4 ? "Too dear" : NULL,
                              .action = i == 5 ? "pause" : NULL};
        state->uses[i] += tine_ui_button(desk->ui, tine_rect_cell(room, 3, 2, i, 20), &button);
    }
    return tine_ui_back(desk->ui) ? TINE_CHOSE_BACK : TINE_CHOSE_NOTHING;
}

TEST(keys_pad_and_stick_move_the_focus_by_place_and_go_round) {
    const tine_control devices[][4] = {
        {TINE_KEY_UP, TINE_KEY_DOWN, TINE_KEY_LEFT, TINE_KEY_RIGHT},
        {TINE_PAD_UP, TINE_PAD_DOWN, TINE_PAD_LEFT, TINE_PAD_RIGHT},
        {TINE_LEFT_STICK_UP, TINE_LEFT_STICK_DOWN, TINE_LEFT_STICK_LEFT, TINE_LEFT_STICK_RIGHT},
    };
    const int32_t moves[] = {3, 1, 3, 0, 3, 0, 2};
    for (int32_t device = 0; device < TINE_LENGTH(devices); device++) {
        desk *desk = desk_open(show_board, &(board){.mode = TINE_UI_MENU});
        assert_string_equal(desk_focus(desk), "A");
        for (int32_t i = 0; i < TINE_LENGTH(moves); i++) {
            desk_tap(desk, devices[device][moves[i]]);
            assert_int_equal(desk_focus(desk)[0], "BEFCADF"[i]);
        }
        assert_string_equal(desk->cue, "ui_move");
        desk_close(desk);
    }
}

TEST(a_held_key_repeats_and_stops_at_the_end) {
    desk *desk = desk_open(show_board, &(board){.mode = TINE_UI_MENU});
    desk_hold(desk, TINE_KEY_RIGHT, true);
    desk_wait(desk, 0.2f);
    assert_string_equal(desk_focus(desk), "B");
    for (int32_t i = 0; i < 10; i++) {
        desk_wait(desk, 0.3f);
        assert_string_equal(desk_focus(desk), "C");
    }
    desk_close(desk);
}

TEST(a_click_is_a_press_and_a_release_on_one_widget) {
    board game = {.mode = TINE_UI_MENU};
    desk *desk = desk_open(show_board, &game);
    desk->width = 2560;
    desk->height = 1080;
    desk_frame(desk, NULL);
    desk_click(desk, "B");
    assert_string_equal(desk->cue, "ui_accept");
    desk_hold(desk, TINE_MOUSE_LEFT, true);
    desk_point(desk, tine_rect_center(desk_rect(desk, "C")));
    desk_hold(desk, TINE_MOUSE_LEFT, false);
    assert_memory_equal(game.uses, ((int32_t[6]){0, 1}), sizeof game.uses);
    desk_close(desk);
}

TEST(a_disabled_button_refuses_and_says_why) {
    board game = {.mode = TINE_UI_MENU};
    desk *desk = desk_open(show_board, &game);
    desk_click(desk, "E");
    desk_tap(desk, TINE_KEY_ENTER);
    assert_int_equal(game.uses[4], 0);
    assert_string_equal(desk->cue, "ui_refuse");
    assert_null(desk_text(desk, "Too dear"));
    desk_wait(desk, 0.5f);
    assert_non_null(desk_text(desk, "Too dear"));
    desk_close(desk);
}

TEST(a_hud_takes_the_pointer_and_leaves_the_keys_until_it_is_handed_them) {
    board game = {.mode = TINE_UI_HUD};
    desk *desk = desk_open(show_board, &game);
    desk_tap(desk, TINE_KEY_ENTER);
    desk_tap(desk, TINE_PAD_EAST);
    assert_false(tine_ui_has_keys(desk->ui) || tine_ui_has_pointer(desk->ui) || desk->choice || *desk_focus(desk));
    desk_point(desk, (tine_vec2){104, 200});
    assert_true(tine_ui_has_pointer(desk->ui));
    desk_click(desk, "C");
    desk_point(desk, (tine_vec2){900, 200});
    assert_false(tine_ui_has_pointer(desk->ui));
    desk_tap(desk, TINE_PAD_START);
    assert_memory_equal(game.uses, ((int32_t[6]){0, 0, 1, 0, 0, 1}), sizeof game.uses);

    game.mode = TINE_UI_MENU;
    desk_frame(desk, NULL);
    desk_tap(desk, TINE_PAD_SOUTH);
    desk_tap(desk, TINE_PAD_EAST);
    assert_int_equal(game.uses[0], 1);
    assert_int_equal(desk->choice, TINE_CHOSE_BACK);
    desk_close(desk);
}

TEST(a_key_cap_follows_the_binding_and_the_device) {
    desk *desk = desk_open(show_board, &(board){.mode = TINE_UI_HUD});
    tine_action_bind(desk->controls, "pause", 0, TINE_KEY_P);
    desk_frame(desk, NULL);
    assert_non_null(desk_text(desk, "P"));
    desk_tap(desk, TINE_PAD_UP);
    assert_non_null(desk_text(desk, tine_control_label(desk->controls, 0, TINE_PAD_START)));
    desk_close(desk);
}

TEST(toasts_come_and_go) {
    desk *desk = desk_open(show_board, &(board){.mode = TINE_UI_HUD});
    const char *news[] = {"one", "two", "two", "three", "four"};
    for (int32_t i = 0; i < TINE_LENGTH(news); i++)
        tine_ui_toast(desk->ui, news[i]);
    desk_wait(desk, 1);
    assert_true(!desk_text(desk, "one") && desk_text(desk, "two") && desk_text(desk, "four"));
    desk_wait(desk, 3);
    assert_null(desk_text(desk, "four"));
    desk_close(desk);
}

// Twenty rows, which are buttons if the subject says so, above one more button.
static tine_choice show_list(desk *desk) {
    tine_ui_layer(desk->ui, "list", TINE_UI_MENU);
    tine_rect content = tine_ui_list_begin(desk->ui, (tine_rect){100, 100, 400, 200}, "rows", 1000);
    for (int32_t i = 0; i < 20; i++) {
        char label[16];
        snprintf(label, sizeof label, "%d", i);
        if (*(bool *)desk->subject)
            tine_ui_button(desk->ui, tine_rect_cell(content, 1, 20, i, 10), &(tine_button){.label = label});
        else
            tine_ui_label(desk->ui, tine_rect_cell(content, 1, 20, i, 10), label, TINE_LEFT);
    }
    tine_ui_list_end(desk->ui);
    return tine_ui_button(desk->ui, (tine_rect){100, 305, 400, 50}, &(tine_button){.label = "OK"}) ? TINE_CHOSE_ACCEPT
                                                                                                   : TINE_CHOSE_NOTHING;
}

static bool shows_whole(const tine_ui_element *element) {
    return element && element->visible.height > element->rect.height - 0.01f;
}

TEST(a_list_follows_the_focus_through_every_row) {
    desk *desk = desk_open(show_list, &(bool){true});
    for (int32_t i = 0; i < 20; i++) {
        char label[16];
        snprintf(label, sizeof label, "%d", i);
        desk_wait(desk, 0.3f);
        assert_string_equal(desk_focus(desk), label);
        assert_true(shows_whole(desk_widget(desk, label)));
        desk_tap(desk, TINE_KEY_DOWN);
    }
    assert_string_equal(desk_focus(desk), "OK");
    desk_close(desk);
}

TEST(a_list_scrolls_by_wheel_and_bar_and_hidden_rows_take_no_clicks) {
    desk *desk = desk_open(show_list, &(bool){true});
    desk_click(desk, "8");
    assert_string_equal(desk_focus(desk), "0");
    desk_point(desk, (tine_vec2){200, 200});
    desk_frame(desk, &(tine_device_event){TINE_WHEEL_TURNED, .motion = {0, -50}});
    desk_wait(desk, 1);
    assert_true(shows_whole(desk_widget(desk, "19")));
    desk_point(desk, (tine_vec2){492, 105});
    desk_tap(desk, TINE_MOUSE_LEFT);
    desk_wait(desk, 1);
    assert_true(shows_whole(desk_widget(desk, "0")));
    desk_close(desk);
}

TEST(a_list_of_text_scrolls_by_keys) {
    desk *desk = desk_open(show_list, &(bool){false});
    desk_hold(desk, TINE_PAD_DOWN, true);
    desk_wait(desk, 3);
    assert_true(shows_whole(desk_text(desk, "19")));
    assert_string_equal(desk_focus(desk), "OK");
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_pad_and_stick_move_the_focus_by_place_and_go_round),
        cmocka_unit_test(a_held_key_repeats_and_stops_at_the_end),
        cmocka_unit_test(a_click_is_a_press_and_a_release_on_one_widget),
        cmocka_unit_test(a_disabled_button_refuses_and_says_why),
        cmocka_unit_test(a_hud_takes_the_pointer_and_leaves_the_keys_until_it_is_handed_them),
        cmocka_unit_test(a_key_cap_follows_the_binding_and_the_device),
        cmocka_unit_test(toasts_come_and_go),
        cmocka_unit_test(a_list_follows_the_focus_through_every_row),
        cmocka_unit_test(a_list_scrolls_by_wheel_and_bar_and_hidden_rows_take_no_clicks),
        cmocka_unit_test(a_list_of_text_scrolls_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
