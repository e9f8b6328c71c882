// What the operating system offers besides a window: the user's folders, sleep, and other programs.
//
// The folders are only named here, never made: call tine_folder_make before writing. Their paths have no final slash.
#ifndef TINE_SYSTEM_H
#define TINE_SYSTEM_H

#include "tine/file.h"

// For a game's settings, saves and scores: $XDG_DATA_HOME/tine/GAME, by default under ~/.local/share.
bool tine_user_folder(const char *game, char path[TINE_MAX_PATH], tine_error *error);
// For what can be made again: $XDG_CACHE_HOME/tine, by default under ~/.cache.
bool tine_cache_folder(char path[TINE_MAX_PATH], tine_error *error);
// The folder that holds the running program.
bool tine_program_folder(char path[TINE_MAX_PATH], tine_error *error);

void tine_sleep(double seconds); // returns at once for zero or less

// Runs arguments[0], a path or a name on PATH, with this program's output and environment, and waits for it to end. The
// list ends in NULL. `status` gets its exit status, or minus the signal that ended it. False if it cannot be started.
bool tine_program_run(const char *const *arguments, int32_t *status, tine_error *error);

// The same in steps, for a program that reads its standard input from this one.
typedef struct tine_program tine_program;
tine_program *tine_program_start(const char *const *arguments, tine_error *error);
bool tine_program_feed(tine_program *program, const void *bytes, size_t size); // waits; false once it reads no more
// Ends its input, waits, and frees it.
bool tine_program_finish(tine_program *program, int32_t *status, tine_error *error);

#endif
