// A stable sort by integer keys that keeps its storage, where qsort would allocate.
#ifndef TINE_VIEW_RENDER_SORT_H
#define TINE_VIEW_RENDER_SORT_H

#include "tine/memory.h"

typedef struct tine_sort_entry {
    uint64_t key;
    const void *item;
} tine_sort_entry;

typedef struct tine_sorter {
    tine_buffer entries, spare;
} tine_sorter;

typedef struct tine_sorted {
    const tine_sort_entry *entries; // valid until the next tine_sorter_add
    int32_t count;
} tine_sorted;

void tine_sorter_add(tine_sorter *sorter, uint64_t key, const void *item);
tine_sorted tine_sorter_finish(tine_sorter *sorter); // by rising key; the sorter starts afresh
void tine_sorter_free(tine_sorter *sorter);

uint64_t tine_far_first_key(float distance); // above 0

#endif
