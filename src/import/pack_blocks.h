// Compresses the parts of a pack. Each array of an asset is a run of its own, under the filter that suits it best.
#ifndef TINE_IMPORT_PACK_BLOCKS_H
#define TINE_IMPORT_PACK_BLOCKS_H

#include "tine/asset.h"

void tine_put_plain_runs(tine_buffer *out, const void *bytes, size_t size);
void tine_put_asset_runs(tine_buffer *out, const tine_asset *asset);

#endif
