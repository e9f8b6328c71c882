// The widgets that edit a value: toggle, slider, chooser and tabs.
#include "view/ui/ornaments.h"

#define KNOB_RATE 22

// Paints the row and its label, and returns the room for its control.
static tine_rect paint_row(tine_ui *ui, tine_rect rect, const char *label, tine_touch touch) {
    tine_color tone = tine_color_fade(ui->theme->button, 0.24f + 0.5f * touch.glow);
    tine_paint_box(ui, rect, &(tine_box){tone, .radius = ui->theme->button_radius});
    tine_rect room = tine_rect_inset(rect, 18, 2);
    if (!label || !label[0])
        return room;
    tine_rect words = tine_rect_cut_left(&room, room.width * 0.46f - 10);
    tine_rect_cut_left(&room, 10);
    tine_paint_text(ui, words, label, &(tine_text_style){.size = 21});
    return room;
}

static void paint_value(tine_ui *ui, tine_rect rect, const char *text, tine_anchor anchor) {
    tine_paint_text(ui, rect, text, &(tine_text_style){21, .anchor = anchor, .heading = true});
}

static void paint_knob(tine_ui *ui, tine_vec2 center, float radius) {
    tine_color text = ui->theme->text;
    tine_paint_box(ui, tine_rect_around(center, 2 * radius, 2 * radius),
                   &(tine_box){text, tine_ui_lit(text, 0.75f), TINE_GRADIENT_DOWN, radius, .shadow = 3});
}

static bool sound_if(tine_ui *ui, bool changed) {
    if (changed)
        ui->cue = ui->theme->move_cue;
    return changed;
}

bool tine_ui_toggle(tine_ui *ui, tine_rect rect, const char *label, bool *value) {
    tine_ui_contact contact =
        tine_ui_widget(ui, (tine_ui_spot){.rect = rect, .keeps = TINE_UI_SIDEWAYS}, &(tine_area){.id = label});
    bool changed = contact.touch.activated || (contact.step && *value != (contact.step > 0));
    if (changed) {
        *value = !*value;
        ui->cue = *value ? ui->theme->accept_cue : ui->theme->back_cue;
    }
    tine_rect room = paint_row(ui, rect, label, contact.touch);
    tine_rect track = tine_rect_anchor(tine_rect_cut_right(&room, 72), TINE_RIGHT, 60, 30);
    paint_value(ui, room, *value ? "On" : "Off", TINE_RIGHT);
    float on = tine_ui_ease_id(ui, contact.id, *value, KNOB_RATE), radius = track.height / 2;
    tine_ui_well(ui, track, radius);
    tine_ui_gloss(ui, track, radius, tine_color_fade(ui->theme->accent, on));
    tine_vec2 knob = {track.x + radius + on * (track.width - track.height), track.y + radius};
    paint_knob(ui, knob, radius - 3);
    if (*value)
        tine_ui_check_mark(ui, knob, radius * 0.35f, ui->theme->text_on_accent);
    return changed;
}

bool tine_ui_slider(tine_ui *ui, tine_rect rect, const tine_slider *slider, float *value) {
    TINE_ASSERT(slider->max > slider->min && slider->step > 0, "tine_ui_slider: '%s' needs min < max and a step",
                slider->label);
    tine_ui_contact contact =
        tine_ui_widget(ui, (tine_ui_spot){.rect = rect, .keeps = TINE_UI_SIDEWAYS}, &(tine_area){.id = slider->label});
    tine_rect room = paint_row(ui, rect, slider->label, contact.touch), figure = tine_rect_cut_right(&room, 76);
    tine_rect_cut_right(&room, 10);
    tine_rect track = tine_rect_anchor(room, TINE_CENTER, room.width - 26, 12);

    float before = *value, range = slider->max - slider->min;
    // A click on the label or the figure only takes the focus.
    bool grabbed =
        contact.dragged && track.width > 0 && tine_rect_contains(tine_rect_inset(room, 0, -2), ui->drag_start);
    if (grabbed || contact.step) {
        float above_min = grabbed ? (ui->pointer.x - track.x) / track.width * range
                                  : *value - slider->min + (float)contact.step * slider->step;
        *value = tine_clamp(slider->min + roundf(above_min / slider->step) * slider->step, slider->min, slider->max);
    }

    float share = tine_ui_ease_id(ui, contact.id, tine_clamp((*value - slider->min) / range, 0, 1), KNOB_RATE);
    tine_ui_well(ui, track, track.height);
    tine_rect filled = tine_rect_anchor(track, TINE_LEFT, track.width * share, track.height);
    tine_ui_gloss(ui, filled, track.height, ui->theme->accent);
    paint_knob(ui, (tine_vec2){filled.x + filled.width, tine_rect_center(track).y}, 11 + 2 * contact.touch.glow);
    const char *text = slider->unit ? tine_arena_print(&ui->texts, "%.0f%s", *value, slider->unit)
                                    : tine_arena_print(&ui->texts, "%.0f%%", *value * 100);
    paint_value(ui, figure, text, TINE_RIGHT);
    return sound_if(ui, *value != before);
}

