#include "asset/checks.h"

#include "tine/font.h"
#include "tine/model.h"
#include "tine/navmesh.h"

enum { MAX_SAMPLE_RATE = 768000, MAX_SOUND_FRAMES = 1 << 27, MAX_NAV_METRES = 1000000 };

bool tine_span_fits(const void *asset, tine_span span, size_t item_size) {
    return span.offset % TINE_SPAN_ALIGNMENT == 0 &&
           tine_run_fits(span.offset, (uint64_t)span.count * item_size, ((const tine_asset *)asset)->size);
}

bool tine_pixels_fit(const void *asset, tine_span pixels, int32_t width, int32_t height, uint32_t pixel_size) {
    return width > 0 && width <= TINE_MAX_IMAGE_SIDE && height > 0 && height <= TINE_MAX_IMAGE_SIDE &&
           pixels.count == (uint32_t)(width * height) * pixel_size &&
           tine_run_fits(pixels.offset, pixels.count, ((const tine_asset *)asset)->size);
}

bool tine_all_finite(const void *floats, size_t size) {
    bool finite = true;
    for (size_t i = 0; i < size / sizeof(float); i++)
        finite &= isfinite(((const float *)floats)[i]) != 0;
    return finite;
}

static const char *image_fault(const tine_image *image) {
    return tine_pixels_fit(image, image->pixels, image->width, image->height, 4) ? NULL : "its pixels do not fit";
}

static const char *sound_fault(const tine_sound *sound) {
    if (sound->channels < 1 || sound->channels > 2 || sound->sample_rate < 1 || sound->sample_rate > MAX_SAMPLE_RATE ||
        sound->frames < 1 || sound->frames > MAX_SOUND_FRAMES || (uint32_t)sound->encoding > TINE_SOUND_VORBIS)
        return "its format is impossible";
    bool whole = sound->encoding == TINE_SOUND_VORBIS ||
                 sound->bytes.count == (uint32_t)(sound->frames * sound->channels) * sizeof(int16_t);
    if (!whole || !tine_span_fits(sound, sound->bytes, 1))
        return "its samples do not fit";
    bool playable =
        sound->encoding != TINE_SOUND_VORBIS ||
        tine_vorbis_headers_are_sound(TINE_SPAN(sound, sound->bytes, uint8_t), sound->bytes.count, sound->channels);
    return playable ? NULL : "its Vorbis headers are impossible";
}

static const char *font_fault(const tine_font *font) {
    if (!tine_pixels_fit(font, font->atlas, font->atlas_width, font->atlas_height, 1) ||
        !tine_span_fits(font, font->glyphs, sizeof(tine_glyph)) ||
        !tine_span_fits(font, font->kernings, sizeof(tine_kerning)))
        return "an array does not fit";
    const float sizes[] = {font->ascent, font->descent, font->cap_height, font->line_height, font->distance_range};
    bool sound = tine_all_finite(sizes, sizeof sizes) && font->distance_range > 0;
    const tine_glyph *glyphs = TINE_SPAN(font, font->glyphs, tine_glyph);
    for (uint32_t i = 0; i < font->glyphs.count; i++)
        sound &= (i == 0 || glyphs[i - 1].codepoint < glyphs[i].codepoint) &&
                 tine_all_finite(&glyphs[i], sizeof *glyphs); // as a float, a code point is tiny
    for (uint32_t i = 0; i < font->kernings.count; i++)
        sound &= isfinite(TINE_SPAN(font, font->kernings, tine_kerning)[i].shift) != 0;
    return sound && tine_font_glyph(font, TINE_REPLACEMENT) ? NULL : "its glyphs are impossible";
}

static bool all_below(const uint32_t *indices, size_t count, uint32_t limit) {
    bool below = true;
    for (size_t i = 0; i < count; i++)
        below &= indices[i] < limit;
    return below;
}

static const char *navmesh_fault(const tine_navmesh *mesh) {
    if (!tine_span_fits(mesh, mesh->vertices, sizeof(tine_vec3)) ||
        !tine_span_fits(mesh, mesh->polygons, sizeof(tine_navmesh_polygon)) ||
        !tine_span_fits(mesh, mesh->triangles, sizeof(tine_navmesh_triangle)))
        return "an array does not fit";
    for (int32_t i = 0; i < tine_bake_settings_type.field_count; i++) {
        const tine_field *field = &tine_bake_settings_type.fields[i];
        if (!tine_item_in_range(field, tine_field_item(field, &mesh->settings, 0)))
            return "its settings are out of range";
    }
    for (uint32_t i = 0; i < 3 * mesh->vertices.count; i++)
        if (!(fabsf(TINE_SPAN(mesh, mesh->vertices, float)[i]) <= MAX_NAV_METRES))
            return "a vertex is out of range";
    bool sound =
        all_below(TINE_SPAN(mesh, mesh->triangles, uint32_t), (size_t)3 * mesh->triangles.count, mesh->vertices.count);
    for (uint32_t i = 0; sound && i < mesh->polygons.count; i++) {
        const tine_navmesh_polygon *polygon = &TINE_SPAN(mesh, mesh->polygons, tine_navmesh_polygon)[i];
        sound = polygon->corner_count >= 3 && polygon->corner_count <= TINE_MAX_NAV_CORNERS &&
                all_below(polygon->corners, (size_t)polygon->corner_count, mesh->vertices.count) &&
                tine_run_fits(polygon->first_triangle, polygon->triangle_count, mesh->triangles.count);
    }
    return sound ? NULL : "a polygon has corners that it lacks";
}

const char *tine_asset_fault(const tine_asset *asset, tine_kind kind, size_t size) {
    static const size_t headers[TINE_KIND_COUNT] = {[TINE_KIND_MODEL] = sizeof(tine_model),
                                                    [TINE_KIND_IMAGE] = sizeof(tine_image),
                                                    [TINE_KIND_SOUND] = sizeof(tine_sound),
                                                    [TINE_KIND_FONT] = sizeof(tine_font),
                                                    [TINE_KIND_NAVMESH] = sizeof(tine_navmesh)};
    if (size < headers[kind] || asset->kind != kind || asset->size != size)
        return "its header does not match";
    switch (kind) {
    case TINE_KIND_MODEL: return tine_model_fault((const tine_model *)asset);
    case TINE_KIND_IMAGE: return image_fault((const tine_image *)asset);
    case TINE_KIND_SOUND: return sound_fault((const tine_sound *)asset);
    case TINE_KIND_FONT: return font_fault((const tine_font *)asset);
    default: return navmesh_fault((const tine_navmesh *)asset);
    }
}
