#include "tine/asset.h"

#include <string.h>

void tine_asset_begin(tine_buffer *builder, size_t header_size) {
    TINE_ASSERT(builder->size == 0, "tine_asset_begin: the builder is not empty");
    tine_buffer_append(builder, NULL, header_size);
}

tine_span tine_asset_append(tine_buffer *builder, const void *items, size_t count, size_t item_size) {
    tine_buffer_append(builder, NULL, -builder->size % TINE_SPAN_ALIGNMENT);
    TINE_ASSERT(count * item_size <= UINT32_MAX - builder->size, "tine_asset_append: an asset holds at most 4 GiB");
    tine_span span = {(uint32_t)builder->size, (uint32_t)count};
    tine_buffer_append(builder, items, count * item_size);
    return span;
}

void *tine_asset_finish(tine_buffer *builder, tine_kind kind, const void *header, size_t header_size) {
    tine_asset *asset = tine_resize(builder->bytes, builder->size);
    memcpy(asset, header, header_size);
    *asset = (tine_asset){kind, (uint32_t)builder->size, tine_hash(asset + 1, builder->size - sizeof *asset, kind)};
    *builder = (tine_buffer){0};
    return asset;
}
