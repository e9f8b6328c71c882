// Times the frames of a game in its real window, as it shows a stretch of its best bot's run. It is built once for each
// game, with GAME defined as its description.
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include <tine/system.h>

#include "timing.h"

enum { WARM_UP_FRAMES = 30, TICKS_A_SECOND = TINE_DEFAULT_TICK_RATE };

extern const tine_game GAME;

static struct {
    int64_t last_tick;
    int32_t frames;
    double cpu_before;
    tine_buffer wall_ms, cpu_ms;
} watch;

// Of all threads, since a software renderer has its own.
static double process_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void draw_and_time(void *state, tine_frame *frame) {
    GAME.view.draw(state, frame);
    double cpu = process_seconds();
    if (tine_now(frame->world) >= watch.last_tick) {
        raise(SIGTERM);
    } else if (watch.frames++ >= WARM_UP_FRAMES) {
        *TINE_PUSH(&watch.wall_ms, double) = frame->seconds * 1e3;
        *TINE_PUSH(&watch.cpu_ms, double) = (cpu - watch.cpu_before) * 1e3;
    }
    watch.cpu_before = cpu;
}

static void record(int64_t from, int64_t ticks, const char *path) {
    const tine_bot *best = tine_best_bot(&GAME);
    tine_data *data = data_of(&GAME, (const char *const[]){NULL});
    tine_world *world = tine_world_create(&(tine_world_def){GAME.rules, data, .seed = 1});
    tine_bot_play(best, world, from, NULL);
    tine_replay *replay = tine_replay_create(world);
    tine_bot_play(best, world, from + ticks, replay);
    watch.last_tick = tine_now(world);
    tine_error error = {0};
    TINE_ASSERT(tine_replay_write(replay, world, path, &error), "%s", error.message);
    tine_replay_destroy(replay);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

static void print_times(const char *what, tine_buffer *samples) {
    printf("%s: median %.1f ms, 99th percentile %.1f, worst %.1f, of %d frames\n", what, ranked_in(samples, 0.5),
           ranked_in(samples, 0.99), ranked_in(samples, 1), TINE_ITEM_COUNT(samples, double));
    tine_buffer_free(samples);
}

int main(int argc, char **argv) {
    long from = argc == 4 ? strtol(argv[1], NULL, 10) : 0, seconds = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    if (from < 0 || seconds < 1 || seconds > 3600) {
        printf("Usage: %s-frames TICK SECONDS WxH\n\nWatches the best bot's game on seed 1 from that tick on, at "
               "automatic "
               "quality, and times the frames.\n\nExample: xvfb-run %s-frames 3600 20 1280x720\n",
               GAME.rules->name, GAME.rules->name);
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    char folder[TINE_MAX_PATH], path[TINE_MAX_PATH + 32];
    tine_error error = {0};
    TINE_ASSERT(tine_cache_folder(folder, &error) && tine_folder_make(folder, &error), "%s", error.message);
    snprintf(path, sizeof path, "%s/bench.replay", folder);
    record(from, seconds * TICKS_A_SECOND, path);
    tine_game timed = GAME;
    timed.view.draw = draw_and_time;
    int status = tine_main(&timed, 5, (char *[]){argv[0], "replay", path, "--size", argv[3], NULL});
    print_times("on the clock", &watch.wall_ms);
    print_times("CPU time", &watch.cpu_ms);
    tine_file_remove(path, NULL);
    return status;
}
