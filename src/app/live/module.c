// A module is asked for its game by running its main, on a thread that then waits inside tine_main: the description
// may be a variable of that main. No module is ever unloaded, since earlier editions and views point into it.
#include "app/live/module.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_MODULE = 1 << 30 };

typedef struct module {
    int (*main)(int argc, char **argv);
    const tine_game *game;
    pthread_t thread;
    sem_t answered, dismissed;
} module;

static _Thread_local module *asked;

static void wait_for(sem_t *signal) {
    while (sem_wait(signal) != 0) {
    }
}

bool tine_module_hand_over(const tine_game *game) {
    if (!asked)
        return false;
    asked->game = game;
    sem_post(&asked->answered);
    wait_for(&asked->dismissed);
    return true;
}

static void *run_main(void *context) {
    asked = context;
    asked->main(1, (char *[]){program_invocation_name, NULL});
    sem_post(&asked->answered);
    return NULL;
}

static bool read_module(tine_modules *modules, tine_buffer *bytes) {
    if (!tine_file_read(modules->recipe.file, MAX_MODULE, bytes, NULL))
        return false;
    uint64_t earlier = modules->hash;
    modules->hash = tine_hash(bytes->bytes, bytes->size, 0);
    return modules->hash != earlier;
}

void tine_modules_open(tine_modules *modules) {
    char self[TINE_MAX_PATH], path[TINE_MAX_PATH + 8];
    if (!realpath("/proc/self/exe", self))
        return;
    const char *name = strrchr(self, '/') + 1;
    snprintf(path, sizeof path, "%.*s.%s.live", (int)(name - self), self, name);
    if (!tine_file_read(path, 8 * (size_t)TINE_MAX_PATH, &modules->text, NULL))
        return;
    char *rest = (char *)modules->text.bytes;
    tine_recipe_of_module *it = &modules->recipe;
    const char **lines[] = {&it->file,         &it->sources, &it->headers,      &it->cmake,
                            &it->build_folder, &it->target,  &it->configuration};
    for (size_t i = 0; i < sizeof lines / sizeof(void *); i++)
        *lines[i] = strsep(&rest, "\n");
    if (!it->configuration)
        *it = (tine_recipe_of_module){0};
}

// From a copy, since the next build overwrites the file. Its descriptor stays open, so that each has a name of its
// own, which a debugger can open too.
static void *open_copy(const tine_buffer *bytes, const char *name, tine_error *error) {
    int copy = memfd_create("tine-module", MFD_CLOEXEC);
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/%d", getpid(), copy);
    bool written = copy >= 0 && write(copy, bytes->bytes, bytes->size) == (ssize_t)bytes->size;
    void *library = written ? dlopen(path, RTLD_NOW | RTLD_LOCAL) : NULL;
    if (library)
        return library;
    const char *cause = written ? dlerror() : strerror(errno);
    tine_fail(error, "%s: %s", name, strncmp(cause, path, strlen(path)) == 0 ? cause + strlen(path) + 2 : cause);
    if (strstr(cause, "undefined symbol"))
        tine_fail(error, "Define it; or, if it is a library's, build the program and start it again.");
    if (copy >= 0)
        close(copy);
    return NULL;
}

const tine_game *tine_module_load(tine_modules *modules, tine_error *error) {
    tine_buffer bytes = {0};
    void *library = read_module(modules, &bytes) ? open_copy(&bytes, modules->recipe.target, error) : NULL;
    tine_buffer_free(&bytes);
    if (error->count > 0)
        modules->hash = 0;
    if (!library)
        return NULL;
    module *it = tine_alloc(sizeof *it);
    *(void **)&it->main = dlsym(library, "main");
    sem_init(&it->answered, 0, 0);
    sem_init(&it->dismissed, 0, 0);
    if (!it->main || pthread_create(&it->thread, NULL, run_main, it) != 0) {
        tine_free(it);
        tine_fail(error, "%s: cannot run its main", modules->recipe.target);
        return NULL;
    }
    *TINE_PUSH(&modules->loaded, module *) = it;
    wait_for(&it->answered);
    if (it->game && it->game->rules)
        return it->game;
    tine_fail(error, "%s: its main hands no game with rules to tine_main", modules->recipe.target);
    return NULL;
}

void tine_modules_close(tine_modules *modules) {
    tine_build_stop(modules);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&modules->loaded, module *); i++) {
        module *it = TINE_ITEMS(&modules->loaded, module *)[i];
        sem_post(&it->dismissed);
        pthread_join(it->thread, NULL);
        tine_free(it);
    }
    tine_buffer_free(&modules->loaded);
    tine_buffer_free(&modules->text);
}
