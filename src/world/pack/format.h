// What the reader of packs and their writer in src/import agree on. docs/formats.md lays the file out.
#ifndef TINE_WORLD_PACK_FORMAT_H
#define TINE_WORLD_PACK_FORMAT_H

#include "world/codec.h"

// How the bytes of a run were rearranged so that they deflate well. Each step is left out where its number is 0.
typedef struct tine_pack_filter {
    uint32_t lags[2];      // twice over, each byte has had the one this far before it subtracted
    uint32_t stride, lane; // then rows of `stride` bytes were cut into columns of `lane`, laid one after another
} tine_pack_filter;

// `size` is a multiple of the stride, and that of the lane.
void tine_pack_filter_apply(tine_pack_filter filter, const uint8_t *plain, uint8_t *filtered, size_t size);

// A block is its size and then runs. This reads the runs, once the caller has made room for that size.
bool tine_take_block(tine_reader *in, uint8_t *out, size_t size);

// Differs if the stored values of the type would mean anything else.
uint64_t tine_pack_fingerprint(const tine_type *type);

void tine_pack_put_value(tine_buffer *out, const tine_type *type, const void *value);

// A definition's handle to what importing baked for it.
typedef struct tine_baked_handle {
    const tine_type *type;
    void *value;
    uint32_t *handle, id;
} tine_baked_handle;

typedef struct tine_asset_uses {
    bool *for_rules;   // by id
    tine_buffer baked; // tine_baked_handle. They stay null for now, or `link` would bake them again
} tine_asset_uses;

// `value` starts with its defaults.
void tine_pack_take_value(tine_reader *in, const tine_type *type, void *value, tine_asset_uses *uses);

#endif
