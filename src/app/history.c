#include "tine/history.h"

#include <string.h>

#include "app/marks.h"

static const float mark_spacing = 2, burst_seconds = 1;

struct tine_history {
    tine_marks marks;
    int64_t end, changed_at[2]; // the last two changes, the latest first
    int32_t players, tick_rate, ring_ticks;
    tine_input *ring;
    tine_world *reader;
};

tine_history *tine_history_create(float seconds) {
    TINE_ASSERT(seconds > 0, "tine_history_create: %g seconds", (double)seconds);
    tine_history *history = tine_alloc(sizeof *history);
    *history = (tine_history){{mark_spacing, .span = seconds}, .end = -1, .changed_at = {-1, -1}};
    return history;
}

void tine_history_destroy(tine_history *history) {
    if (!history)
        return;
    tine_marks_free(&history->marks);
    tine_world_destroy(history->reader);
    tine_free(history->ring);
    tine_free(history);
}

int64_t tine_history_start(const tine_history *history) {
    return history->marks.count ? tine_mark_at(&history->marks, 0)->tick : -1;
}

int64_t tine_history_end(const tine_history *history) {
    return history->end;
}

static tine_input *inputs_at(const tine_history *history, int64_t tick) {
    return history->ring + tick % history->ring_ticks * history->players;
}

static void forget_after(tine_history *history, int64_t tick) {
    tine_marks_cut(&history->marks, tick);
    if (history->reader && tine_now(history->reader) > tick) {
        tine_world_destroy(history->reader);
        history->reader = NULL;
    }
}

// The old input means nothing to a game with other players or another rate.
static void fit(tine_history *history, int32_t players, int32_t tick_rate) {
    if (history->players == players && history->tick_rate == tick_rate)
        return;
    forget_after(history, -1);
    history->players = players;
    history->tick_rate = tick_rate;
    history->ring_ticks = (int32_t)((history->marks.span + 2 * mark_spacing) * (float)tick_rate) + 3;
    tine_free(history->ring);
    history->ring = tine_alloc((size_t)history->ring_ticks * (size_t)history->players * sizeof(tine_input));
}

// No gap can be crossed.
static void catch_up(tine_history *history, const tine_world *world) {
    if (tine_now(world) > history->end)
        forget_after(history, -1);
    fit(history, tine_world_players(world), tine_tick_rate(world));
}

void tine_history_cut(tine_history *history, const tine_world *world) {
    catch_up(history, world);
    history->end = tine_now(world);
    forget_after(history, history->end);
    tine_marks_pass(&history->marks, world);
}

void tine_history_note(tine_history *history, const tine_world *world, const tine_input *inputs) {
    int64_t now = tine_now(world);
    tine_history_cut(history, world);
    for (int32_t player = 0; player < history->players; player++)
        inputs_at(history, now)[player] = inputs ? inputs[player] : (tine_input){0};
    history->end = now + 1;
}

void tine_history_note_change(tine_history *history, const tine_world *world) {
    int64_t now = tine_now(world), *changed_at = history->changed_at;
    catch_up(history, world);
    bool in_burst = changed_at[1] >= tine_history_start(history) && changed_at[1] < changed_at[0] &&
                    changed_at[0] <= now && now - changed_at[1] < tine_ticks(world, burst_seconds);
    forget_after(history, (in_burst ? changed_at[0] : now) - 1);
    if (!in_burst && changed_at[0] != now)
        changed_at[1] = changed_at[0];
    tine_marks_keep(&history->marks, world);
    history->end = changed_at[0] = now;
}

void tine_history_adopt(tine_history *history, const tine_history *branch, int64_t tick) {
    TINE_ASSERT(tick >= tine_history_start(branch) && tick <= branch->end && tick <= history->end,
                "tine_history_adopt: one of the two lacks that tick");
    fit(history, branch->players, branch->tick_rate);
    forget_after(history, tine_history_start(branch) - 1);
    for (int32_t i = 0; i < branch->marks.count && tine_mark_at(&branch->marks, i)->tick <= tick; i++)
        tine_marks_add(&history->marks, tine_mark_at(&branch->marks, i), history->tick_rate);
    for (int64_t at = tine_history_start(branch); at < tick; at++)
        memcpy(inputs_at(history, at), inputs_at(branch, at), (size_t)history->players * sizeof(tine_input));
    history->changed_at[0] = history->changed_at[1] = -1;
    history->end = tick;
}

const tine_world *tine_history_at(tine_history *history, int64_t tick) {
    TINE_ASSERT(tick >= 0 && tick >= tine_history_start(history) && tick <= history->end,
                "tine_history_at: it lacks that tick");
    tine_world *nearer = tine_marks_approach(&history->marks, history->reader, tick);
    if (nearer) {
        tine_world_destroy(history->reader);
        history->reader = nearer;
    }
    while (tine_now(history->reader) < tick)
        tine_world_tick(history->reader, inputs_at(history, tine_now(history->reader)));
    return history->reader;
}

void tine_history_inputs(const tine_history *history, int64_t tick, tine_input inputs[TINE_MAX_PLAYERS]) {
    TINE_ASSERT(tick >= tine_history_start(history) && tick < history->end, "tine_history_inputs: it lacks that tick");
    for (int32_t player = 0; player < TINE_MAX_PLAYERS; player++)
        inputs[player] = player < history->players ? inputs_at(history, tick)[player] : (tine_input){0};
}
