// The playtest command: a bot on many seeds, a game to a thread.
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

#include "app/crash.h"

enum { SEEDS_AT_ONCE = 4096, TICKS_IN_A_SLICE = 120, TRAIL_POINTS = 32 };

typedef struct run {
    tine_world *world;
    tine_buffer line;
    // Where it was after each `stride` slices. When the trail is full, every other point goes and the stride doubles.
    tine_vec2 trail[TRAIL_POINTS];
    int32_t trail_count, slices, stride;
    atomic_bool done;
} run;

typedef struct lot {
    const tine_call *call;
    uint64_t first_seed;
    run *runs;
} lot;

static void extend_trail(const tine_game *game, run *it) {
    if (++it->slices < it->stride)
        return;
    it->slices = 0;
    tine_spot place = tine_report_on(game, it->world).place;
    if (place.known)
        it->trail[it->trail_count++] = (tine_vec2){place.position.x, place.position.z};
    if (it->trail_count < TRAIL_POINTS)
        return;
    it->trail_count /= 2;
    it->stride *= 2;
    for (int32_t i = 0; i < it->trail_count; i++)
        it->trail[i] = it->trail[2 * i + 1];
}

static void print_member(const char *name, const char *text, tine_buffer *out) {
    if (!text)
        return;
    tine_buffer_print(out, ", \"%s\": ", name);
    tine_print_json_text(text, out);
}

// Beyond what `sim` prints: all that it takes to play the run again, and where it went.
static void print_line(const tine_call *call, run *it) {
    const tine_options *options = &call->options;
    tine_buffer *out = &it->line;
    tine_buffer_print(out, "{");
    tine_print_result(call->game, it->world, out);
    print_member("bot", options->bot->name, out);
    print_member("data", options->data, out);
    print_member("pack", options->pack, out);
    if (options->ticks >= 0)
        tine_buffer_print(out, ", \"limit\": %" PRId64, options->ticks);
    tine_buffer_print(out, ", \"set\": [");
    for (int32_t i = 0; i < options->set_count; i++) {
        tine_buffer_print(out, "%s", i ? ", " : "");
        tine_print_json_text(options->sets[i], out);
    }
    tine_buffer_print(out, "], \"trail\": [");
    for (int32_t i = 0; i < it->trail_count; i++)
        tine_buffer_print(out, "%s%.1f,%.1f", i ? ", " : "", (double)it->trail[i].x, (double)it->trail[i].y);
    tine_buffer_print(out, "]}\n");
}

static bool play_slice(void *context, int32_t index) {
    const lot *all = context;
    const tine_call *call = all->call;
    run *it = &all->runs[index];
    uint64_t seed = all->first_seed + (uint64_t)index;
    if (!it->world) {
        tine_crash_name_run(NULL, seed);
        it->stride = 1;
        it->world = tine_world_create(&(tine_world_def){call->def.rules, call->def.data, .seed = seed});
    }
    tine_crash_name_run(it->world, seed);
    int64_t limit = tine_tick_limit(call, it->world), pause = tine_now(it->world) + TICKS_IN_A_SLICE;
    tine_bot_play(call->options.bot, it->world, pause < limit ? pause : limit, NULL);
    if (tine_now(it->world) == pause) {
        extend_trail(call->game, it);
        tine_crash_end_run();
        return false;
    }
    print_line(call, it);
    tine_crash_end_run();
    tine_world_destroy(it->world);
    atomic_store(&it->done, true);
    return true;
}

static void play_lot(const tine_call *call, uint64_t first_seed, int32_t count) {
    lot all = {call, first_seed, tine_alloc((size_t)count * sizeof(run))};
    tine_batch *batch = tine_batch_start(call->def.jobs, count, play_slice, &all);
    for (int32_t printed = 0; printed < count;) {
        uint64_t done = first_seed - call->options.seed + (uint64_t)(count - tine_batch_remaining(batch));
        tine_show_progress((double)done, (double)(call->options.last_seed - call->options.seed) + 1);
        if (!tine_batch_help(batch, 0.1))
            tine_batch_finish(batch);
        tine_clear_progress();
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
