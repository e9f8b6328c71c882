// Bars and text, drawn after a flat picture is finished so that no filter blurs them.
#include "tine/flat.h"
#include "tine/font.h"
#include "view/render/flats.h"

// `low` and `high` are right and down from the label's centre.
static void add_box(tine_render_frame *frame, const tine_label *label, tine_vec2 low, tine_vec2 high, tine_color color,
                    const tine_glyph *glyph) {
    tine_camera camera = tine_facing_camera(frame, label->center);
    tine_vec3 right = tine_camera_right(&camera);
    tine_vec3 down = tine_vec3_scale(tine_camera_up(&camera), -1);
    tine_vec3 offset = tine_along(tine_vec3_scale(right, low.x), down, low.y);
    tine_flat_vertex corner = {.position = tine_vec3_add(label->center, offset), .uv = glyph->uv_low, .color = color};
    tine_flats_add_rectangle(frame, corner, tine_vec3_scale(right, high.x - low.x),
                             tine_vec3_scale(down, high.y - low.y), glyph->uv_high);
}

static void add_bar(tine_render_frame *frame, const tine_label *bar) {
    const tine_glyph plain = {0};
    float x = bar->size.x / 2, y = bar->size.y / 2, rim = y / 2;
    add_box(frame, bar, (tine_vec2){-x - rim, -y - rim}, (tine_vec2){x + rim, y + rim},
            (tine_color){0.012f, 0.01f, 0.022f, 0.85f * bar->color.a}, &plain);
    add_box(frame, bar, (tine_vec2){-x, -y}, (tine_vec2){tine_lerp(-x, x, bar->filled), y}, bar->color, &plain);
}

static void add_text(tine_render_frame *frame, const tine_label *label) {
    float size = label->size.y, left = -tine_font_width(label->font, label->text) / 2;
    float baseline = label->font->cap_height / 2;
    tine_pen pen = {.font = label->font, .text = label->text};
    for (const tine_glyph *glyph; (glyph = tine_pen_next(&pen));)
        add_box(frame, label, (tine_vec2){(left + pen.x + glyph->low.x) * size, (baseline + glyph->low.y) * size},
                (tine_vec2){(left + pen.x + glyph->high.x) * size, (baseline + glyph->high.y) * size}, label->color,
                glyph);
}

void tine_draw_labels(tine_render_frame *frame) {
    const tine_label *labels = TINE_ITEMS(&frame->list->labels, tine_label);
    int32_t count = TINE_ITEM_COUNT(&frame->list->labels, tine_label);
    glEnable(GL_BLEND);
    // In stereo they are part of the scene, whose alpha is glow.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, frame->stereo ? GL_ZERO : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int32_t i = 0; i < count; i++)
        if (!labels[i].font)
            add_bar(frame, &labels[i]);
    tine_flats_draw(frame, TINE_FLATS_LABELS, 0);

    GLuint atlas = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!labels[i].font)
            continue;
        GLuint next = tine_gl_font_texture(frame->renderer, labels[i].font);
        if (next != atlas)
            tine_flats_draw(frame, TINE_FLATS_LABELS, atlas);
        atlas = next;
        add_text(frame, &labels[i]);
    }
    tine_flats_draw(frame, TINE_FLATS_LABELS, atlas);
    glDisable(GL_BLEND);
}
