// The importer's side of a tine_shelf.
#ifndef TINE_IMPORT_SHELF_H
#define TINE_IMPORT_SHELF_H

#include "tine/import.h"

int64_t tine_shelf_clock(void);
void *tine_shelf_find(const tine_shelf *shelf, uint64_t key); // NULL if it has none, or one of its files has changed
// Takes over an asset whose import `began` then, from `sources` as the cache records them. Returns the asset to use,
// which is an earlier one if that is equal.
void *tine_shelf_put(tine_shelf *shelf, uint64_t key, tine_asset *asset, const tine_buffer *sources, int64_t began);

#endif
