#include "tine/system.h"

#include <SDL3/SDL.h>
#include <errno.h>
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

bool tine_program_run(const char *const *arguments, int32_t *status, tine_error *error) {
    SDL_Process *process = SDL_CreateProcess(arguments, false);
    if (!process)
        return tine_fail(error, "cannot start %s: %s", arguments[0], SDL_GetError());
    int code = 0;
    bool ended = false;
    do {
        errno = 0;
        ended = SDL_WaitProcess(process, true, &code);
    } while (!ended && errno == EINTR);
    if (!ended)
        tine_fail(error, "cannot wait for %s: %s", arguments[0], SDL_GetError());
    SDL_DestroyProcess(process);
    *status = code;
    return ended;
}
