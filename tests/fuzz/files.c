// The targets that hand a reader a file or a command line.
#include <stdio.h>
#include <string.h>

#include "app/options.h"
#include "fuzz.h"
#include "tine/save.h"

enum { MAGIC_AND_CHECKSUM = 24, REPLAYED_TICKS = 40, MOST_ARGUMENTS = 32 };

static const char *edited(const char *name, script todo) {
    tine_buffer bytes = read_seed(name);
    for (size_t i = 0; i < todo.count; i++)
        edit_bytes(&bytes, MAGIC_AND_CHECKSUM, todo.edits[i]);
    return sealed_file(&bytes);
}

void fuzz_save(const uint8_t *input, size_t size) {
    script todo = script_of(input, size);
    tine_error error = {0};
    exercise_world(tine_save_read(usual_def(), edited(todo.seed % 2 ? "1.save" : "0.save", todo), &error), &error);
}

void fuzz_replay(const uint8_t *input, size_t size) {
    script todo = script_of(input, size);
    tine_error error = {0};
    tine_replay *replay =
        tine_replay_read(usual_def(), edited(todo.seed % 4 ? "new.replay" : "midway.replay", todo), &error);
    tine_world *world = replay ? tine_world_fork(tine_replay_start(replay)) : NULL;
    for (int32_t tick = 0; replay && tick < REPLAYED_TICKS && tine_replay_play(replay, world, NULL, &error); tick++)
        continue;
    exercise_world(world, &error);
    tine_replay_destroy(replay);
}

const char *replaced_file(const uint8_t *input, size_t size) {
    static char name[64];
    snprintf(name, sizeof name, "data/more.yaml");
    size_t length = 1;
    while (length < size && length < 40 && input[length] && strchr("abcdefghijklmnopqrstuvwxyz_.", input[length]))
        length++;
    if (length > strlen("#.yaml") && memcmp(input + length - strlen(".yaml"), ".yaml", strlen(".yaml")) == 0)
        snprintf(name, sizeof name, "data/%.*s", (int)length - 1, (const char *)input + 1);
    return name;
}

// Not tine_file_write, which waits for the disk.
static void put_seed(const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(seed_path(name), "wb");
    TINE_ASSERT(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s", name);
}

void fuzz_data(const uint8_t *input, size_t size) {
    const char *name = replaced_file(input, size);
    bool existed = tine_file_exists(seed_path(name));
    tine_buffer was = existed ? read_seed(name) : (tine_buffer){0};
    tine_error error = {0};
    put_seed(name, input, size);
    tine_data *data = fresh_data(seed_path("data"), &error);
    if (existed) // before play, so that a crash there leaves the seeds whole
        put_seed(name, was.bytes, was.size);
    else
        tine_file_remove(seed_path(name), NULL);
    tine_buffer_free(&was);
    exercise_data(data, &error);
}

// It runs no command, since those write wherever they are told to. What --set does is tried on a game.
void fuzz_command_line(const uint8_t *input, size_t size) {
    char *text = memcpy(tine_alloc(size + 1), input, size), *rest = text, *arguments[MOST_ARGUMENTS + 1] = {"game"};
    int count = 1, status = 0;
    while (rest && count < MOST_ARGUMENTS)
        arguments[count++] = strsep(&rest, "\n");
    tine_options options;
    if (tine_options_parse(&GAME, size % 8 == 0, count, arguments, &options, &status) && options.set_count > 0) {
        tine_error error = {0};
        tine_data *data = fresh_data(NULL, &error);
        int32_t made = 0;
        while (made < options.set_count && tine_data_set(data, options.sets[made], &error))
            made++;
        if (made > 0)
            exercise_data(data, &error);
        else
            tine_data_destroy(data);
    }
    tine_free(text);
}
