// Recording a replay, and playing it against the hashes that it holds.
#include "world/recording.h"

#include <inttypes.h>
#include <string.h>

#include "world/data_prints.h"

enum { SECONDS_BETWEEN_HASHES = 10 };

static const tine_input untouched;

static const void *latest_at(const tine_buffer *list, size_t item_size, int64_t tick) {
    size_t low = 0, high = list->size / item_size;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (*(const int64_t *)(const void *)(list->bytes + middle * item_size) <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? list->bytes + (low - 1) * item_size : NULL;
}

static const tine_input *input_at(const tine_replay *replay, int32_t player, int64_t tick) {
    const tine_input_change *change = latest_at(&replay->changes[player], sizeof *change, tick);
    return change ? &change->input : &untouched;
}

tine_replay *tine_replay_create(const tine_world *world) {
    tine_replay *replay = tine_alloc(sizeof *replay);
    replay->start = tine_world_fork(world);
    replay->end = tine_now(world);
    return replay;
}

void tine_replay_record(tine_replay *replay, tine_world *world, const tine_input *inputs) {
    if (!replay) {
        tine_world_tick(world, inputs);
        return;
    }
    TINE_ASSERT(tine_now(world) == replay->end, "tine_replay_record: the world has ticked without the replay");
    for (int32_t player = 0; player < tine_world_players(world); player++) {
        const void *input = inputs ? &inputs[player] : &untouched, *before = input_at(replay, player, replay->end);
        if (memcmp(input, before, sizeof(tine_input)) != 0)
            *TINE_PUSH(&replay->changes[player], tine_input_change) =
                (tine_input_change){replay->end, *(const tine_input *)input};
    }
    tine_world_tick(world, inputs);
    uint64_t hash = tine_world_hash(world);
    *TINE_PUSH(&replay->trail, uint16_t) = (uint16_t)hash;
    if (++replay->end % (SECONDS_BETWEEN_HASHES * tine_tick_rate(world)) == 0)
        *TINE_PUSH(&replay->checkpoints, tine_checkpoint) = (tine_checkpoint){replay->end, hash};
}

static void cut_after(tine_buffer *list, size_t item_size, int64_t tick) {
    const uint8_t *last = latest_at(list, item_size, tick);
    list->size = last ? (size_t)(last - list->bytes) + item_size : 0;
}

void tine_replay_cut(tine_replay *replay, int64_t end) {
    TINE_ASSERT(end >= tine_now(replay->start) && end <= replay->end, "tine_replay_cut: the replay lacks that tick");
    for (int32_t player = 0; player < TINE_MAX_PLAYERS; player++)
        cut_after(&replay->changes[player], sizeof(tine_input_change), end - 1);
    cut_after(&replay->checkpoints, sizeof(tine_checkpoint), end);
    if (replay->trail.size > 0)
        replay->trail.size = (size_t)(end - tine_now(replay->start)) * sizeof(uint16_t);
    replay->end = end;
}

const tine_world *tine_replay_start(const tine_replay *replay) {
    return replay->start;
}

int64_t tine_replay_end(const tine_replay *replay) {
    return replay->end;
}

static void tick_as_recorded(const tine_replay *replay, tine_world *world, tine_replay *recording) {
    tine_input inputs[TINE_MAX_PLAYERS];
    for (int32_t player = 0; player < tine_world_players(world); player++)
        inputs[player] = *input_at(replay, player, tine_now(world));
    tine_replay_record(recording, world, inputs);
}

// By playing again from the start, so that a replay which matches is hashed only at its checkpoints. 0 if none does.
static int64_t first_tick_that_differs(const tine_replay *replay, const tine_checkpoint *missed) {
    tine_world *world = tine_world_fork(replay->start);
    int64_t found = 0;
    for (int32_t i = 0; !found && tine_now(world) < missed->tick; i++) {
        tick_as_recorded(replay, world, NULL);
        uint64_t hash = tine_world_hash(world);
        if ((uint16_t)hash != TINE_ITEMS(&replay->trail, uint16_t)[i] ||
            (tine_now(world) == missed->tick && hash != missed->hash))
            found = tine_now(world);
    }
    tine_world_destroy(world);
    return found;
}

static bool explain_difference(const tine_replay *replay, const char *name, const tine_checkpoint *missed,
                               tine_error *error) {
    if (replay->trail.size == 0)
        return tine_fail(error,
                         "%s: by tick %" PRId64 " the game differs from the recording, which was made with other rules "
                         "or data, or of another game than this save",
                         name, missed->tick);
    int64_t first = first_tick_that_differs(replay, missed);
    if (!first)
        return tine_fail(error,
                         "%s: by tick %" PRId64 " the game differs from the recording, which is of another game "
                         "than this save",
                         name, missed->tick);
    tine_buffer changed = {0};
    tine_print_changed_sections(&changed, &replay->data_prints, tine_world_data(replay->start));
    tine_fail(error, "%s: at tick %" PRId64 " the game first differs from the recording; %s%.400s", name, first,
              changed.size ? "since it was made, the data has changed in: "
                           : "its definitions are unchanged, so the rules or assets have changed",
              changed.size ? (const char *)changed.bytes : "");
    tine_buffer_free(&changed);
    return false;
}

bool tine_replay_play(const tine_replay *replay, tine_world *world, tine_replay *recording, tine_error *error) {
    const char *name = replay->path ? replay->path : "the replay";
    int64_t now = tine_now(world);
    if (now < tine_now(replay->start) || now >= replay->end)
        return tine_fail(error, "%s: it covers ticks %" PRId64 " to %" PRId64 ", and the world is at %" PRId64, name,
                         tine_now(replay->start), replay->end, now);
    tick_as_recorded(replay, world, recording);
    const tine_checkpoint *point = latest_at(&replay->checkpoints, sizeof *point, now + 1);
    if (!point || point->tick != now + 1 || !point->hash || point->hash == tine_world_hash(world))
        return true;
    return error && explain_difference(replay, name, point, error);
}

void tine_replay_destroy(tine_replay *replay) {
    if (!replay)
        return;
    tine_world_destroy(replay->start);
    for (int32_t player = 0; player < TINE_MAX_PLAYERS; player++)
        tine_buffer_free(&replay->changes[player]);
    tine_buffer_free(&replay->checkpoints);
    tine_buffer_free(&replay->trail);
    tine_buffer_free(&replay->data_prints);
    tine_free(replay->path);
    tine_free(replay);
}
