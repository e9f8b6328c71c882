// extremes-GAME (world | data) SAVE...; with TINE_ONLY set, only the changes whose description fits that glob.
#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "extremes.h"
#include "tine/save.h"
#include "tine/system.h"

enum { REFUSED = 3, MOST_SECONDS = 10 };

static int32_t played, refused, crashed;

bool begin_trial(const char *format, ...) {
    char description[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(description, sizeof description, format, arguments);
    va_end(arguments);
    const char *only = getenv("TINE_ONLY");
    if (only && fnmatch(only, description, FNM_EXTMATCH) != 0)
        return false;
    pid_t child = fork();
    if (child == 0)
        return setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS}), true;
    int status = 0;
    TINE_ASSERT(child > 0 && waitpid(child, &status, 0) == child, "cannot start a trial");
    if (status == 0) {
        played++;
    } else if (WIFEXITED(status) && WEXITSTATUS(status) == REFUSED) {
        refused++;
    } else {
        crashed++;
        tine_log("%s: %s: %s", GAME.rules->name, description,
                 WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "failed");
    }
    return false;
}

void finish_trial(const subject *it) {
    it->play();
    _exit(0);
}

void refuse(void) {
    _exit(REFUSED);
}

void play_ticks(tine_world *world, int32_t ticks) {
    GAME.report(world, &(tine_report){0});
    for (int32_t tick = 0; tick < ticks; tick++) {
        tine_input inputs[TINE_MAX_PLAYERS];
        tine_bot_think(tick < ticks / 2 ? tine_best_bot(&GAME) : &tine_random_bot, world, inputs);
        tine_world_tick(world, inputs);
    }
}

bool is_new(uint64_t key) {
    static tine_buffer seen;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&seen, uint64_t); i++)
        if (TINE_ITEMS(&seen, uint64_t)[i] == key)
            return false;
    *TINE_PUSH(&seen, uint64_t) = key;
    return true;
}

uint64_t key_of(const char *name, uint64_t key) {
    return tine_hash(name, strlen(name), key);
}

uint64_t key_of_parts(const tine_prefab *prefab) {
    uint64_t key = 0;
    for (int32_t i = 0; i < prefab->part_count; i++)
        key += key_of(prefab->parts[i].type->name, 0);
    return key;
}

int main(int argc, char **argv) {
    if (argc < 3 || (strcmp(argv[1], "world") != 0 && strcmp(argv[1], "data") != 0)) {
        tine_log("Usage: %s (world | data) SAVE...", argv[0]);
        return 2;
    }
    char cache[TINE_MAX_PATH];
    tine_error error = {0};
    tine_importer importer = {tine_cache_folder(cache, NULL) ? cache : NULL, .rules_only = true};
    tine_data *data = tine_game_data(&GAME, NULL, &importer, &error);
    for (int i = 2; i < argc && error.count == 0; i++) {
        tine_world *world = tine_save_read(&(tine_world_def){GAME.rules, .data = data}, argv[i], &error);
        if (world && strcmp(argv[1], "world") == 0)
            try_world(world, argv[i]);
        else if (world)
            try_data(data, world);
        tine_world_destroy(world);
    }
    tine_data_destroy(data);
    if (error.count > 0)
        tine_log("%s", error.message);
    printf("%s, %s: %d changes played, %d refused, %d crashed\n", GAME.rules->name, argv[1], played, refused, crashed);
    return error.count > 0 || crashed > 0 || played + refused == 0;
}
