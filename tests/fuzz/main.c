#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "fuzz.h"
#include "tine/save.h"
#include "tine/system.h"
#include "world/envelope.h"

enum { USUAL_TICKS = 12 };

void tell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (getenv("TINE_FUZZ_TELL"))
        vfprintf(stderr, format, arguments);
    va_end(arguments);
}

const char *seed_path(const char *name) {
    static char path[TINE_MAX_PATH];
    const char *folder = getenv("TINE_FUZZ_SEEDS");
    TINE_ASSERT(folder, "TINE_FUZZ_SEEDS is not set");
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

tine_buffer read_seed(const char *name) {
    tine_buffer bytes = {0};
    tine_error error = {0};
    TINE_ASSERT(tine_file_read(seed_path(name), TINE_MAX_STORED_FILE, &bytes, &error), "%s", error.message);
    return bytes;
}

const char *sealed_file(tine_buffer *bytes) {
    static char path[32];
    static int file;
    if (!path[0])
        snprintf(path, sizeof path, "/proc/self/fd/%d", file = memfd_create("fuzzed", 0));
    tine_envelope_seal(bytes);
    TINE_ASSERT(ftruncate(file, 0) == 0 && pwrite(file, bytes->bytes, bytes->size, 0) == (ssize_t)bytes->size,
                "cannot write %s", path);
    tine_buffer_free(bytes);
    return path;
}

tine_data *fresh_data(const char *folder, tine_error *error) {
    static tine_shelf shelf;
    char cache[TINE_MAX_PATH];
    tine_importer importer = {tine_cache_folder(cache, NULL) ? cache : NULL, .rules_only = true, .shelf = &shelf};
    return tine_game_data(&GAME, folder, &importer, error);
}

const tine_world_def *usual_def(void) {
    static tine_world_def def;
    tine_error error = {0};
    if (!def.rules)
        def = (tine_world_def){GAME.rules, .data = fresh_data(NULL, &error)};
    TINE_ASSERT(def.data, "%s", error.message);
    return &def;
}

void exercise_world(tine_world *world, const tine_error *error) {
    if (!world) {
        TINE_ASSERT(error->message[0], "a file was refused without a word");
        tell("refused: %s\n", error->message);
        return;
    }
    const char *told = getenv("TINE_FUZZ_TICKS");
    long ticks = told ? strtol(told, NULL, 10) : USUAL_TICKS;
    for (long tick = 0; tick < ticks; tick++) {
        GAME.report(world, &(tine_report){0});
        tine_input inputs[TINE_MAX_PLAYERS];
        tine_bot_think(tick < ticks / 2 ? tine_best_bot(&GAME) : &tine_random_bot, world, inputs);
        tine_world_tick(world, inputs);
    }
    tine_world *fork = tine_world_fork(world);
    tine_world_hash(fork);
    tine_world_destroy(fork);
    tine_world_destroy(world);
}

void exercise_data(tine_data *data, const tine_error *error) {
    exercise_world(data ? tine_world_create(&(tine_world_def){GAME.rules, data, .seed = 1}) : NULL, error);
    tine_data_destroy(data);
}

// libFuzzer's own limit goes by the wall clock, which says little on a busy machine. SIGUSR1 makes it finish.
static void finish_when_time_is_used(void) {
    const char *seconds = getenv("TINE_FUZZ_SECONDS");
    if (seconds && clock() / CLOCKS_PER_SEC >= strtol(seconds, NULL, 10))
        raise(SIGUSR1);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size);  // NOLINT: libFuzzer's name
int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) { // NOLINT
    static const struct {
        const char *name;
        void (*run)(const uint8_t *input, size_t size);
    } targets[] = {{"save", fuzz_save}, {"world", fuzz_world}, {"replay", fuzz_replay},
                   {"pack", fuzz_pack}, {"data", fuzz_data},   {"command-line", fuzz_command_line}};
    const char *name = getenv("TINE_FUZZ");
    int32_t i = 0;
    while (name && i < TINE_LENGTH(targets) && strcmp(name, targets[i].name) != 0)
        i++;
    TINE_ASSERT(name && i < TINE_LENGTH(targets), "TINE_FUZZ names no target");
    targets[i].run(input, size);
    finish_when_time_is_used();
    return 0;
}
