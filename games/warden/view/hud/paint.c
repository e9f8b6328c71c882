// The HUD's style: teal plaques framed in gold, and parchment scrolls.
#include "hud.h"

float grown(const view *it, float length) {
    return length * tine_clamp(it->frame->settings->text_size, 1, 1.3f);
}

void paint_plaque(const view *it, tine_rect rect, float radius) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_paint_box(it->frame->ui, rect,
                   &(tine_box){theme->panel, theme->well, TINE_GRADIENT_DOWN, .radius = radius, .border = 2,
                               .border_color = theme->trim, .shadow = 5});
}

void paint_gem(const view *it, tine_vec2 center, float size, tine_color color) {
    tine_paint_box(it->frame->ui, tine_rect_around(center, size, size),
                   &(tine_box){color, .border = 1.5f, .angle = TINE_PI / 4,
                               .border_color = tine_color_fade(tine_ui_theme(it->frame->ui)->shade, color.a)});
}

void paint_scroll(const view *it, tine_rect rect) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    const palette *colors = &it->style.colors;
    tine_paint_box(ui, rect, &(tine_box){colors->parchment, colors->parchment_edge, TINE_GRADIENT_DOWN, .shadow = 6});
    for (int32_t side = 0; side < 2; side++) {
        tine_vec2 middle = {rect.x + (float)side * rect.width, rect.y + rect.height / 2};
        tine_paint_box(ui, tine_rect_around(middle, 6, rect.height + 16),
                       &(tine_box){theme->trim, .radius = 3, .border = 1, .border_color = colors->ink});
        tine_paint_box(ui, tine_rect_around(middle, 12, rect.height + 4),
                       &(tine_box){colors->parchment, tine_color_mix(colors->parchment_edge, colors->ink, 0.55f),
                                   TINE_GRADIENT_RIGHT, .radius = 3});
    }
}

void paint_ink(const view *it, tine_rect rect, const char *text, tine_text_style style) {
    style.color = style.heading ? tine_ui_theme(it->frame->ui)->panel : it->style.colors.ink;
    tine_paint_text(it->frame->ui, rect, text, &style);
}

void paint_heading(const view *it, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor) {
    tine_color outline = tine_color_fade(tine_ui_theme(it->frame->ui)->shade, color.a);
    tine_paint_text(it->frame->ui, rect, text,
                    &(tine_text_style){size, color, .outline = outline, .anchor = anchor, .heading = true});
}

void paint_caps(const view *it, tine_rect row, const char *const *actions, int32_t count) {
    for (int32_t i = count - 1; i >= 0; i--) {
        tine_rect room = tine_rect_anchor(row, TINE_RIGHT, row.width / (float)(i + 1) * (i ? 1.4f : 1), row.height);
        tine_rect_cut_right(&row, tine_ui_key_cap(it->frame->ui, room, actions[i], TINE_RIGHT).width + 5);
    }
}
