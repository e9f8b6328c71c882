#include "view/ui/ornaments.h"

static float peak_of(tine_color color) {
    return tine_max(tine_max(color.r, color.g), tine_max(color.b, 1e-6f));
}

tine_color tine_ui_lit(tine_color color, float light) {
    // Clipping alone would turn gold to lemon, and whitening alone to peach, so the light left over does some of each.
    float excess = tine_max(light - 1 / peak_of(color), 0), gain = light - excess / 2;
    tine_color clipped = {tine_min(color.r * gain, 1), tine_min(color.g * gain, 1), tine_min(color.b * gain, 1),
                          color.a};
    return tine_color_mix(clipped, tine_color_fade(TINE_WHITE, color.a), tine_min(excess * 0.15f, 1));
}

tine_color tine_ui_shaded(tine_color color, float light) {
    float peak = peak_of(color), richness = tine_min(2.5f * (1 - light), 1) * peak;
    return (tine_color){color.r * light * tine_lerp(1, color.r / peak, richness),
                        color.g * light * tine_lerp(1, color.g / peak, richness),
                        color.b * light * tine_lerp(1, color.b / peak, richness), color.a};
}

void tine_ui_veil(tine_ui *ui, tine_rect rect, const tine_box *box) {
    if (ui->frame.ray)
        return;
    float opacity = ui->opacity, drop = ui->drop;
    ui->opacity = 1;
    ui->drop = 0;
    tine_paint_box(ui, rect, box);
    ui->opacity = opacity;
    ui->drop = drop;
}

void tine_ui_diamond(tine_ui *ui, tine_vec2 center, float side, tine_color color) {
    tine_paint_box(ui, tine_rect_around(center, side, side),
                   &(tine_box){color, .radius = side / 6, .angle = TINE_PI / 4});
}

void tine_ui_chevron(tine_ui *ui, tine_vec2 center, float reach, tine_color color) {
    tine_vec2 tip = {center.x + reach / 2, center.y};
    tine_paint_line(ui, (tine_vec2){tip.x - reach, tip.y - reach}, tip, 3.5f, color);
    tine_paint_line(ui, (tine_vec2){tip.x - reach, tip.y + reach}, tip, 3.5f, color);
}

void tine_ui_check_mark(tine_ui *ui, tine_vec2 center, float reach, tine_color color) {
    tine_vec2 foot = {center.x - reach * 0.3f, center.y + reach * 0.7f};
    tine_paint_line(ui, (tine_vec2){center.x - reach, center.y}, foot, reach / 2, color);
    tine_paint_line(ui, foot, (tine_vec2){center.x + reach, center.y - reach * 0.7f}, reach / 2, color);
}

void tine_ui_flourish(tine_ui *ui, tine_rect rect) {
    tine_color trim = ui->theme->trim, clear = tine_color_fade(trim, 0);
    tine_vec2 center = tine_rect_center(rect);
    float arm = rect.width / 2 - 30;
    tine_paint_box(ui, tine_rect_anchor(rect, TINE_LEFT, arm, 2),
                   &(tine_box){clear, trim, .gradient = TINE_GRADIENT_RIGHT});
    tine_paint_box(ui, tine_rect_anchor(rect, TINE_RIGHT, arm, 2),
                   &(tine_box){trim, clear, .gradient = TINE_GRADIENT_RIGHT});
    tine_ui_diamond(ui, center, 11, ui->theme->accent);
    tine_ui_diamond(ui, (tine_vec2){center.x - 19, center.y}, 6, trim);
    tine_ui_diamond(ui, (tine_vec2){center.x + 19, center.y}, 6, trim);
}

void tine_ui_well(tine_ui *ui, tine_rect rect, float radius) {
    tine_color well = ui->theme->well;
    tine_paint_box(ui, rect,
                   &(tine_box){tine_ui_lit(well, 0.7f), tine_ui_lit(well, 1.1f), TINE_GRADIENT_DOWN, radius,
                               .border = 1, .border_color = tine_ui_lit(ui->theme->button, 0.7f)});
}

void tine_ui_gloss(tine_ui *ui, tine_rect rect, float radius, tine_color color) {
    tine_paint_box(
        ui, rect,
        &(tine_box){tine_ui_lit(color, 1.25f), tine_ui_shaded(color, 0.88f), TINE_GRADIENT_DOWN, .radius = radius});
}

void tine_ui_plate(tine_ui *ui, tine_rect rect, float radius, tine_color border) {
    tine_paint_box(ui, rect,
                   &(tine_box){ui->theme->well, .radius = radius, .border = 1.5f, .border_color = border, .shadow = 8});
}
