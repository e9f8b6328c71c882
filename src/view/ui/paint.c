#include "view/ui/context.h"

// The middle of a box this large is worth a quad of its own, with the cheapest brush.
#define FLAT_MIDDLE_AREA 20000 // square units

tine_color tine_ui_ink(const tine_ui *ui, tine_color color) {
    float alpha = color.a * ui->opacity;
    if (alpha <= 0)
        return (tine_color){0};
    return (tine_color){tine_linear_to_srgb(color.r) * alpha, tine_linear_to_srgb(color.g) * alpha,
                        tine_linear_to_srgb(color.b) * alpha, alpha};
}

tine_rect tine_ui_to_pixels(const tine_ui *ui, tine_rect rect) {
    return (tine_rect){rect.x * ui->scale, (rect.y + ui->drop) * ui->scale, rect.width * ui->scale,
                       rect.height * ui->scale};
}

static tine_rect snap(tine_rect rect) {
    float left = roundf(rect.x), top = roundf(rect.y);
    return (tine_rect){left, top, roundf(rect.x + rect.width) - left, roundf(rect.y + rect.height) - top};
}

tine_rect tine_ui_clip_pixels(const tine_ui *ui) {
    if (ui->clip_depth == 0)
        return (tine_rect){0, 0, (float)ui->frame.width, (float)ui->frame.height};
    return snap(tine_ui_to_pixels(ui, ui->clips[ui->clip_depth]));
}

void tine_paint_push_clip(tine_ui *ui, tine_rect rect) {
    TINE_ASSERT(ui->clip_depth + 1 < TINE_LENGTH(ui->clips), "tine_paint_push_clip: clips nest too deep");
    ui->clips[ui->clip_depth + 1] = tine_rect_overlap(rect, ui->clips[ui->clip_depth]);
    ui->clip_depth++;
}

void tine_paint_pop_clip(tine_ui *ui) {
    TINE_ASSERT(ui->clip_depth > 0, "tine_paint_pop_clip: no clip was pushed");
    ui->clip_depth--;
}

static tine_ui_mark centered_mark(tine_brush brush, tine_vec2 center, tine_vec2 reach, tine_color ink) {
    return (tine_ui_mark){
        .brush = brush,
        .rect = tine_rect_around(center, 2 * reach.x, 2 * reach.y),
        .local_low = {-reach.x, -reach.y},
        .local_high = reach,
        .color = ink,
        .color_end = ink,
    };
}

static tine_ui_mark box_mark(tine_rect pixels, float radius, float blur, float angle, tine_color ink) {
    tine_vec2 half = {pixels.width / 2, pixels.height / 2};
    float sine = fabsf(sinf(angle)), cosine = fabsf(cosf(angle)), softness = tine_max(blur, 1);
    tine_vec2 reach = {half.x * cosine + half.y * sine + softness / 2, half.x * sine + half.y * cosine + softness / 2};
    tine_ui_mark mark = centered_mark(TINE_BRUSH_BOX, tine_rect_center(pixels), reach, ink);
    radius = tine_min(radius, tine_min(half.x, half.y));
    mark.angle = angle;
    mark.shape[0] = half.x - radius;
    mark.shape[1] = half.y - radius;
    mark.shape[2] = radius;
    mark.shape[3] = -softness;
    mark.sharpness = 1 / softness;
    return mark;
}

static void add_around(tine_ui *ui, const tine_ui_mark *mark, tine_rect hole) {
    tine_rect rest = tine_ui_clip_pixels(ui);
    tine_canvas_add(&ui->canvas, mark, tine_rect_cut_top(&rest, hole.y - rest.y));
    tine_rect band = tine_rect_cut_top(&rest, hole.y + hole.height - rest.y);
    tine_canvas_add(&ui->canvas, mark, rest);
    tine_canvas_add(&ui->canvas, mark, tine_rect_cut_left(&band, hole.x - band.x));
    tine_rect_cut_left(&band, hole.x + hole.width - band.x);
    tine_canvas_add(&ui->canvas, mark, band);
}

static void add_shadow(tine_ui *ui, tine_rect pixels, const tine_box *box, tine_rect covered) {
    float spread = box->shadow * ui->scale;
    tine_ui_mark mark = box_mark(tine_rect_move(pixels, 0, spread * 0.35f), box->radius * ui->scale + spread * 0.4f,
                                 spread * 2, box->angle, tine_ui_ink(ui, tine_color_fade(ui->theme->shade, 0.6f)));
    if (covered.width > 0)
        add_around(ui, &mark, covered);
    else
        tine_canvas_add(&ui->canvas, &mark, tine_ui_clip_pixels(ui));
}

