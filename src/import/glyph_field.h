// The signed distance field of one glyph's outline.
#ifndef TINE_IMPORT_GLYPH_FIELD_H
#define TINE_IMPORT_GLYPH_FIELD_H

#include <ft2build.h>
#include FT_OUTLINE_H

#include "tine/math.h"
#include "tine/memory.h"

typedef struct tine_glyph_field {
    float scale;      // texels to a font unit
    tine_vec2 origin; // the glyph's, in texels from the top left corner
    int32_t width, height;
    float spread; // texels from the outline to the values 0 and 255
} tine_glyph_field;

// Fills `height` rows of `texels`, which are `stride` bytes apart.
void tine_glyph_field_draw(const tine_glyph_field *field, FT_Outline *outline, uint8_t *texels, int32_t stride);

#endif
