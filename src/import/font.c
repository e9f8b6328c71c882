#include "tine/font.h"
#include "import/formats.h"
#include "import/glyph_field.h"

#include FT_FREETYPE_H
#include <string.h>

enum { ATLAS_WIDTH = 2048, MAX_ATLAS_HEIGHT = 4096, MAX_GLYPH_EMS = 8, MAX_UNPACKED = 64 << 20, WOFF_SIZE_OFFSET = 16 };

#define SPREAD_EMS 0.125f

typedef struct character {
    uint32_t codepoint, index;
} character;

typedef struct baker {
    FT_Face face;
    float em; // font units
    tine_buffer characters, glyphs, kernings, atlas;
    int32_t shelf_x, shelf_y, height;
} baker;

// Latin-1 is what titles are mostly written in, so it gets the detail that large sizes need.
static float texels_per_em(uint32_t codepoint) {
    return codepoint < 0x100 ? 64 : 32;
}

static void list_characters(baker *bake) {
    FT_UInt index = 0;
    FT_ULong codepoint = FT_Get_Next_Char(bake->face, ' ' - 1, &index);
    for (; index && TINE_ITEM_COUNT(&bake->characters, character) < TINE_MAX_GLYPHS;
         codepoint = FT_Get_Next_Char(bake->face, codepoint, &index))
        if (codepoint != TINE_REPLACEMENT)
            *TINE_PUSH(&bake->characters, character) = (character){(uint32_t)codepoint, index};

    // A face without that character gives the index of its box for missing ones.
    character *slot = TINE_PUSH(&bake->characters, character);
    for (; slot > TINE_ITEMS(&bake->characters, character) && slot[-1].codepoint > TINE_REPLACEMENT; slot--)
        *slot = slot[-1];
    *slot = (character){TINE_REPLACEMENT, FT_Get_Char_Index(bake->face, TINE_REPLACEMENT)};
}

// Leaves the glyph's place in the atlas in texels, since the atlas's height is not known yet.
static const char *bake_glyph(baker *bake, character source) {
    if (FT_Load_Glyph(bake->face, source.index, FT_LOAD_NO_SCALE))
        return "is damaged";
    FT_GlyphSlot slot = bake->face->glyph;
    tine_glyph *glyph = TINE_PUSH(&bake->glyphs, tine_glyph);
    *glyph = (tine_glyph){.codepoint = source.codepoint, .advance = (float)slot->metrics.horiAdvance / bake->em};
    if (!slot->outline.n_points)
        return NULL;

    FT_BBox box;
    FT_Outline_Get_CBox(&slot->outline, &box);
    if (tine_max((float)(box.xMax - box.xMin), (float)(box.yMax - box.yMin)) > MAX_GLYPH_EMS * bake->em)
        return "is too large";
    float density = texels_per_em(source.codepoint), scale = density / bake->em, spread = density * SPREAD_EMS;
    tine_glyph_field field = {
        .scale = scale,
        .origin = {spread - (float)box.xMin * scale, spread + (float)box.yMax * scale},
        .width = (int32_t)ceilf((float)(box.xMax - box.xMin) * scale + 2 * spread),
        .height = (int32_t)ceilf((float)(box.yMax - box.yMin) * scale + 2 * spread),
        .spread = spread,
    };
    if (bake->shelf_x + field.width > ATLAS_WIDTH) {
        bake->shelf_x = 0;
        bake->shelf_y = bake->height;
    }
    if (bake->shelf_y + field.height > MAX_ATLAS_HEIGHT)
        return "does not fit in the atlas";
    if (bake->shelf_y + field.height > bake->height) {
        bake->height = bake->shelf_y + field.height;
        tine_buffer_append(&bake->atlas, NULL, (size_t)bake->height * ATLAS_WIDTH - bake->atlas.size);
    }
    tine_glyph_field_draw(&field, &slot->outline, bake->atlas.bytes + bake->shelf_y * ATLAS_WIDTH + bake->shelf_x,
                          ATLAS_WIDTH);
    glyph->low = (tine_vec2){-field.origin.x / density, -field.origin.y / density};
    glyph->high =
        (tine_vec2){glyph->low.x + (float)field.width / density, glyph->low.y + (float)field.height / density};
    glyph->uv_low = (tine_vec2){(float)bake->shelf_x, (float)bake->shelf_y};
    glyph->uv_high = (tine_vec2){(float)(bake->shelf_x + field.width), (float)(bake->shelf_y + field.height)};
    bake->shelf_x += field.width;
    return NULL;
}

