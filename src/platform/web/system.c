// A page's files are in memory: its downloads in /game, and the player's own, which outlast it, under /tine.
#include "tine/system.h"

#include <stdio.h>

#include "platform/web/page.h"

bool tine_user_folder(const char *game, char path[TINE_MAX_PATH], tine_error *error) {
    snprintf(path, TINE_MAX_PATH, "/tine/%s", game);
    if (tine_folder_exists(path))
        return true;
    if (!tine_folder_make(path, error))
        return false;
    tine_page_keep_folder(path);
    return true;
}

bool tine_cache_folder(char path[TINE_MAX_PATH], tine_error *error) {
    (void)error;
    snprintf(path, TINE_MAX_PATH, "/tmp");
    return true;
}

bool tine_program_folder(char path[TINE_MAX_PATH], tine_error *error) {
    (void)error;
    snprintf(path, TINE_MAX_PATH, "/game");
    return true;
}

// The browser paces the frames, and a page that waited would only hang.
void tine_sleep(double seconds) {
    (void)seconds;
}

bool tine_program_run(const char *const *arguments, int32_t *status, tine_error *error) {
    *status = -1;
    return tine_fail(error, "cannot start %s: a browser runs no other programs", arguments[0]);
}

tine_program *tine_program_start(const char *const *arguments, tine_error *error) {
    tine_program_run(arguments, &(int32_t){0}, error);
    return NULL;
}

bool tine_program_feed(tine_program *program, const void *bytes, size_t size) {
    (void)program, (void)bytes, (void)size;
    return false;
}

bool tine_program_finish(tine_program *program, int32_t *status, tine_error *error) {
    (void)program;
    *status = -1;
    return tine_fail(error, "a browser runs no other programs");
}
