// Fonts as signed distance fields, which stay crisp at any size, and the layout of a line of UTF-8 text.
//
// Lengths are in ems: multiply by the text's size. X runs right and Y down from the start of the baseline.
//
// A font holds the lowest TINE_MAX_GLYPHS characters that its file covers, and TINE_REPLACEMENT, which stands for any
// other and for malformed text. Pairs are kerned by the file's `kern` table. There is no shaping: no ligatures, no
// joining and no right-to-left text.
#ifndef TINE_FONT_H
#define TINE_FONT_H

#include "tine/asset.h"

enum { TINE_MAX_GLYPHS = 4096, TINE_REPLACEMENT = 0xFFFD };

typedef struct tine_glyph {
    uint32_t codepoint;
    float advance;
    tine_vec2 low, high;       // its quad, padding included; empty for a space
    tine_vec2 uv_low, uv_high; // that quad in the atlas, 0 to 1
} tine_glyph;

typedef struct tine_kerning {
    uint32_t left, right; // code points
    float shift;
} tine_kerning;

struct tine_font {
    tine_asset asset;
    float ascent, descent, cap_height, line_height; // all positive
    float distance_range;                           // the ems that atlas values 0 to 255 span; 128 is the outline
    int32_t atlas_width, atlas_height;
    tine_span atlas;    // one byte a texel, top row first, larger inside
    tine_span glyphs;   // tine_glyph, by code point
    tine_span kernings; // tine_kerning, by pair
};

// Walks a line: start with {.font = font, .text = text}, and draw each glyph returned with its origin at `x`.
// At the end of the text it returns NULL, and `x` is the line's width.
typedef struct tine_pen {
    const tine_font *font;
    const char *text;
    float x;
    const tine_glyph *last;
} tine_pen;

const tine_glyph *tine_pen_next(tine_pen *pen);
float tine_font_width(const tine_font *font, const char *text);
const tine_glyph *tine_font_glyph(const tine_font *font, uint32_t codepoint); // or NULL

// Returns the character at `*text` and steps past it; at the terminator it returns 0 and stays.
uint32_t tine_utf8_next(const char **text);
// Appends the whole characters of `more` that fit in `text`, an array of `size` bytes. Control characters and malformed
// bytes are left out.
void tine_utf8_append(char *text, size_t size, const char *more);

#endif
