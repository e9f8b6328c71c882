#include "tine/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MAX_FOLDER_DEPTH = 16, LOCK_PATIENCE_MS = 3000 };

static bool fail_with_errno(tine_error *error, const char *path, const char *doing) {
    return tine_fail(error, "%s: cannot %s: %s", path, doing, strerror(errno));
}

static bool read_open_file(FILE *file, const char *path, size_t limit, tine_buffer *out, tine_error *error) {
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return fail_with_errno(error, path, "read");
    if (!S_ISREG(status.st_mode))
        return tine_fail(error, "%s: cannot read: it is not a file", path);
    size_t size = (size_t)status.st_size;
    if (size > limit)
        return tine_fail(error, "%s: the file has %zu bytes, and the limit is %zu", path, size, limit);
    out->size = 0;
    out->size = fread(tine_buffer_append(out, NULL, size + 1), 1, size, file);
    return !ferror(file) || fail_with_errno(error, path, "read");
}

bool tine_file_read(const char *path, size_t limit, tine_buffer *out, tine_error *error) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); // opening a pipe would otherwise wait for a writer
    if (descriptor < 0)
        return fail_with_errno(error, path, "open");
    FILE *file = fdopen(descriptor, "rb");
    TINE_ASSERT(file, "out of memory, opening %s", path);
    bool ok = read_open_file(file, path, limit, out, error);
    fclose(file);
    return ok;
}

static bool write_all(int descriptor, const uint8_t *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return true;
}

static void folder_of(const char *path, char folder[TINE_MAX_PATH]) {
    const char *slash = strrchr(path, '/');
    snprintf(folder, TINE_MAX_PATH, "%.*s.", slash ? (int)(slash - path + 1) : 0, path);
}

bool tine_file_check_place(const char *path, tine_error *error) {
    char folder[TINE_MAX_PATH];
    folder_of(path, folder);
    if (tine_folder_exists(path))
        return tine_fail(error, "%s: cannot write: it is a folder", path);
    return tine_folder_exists(folder) || tine_fail(error, "%s: cannot write: there is no such folder", path);
}

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

// A rename survives a power cut only once its folder is flushed. Some file systems have no such flush.
static bool flush_folder_of(const char *path, tine_error *error) {
    char folder[TINE_MAX_PATH];
    folder_of(path, folder);
    int descriptor = open_folder(folder);
    if (descriptor < 0)
        return true;
    bool ok = fsync(descriptor) == 0 || errno == EINVAL || fail_with_errno(error, path, "write");
    close(descriptor);
    return ok;
}

static bool is_held_by_another(int descriptor) {
    return flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

static bool still_names(const char *path, int descriptor) {
    struct stat named, held;
    return stat(path, &named) == 0 && fstat(descriptor, &held) == 0 && named.st_ino == held.st_ino;
}

// The first part file that no living writer holds, so that what a killed one left is used again.
static int take_part_file(const char *path, char *part, size_t size) {
    for (int number = 0;; number++) {
        snprintf(part, size, "%s.tine-%d.part", path, number);
        int descriptor = open(part, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (descriptor < 0 || (!is_held_by_another(descriptor) && still_names(part, descriptor)))
            return descriptor;
        close(descriptor);
    }
}

bool tine_file_write(const char *path, const void *bytes, size_t size, tine_error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) // a rename would replace a device or pipe
        return tine_fail(error, "%s: cannot write: it is not a file", path);
    char part[TINE_MAX_PATH + 96];
    int descriptor = take_part_file(path, part, sizeof part);
    if (descriptor < 0)
        return fail_with_errno(error, path, "write");
    bool ok = ftruncate(descriptor, 0) == 0 && write_all(descriptor, bytes, size) && fsync(descriptor) == 0 &&
              rename(part, path) == 0;
    if (!ok) {
        fail_with_errno(error, path, "write");
        unlink(part);
    }
    close(descriptor); // only now, since that lets go of the part file
    return ok && flush_folder_of(path, error);
}

tine_folder_lock tine_folder_lock_take(const char *path) {
    int descriptor = open_folder(path);
    for (int waited = 0; descriptor >= 0 && waited < LOCK_PATIENCE_MS && is_held_by_another(descriptor); waited++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    return (tine_folder_lock){descriptor};
}

void tine_folder_lock_release(tine_folder_lock lock) {
    if (lock.descriptor >= 0)
        close(lock.descriptor);
}

bool tine_file_set_aside(const char *path, tine_error *error) {
    char aside[TINE_MAX_PATH + 32];
    snprintf(aside, sizeof aside, "%s.damaged", path);
    for (int number = 2; access(aside, F_OK) == 0; number++)
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number);
    return rename(path, aside) == 0 || fail_with_errno(error, path, "set the file aside");
}

bool tine_file_remove(const char *path, tine_error *error) {
    return unlink(path) == 0 || errno == ENOENT || fail_with_errno(error, path, "remove");
}

bool tine_file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool tine_folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool tine_folder_make(const char *path, tine_error *error) {
    char part[TINE_MAX_PATH];
    for (size_t end = 1, length = strlen(path); end <= length; end++) {
        if (end < length && path[end] != '/')
            continue;
        snprintf(part, sizeof part, "%.*s", (int)end, path);
        if (mkdir(part, 0777) != 0 && !tine_folder_exists(part))
            return fail_with_errno(error, part, "make the folder");
    }
    return true;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

// Not alphasort, whose order depends on the locale.
static int by_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

typedef struct walk {
    size_t root_length;
    void (*visit)(void *context, const char *relative);
    void *context;
    tine_error *error;
} walk;

static bool walk_folder(const walk *walk, const char *folder, int depth) {
    if (depth > MAX_FOLDER_DEPTH)
        return tine_fail(walk->error, "%s: folders nest more than %d deep", folder, MAX_FOLDER_DEPTH);
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, by_bytes);
    if (count < 0)
        return fail_with_errno(walk->error, folder, "open the folder");
    bool ok = true;
    for (int i = 0; i < count; i++) {
        char path[TINE_MAX_PATH];
        snprintf(path, sizeof path, "%s/%s", folder, entries[i]->d_name);
        if (tine_folder_exists(path))
            ok = ok && walk_folder(walk, path, depth + 1);
        else if (ok)
            walk->visit(walk->context, path + walk->root_length + 1);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool tine_folder_walk(const char *folder, void (*visit)(void *context, const char *relative), void *context,
                      tine_error *error) {
    return walk_folder(&(walk){strlen(folder), visit, context, error}, folder, 0);
}

double tine_clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
