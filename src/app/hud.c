#include "tine/hud.h"

enum { REPLAY_CONTROLS = 110, CAP_HEIGHT = 28, CAP_GAP = 5, OPTION_GAP = 20 };

tine_rect tine_frame_hud_room(const tine_frame *frame, float widest, tine_vec2 margin) {
    tine_rect room =
        tine_rect_inset(tine_rect_anchor(tine_ui_screen(frame->ui), TINE_CENTER, widest, INFINITY), margin.x, margin.y);
    if (frame->showing == TINE_SHOWING_REPLAY)
        tine_rect_cut_bottom(&room, REPLAY_CONTROLS);
    return room;
}

bool tine_frame_on_pad(const tine_frame *frame) {
    return tine_controls_last_device(frame->controls, 0) == TINE_DEVICE_PAD;
}

void tine_frame_hide_pointer(const tine_frame *frame) {
    tine_controls_mode mode = tine_controls_get_mode(frame->controls);
    mode.pointer_hidden = frame->in_control && !tine_ui_has_keys(frame->ui);
    tine_controls_set_mode(frame->controls, mode);
}

void tine_ui_edge_glow(tine_ui *ui, tine_vec2 reach, tine_color color) {
    tine_color clear = tine_color_fade(color, 0);
    tine_rect across = tine_ui_screen(ui), down = across;
    if (color.a > 0 && reach.x > 0) {
        tine_paint_box(ui, tine_rect_cut_left(&across, reach.x),
                       &(tine_box){color, clear, .gradient = TINE_GRADIENT_RIGHT});
        tine_paint_box(ui, tine_rect_cut_right(&across, reach.x),
                       &(tine_box){clear, color, .gradient = TINE_GRADIENT_RIGHT});
    }
    if (color.a > 0 && reach.y > 0) {
        tine_paint_box(ui, tine_rect_cut_top(&down, reach.y),
                       &(tine_box){color, clear, .gradient = TINE_GRADIENT_DOWN});
        tine_paint_box(ui, tine_rect_cut_bottom(&down, reach.y),
                       &(tine_box){clear, color, .gradient = TINE_GRADIENT_DOWN});
    }
}

int32_t tine_keys_count(const tine_keys *keys) {
    int32_t count = 0;
    while (count < TINE_MAX_KEYS && keys->actions[count])
        count++;
    return count;
}

tine_keys tine_keys_of(const tine_data *data, const tine_ref *actions, int32_t count) {
    TINE_ASSERT(count <= TINE_MAX_KEYS, "tine_keys_of: there are more than %d actions", TINE_MAX_KEYS);
    tine_keys keys = {0};
    for (int32_t i = 0; i < count; i++)
        keys.actions[i] = tine_data_name(data, actions[i].id);
    return keys;
}

static float room_for_cap(const tine_frame *frame, const char *action) {
    const char *key = tine_action_prompt(frame->controls, 0, action);
    return tine_max(tine_measure_text(frame->ui, 300, key, &(tine_text_style){.size = 16}).x + 18, CAP_HEIGHT) +
           CAP_GAP;
}

float tine_frame_caps_width(const tine_frame *frame, const tine_keys *keys) {
    float width = 0;
    for (int32_t i = 0; i < tine_keys_count(keys); i++)
        width += room_for_cap(frame, keys->actions[i]);
    return width;
}

void tine_frame_caps(const tine_frame *frame, tine_rect row, const tine_keys *keys) {
    float squeeze = tine_min(row.width / tine_max(tine_frame_caps_width(frame, keys), 1), 1);
    for (int32_t i = 0; i < tine_keys_count(keys); i++) {
        float width = squeeze * room_for_cap(frame, keys->actions[i]);
        tine_ui_key_cap(frame->ui,
                        tine_rect_anchor(tine_rect_cut_left(&row, width), TINE_LEFT, width - CAP_GAP, CAP_HEIGHT),
                        keys->actions[i], TINE_CENTER);
    }
}

tine_rect tine_ui_option(tine_ui *ui, tine_rect row, const char *const *names, int32_t index, int32_t *chosen) {
    int32_t count = 0;
    while (names[count])
        count++;
    tine_rect cell = tine_rect_cell(row, count, 1, index, OPTION_GAP);
    tine_touch touch = tine_ui_area(ui, cell, &(tine_area){.id = names[index]});
    if (touch.activated)
        *chosen = index;
    return tine_ui_card(ui, cell, touch, tine_ui_theme(ui)->button, index == *chosen);
}
