#include <string.h>

#include "tine/font.h"
#include "view/ui/context.h"

#define DEFAULT_SIZE 20
#define LINE_EMS 1.2f   // the height of one line
#define PITCH_EMS 1.35f // from one baseline to the next
#define OUTLINE_EMS 0.075f
#define SHARPEST_EMS 0.005f // a sharper edge would show the steps of the atlas's 8 bits

typedef struct line {
    const char *start, *end;
    const char *next; // NULL after the last
    float ems;
    bool splits_word;
} line;

typedef struct block {
    const tine_font *font;
    const char *text;
    float size, wrap_ems;
    tine_vec2 extent;
} block;

// One drawing of the whole text: its shadow, its outline or its face.
typedef struct pass {
    tine_color ink, ink_end;
    float grow, blur, sink; // ems
} pass;

static line break_line(const tine_font *font, const char *text, float wrap_ems) {
    tine_pen pen = {.font = font, .text = text};
    line at_space = {0};
    for (;;) {
        const char *here = pen.text;
        const tine_glyph *glyph = tine_pen_next(&pen);
        line so_far = {text, here, glyph ? pen.text : NULL, .ems = pen.x};
        if (!glyph || *here == '\n')
            return so_far;
        if (*here == ' ') {
            if (at_space.next == here)
                at_space.next = pen.text;
            else
                at_space = so_far;
        } else if (pen.x + glyph->advance > wrap_ems && here != text) {
            so_far.next = here;
            so_far.splits_word = true;
            return at_space.start ? at_space : so_far;
        }
    }
}

static const tine_font *choose_font(const tine_ui *ui, const char *text, bool heading) {
    for (uint32_t codepoint; heading && (codepoint = tine_utf8_next(&text));)
        heading = codepoint == '\n' || tine_font_glyph(ui->heading_font, codepoint);
    return heading ? ui->heading_font : ui->body_font;
}

typedef struct flow {
    tine_vec2 ems;
    bool splits_word;
} flow;

static flow flow_text(const block *words, float wrap_ems) {
    flow whole = {.ems = {0, LINE_EMS - PITCH_EMS}};
    for (line row = {.next = words->text}; row.next;) {
        row = break_line(words->font, row.next, wrap_ems);
        whole.ems = (tine_vec2){tine_max(whole.ems.x, row.ems), whole.ems.y + PITCH_EMS};
        whole.splits_word |= row.splits_word;
    }
    return whole;
}

// Narrows the lines for as long as that adds none, so that the last is not left with a word alone.
static flow balance(block *words, flow whole) {
    while (whole.ems.y > LINE_EMS + PITCH_EMS / 2) {
        float wrap_ems = whole.ems.x - 0.5f;
        flow narrower = flow_text(words, wrap_ems);
        if (narrower.ems.y > whole.ems.y || narrower.splits_word || narrower.ems.x >= whole.ems.x)
            break;
        words->wrap_ems = wrap_ems;
        whole = narrower;
    }
    return whole;
}

static block fit_block(const tine_ui *ui, tine_vec2 room, const char *text, const tine_text_style *style) {
    block words = {.font = choose_font(ui, text, style->heading), .text = text};
    words.size = tine_min((style->size > 0 ? style->size : DEFAULT_SIZE) * ui->frame.text_size, room.y / LINE_EMS);
    float smallest_for_whole_words = words.size * 0.65f;
    for (;;) {
        // The slack lets text keep its lines in a rectangle that was measured for it.
        words.wrap_ems = style->wrap ? room.x / words.size + 0.001f : INFINITY;
        flow whole = flow_text(&words, words.wrap_ems);
        float largest = tine_min(room.x / tine_max(whole.ems.x, 0.001f), room.y / whole.ems.y);
        bool fits = words.size <= largest * 1.001f && (!whole.splits_word || words.size < smallest_for_whole_words);
        if (!style->wrap || fits || words.size < 1) {
            if (style->wrap && style->anchor % 3 == TINE_CENTER)
                whole = balance(&words, whole);
            words.size = tine_min(words.size, largest);
            words.extent = (tine_vec2){whole.ems.x * words.size, whole.ems.y * words.size};
            return words;
        }
        words.size *= 0.94f;
    }
}

