// Unlike the cache, the shelf goes by the files' times: it is asked about every asset at every edit.
#include "import/shelf.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>

typedef struct shelved {
    uint64_t key, stamp;
    tine_asset *asset;
    tine_buffer sources;
} shelved;

static int64_t nanoseconds(struct timespec moment) {
    return (int64_t)moment.tv_sec * 1000000000 + moment.tv_nsec;
}

// The clock that files are stamped by.
int64_t tine_shelf_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return nanoseconds(now);
}

// A file that changed from `began` on may have been read before that, so it gets a stamp that will not match.
static uint64_t stamp_of(const tine_buffer *sources, int64_t began) {
    uint64_t stamp = 0;
    for (size_t at = 0; at < sources->size;) {
        const char *path = (const char *)sources->bytes + at + sizeof(uint64_t);
        struct stat file = {0};
        stat(path, &file);
        int64_t marks[] = {nanoseconds(file.st_ctim), file.st_size, (int64_t)file.st_ino,
                           nanoseconds(file.st_ctim) >= began};
        stamp = tine_hash(marks, sizeof marks, stamp);
        at += sizeof(uint64_t) + strlen(path) + 1;
    }
    return stamp;
}

static shelved *newest(const tine_shelf *shelf, uint64_t key) {
    for (int32_t i = TINE_ITEM_COUNT(&shelf->items, shelved) - 1; i >= 0; i--)
        if (TINE_ITEMS(&shelf->items, shelved)[i].key == key)
            return &TINE_ITEMS(&shelf->items, shelved)[i];
    return NULL;
}

void *tine_shelf_find(const tine_shelf *shelf, uint64_t key) {
    const shelved *item = newest(shelf, key);
    return item && item->stamp == stamp_of(&item->sources, INT64_MAX) ? item->asset : NULL;
}

void *tine_shelf_put(tine_shelf *shelf, uint64_t key, tine_asset *asset, const tine_buffer *sources, int64_t began) {
    shelved *item = newest(shelf, key);
    if (item && item->asset->id == asset->id) {
        tine_free(asset);
    } else {
        item = TINE_PUSH(&shelf->items, shelved);
        *item = (shelved){key, .asset = asset};
    }
    item->sources.size = 0;
    if (sources->size > 0)
        tine_buffer_append(&item->sources, sources->bytes, sources->size);
    item->stamp = stamp_of(sources, began);
    return item->asset;
}

void tine_shelf_free(tine_shelf *shelf) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&shelf->items, shelved); i++) {
        tine_free(TINE_ITEMS(&shelf->items, shelved)[i].asset);
        tine_buffer_free(&TINE_ITEMS(&shelf->items, shelved)[i].sources);
    }
    tine_buffer_free(&shelf->items);
}
