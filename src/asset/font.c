#include "tine/font.h"

#include <stdlib.h>
#include <string.h>

uint32_t tine_utf8_next(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    uint32_t codepoint = bytes[0];
    *text += codepoint != 0;
    if (codepoint < 0x80)
        return codepoint;
    if (codepoint < 0xC2 || codepoint > 0xF4)
        return TINE_REPLACEMENT;

    static const uint32_t lowest_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    int32_t length = codepoint < 0xE0 ? 2 : codepoint < 0xF0 ? 3 : 4;
    codepoint &= 0x7Fu >> length;
    for (int32_t i = 1; i < length; i++, (*text)++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return TINE_REPLACEMENT;
        codepoint = codepoint << 6 | (bytes[i] & 0x3Fu);
    }
    bool surrogate = codepoint >= 0xD800 && codepoint <= 0xDFFF;
    return surrogate || codepoint < lowest_of_length[length] || codepoint > 0x10FFFF ? TINE_REPLACEMENT : codepoint;
}

void tine_utf8_append(char *text, size_t size, const char *more) {
    size_t used = strlen(text);
    while (*more) {
        const char *start = more;
        uint32_t codepoint = tine_utf8_next(&more);
        size_t length = (size_t)(more - start);
        if (codepoint < ' ' || (codepoint >= 0x7F && codepoint < 0xA0) || codepoint == TINE_REPLACEMENT)
            continue;
        if (used + length >= size)
            break;
        memcpy(text + used, start, length);
        used += length;
    }
    text[used] = '\0';
}

static int order(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static int compare_glyph(const void *codepoint, const void *glyph) {
    return order(*(const uint32_t *)codepoint, ((const tine_glyph *)glyph)->codepoint);
}

static int compare_pairs(const void *first, const void *second) {
    const tine_kerning *a = first, *b = second;
    return a->left != b->left ? order(a->left, b->left) : order(a->right, b->right);
}

const tine_glyph *tine_font_glyph(const tine_font *font, uint32_t codepoint) {
    return bsearch(&codepoint, TINE_SPAN(font, font->glyphs, tine_glyph), font->glyphs.count, sizeof(tine_glyph),
                   compare_glyph);
}

static float kerning(const tine_font *font, const tine_glyph *left, const tine_glyph *right) {
    tine_kerning key = {.left = left->codepoint, .right = right->codepoint};
    const tine_kerning *pair =
        bsearch(&key, TINE_SPAN(font, font->kernings, tine_kerning), font->kernings.count, sizeof key, compare_pairs);
    return pair ? pair->shift : 0;
}

const tine_glyph *tine_pen_next(tine_pen *pen) {
    uint32_t codepoint = tine_utf8_next(&pen->text);
    const tine_glyph *glyph = NULL;
    if (codepoint) {
        glyph = tine_font_glyph(pen->font, codepoint);
        if (!glyph)
            glyph = tine_font_glyph(pen->font, TINE_REPLACEMENT);
    }
    if (pen->last)
        pen->x += pen->last->advance + (glyph ? kerning(pen->font, pen->last, glyph) : 0);
    return pen->last = glyph;
}

float tine_font_width(const tine_font *font, const char *text) {
    tine_pen pen = {.font = font, .text = text};
    while (tine_pen_next(&pen))
        continue;
    return pen.x;
}
