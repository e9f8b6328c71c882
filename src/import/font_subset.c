#include "import/font_subset.h"

#include <string.h>

#include "asset/registry.h"
#include "tine/model.h"

// Latin-1, dashes, quotes, the bullet and ellipsis, and the stand-in for the rest.
static const tine_character_range usual[] = {
    {0x20, 0x7e}, {0xa0, 0xff}, {0x2010, 0x2027}, {TINE_REPLACEMENT, TINE_REPLACEMENT}, {0, 0}};

static void want_ranges(bool *wanted, const tine_character_range *range) {
    for (; range && range->last; range++)
        for (uint32_t codepoint = range->first; codepoint <= range->last && codepoint < TINE_CODEPOINTS; codepoint++)
            wanted[codepoint] = true;
}

static void want_text(bool *wanted, const char *text) {
    for (uint32_t codepoint; (codepoint = tine_utf8_next(&text));)
        wanted[codepoint] = true;
}

static void want_value(bool *wanted, const tine_type *type, const void *value) {
    for (int32_t row = 0; row < type->field_count; row++) {
        const tine_field *field = &type->fields[row];
        for (int32_t i = 0; i < tine_field_count(field, value); i++) {
            if (field->storage == TINE_KIND_STRUCT)
                want_value(wanted, field->type, tine_field_item(field, value, i));
            else if (field->storage == TINE_KIND_TEXT)
                want_text(wanted, tine_field_item(field, value, i));
        }
    }
}

static void want_entry(bool *wanted, const tine_entry *entry) {
    const tine_prefab *prefab = entry->type == &tine_prefab_type ? entry->value : NULL;
    const tine_model *model = entry->type == tine_asset_type(TINE_KIND_MODEL) ? entry->value : NULL;
    want_text(wanted, entry->name);
    want_value(wanted, entry->type, entry->value);
    for (int32_t i = 0; prefab && i < prefab->part_count; i++)
        want_value(wanted, prefab->parts[i].type, prefab->parts[i].value);
    for (uint32_t i = 0; model && i < model->properties.count; i++)
        want_text(wanted, tine_model_text(model, TINE_SPAN(model, model->properties, tine_property)[i].value));
}

bool *tine_characters_of(const tine_data *data, const tine_character_range *listed) {
    bool *wanted = tine_alloc(TINE_CODEPOINTS);
    want_ranges(wanted, usual);
    want_ranges(wanted, listed);
    if (data->setup_type)
        want_value(wanted, data->setup_type, data->setup);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&data->entries, tine_entry); i++)
        want_entry(wanted, &TINE_ITEMS(&data->entries, tine_entry)[i]);
    return wanted;
}

static bool is_wanted(const bool *wanted, uint32_t codepoint) {
    return codepoint < TINE_CODEPOINTS && wanted[codepoint];
}

// Returns the row below the glyph.
static int32_t copy_glyph(const tine_font *font, const tine_glyph *glyph, uint8_t *atlas) {
    float width = (float)font->atlas_width, height = (float)font->atlas_height;
    size_t left = (size_t)lrintf(glyph->uv_low.x * width), right = (size_t)lrintf(glyph->uv_high.x * width);
    int32_t bottom = (int32_t)lrintf(glyph->uv_high.y * height);
    for (int32_t y = (int32_t)lrintf(glyph->uv_low.y * height); y < bottom; y++) {
        size_t start = (size_t)y * (size_t)font->atlas_width + left;
        memcpy(atlas + start, TINE_SPAN(font, font->atlas, uint8_t) + start, right - left);
    }
    return bottom;
}

// Glyphs keep their places, so text is drawn exactly as from the whole font. The blank between them deflates to
// nothing.
tine_font *tine_font_subset(const tine_font *font, const bool *wanted) {
    tine_font subset = *font;
    subset.atlas_height = 1;
    uint8_t *atlas = tine_alloc(font->atlas.count);
    tine_buffer glyphs = {0}, kernings = {0}, asset = {0};
    for (uint32_t i = 0; i < font->glyphs.count; i++) {
        const tine_glyph *glyph = &TINE_SPAN(font, font->glyphs, tine_glyph)[i];
        if (is_wanted(wanted, glyph->codepoint)) {
            *TINE_PUSH(&glyphs, tine_glyph) = *glyph;
            subset.atlas_height = tine_clamp_int(copy_glyph(font, glyph, atlas), subset.atlas_height, INT32_MAX);
        }
    }
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&glyphs, tine_glyph); i++) {
        TINE_ITEMS(&glyphs, tine_glyph)[i].uv_low.y *= (float)font->atlas_height / (float)subset.atlas_height;
        TINE_ITEMS(&glyphs, tine_glyph)[i].uv_high.y *= (float)font->atlas_height / (float)subset.atlas_height;
    }
    for (uint32_t i = 0; i < font->kernings.count; i++) {
        const tine_kerning *pair = &TINE_SPAN(font, font->kernings, tine_kerning)[i];
        if (is_wanted(wanted, pair->left) && is_wanted(wanted, pair->right))
            *TINE_PUSH(&kernings, tine_kerning) = *pair;
    }
    tine_asset_begin(&asset, sizeof subset);
    subset.atlas = tine_asset_append(&asset, atlas, (size_t)subset.atlas_height, (size_t)font->atlas_width);
    subset.atlas.count *= (uint32_t)font->atlas_width;
    subset.glyphs = tine_asset_append(&asset, glyphs.bytes, glyphs.size / sizeof(tine_glyph), sizeof(tine_glyph));
    subset.kernings =
        tine_asset_append(&asset, kernings.bytes, kernings.size / sizeof(tine_kerning), sizeof(tine_kerning));
    tine_free(atlas);
    tine_buffer_free(&glyphs);
    tine_buffer_free(&kernings);
    return tine_asset_finish(&asset, TINE_KIND_FONT, &subset, sizeof subset);
}
