// The playtest command: a bot on many seeds, a game to a thread.
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "app/commands.h"

enum { SEEDS_AT_ONCE = 4096, TICKS_IN_A_SLICE = 2000, BAR_WIDTH = 30 };

typedef struct run {
    tine_world *world;
    tine_buffer line;
    atomic_bool done;
} run;

typedef struct lot {
    const tine_call *call;
    uint64_t first_seed;
    run *runs;
} lot;

static bool play_slice(void *context, int32_t index) {
    const lot *all = context;
    const tine_call *call = all->call;
    run *it = &all->runs[index];
    if (!it->world)
        it->world = tine_world_create(
            &(tine_world_def){call->def.rules, call->def.data, .seed = all->first_seed + (uint64_t)index});
    int64_t limit = tine_tick_limit(call, it->world), pause = tine_now(it->world) + TICKS_IN_A_SLICE;
    tine_bot_play(call->options.bot, it->world, pause < limit ? pause : limit, NULL);
    if (tine_now(it->world) == pause)
        return false;
    tine_print_result(call->game, it->world, &it->line);
    tine_world_destroy(it->world);
    atomic_store(&it->done, true);
    return true;
}

static void show_progress(const tine_options *options, uint64_t done) {
    double total = (double)(options->last_seed - options->seed) + 1;
    int filled = (int)((double)done / total * BAR_WIDTH);
    fprintf(stderr, "[%.*s%*s] %llu of %.0f", filled, "##############################", BAR_WIDTH - filled, "",
            (unsigned long long)done, total);
}

static void play_lot(const tine_call *call, uint64_t first_seed, int32_t count) {
    lot all = {call, first_seed, tine_alloc((size_t)count * sizeof(run))};
    tine_batch *batch = tine_batch_start(call->def.jobs, count, play_slice, &all);
    bool on_terminal = isatty(STDERR_FILENO);
    for (int32_t printed = 0; printed < count;) {
        if (on_terminal)
            show_progress(&call->options,
                          first_seed - call->options.seed + (uint64_t)(count - tine_batch_remaining(batch)));
        if (!tine_batch_help(batch, 0.1))
            tine_batch_finish(batch);
        if (on_terminal)
            fputs("\r\033[K", stderr);
        for (; printed < count && atomic_load(&all.runs[printed].done); printed++) {
            fputs((const char *)all.runs[printed].line.bytes, stdout);
            tine_buffer_free(&all.runs[printed].line);
        }
        fflush(stdout);
    }
    tine_batch_destroy(batch);
    tine_free(all.runs);
}

bool tine_run_playtest(const tine_call *call) {
    uint64_t first = call->options.seed;
    for (; call->options.last_seed - first >= SEEDS_AT_ONCE; first += SEEDS_AT_ONCE)
        play_lot(call, first, SEEDS_AT_ONCE);
    play_lot(call, first, (int32_t)(call->options.last_seed - first) + 1);
    return true;
}
