// The HUD's style: white scales and orange pointers on smoked glass.
#include "hud.h"

enum { TICKS = 10 };

static const float sweep = 1.5f * TINE_PI;

float grown(const view *it, float length) {
    return length * tine_clamp(it->frame->settings->text_size, 1, 1.25f);
}

tine_color glass(const view *it) {
    return tine_color_fade(tine_ui_theme(it->frame->ui)->well, 0.8f);
}

void paint_plate(const view *it, tine_rect rect, tine_color edge) {
    tine_paint_box(
        it->frame->ui, rect,
        &(tine_box){glass(it), .radius = tine_min(rect.height / 2, 24), .border = 1.5f, .border_color = edge});
}

void paint_heading(const view *it, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor) {
    tine_paint_text(it->frame->ui, rect, text, &(tine_text_style){size, color, .anchor = anchor, .heading = true});
}

static tine_vec2 on_scale(tine_vec2 middle, float radius, float share) {
    float angle = sweep * (tine_clamp(share, 0, 1) - 0.5f);
    return (tine_vec2){middle.x + radius * sinf(angle), middle.y - radius * cosf(angle)};
}

void paint_dial(const view *it, tine_rect rect, const dial *gauge) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_vec2 middle = tine_rect_center(rect);
    float radius = rect.height / 2, scale = radius - 9;
    tine_color ink = gauge->alarmed ? theme->bad : theme->text, faint = tine_color_fade(theme->text, 0.25f);
    tine_paint_circle(ui, middle, radius, glass(it));
    tine_paint_arc(ui, middle, scale, 5, -sweep / 2, sweep, faint);
    if (gauge->share > 0.005f)
        tine_paint_arc(ui, middle, scale, 5, -sweep / 2, sweep * tine_min(gauge->share, 1), ink);
    for (int32_t i = 0; i <= TICKS && radius > 50; i++)
        tine_paint_line(ui, on_scale(middle, scale - 7, (float)i / TICKS),
                        on_scale(middle, scale - (i % 5 ? 10.0f : 13.0f), (float)i / TICKS), 1.5f, theme->text_dim);
    if (gauge->has_bug) {
        tine_paint_line(ui, on_scale(middle, scale - 9, gauge->bug), on_scale(middle, scale + 6, gauge->bug), 9,
                        theme->well);
        tine_paint_line(ui, on_scale(middle, scale - 9, gauge->bug), on_scale(middle, scale + 6, gauge->bug), 5,
                        theme->accent);
    }
    paint_heading(it, tine_rect_around((tine_vec2){middle.x, middle.y - 3}, radius * 1.15f, radius * 0.8f),
                  gauge->figure, radius * 0.56f, ink, TINE_CENTER);
    tine_paint_text(
        ui, tine_rect_around((tine_vec2){middle.x, middle.y + radius * 0.66f}, radius * 0.95f, 18), gauge->name,
        &(tine_text_style){radius > 50 ? 14 : 12, gauge->alarmed ? theme->bad : theme->accent, .anchor = TINE_CENTER});
}
