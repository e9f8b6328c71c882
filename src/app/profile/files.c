#include "app/profile/files.h"

#include <stdio.h>

#include "tine/system.h"

bool tine_profile_open(tine_profile *profile, const char *game, tine_error *error) {
    *profile = (tine_profile){0};
    return tine_user_folder(game, profile->folder, error);
}

tine_kept_file tine_kept_file_of(const tine_profile *profile, const char *name, const char *contents) {
    tine_kept_file file = {.contents = contents};
    snprintf(file.path, sizeof file.path, "%s/%s", profile->folder, name);
    snprintf(file.backup, sizeof file.backup, "%s/%s.backup", profile->folder, name);
    return file;
}

// A backup alone does not count, so that deleting a file by hand starts it afresh.
bool tine_kept_file_exists(const tine_kept_file *file) {
    char aside[sizeof file->backup];
    snprintf(aside, sizeof aside, "%s.damaged", file->path);
    return tine_file_exists(file->path) || (tine_file_exists(aside) && tine_file_exists(file->backup));
}

bool tine_kept_file_read(tine_profile *profile, const tine_kept_file *file, tine_kept_reader *read, void *context) {
    tine_error error = {0};
    if (!tine_kept_file_exists(file) || read(context, file->path, &error))
        return true;
    bool rescued = tine_file_exists(file->backup) && read(context, file->backup, &error);
    tine_log("%s", error.message);
    snprintf(profile->notice, sizeof profile->notice,
             rescued ? "Your %s could not be read, so the last good copy is in use. The damaged file is kept."
                     : "Your %s could not be read: the file is damaged, or needs another version or other data. It is "
                       "kept.",
             file->contents);
    return !tine_file_exists(file->path);
}

static uint64_t read_and_hash(const char *path, tine_buffer *bytes) {
    if (!tine_file_read(path, TINE_MAX_STORED_FILE, bytes, NULL))
        return tine_file_exists(path);
    return tine_hash(bytes->bytes, bytes->size, 0) | 1;
}

uint64_t tine_kept_file_hash(const tine_kept_file *file) {
    tine_buffer bytes = {0};
    uint64_t hash = read_and_hash(file->path, &bytes);
    tine_buffer_free(&bytes);
    return hash;
}

uint64_t tine_kept_file_back_up(const tine_kept_file *file) {
    tine_buffer bytes = {0};
    tine_error error = {0};
    uint64_t hash = read_and_hash(file->path, &bytes);
    if (bytes.size > 0 && !tine_file_write(file->backup, bytes.bytes, bytes.size, &error))
        tine_log("%s", error.message);
    tine_buffer_free(&bytes);
    return hash;
}

tine_folder_lock tine_profile_begin_change(const tine_profile *profile, tine_error *error) {
    tine_folder_make(profile->folder, error);
    return tine_folder_lock_take(profile->folder);
}

bool tine_profile_end_change(tine_profile *profile, tine_folder_lock lock, const char *contents,
                             const tine_error *error) {
    tine_folder_lock_release(lock);
    if (error->count == 0)
        return true;
    tine_log("%s", error->message);
    snprintf(profile->notice, sizeof profile->notice, "Your %s could not be written to the disk.", contents);
    return false;
}
