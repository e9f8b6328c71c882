#include "support/test.h"

#include "support/desk.h"
#include "tine/hud.h"

static const tine_keys arrows = {"Move", {"menu_up", "menu_down"}};

static tine_frame frame_of(const desk *desk) {
    return (tine_frame){desk->data, .controls = desk->controls, .ui = desk->ui, .showing = TINE_SHOWING_PLAY};
}

static tine_choice show_glow(desk *desk) {
    tine_ui_edge_glow(desk->ui, (tine_vec2){90, 0}, tine_color_fade(TINE_WHITE, *(const float *)desk->subject));
    return tine_ui_is_blank(desk->ui) ? TINE_CHOSE_NOTHING : TINE_CHOSE_ACCEPT;
}

TEST(a_glow_shows_only_with_some_strength) {
    float strength = 0;
    desk *desk = desk_open(show_glow, &strength);
    assert_int_equal(desk->choice, TINE_CHOSE_NOTHING);
    strength = 0.5f;
    desk_frame(desk, NULL);
    assert_int_equal(desk->choice, TINE_CHOSE_ACCEPT);
    desk_close(desk);
}

TEST(the_hud_is_centred_and_keeps_off_the_controls_of_a_replay) {
    desk *desk = desk_open(show_glow, &(float){0});
    tine_frame frame = frame_of(desk);
    tine_rect room = tine_frame_hud_room(&frame, 1000, (tine_vec2){20, 10});
    assert_true(room.x == 160 && room.y == 10 && room.width == 960 && room.height == 700);
    frame.showing = TINE_SHOWING_REPLAY;
    room = tine_frame_hud_room(&frame, INFINITY, (tine_vec2){20, 10});
    assert_true(room.x == 20 && room.width == 1240 && room.y + room.height == 600);
    desk_close(desk);
}

TEST(the_pointer_hides_only_in_play) {
    desk *desk = desk_open(show_glow, &(float){0});
    tine_frame frame = frame_of(desk);
    for (int32_t playing = 1; playing >= 0; playing--) {
        frame.in_control = playing;
        tine_frame_hide_pointer(&frame);
        assert_int_equal(tine_controls_get_mode(desk->controls).pointer_hidden, playing);
    }
    desk_close(desk);
}

static tine_choice show_caps(desk *desk) {
    tine_frame frame = frame_of(desk);
    tine_frame_caps(&frame, *(const tine_rect *)desk->subject, &arrows);
    return TINE_CHOSE_NOTHING;
}

static tine_rect cap_of(const desk *desk, const char *action) {
    const tine_ui_element *text = desk_text(desk, tine_action_prompt(desk->controls, 0, action));
    require(text);
    return text->rect;
}

TEST(caps_stand_in_order_and_narrow_to_their_row) {
    tine_rect row = {100, 100, 800, 40};
    desk *desk = desk_open(show_caps, &row);
    tine_frame frame = frame_of(desk);
    for (int32_t halves = 2; halves > 0; halves--) {
        row.width = tine_frame_caps_width(&frame, &arrows) * (float)halves / 2;
        desk_frame(desk, NULL);
        tine_rect up = cap_of(desk, "menu_up"), down = cap_of(desk, "menu_down");
        assert_true(is_within(up, row) && is_within(down, row) && up.x + up.width < down.x);
    }
    tine_ref action = tine_data_find(desk->data, &tine_action_type, "menu_up");
    tine_keys keys = tine_keys_of(desk->data, &action, 1);
    assert_int_equal(tine_keys_count(&keys), 1);
    assert_string_equal(keys.actions[0], "menu_up");
    desk_close(desk);
}

static tine_choice show_options(desk *desk) {
    tine_ui_layer(desk->ui, "options", TINE_UI_MENU);
    for (int32_t i = 0; i < 3; i++)
        tine_ui_option(desk->ui, (tine_rect){100, 100, 640, 300}, TINE_CHOICES("Easy", "Normal", "Hard"), i,
                       desk->subject);
    return TINE_CHOSE_NOTHING;
}

TEST(a_click_chooses_an_option) {
    int32_t chosen = 1;
    desk *desk = desk_open(show_options, &chosen);
    assert_true(chosen == 1 && desk_rect(desk, "Hard").x == 540 && desk_rect(desk, "Hard").width == 200);
    desk_click(desk, "Hard");
    assert_int_equal(chosen, 2);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glow_shows_only_with_some_strength),
        cmocka_unit_test(the_hud_is_centred_and_keeps_off_the_controls_of_a_replay),
        cmocka_unit_test(the_pointer_hides_only_in_play),
        cmocka_unit_test(caps_stand_in_order_and_narrow_to_their_row),
        cmocka_unit_test(a_click_chooses_an_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