static void list_kernings(baker *bake) {
    const character *first = TINE_ITEMS(&bake->characters, character);
    const character *end = first + TINE_ITEM_COUNT(&bake->characters, character);
    for (const character *left = first; left < end; left++) {
        for (const character *right = first; right < end; right++) {
            FT_Vector shift;
            if (!FT_Get_Kerning(bake->face, left->index, right->index, FT_KERNING_UNSCALED, &shift) && shift.x)
                *TINE_PUSH(&bake->kernings, tine_kerning) =
                    (tine_kerning){left->codepoint, right->codepoint, (float)shift.x / bake->em};
        }
    }
}

static tine_font *assemble(baker *bake) {
    FT_Face face = bake->face;
    tine_font font = {
        .ascent = (float)face->ascender / bake->em,
        .descent = (float)-face->descender / bake->em,
        .cap_height = 0.7f, // for a face with no Latin capitals
        .line_height = (float)face->height / bake->em,
        .distance_range = 2 * SPREAD_EMS,
        .atlas_width = ATLAS_WIDTH,
        .atlas_height = bake->height,
    };
    tine_glyph *glyphs = TINE_ITEMS(&bake->glyphs, tine_glyph);
    size_t count = bake->glyphs.size / sizeof *glyphs;
    for (tine_glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        glyph->uv_low = (tine_vec2){glyph->uv_low.x / ATLAS_WIDTH, glyph->uv_low.y / (float)bake->height};
        glyph->uv_high = (tine_vec2){glyph->uv_high.x / ATLAS_WIDTH, glyph->uv_high.y / (float)bake->height};
        if (glyph->codepoint == 'H')
            font.cap_height = -glyph->low.y - SPREAD_EMS;
    }
    tine_buffer builder = {0};
    tine_asset_begin(&builder, sizeof font);
    font.atlas = tine_asset_append(&builder, bake->atlas.bytes, bake->atlas.size, 1);
    font.glyphs = tine_asset_append(&builder, glyphs, count, sizeof *glyphs);
    font.kernings = tine_asset_append(&builder, bake->kernings.bytes, bake->kernings.size / sizeof(tine_kerning),
                                      sizeof(tine_kerning));
    return tine_asset_finish(&builder, TINE_KIND_FONT, &font, sizeof font);
}

static bool bake_face(baker *bake, const tine_import_job *job) {
    if (!FT_IS_SCALABLE(bake->face) || FT_Select_Charmap(bake->face, FT_ENCODING_UNICODE))
        return tine_fail(job->error, "%s: a font needs outlines and a Unicode character map", job->path);
    bake->em = bake->face->units_per_EM;
    list_characters(bake);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&bake->characters, character); i++) {
        character source = TINE_ITEMS(&bake->characters, character)[i];
        const char *fault = bake_glyph(bake, source);
        if (fault)
            return tine_fail(job->error, "%s: the glyph of U+%04X %s", job->path, source.codepoint, fault);
    }
    if (FT_HAS_KERNING(bake->face))
        list_kernings(bake);
    return bake->height > 0 || tine_fail(job->error, "%s: every glyph is blank", job->path);
}

// A WOFF's header has the size of the font that is packed in it.
static bool unpacks_past_limit(const tine_buffer *file) {
    const uint8_t *size = file->bytes + WOFF_SIZE_OFFSET;
    return file->size >= WOFF_SIZE_OFFSET + 4 && memcmp(file->bytes, "wOF", 3) == 0 && size[0] >= MAX_UNPACKED >> 24;
}

static void *convert_font(const tine_import_job *job) {
    if (unpacks_past_limit(job->contents)) {
        tine_fail(job->error, "%s: a packed font must unpack to less than %d MiB", job->path, MAX_UNPACKED >> 20);
        return NULL;
    }
    FT_Library library = NULL;
    TINE_ASSERT(!FT_Init_FreeType(&library), "FreeType ran out of memory");
    baker bake = {0};
    tine_font *font = NULL;
    if (FT_New_Memory_Face(library, job->contents->bytes, (FT_Long)job->contents->size, 0, &bake.face))
        tine_fail(job->error, "%s: not a TrueType or OpenType font, or a damaged one", job->path);
    else if (bake_face(&bake, job))
        font = assemble(&bake);
    FT_Done_FreeType(library);
    tine_buffer_free(&bake.characters);
    tine_buffer_free(&bake.glyphs);
    tine_buffer_free(&bake.kernings);
    tine_buffer_free(&bake.atlas);
    return font;
}

tine_font *tine_import_font(tine_importer *importer, const char *path, tine_error *error) {
    static const tine_format format = {TINE_KIND_FONT, 1, convert_font};
    return tine_import_with(importer, &format, path, error);
}