void tine_paint_box(tine_ui *ui, tine_rect rect, const tine_box *box) {
    tine_rect pixels = tine_ui_to_pixels(ui, rect), clip = tine_ui_clip_pixels(ui);
    bool upright = box->angle == 0;
    if (upright)
        pixels = snap(pixels);
    if (pixels.width <= 0 || pixels.height <= 0)
        return;
    tine_ui_mark mark =
        box_mark(pixels, box->radius * ui->scale, box->blur * ui->scale, box->angle, tine_ui_ink(ui, box->fill));
    if (box->gradient)
        mark.color_end = tine_ui_ink(ui, box->fill_end);
    mark.sideways = box->gradient == TINE_GRADIENT_RIGHT;
    float border = box->border > 0 ? tine_max(roundf(box->border * ui->scale), 1) : 0;
    if (border > 0) {
        mark.shape[3] = border;
        mark.edge = tine_ui_ink(ui, box->border_color);
    }

    // A corner's curve stays within 0.3 radii of both sides.
    float rim = ceilf(mark.shape[2] * 0.3f + border + box->blur * ui->scale);
    tine_rect middle = upright ? tine_rect_inset(pixels, rim, rim) : (tine_rect){0};
    if (rim > 0 && middle.width * middle.height < FLAT_MIDDLE_AREA * ui->scale * ui->scale)
        middle = (tine_rect){0};
    if (box->shadow > 0)
        add_shadow(ui, pixels, box, mark.color.a + mark.color_end.a >= 2 ? middle : (tine_rect){0});
    if (middle.width <= 0) {
        tine_canvas_add(&ui->canvas, &mark, clip);
        return;
    }
    if (rim > 0)
        add_around(ui, &mark, middle);
    mark.brush = TINE_BRUSH_FLAT;
    mark.edge = (tine_color){0};
    tine_canvas_add(&ui->canvas, &mark, tine_rect_overlap(middle, clip));
}

void tine_paint_line(tine_ui *ui, tine_vec2 from, tine_vec2 to, float width, tine_color color) {
    tine_vec2 along = {to.x - from.x, to.y - from.y}, center = {from.x + along.x / 2, from.y + along.y / 2};
    tine_rect pixels = tine_ui_to_pixels(ui, tine_rect_around(center, hypotf(along.x, along.y) + width, width));
    tine_ui_mark mark = box_mark(pixels, pixels.height, 0, atan2f(along.y, along.x), tine_ui_ink(ui, color));
    tine_canvas_add(&ui->canvas, &mark, tine_ui_clip_pixels(ui));
}

void tine_paint_circle(tine_ui *ui, tine_vec2 center, float radius, tine_color color) {
    tine_paint_line(ui, center, center, 2 * radius, color);
}

void tine_paint_arc(tine_ui *ui, tine_vec2 center, float radius, float width, float start, float sweep,
                    tine_color color) {
    if (sweep == 0)
        return;
    float reach = (radius + width / 2) * ui->scale + 1, half_sweep = tine_min(fabsf(sweep) / 2, TINE_PI);
    tine_vec2 pixel = tine_rect_center(tine_ui_to_pixels(ui, tine_rect_around(center, 0, 0)));
    tine_ui_mark mark = centered_mark(TINE_BRUSH_ARC, pixel, (tine_vec2){reach, reach}, tine_ui_ink(ui, color));
    mark.angle = start + sweep / 2;
    mark.shape[0] = sinf(half_sweep);
    mark.shape[1] = cosf(half_sweep);
    mark.shape[2] = radius * ui->scale;
    mark.shape[3] = width / 2 * ui->scale;
    tine_canvas_add(&ui->canvas, &mark, tine_ui_clip_pixels(ui));
}

static tine_ui_mark picture_mark(tine_brush brush, const void *source, tine_rect pixels, tine_color ink) {
    return (tine_ui_mark){
        .brush = brush, .source = source, .rect = pixels, .local_high = {1, 1}, .color = ink, .color_end = ink};
}

void tine_paint_image(tine_ui *ui, tine_rect rect, tine_image_ref image, tine_color tint) {
    const tine_image *source = tine_data_image(ui->frame.data, image);
    if (!source)
        return;
    float fit = tine_min(rect.width / (float)source->width, rect.height / (float)source->height);
    rect = tine_rect_anchor(rect, TINE_CENTER, (float)source->width * fit, (float)source->height * fit);
    tine_ui_mark mark = picture_mark(TINE_BRUSH_IMAGE, source, tine_ui_to_pixels(ui, rect), tine_ui_ink(ui, tint));
    tine_canvas_add(&ui->canvas, &mark, tine_ui_clip_pixels(ui));
}

void tine_paint_target(tine_ui *ui, tine_rect rect, const tine_target *target, float radius, tine_color tint) {
    tine_ui_mark mark =
        picture_mark(TINE_BRUSH_TARGET, target, snap(tine_ui_to_pixels(ui, rect)), tine_ui_ink(ui, tint));
    mark.shape[2] = tine_min(radius * ui->scale, tine_min(mark.rect.width, mark.rect.height) / 2);
    mark.shape[0] = mark.rect.width / 2 - mark.shape[2];
    mark.shape[1] = mark.rect.height / 2 - mark.shape[2];
    tine_canvas_add(&ui->canvas, &mark, tine_ui_clip_pixels(ui));
}
