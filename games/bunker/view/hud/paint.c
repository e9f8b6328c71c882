// The HUD's style: dark steel plates with an amber edge, and hazard stripes.
#include "hud.h"

float grown(const view *it, float length) {
    return length * tine_clamp(it->frame->settings->text_size, 1, 1.25f);
}

float pulse(const view *it, float rate) {
    return it->frame->settings->reduce_flashing ? 0.6f : 0.5f + 0.5f * sinf(tine_turned_by(it->clock, rate));
}

void paint_plate(const view *it, tine_rect rect, tine_color edge) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_paint_box(it->frame->ui, rect,
                   &(tine_box){tine_color_fade(theme->panel, 0.9f), tine_color_fade(theme->well, 0.9f),
                               TINE_GRADIENT_DOWN, .radius = 4, .border = 1.5f, .border_color = theme->button});
    tine_paint_box(it->frame->ui, tine_rect_cut_bottom(&rect, 3), &(tine_box){edge, .radius = 1.5f});
}

void paint_stripes(const view *it, tine_rect rect, tine_color color) {
    float period = 2.4f * rect.height;
    tine_paint_push_clip(it->frame->ui, rect);
    for (int32_t i = 0; (float)(i - 1) * period < rect.width; i++) {
        tine_vec2 middle = {rect.x + (float)i * period, rect.y + rect.height / 2};
        tine_paint_box(it->frame->ui, tine_rect_around(middle, period * 0.36f, period * 1.2f),
                       &(tine_box){color, .angle = TINE_PI / 4});
    }
    tine_paint_pop_clip(it->frame->ui);
}

void paint_heading(const view *it, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor) {
    tine_paint_text(it->frame->ui, rect, text, &(tine_text_style){size, color, .anchor = anchor, .heading = true});
}

void paint_note(const view *it, tine_rect rect, const char *text, float size, tine_anchor anchor) {
    tine_color dim = tine_ui_theme(it->frame->ui)->text_dim;
    tine_paint_text(it->frame->ui, rect, text, &(tine_text_style){size, dim, .anchor = anchor, .wrap = true});
}

void paint_chevron(const view *it, tine_vec2 tip, float angle, float size, tine_color color) {
    for (int32_t layer = 0; layer < 2; layer++)
        for (int32_t sign = -1; sign <= 1; sign += 2) {
            float wing = angle + TINE_PI + (float)sign * 0.75f;
            tine_paint_line(it->frame->ui, tip, (tine_vec2){tip.x + sinf(wing) * size, tip.y - cosf(wing) * size},
                            size * 0.34f + (layer ? 0.0f : 3.0f),
                            layer ? color : tine_color_fade(tine_ui_theme(it->frame->ui)->shade, color.a));
        }
}