tine_vec2 tine_measure_text(const tine_ui *ui, float width, const char *text, const tine_text_style *style) {
    return text && *text && width > 0 ? fit_block(ui, (tine_vec2){width, INFINITY}, text, style).extent
                                      : (tine_vec2){0};
}

static void draw_line(tine_ui *ui, const block *words, line row, tine_vec2 origin, const pass *layer) {
    float size = words->size * ui->scale, cap = words->font->cap_height;
    float softness = tine_max(tine_max(layer->blur, SHARPEST_EMS) * size, 1);
    tine_ui_mark mark = {.brush = TINE_BRUSH_GLYPH, .source = words->font};
    mark.shape[0] = words->font->distance_range * size / softness;
    mark.shape[1] = 0.5f + layer->grow * size / softness - mark.shape[0] * 128 / 255;
    // The edge of the quad must stay clear, however small the text is.
    mark.shape[1] = tine_min(mark.shape[1], 0);
    tine_rect clip = tine_ui_clip_pixels(ui);
    tine_pen pen = {.font = words->font, .text = row.start};
    while (pen.text < row.end) {
        const tine_glyph *glyph = tine_pen_next(&pen);
        mark.rect =
            (tine_rect){origin.x + (pen.x + glyph->low.x) * size, origin.y + (glyph->low.y + layer->sink) * size,
                        (glyph->high.x - glyph->low.x) * size, (glyph->high.y - glyph->low.y) * size};
        mark.local_low = glyph->uv_low;
        mark.local_high = glyph->uv_high;
        mark.color = tine_color_mix(layer->ink, layer->ink_end, tine_clamp(1 + glyph->low.y / cap, 0, 1));
        mark.color_end = tine_color_mix(layer->ink, layer->ink_end, tine_clamp(1 + glyph->high.y / cap, 0, 1));
        tine_canvas_add(&ui->canvas, &mark, clip);
    }
}

static void draw_block(tine_ui *ui, const block *words, tine_rect taken, tine_anchor anchor, pass layer) {
    layer.ink = tine_ui_ink(ui, layer.ink);
    layer.ink_end = layer.ink_end.a > 0 ? tine_ui_ink(ui, layer.ink_end) : layer.ink;
    float baseline = (LINE_EMS + words->font->cap_height) / 2 * words->size;
    for (line row = {.next = words->text}; row.next;) {
        row = break_line(words->font, row.next, words->wrap_ems);
        tine_rect placed = tine_rect_anchor(taken, anchor, row.ems * words->size, taken.height);
        tine_rect pixels = tine_ui_to_pixels(ui, tine_rect_move(placed, 0, baseline));
        draw_line(ui, words, row, (tine_vec2){pixels.x, roundf(pixels.y)}, &layer);
        baseline += PITCH_EMS * words->size;
    }
}

tine_rect tine_paint_text(tine_ui *ui, tine_rect rect, const char *text, const tine_text_style *style) {
    if (!text || !*text || rect.width <= 0 || rect.height <= 0)
        return tine_rect_anchor(rect, style->anchor, 0, 0);
    block words = fit_block(ui, (tine_vec2){rect.width, rect.height}, text, style);
    tine_rect taken = tine_rect_anchor(rect, style->anchor, words.extent.x, words.extent.y);
    tine_ui_add_element(ui, (tine_ui_element){.rect = taken, .text = text, .text_size = words.size});

    tine_color color = style->color.a > 0 ? style->color : ui->theme->text;
    bool outlined = style->outline.a > 0;
    if (style->shadow) {
        tine_color ink = tine_color_fade(ui->theme->shade, 0.75f * color.a);
        pass shadow = {ink, .grow = outlined ? OUTLINE_EMS : 0.03f, .blur = 0.09f, .sink = 0.07f};
        draw_block(ui, &words, taken, style->anchor, shadow);
    }
    if (outlined)
        draw_block(ui, &words, taken, style->anchor, (pass){style->outline, .grow = OUTLINE_EMS});
    draw_block(ui, &words, taken, style->anchor,
               (pass){color, style->color_end, .grow = style->bold ? 0.024f : 0.006f});
    return taken;
}
