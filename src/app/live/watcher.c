#include "app/live/watcher.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <poll.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "tine/file.h"

enum { QUIET_MILLISECONDS = 15 }; // between the steps of one save, and the files of "save all"
static const double longest_wait = 0.05, longest_pause_in_a_save = 2;
static const uint32_t all_changes = IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_DELETE | IN_MOVE;

typedef struct watched {
    int watch;
    uint32_t kinds;
    char *path;
} watched;

static bool matches(const char *name, const char *patterns) {
    return fnmatch(patterns, name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static uint32_t kinds_of(const char *name) {
    if (matches(name, "@(.*|#*#|*~|+([0-9])|*.sw?|*.tmp|*.tmp.*|*.bak|*.orig|*.blend*|*.part|*___jb_*|*.kate-swp)"))
        return 0;
    return TINE_EDITED_ASSET | (matches(name, "*.@(yaml|yml)") ? TINE_EDITED_DATA : 0) |
           (matches(name, "*.@(c|h|inc)") ? TINE_EDITED_SOURCE : 0) | (matches(name, "*.h") ? TINE_EDITED_ENGINE : 0) |
           (matches(name, "*.so") ? TINE_EDITED_MODULE : 0) | (matches(name, "*.glsl") ? TINE_EDITED_SHADER : 0);
}

static watched *folder_of(const tine_watcher *watcher, int watch) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&watcher->folders, watched); i++)
        if (TINE_ITEMS(&watcher->folders, watched)[i].watch == watch)
            return &TINE_ITEMS(&watcher->folders, watched)[i];
    return NULL;
}

static bool add_tree(tine_watcher *watcher, const char *path, uint32_t kinds, tine_error *error);

// Returns the kinds that count in it. Among sources, those of a build or of other tools do not.
static uint32_t add_child(tine_watcher *watcher, const char *parent, const char *name, uint32_t kinds,
                          tine_error *error) {
    tine_arena paths = {0};
    const char *path = tine_arena_print(&paths, "%s/%s", parent, name);
    if (matches(name, "@(build|tests|node_modules|CMakeFiles)") ||
        tine_file_exists(tine_arena_print(&paths, "%s/CMakeCache.txt", path)))
        kinds &= ~(uint32_t)TINE_EDITED_SOURCE;
    if (name[0] == '.')
        kinds = 0;
    if (kinds)
        add_tree(watcher, path, kinds, error);
    tine_arena_free(&paths);
    return kinds;
}

static bool add_tree(tine_watcher *watcher, const char *path, uint32_t kinds, tine_error *error) {
    int watch = inotify_add_watch(watcher->descriptor, path, all_changes | IN_ONLYDIR);
    if (watch < 0)
        return errno == ENOENT || errno == ENOTDIR ||
               tine_fail(error, "%s: cannot watch it for edits: %s", path,
                         errno == ENOSPC ? "raise fs.inotify.max_user_watches" : strerror(errno));
    watched *known = folder_of(watcher, watch);
    if (known && (known->kinds & kinds) == kinds && tine_folder_exists(known->path)) // as where links make a loop
        return true;
    watcher->additions++;
    if (!known)
        known = TINE_PUSH(&watcher->folders, watched);
    tine_free(known->path);
    *known = (watched){watch, known->kinds | kinds, memcpy(tine_alloc(strlen(path) + 1), path, strlen(path))};
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (entry->d_type != DT_REG)
            add_child(watcher, path, entry->d_name, kinds, error);
    if (folder)
        closedir(folder);
    return true;
}

bool tine_watcher_add(tine_watcher *watcher, const char *folder, uint32_t kinds, tine_error *error) {
    if (!watcher->is_open)
        watcher->descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    watcher->is_open = watcher->descriptor >= 0;
    return watcher->is_open ? add_tree(watcher, folder, kinds, error)
                            : tine_fail(error, "%s: cannot watch it for edits: %s", folder, strerror(errno));
}

static void note_open(tine_watcher *watcher, const struct inotify_event *event) {
    uint64_t file = tine_hash(event->name, strlen(event->name), (uint64_t)event->wd), *free_place = NULL;
    for (uint64_t *save = watcher->open_saves; save < watcher->open_saves + TINE_MAX_OPEN_SAVES; save++) {
        *save = *save == file ? 0 : *save;
        free_place = *save ? free_place : save;
    }
    if (free_place && event->mask & (IN_CREATE | IN_MODIFY))
        *free_place = file;
}

static bool any_is_open(const tine_watcher *watcher) {
    for (int32_t i = 0; i < TINE_MAX_OPEN_SAVES; i++)
        if (watcher->open_saves[i])
            return true;
    return false;
}

static void hear(tine_watcher *watcher, const struct inotify_event *event) {
    const watched *folder = folder_of(watcher, event->wd);
    uint32_t kinds = 0;
    if (watcher->overlooked && event->mask & (IN_MOVED_TO | IN_CLOSE_WRITE) &&
        strcmp(event->name, watcher->overlooked) == 0)
        return;
    if (event->mask & IN_Q_OVERFLOW) {
        kinds = TINE_EDITED_DATA | TINE_EDITED_SOURCE | TINE_EDITED_MODULE;
    } else if (folder && event->len > 0 && event->mask & IN_ISDIR) {
        kinds = add_child(watcher, folder->path, event->name, folder->kinds, NULL);
    } else if (folder && event->len > 0 && (kinds = folder->kinds & kinds_of(event->name))) {
        note_open(watcher, event);
    }
    watcher->edited |= kinds;
    if (kinds)
        watcher->last_heard = tine_clock_seconds();
}

static void hear_all(tine_watcher *watcher) {
    _Alignas(struct inotify_event) char bytes[8192];
    for (ssize_t size; (size = read(watcher->descriptor, bytes, sizeof bytes)) > 0;)
        for (const char *at = bytes; at < bytes + size;) {
            const struct inotify_event *event = (const void *)at;
            hear(watcher, event);
            at += sizeof *event + event->len;
        }
}

void tine_watcher_overlook(tine_watcher *watcher, const char *path) {
    watcher->overlooked = basename(path);
    if (watcher->is_open)
        hear_all(watcher);
    watcher->overlooked = NULL;
}

// Waiting here, and not for the next frame, saves a frame's time between a save and its picture.
uint32_t tine_watcher_poll(tine_watcher *watcher) {
    if (!watcher->is_open)
        return 0;
    hear_all(watcher);
    if (!watcher->edited)
        return 0;
    for (double began = tine_clock_seconds(), now = began; now - began < longest_wait; now = tine_clock_seconds()) {
        double quiet = now - watcher->last_heard;
        int left = QUIET_MILLISECONDS - (int)(quiet * 1000);
        if (left > 0 && poll(&(struct pollfd){watcher->descriptor, POLLIN, 0}, 1, left) != 0) {
            hear_all(watcher);
        } else if (any_is_open(watcher) && quiet < longest_pause_in_a_save) {
            break;
        } else {
            uint32_t edited = watcher->edited;
            watcher->edited = 0;
            memset(watcher->open_saves, 0, sizeof watcher->open_saves);
            return edited;
        }
    }
    return 0;
}

void tine_watcher_close(tine_watcher *watcher) {
    if (watcher->is_open)
        close(watcher->descriptor);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&watcher->folders, watched); i++)
        tine_free(TINE_ITEMS(&watcher->folders, watched)[i].path);
    tine_buffer_free(&watcher->folders);
    *watcher = (tine_watcher){0};
}
