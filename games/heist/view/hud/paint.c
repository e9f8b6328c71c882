// The interface's style: gold on lapis.
#include "hud.h"

enum { CAP_GAP = 5 };

// Plain red is dim to some eyes, just when the clock matters most.
tine_color late_color(const tine_theme *theme) {
    return tine_color_mix(theme->bad, theme->text, 0.3f);
}

float grown(const view *it, float length) {
    return length * tine_clamp(it->frame->settings->text_size, 1, 1.25f);
}

void paint_plate(tine_ui *ui, tine_rect rect, float opacity) {
    const tine_theme *theme = tine_ui_theme(ui);
    tine_paint_box(ui, rect,
                   &(tine_box){tine_color_fade(theme->panel, opacity), tine_color_fade(theme->well, opacity),
                               TINE_GRADIENT_DOWN, theme->button_radius, .border = 2,
                               .border_color = tine_color_fade(theme->trim, opacity)});
}

void paint_heading(tine_ui *ui, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor) {
    tine_paint_text(ui, rect, text, &(tine_text_style){size, color, .anchor = anchor, .heading = true});
}

void paint_bar(tine_ui *ui, tine_rect rect, float share, tine_color color) {
    float radius = rect.height / 2;
    tine_paint_box(ui, rect, &(tine_box){tine_color_fade(tine_ui_theme(ui)->text, 0.16f), .radius = radius});
    if (share > 0)
        tine_paint_box(ui, tine_rect_cut_left(&rect, tine_max(rect.width * tine_min(share, 1), rect.height)),
                       &(tine_box){color, .radius = radius});
}

void paint_figure(tine_ui *ui, tine_rect rect, tine_image_ref icon, const char *text, tine_color color) {
    tine_text_style style = {0.86f * rect.height, color, .heading = true};
    float side = 0.74f * rect.height, gap = 0.2f * rect.height;
    // Large text shrinks to the height of `rect`.
    tine_vec2 wanted = tine_measure_text(ui, 10 * rect.width, text, &style);
    float width = tine_min(wanted.x * tine_min(rect.height / tine_max(wanted.y, 1), 1) + 1, rect.width - side - gap);
    rect = tine_rect_anchor(rect, TINE_CENTER, side + gap + width, rect.height);
    tine_paint_image(ui, tine_rect_cut_left(&rect, side), icon, color);
    tine_paint_text(ui, tine_rect_cut_right(&rect, width), text, &style);
}

float caps_width(const view *it, tine_ui *ui, const char *const *actions, int32_t count) {
    float width = 0;
    for (int32_t i = 0; i < count; i++) {
        const char *label = tine_action_prompt(it->frame->controls, 0, actions[i]);
        width +=
            tine_max(
                tine_measure_text(ui, 300, label, &(tine_text_style){.size = 17 / it->frame->settings->text_size}).x +
                    20,
                CAP_HEIGHT) +
            CAP_GAP;
    }
    return width;
}

void paint_caps(const view *it, tine_ui *ui, tine_rect *row, const char *const *actions, int32_t count) {
    float squeeze = tine_min(row->width / tine_max(caps_width(it, ui, actions, count), 1), 1);
    for (int32_t i = 0; i < count; i++) {
        float width = squeeze * caps_width(it, ui, &actions[i], 1);
        tine_ui_key_cap(ui, tine_rect_anchor(tine_rect_cut_left(row, width), TINE_LEFT, width - CAP_GAP, CAP_HEIGHT),
                        actions[i], TINE_LEFT);
    }
}

void paint_caption(const view *it, tine_ui *ui, tine_rect rect) {
    const tine_theme *theme = tine_ui_theme(ui);
    float life = it->show.caption_life,
          fade = tine_smoothstep(0, 0.2f, life) * (1 - tine_smoothstep(0.9f, 1.01f, life));
    if (fade <= 0)
        return;
    tine_color gold = tine_color_fade(theme->accent, fade);
    float width = tine_measure_text(ui, rect.width, it->show.caption.text, &(tine_text_style){36, .heading = true}).x;
    tine_paint_box(ui, tine_rect_anchor(rect, TINE_CENTER, width + 110, 40),
                   &(tine_box){tine_color_fade(theme->shade, 0.6f * fade), .radius = 20, .blur = 18});
    tine_rect taken =
        tine_paint_text(ui, tine_rect_inset(rect, 70, 0), it->show.caption.text,
                        &(tine_text_style){36, tine_color_fade(theme->text, fade), gold,
                                           tine_color_fade(theme->shade, fade), TINE_CENTER, .heading = true});
    tine_vec2 middle = tine_rect_center(taken);
    for (int32_t side = -1; side <= 1; side += 2) {
        float from = middle.x + (float)side * (taken.width / 2 + 18);
        tine_paint_box(ui, tine_rect_around((tine_vec2){from, middle.y}, 8, 8),
                       &(tine_box){gold, .angle = TINE_PI / 4});
        tine_paint_line(ui, (tine_vec2){from, middle.y}, (tine_vec2){from + (float)side * 48, middle.y}, 2, gold);
    }
}
