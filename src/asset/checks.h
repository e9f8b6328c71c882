// Checks of assets that no importer of this program made: that every span, index and count stays inside the asset.
#ifndef TINE_ASSET_CHECKS_H
#define TINE_ASSET_CHECKS_H

#include "tine/asset.h"

// What is wrong with these `size` bytes as an asset of that kind, or NULL.
const char *tine_asset_fault(const tine_asset *asset, tine_kind kind, size_t size);

// Its parts, which count on the asset's own size and header.
const char *tine_model_fault(const tine_model *model);
bool tine_span_fits(const void *asset, tine_span span, size_t item_size);
bool tine_pixels_fit(const void *asset, tine_span pixels, int32_t width, int32_t height, uint32_t pixel_size);
bool tine_all_finite(const void *floats, size_t size);

static inline bool tine_run_fits(uint64_t first, uint64_t count, uint64_t total) {
    return first + count <= total;
}

bool tine_vorbis_headers_are_sound(const uint8_t *bytes, size_t size, int32_t channels);

#endif
