// What all of the player's files have in common: a backup, and a notice when one fails.
#ifndef TINE_APP_PROFILE_FILES_H
#define TINE_APP_PROFILE_FILES_H

#include "app/profile.h"

typedef struct tine_kept_file {
    const char *contents; // in the player's words
    char path[TINE_MAX_PATH + 32], backup[TINE_MAX_PATH + 64];
} tine_kept_file;

tine_kept_file tine_kept_file_of(const tine_profile *profile, const char *name, const char *contents);

// Also where it has been set aside, and only its backup is left.
bool tine_kept_file_exists(const tine_kept_file *file);

typedef bool tine_kept_reader(void *context, const char *path, tine_error *error);

// Has `read` try the file and then its backup. False if the file is there, but could not be read.
bool tine_kept_file_read(tine_profile *profile, const tine_kept_file *file, tine_kept_reader *read, void *context);

// After the file has been written: a backup that fails is only logged. Returns the file's hash.
uint64_t tine_kept_file_back_up(const tine_kept_file *file);
uint64_t tine_kept_file_hash(const tine_kept_file *file); // 0 only if there is no such file

// Around a change, which then no other copy of the game interleaves with its own. The end returns whether `error` is
// clear, and tells the player if not.
tine_folder_lock tine_profile_begin_change(const tine_profile *profile, tine_error *error);
bool tine_profile_end_change(tine_profile *profile, tine_folder_lock lock, const char *contents,
                             const tine_error *error);

#endif
