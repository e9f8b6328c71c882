// Times going back to any tick of a game's history, all through its best bot's run, and weighs that history. It is
// built once for each game, with GAME defined as its description.
#include <malloc.h>
#include <stdio.h>
#include <string.h>

#include <tine/history.h>

#include "timing.h"

enum { HISTORY_SECONDS = 300, SECONDS_A_PROBE = 10, SCRUBS_A_PROBE = 8, MOST_SECONDS = 900 };

extern const tine_game GAME;

static double megabytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

// Half of them go into the latest stretch, so that every part of the run is tried.
static void scrub_about(tine_history *history, tine_world *shown, tine_random *random, tine_buffer *times) {
    for (int32_t i = 0; i < SCRUBS_A_PROBE; i++) {
        int64_t end = tine_history_end(history);
        int64_t reach = i % 2 ? tine_ticks(shown, SECONDS_A_PROBE) : end - tine_history_start(history);
        int64_t tick = end - (int64_t)(tine_random_bits(random) % (uint64_t)reach);
        double began = cpu_seconds();
        tine_world_copy(shown, tine_history_at(history, tick));
        *TINE_PUSH(times, double) = (cpu_seconds() - began) * 1e3;
    }
}

static void print_times(const char *what, tine_buffer *samples) {
    printf("%s, %s: median %.4f ms, 99th percentile %.2f, worst %.2f, of %d\n", GAME.rules->name, what,
           ranked_in(samples, 0.5), ranked_in(samples, 0.99), ranked_in(samples, 1), TINE_ITEM_COUNT(samples, double));
    tine_buffer_free(samples);
}

int main(int argc, char **argv) {
    if (argc > 1 && argv[1][0] == '-') {
        puts(
            "Usage: GAME-scrub [KEY=VALUE...]\n\nTimes scrubs through the last five minutes, all along a bot's run.\n\n"
            "Example: bunker-scrub handicaps.1.health=100");
        return strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    tine_data *data = data_of(&GAME, (const char *const *)argv + 1);
    tine_world *world = tine_world_create(&(tine_world_def){GAME.rules, data, .seed = 1}),
               *shown = tine_world_fork(world);
    tine_history *history = tine_history_create(HISTORY_SECONDS);
    tine_random random = tine_random_stream(1, 0);
    tine_buffer keeping = {0}, scrubs = {0};
    double before = megabytes_in_use(), most = 0;
    while (TINE_STATE_OF(world, tine_standing)->outcome == TINE_RUNNING &&
           tine_now(world) < tine_ticks(world, MOST_SECONDS)) {
        tine_input inputs[TINE_MAX_PLAYERS];
        tine_bot_think(tine_best_bot(&GAME), world, inputs);
        double began = cpu_seconds();
        tine_history_note(history, world, inputs);
        *TINE_PUSH(&keeping, double) = (cpu_seconds() - began) * 1e3;
        tine_world_tick(world, inputs);
        if (tine_now(world) % tine_ticks(world, SECONDS_A_PROBE) == 0) {
            scrub_about(history, shown, &random, &scrubs);
            most = fmax(most, megabytes_in_use() - before);
        }
    }
    print_times("keeping a tick", &keeping);
    print_times("a scrub", &scrubs);
    printf("%s: at most %.0f MB of history\n", GAME.rules->name, most);
    tine_history_destroy(history);
    tine_world_destroy(shown);
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}
