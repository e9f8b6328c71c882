#include "import/pack_blocks.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "asset/model_arrays.h"
#include "tine/font.h"
#include "tine/navmesh.h"
#include "world/pack/format.h"

// A smaller array stays in one run with its neighbours, since each run pays for its own code tables.
enum { SMALLEST_RUN = 512, QUICK = 2, THOROUGH = 8, MEMORY_LEVEL = 9 };

typedef struct cutter {
    tine_buffer *out;
    const uint8_t *bytes;
    size_t done;
} cutter;

static void deflate_into(tine_buffer *out, const uint8_t *bytes, size_t size, int level) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    TINE_ASSERT(deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK,
                "zlib ran out of memory");
    out->size = 0;
    stream.avail_out = (uInt)deflateBound(&stream, size);
    stream.next_out = tine_buffer_append(out, NULL, stream.avail_out);
    TINE_ASSERT(deflate(&stream, Z_FINISH) == Z_STREAM_END, "zlib went past its own bound");
    out->size = stream.total_out;
    deflateEnd(&stream);
    // stb's decoder looks two bytes past the last code, and fails if the input has none.
    tine_buffer_append(out, NULL, 2);
}

static void put_run(tine_buffer *out, const uint8_t *bytes, size_t size, const tine_pack_filter *filters,
                    int32_t count) {
    uint8_t *filtered = tine_resize(NULL, size);
    tine_buffer stored = {0};
    tine_pack_filter best = filters[0];
    size_t least = SIZE_MAX;
    for (int32_t i = 0; count > 1 && i < count; i++) {
        tine_pack_filter_apply(filters[i], bytes, filtered, size);
        deflate_into(&stored, filtered, size, QUICK);
        if (stored.size < least) {
            least = stored.size;
            best = filters[i];
        }
    }
    tine_pack_filter_apply(best, bytes, filtered, size);
    deflate_into(&stored, filtered, size, THOROUGH);
    if (stored.size >= size - size / 50) { // not worth the time to inflate
        best = (tine_pack_filter){0};
        stored.size = 0;
        tine_buffer_append(&stored, bytes, size);
    }
    const uint64_t numbers[] = {size, best.lags[0], best.lags[1], best.stride, best.lane};
    for (int32_t i = 0; i < TINE_LENGTH(numbers); i++)
        tine_put_count(out, numbers[i]);
    tine_put_bytes(out, &stored);
    tine_buffer_free(&stored);
    tine_free(filtered);
}

void tine_put_plain_runs(tine_buffer *out, const void *bytes, size_t size) {
    if (size > 0)
        put_run(out, bytes, size, &(tine_pack_filter){0}, 1);
}

// Arrays must come in the order in which they lie.
static void cut(cutter *it, size_t offset, size_t size, const tine_pack_filter *filters, int32_t count) {
    if (size < SMALLEST_RUN || offset < it->done)
        return;
    tine_put_plain_runs(it->out, it->bytes + it->done, offset - it->done);
    put_run(it->out, it->bytes + offset, size, filters, count);
    it->done = offset + size;
}

static void cut_rows(cutter *it, tine_span span, size_t item_size, size_t row_size) {
    uint32_t row = (uint32_t)row_size;
    const tine_pack_filter filters[] = {{{0, 0}, 0, 0},   {{0, 0}, row, 4},   {{0, 0}, row, 1},
                                        {{row, 0}, 0, 0}, {{row, 0}, row, 4}, {{row, 0}, row, 1}};
    cut(it, span.offset, span.count * item_size, filters, row > 0 && row % 4 == 0 ? TINE_LENGTH(filters) : 1);
}

static void cut_picture(cutter *it, tine_span pixels, uint32_t pixel, int32_t width) {
    uint32_t row = pixel * (uint32_t)width;
    const tine_pack_filter filters[] = {{{0, 0}, 0, 0},         {{0, 0}, pixel, 1},   {{pixel, 0}, 0, 0},
                                        {{pixel, 0}, pixel, 1}, {{row, 0}, pixel, 1}, {{pixel, row}, pixel, 1}};
    cut(it, pixels.offset, pixels.count, filters, TINE_LENGTH(filters));
}

static void cut_model(cutter *it, const tine_model *model) {
    for (uint32_t i = 0; i < model->textures.count; i++) {
        const tine_texture *texture = &TINE_SPAN(model, model->textures, tine_texture)[i];
        cut_picture(it, texture->pixels, 4, texture->width);
    }
    for (const tine_model_array *array = tine_model_array_table; array->item_size; array++) {
        const tine_span *span = (const void *)((const char *)model + array->span);
        cut_rows(it, *span, array->item_size,
                 span == &model->frames ? model->rest_frame.count * sizeof(float) : array->item_size);
    }
}

static void cut_sound(cutter *it, const tine_sound *sound) {
    uint32_t frame = (uint32_t)sound->channels * (uint32_t)sizeof(int16_t);
    const tine_pack_filter filters[] = {{{0, 0}, 0, 0}, {{frame, 0}, frame, 1}, {{frame, frame}, frame, 1}};
    if (sound->encoding == TINE_SOUND_PCM16)
        cut(it, sound->bytes.offset, sound->bytes.count, filters, TINE_LENGTH(filters));
}

static void cut_font(cutter *it, const tine_font *font) {
    cut_picture(it, font->atlas, 1, font->atlas_width);
    cut_rows(it, font->glyphs, sizeof(tine_glyph), sizeof(tine_glyph));
    cut_rows(it, font->kernings, sizeof(tine_kerning), sizeof(tine_kerning));
}

static void cut_navmesh(cutter *it, const tine_navmesh *mesh) {
    cut_rows(it, mesh->vertices, sizeof(tine_vec3), sizeof(tine_vec3));
    cut_rows(it, mesh->polygons, sizeof(tine_navmesh_polygon), sizeof(tine_navmesh_polygon));
    cut_rows(it, mesh->triangles, sizeof(tine_navmesh_triangle), sizeof(tine_navmesh_triangle));
}

void tine_put_asset_runs(tine_buffer *out, const tine_asset *asset) {
    cutter it = {out, (const uint8_t *)asset, 0};
    const tine_image *image = (const tine_image *)asset;
    switch (asset->kind) {
    case TINE_KIND_MODEL: cut_model(&it, (const tine_model *)asset); break;
    case TINE_KIND_IMAGE: cut_picture(&it, image->pixels, 4, image->width); break;
    case TINE_KIND_SOUND: cut_sound(&it, (const tine_sound *)asset); break;
    case TINE_KIND_FONT: cut_font(&it, (const tine_font *)asset); break;
    default: cut_navmesh(&it, (const tine_navmesh *)asset); break;
    }
    tine_put_plain_runs(out, it.bytes + it.done, asset->size - it.done);
}
