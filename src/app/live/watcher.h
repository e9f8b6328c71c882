// Tells what kinds of file have been saved below some folders, once for each save, however an editor goes about it.
#ifndef TINE_APP_LIVE_WATCHER_H
#define TINE_APP_LIVE_WATCHER_H

#include "tine/memory.h"

// Bits. The name of a file says which it may be, and its folder which count there.
enum {
    TINE_EDITED_DATA = 1 << 0,   // .yaml and .yml
    TINE_EDITED_ASSET = 1 << 1,  // any file
    TINE_EDITED_SOURCE = 1 << 2, // .c, .h and .inc
    TINE_EDITED_MODULE = 1 << 3, // .so
    TINE_EDITED_SHADER = 1 << 4, // .glsl
    TINE_EDITED_ENGINE = 1 << 5, // .h
};

enum { TINE_MAX_OPEN_SAVES = 32 };

// Start it zeroed.
typedef struct tine_watcher {
    bool is_open;
    int descriptor;
    tine_buffer folders;
    int32_t additions;                        // how often a folder was new, or got more kinds
    uint32_t edited;                          // and not yet told
    uint64_t open_saves[TINE_MAX_OPEN_SAVES]; // files that are written to, and not yet closed
    double last_heard;
    const char *overlooked;
} tine_watcher;

// With the folders below it, now and later, but for hidden and build folders. One that is missing is left out.
bool tine_watcher_add(tine_watcher *watcher, const char *folder, uint32_t kinds, tine_error *error);
// Waits a few hundredths of a second if a save is under way, and otherwise not at all.
uint32_t tine_watcher_poll(tine_watcher *watcher);
// Call at once after tine_file_write, and that save is not told.
void tine_watcher_overlook(tine_watcher *watcher, const char *path);
void tine_watcher_close(tine_watcher *watcher);

#endif
