#include "view/render/sort.h"

#include <string.h>

void tine_sorter_add(tine_sorter *sorter, uint64_t key, const void *item) {
    *TINE_PUSH(&sorter->entries, tine_sort_entry) = (tine_sort_entry){key, item};
}

static void sort_by_byte(const tine_sort_entry *from, tine_sort_entry *to, int32_t count, int shift) {
    int32_t starts[257] = {0};
    for (int32_t i = 0; i < count; i++)
        starts[(from[i].key >> shift & 255) + 1]++;
    for (int value = 1; value < 256; value++)
        starts[value] += starts[value - 1];
    for (int32_t i = 0; i < count; i++)
        to[starts[from[i].key >> shift & 255]++] = from[i];
}

tine_sorted tine_sorter_finish(tine_sorter *sorter) {
    int32_t count = TINE_ITEM_COUNT(&sorter->entries, tine_sort_entry);
    sorter->spare.size = 0;
    tine_sort_entry *from = TINE_ITEMS(&sorter->entries, tine_sort_entry);
    tine_sort_entry *to = tine_buffer_append(&sorter->spare, NULL, sorter->entries.size);
    sorter->entries.size = 0;
    uint64_t differing = 0;
    for (int32_t i = 1; i < count; i++)
        differing |= from[i].key ^ from[0].key;
    for (int shift = 0; shift < 64; shift += 8) {
        if (differing >> shift & 255) {
            sort_by_byte(from, to, count, shift);
            tine_sort_entry *sorted = to;
            to = from;
            from = sorted;
        }
    }
    return (tine_sorted){from, count};
}

void tine_sorter_free(tine_sorter *sorter) {
    tine_buffer_free(&sorter->entries);
    tine_buffer_free(&sorter->spare);
}

uint64_t tine_far_first_key(float distance) {
    // The bits of floats that are not negative rise with their values.
    uint32_t bits = 0;
    memcpy(&bits, &distance, sizeof bits);
    return (1ull << 32) - bits;
}
