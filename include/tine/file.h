// Files, folders and the clock. Paths are UTF-8 with forward slashes. Every error names the path and the cause.
#ifndef TINE_FILE_H
#define TINE_FILE_H

#include "tine/memory.h"

enum { TINE_MAX_PATH = 4096 };

// Replaces the contents of `out` with the file's, followed by a terminator that `size` does not count. Refuses a file
// of more than `limit` bytes without reading it.
bool tine_file_read(const char *path, size_t limit, tine_buffer *out, tine_error *error);

// Writes beside `path`, flushes to the disk and renames, so that a reader finds the whole old file or the whole new
// one. A kill may leave PATH.tine-0.part, which the next write uses up.
bool tine_file_write(const char *path, const void *bytes, size_t size, tine_error *error);

// Whether a file could be put there: its folder exists, and it is no folder itself.
bool tine_file_check_place(const char *path, tine_error *error);

// Renames a file to PATH.damaged, or to PATH.damaged-2 and so on where that is taken, so that nothing overwrites it.
bool tine_file_set_aside(const char *path, tine_error *error);
bool tine_file_remove(const char *path, tine_error *error); // true if there was none

bool tine_file_exists(const char *path);
bool tine_folder_exists(const char *path);
bool tine_folder_make(const char *path, tine_error *error); // with its parents

// Keeps out other programs that ask for the same folder, until it is released or its holder ends. After three seconds
// of waiting it goes on without, so that a program that is stopped cannot hang the others.
typedef struct tine_folder_lock {
    int descriptor;
} tine_folder_lock;

tine_folder_lock tine_folder_lock_take(const char *path);
void tine_folder_lock_release(tine_folder_lock lock);

// Calls `visit` for each file below `folder`, in byte order of the names, with the path from `folder` on.
// Names that begin with a dot are left out.
bool tine_folder_walk(const char *folder, void (*visit)(void *context, const char *relative), void *context,
                      tine_error *error);

// Seconds from an arbitrary start, never going back. Not for simulation code.
double tine_clock_seconds(void);

#endif