static int32_t count_names(const char *const *names) {
    int32_t count = 0;
    while (names[count])
        count++;
    TINE_ASSERT(count > 0, "a chooser or a row of tabs needs at least one name");
    return count;
}

static int32_t step_round(int32_t chosen, int32_t step, int32_t count) {
    return (tine_clamp_int(chosen, 0, count - 1) + step + count) % count;
}

bool tine_ui_chooser(tine_ui *ui, tine_rect rect, const char *label, const char *const *names, int32_t *chosen) {
    tine_ui_contact contact =
        tine_ui_widget(ui, (tine_ui_spot){.rect = rect, .keeps = TINE_UI_SIDEWAYS}, &(tine_area){.id = label});
    tine_rect room = paint_row(ui, rect, label, contact.touch);
    tine_rect box = tine_rect_anchor(room, TINE_CENTER, room.width, 38);
    int32_t before = *chosen, count = count_names(names), step = contact.step;
    if (contact.touch.activated)
        step = contact.clicked && ui->pointer.x >= box.x && ui->pointer.x < tine_rect_center(box).x ? -1 : 1;
    *chosen = step_round(*chosen, step, count);

    tine_ui_well(ui, box, box.height);
    float shown = tine_ui_ease_id(ui, contact.id, (float)*chosen, KNOB_RATE), spread = 2 * contact.touch.glow;
    tine_vec2 left = tine_rect_center(tine_rect_cut_left(&box, 42 - 2 * spread));
    tine_vec2 right = tine_rect_center(tine_rect_cut_right(&box, 42 - 2 * spread));
    tine_ui_chevron(ui, left, -6, ui->theme->accent);
    tine_ui_chevron(ui, right, 6, ui->theme->accent);
    float slide = 10 * tine_clamp((float)*chosen - shown, -1, 1);
    paint_value(ui, tine_rect_move(tine_rect_inset(box, 4, 0), slide, 0), names[*chosen], TINE_CENTER);
    return sound_if(ui, *chosen != before);
}

bool tine_ui_tabs(tine_ui *ui, tine_rect rect, const char *id, const char *const *names, int32_t *chosen) {
    tine_ui_contact contact =
        tine_ui_widget(ui, (tine_ui_spot){.rect = rect, .keeps = TINE_UI_SIDEWAYS}, &(tine_area){.id = id});
    int32_t before = *chosen, count = count_names(names);
    tine_rect strip = tine_rect_inset(rect, 4, 4);
    float width = tine_max(strip.width / (float)count, 1);
    int32_t under = (int32_t)tine_clamp((ui->pointer.x - strip.x) / width, 0, (float)count - 1);
    *chosen = contact.clicked ? under : step_round(*chosen, contact.step + contact.touch.activated, count);

    const tine_theme *theme = ui->theme;
    tine_ui_well(ui, rect, theme->button_radius);
    float shown = tine_ui_ease_id(ui, contact.id, (float)*chosen, KNOB_RATE);
    tine_rect marker = tine_rect_move(tine_rect_cell(strip, count, 1, 0, 0), shown * width, 0);
    tine_ui_gloss(ui, marker, tine_max(theme->button_radius - 3, 0), theme->accent);
    for (int32_t i = 0; i < count; i++) {
        tine_color idle = contact.touch.hovered && i == under ? theme->text : theme->text_dim;
        tine_color ink = fabsf(shown - (float)i) < 0.5f ? theme->text_on_accent : idle;
        tine_paint_text(ui, tine_rect_inset(tine_rect_cell(strip, count, 1, i, 0), 8, 0), names[i],
                        &(tine_text_style){21, ink, .anchor = TINE_CENTER, .heading = true});
    }
    return sound_if(ui, *chosen != before);
}
