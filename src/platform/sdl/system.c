#include "tine/system.h"

#include <SDL3/SDL.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool fits(int length, const char *base, tine_error *error) {
    return (length >= 0 && length < TINE_MAX_PATH) || tine_fail(error, "the path %.80s... is too long", base);
}

// SDL_GetPrefPath would make the folder. The XDG rules say to ignore a relative path.
static bool xdg_folder(const char *variable, const char *below_home, const char *game, char *path, tine_error *error) {
    const char *base = getenv(variable), *middle = "";
    if (!base || base[0] != '/') {
        base = getenv("HOME");
        middle = below_home;
    }
    if (!base || !base[0])
        return tine_fail(error, "cannot find the user's folder: neither %s nor HOME names one", variable);
    return fits(snprintf(path, TINE_MAX_PATH, "%s%s/tine%s%s", base, middle, game[0] ? "/" : "", game), base, error);
}

bool tine_user_folder(const char *game, char path[TINE_MAX_PATH], tine_error *error) {
    TINE_ASSERT(game[0] && game[0] != '.' && !strchr(game, '/'), "the game's name '%s' cannot name a folder", game);
    return xdg_folder("XDG_DATA_HOME", "/.local/share", game, path, error);
}

bool tine_cache_folder(char path[TINE_MAX_PATH], tine_error *error) {
    return xdg_folder("XDG_CACHE_HOME", "/.cache", "", path, error);
}

bool tine_program_folder(char path[TINE_MAX_PATH], tine_error *error) {
    const char *folder = SDL_GetBasePath();
    if (!folder)
        return tine_fail(error, "cannot find the program's folder: %s", SDL_GetError());
    int without_slash = (int)strlen(folder) - 1;
    return fits(snprintf(path, TINE_MAX_PATH, "%.*s", without_slash, folder), folder, error);
}

void tine_sleep(double seconds) {
    if (seconds > 0)
        SDL_DelayNS((Uint64)(seconds * 1e9));
}

static bool wait_for(SDL_Process *process, const char *name, int32_t *status, tine_error *error) {
    int code = 0;
    bool ended = false;
    do {
        errno = 0;
        ended = SDL_WaitProcess(process, true, &code);
    } while (!ended && errno == EINTR);
    if (!ended)
        tine_fail(error, "cannot wait for %s: %s", name, SDL_GetError());
    SDL_DestroyProcess(process);
    *status = code;
    return ended;
}

bool tine_program_run(const char *const *arguments, int32_t *status, tine_error *error) {
    SDL_Process *process = SDL_CreateProcess(arguments, false);
    return process ? wait_for(process, arguments[0], status, error)
                   : tine_fail(error, "cannot start %s: %s", arguments[0], SDL_GetError());
}

struct tine_program {
    SDL_Process *process;
    char name[128];
};

tine_program *tine_program_start(const char *const *arguments, tine_error *error) {
    SDL_PropertiesID wishes = SDL_CreateProperties();
    SDL_SetPointerProperty(wishes, SDL_PROP_PROCESS_CREATE_ARGS_POINTER, (void *)arguments);
    SDL_SetNumberProperty(wishes, SDL_PROP_PROCESS_CREATE_STDIN_NUMBER, SDL_PROCESS_STDIO_APP);
    SDL_Process *process = SDL_CreateProcessWithProperties(wishes);
    if (!process)
        tine_fail(error, "cannot start %s: %s", arguments[0], SDL_GetError());
    SDL_DestroyProperties(wishes);
    if (!process)
        return NULL;
    tine_program *program = tine_alloc(sizeof *program);
    program->process = process;
    snprintf(program->name, sizeof program->name, "%s", arguments[0]);
    return program;
}

// SDL's pipes do not block, and it ignores SIGPIPE once it has made one.
bool tine_program_feed(tine_program *program, const void *bytes, size_t size) {
    SDL_IOStream *input = SDL_GetProcessInput(program->process);
    struct pollfd room = {
        (int)SDL_GetNumberProperty(SDL_GetIOProperties(input), SDL_PROP_IOSTREAM_FILE_DESCRIPTOR_NUMBER, -1),
        .events = POLLOUT};
    for (size_t done = 0; done < size;) {
        poll(&room, 1, 100);
        done += SDL_WriteIO(input, (const uint8_t *)bytes + done, size - done);
        if (SDL_GetIOStatus(input) == SDL_IO_STATUS_ERROR)
            return false;
    }
    return true;
}

bool tine_program_finish(tine_program *program, int32_t *status, tine_error *error) {
    SDL_CloseIO(SDL_GetProcessInput(program->process));
    bool ended = wait_for(program->process, program->name, status, error);
    tine_free(program);
    return ended;
}
