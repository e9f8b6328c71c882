#include "tine/replay.h"

#include <inttypes.h>
#include <string.h>

#include "tine/save.h"
#include "world/check.h"
#include "world/data_prints.h"
#include "world/envelope.h"
#include "world/tape.h"

enum { SECONDS_BETWEEN_HASHES = 10, MAX_REPLAY_TICKS = INT32_MAX };

// These and the changes are in order of `tick`, which comes first so that one search serves both.
typedef struct checkpoint {
    int64_t tick;
    uint64_t hash; // 0 if it is unknown, as at the end of a game that crashed
} checkpoint;

struct tine_replay {
    tine_world *start;
    int64_t end;
    tine_buffer changes[TINE_MAX_PLAYERS], checkpoints;
    tine_buffer trail;       // uint16_t: the low bits of the hash after each tick; empty in a file that has none
    tine_buffer data_prints; // once read
    char *path;              // for messages, once read
};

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
        *TINE_PUSH(&replay->checkpoints, checkpoint) = (checkpoint){replay->end, hash};
}

static void cut_after(tine_buffer *list, size_t item_size, int64_t tick) {
    const uint8_t *last = latest_at(list, item_size, tick);
    list->size = last ? (size_t)(last - list->bytes) + item_size : 0;
}

void tine_replay_cut(tine_replay *replay, int64_t end) {
    TINE_ASSERT(end >= tine_now(replay->start) && end <= replay->end, "tine_replay_cut: the replay lacks that tick");
    for (int32_t player = 0; player < TINE_MAX_PLAYERS; player++)
        cut_after(&replay->changes[player], sizeof(tine_input_change), end - 1);
    cut_after(&replay->checkpoints, sizeof(checkpoint), end);
    if (replay->trail.size > 0)
        replay->trail.size = (size_t)(end - tine_now(replay->start)) * sizeof(uint16_t);
    replay->end = end;
}

static void put_start(tine_buffer *out, const tine_world *start) {
    const tine_type *setup = tine_world_rules(start)->setup;
    tine_put_count(out, tine_now(start) > 0);
    if (tine_now(start) > 0) {
        tine_buffer snapshot = {0};
        tine_world_write(start, &snapshot);
        tine_put_bytes(out, &snapshot);
        tine_buffer_free(&snapshot);
        return;
    }
    tine_put_count(out, tine_world_seed(start));
    tine_put_count(out, setup != NULL);
    if (setup) {
        tine_put_layout(out, setup);
        tine_put_value(out, tine_world_data(start), setup, tine_rows_of(start, setup).items);
    }
}

void tine_put_replay_head(tine_buffer *out, const tine_world *start) {
    tine_envelope_begin(out, TINE_STORED_REPLAY, tine_world_rules(start)->name, tine_world_data(start));
    put_start(out, start);
    tine_put_layout(out, &tine_input_type);
    tine_put_count(out, (uint64_t)tine_world_players(start));
}

// The ticks since the last, a bit for each field that differs, and those fields.
void tine_put_input_change(tine_buffer *out, const tine_data *data, const tine_input_change *before,
                           const tine_input_change *change) {
    const tine_field *fields = tine_input_type.fields;
    uint64_t differing = 0;
    for (int32_t f = 0; f < tine_input_type.field_count; f++)
        if (memcmp(tine_field_item(&fields[f], &change->input, 0), tine_field_item(&fields[f], &before->input, 0),
                   fields[f].size) != 0)
            differing |= (uint64_t)1 << f;
    tine_put_count(out, (uint64_t)(change->tick - before->tick));
    tine_put_count(out, differing);
    for (int32_t f = 0; f < tine_input_type.field_count; f++)
        if (differing >> f & 1)
            tine_put_field(out, data, &fields[f], &change->input);
}

static void put_changes(tine_buffer *out, const tine_data *data, const tine_buffer *list) {
    static const tine_input_change none;
    const tine_input_change *changes = TINE_ITEMS(list, tine_input_change);
    tine_put_count(out, (uint64_t)TINE_ITEM_COUNT(list, tine_input_change));
    for (int32_t i = 0; i < TINE_ITEM_COUNT(list, tine_input_change); i++)
        tine_put_input_change(out, data, i ? &changes[i - 1] : &none, &changes[i]);
}

bool tine_replay_write(const tine_replay *replay, const tine_world *world, const char *path, tine_error *error) {
    TINE_ASSERT(tine_now(world) == replay->end, "tine_replay_write: the world is not at the end of the replay");
    tine_buffer out = {0};
    tine_put_replay_head(&out, replay->start);
    for (int32_t player = 0; player < tine_world_players(world); player++)
        put_changes(&out, tine_world_data(world), &replay->changes[player]);
    tine_put_count(&out, (uint64_t)TINE_ITEM_COUNT(&replay->checkpoints, checkpoint) + 1);
    tine_buffer_append(&out, replay->checkpoints.bytes, replay->checkpoints.size);
    tine_buffer_append(&out, &(checkpoint){replay->end, tine_world_hash(world)}, sizeof(checkpoint));
    tine_buffer prints = {0};
    tine_put_data_prints(&prints, tine_world_data(world));
    tine_put_bytes(&out, &replay->trail);
    tine_put_bytes(&out, &prints);
    tine_buffer_free(&prints);
    return tine_envelope_finish(&out, path, error);
}

static tine_world *take_start(tine_reader *in, tine_world_def def) {
    if (tine_take_number(in, 1)) {
        size_t size = 0;
        const void *snapshot = tine_take_bytes(in, &size);
        tine_error cause = {0};
        tine_world *start = tine_reader_ok(in) ? tine_world_read(&def, snapshot, size, &cause) : NULL;
        if (!start)
            tine_reader_fail(in, "%.400s", cause.message);
        return start;
    }
    def.seed = tine_take_number(in, UINT64_MAX);
    const tine_type *type = def.rules->setup;
    void *setup = type ? tine_arena_push(&in->arena, def.data ? tine_data_setup(def.data) : NULL, type->size) : NULL;
    in->outliers = TINE_OUTLIER_GETS_NEAREST;
    if (tine_take_number(in, 1))
        tine_take_value(in, tine_take_layout(in, type), setup);
    in->outliers = TINE_OUTLIER_STAYS;
    def.setup = setup;
    tine_error cause = {0};
    if (tine_reader_ok(in) && !tine_setup_holds(type, setup, def.data, &cause))
        tine_reader_fail(in, "its game makes no sense: %.400s", cause.message);
    return tine_reader_ok(in) ? tine_world_create(&def) : NULL;
}

static void take_changes(tine_reader *in, const tine_layout *layout, tine_buffer *changes) {
    tine_input_change change = {0};
    for (int32_t left = tine_take_count(in); left > 0 && tine_reader_ok(in); left--) {
        change.tick += (int64_t)tine_take_number(in, MAX_REPLAY_TICKS);
        uint64_t differing = tine_take_number(in, UINT64_MAX);
        for (int32_t f = 0; f < layout->count && f < 64; f++)
            if (differing >> f & 1)
                tine_take_field(in, &layout->fields[f], &change.input);
        tine_complaint complaint;
        tine_input but_command = change.input; // the rules take any command
        but_command.command = (tine_command){0};
        if (!tine_fields_hold(NULL, &tine_input_type, &but_command, &complaint))
            tine_reader_fail(in, "its input at tick %" PRId64 " makes no sense: %s", change.tick, complaint.cause);
        *TINE_PUSH(changes, tine_input_change) = change;
    }
}

static void take_block(tine_reader *in, tine_buffer *out) {
    size_t size = 0;
    const void *bytes = tine_take_bytes(in, &size);
    tine_buffer_append(out, bytes, size);
}

tine_replay *tine_replay_read(const tine_world_def *def, const char *path, tine_error *error) {
    tine_reader in = {.data = def->data};
    tine_envelope_open(&in, TINE_STORED_REPLAY, def->rules->name, path, NULL);
    tine_replay *replay = tine_alloc(sizeof *replay);
    replay->path = memcpy(tine_alloc(strlen(path) + 1), path, strlen(path) + 1);
    replay->start = take_start(&in, *def);
    replay->end = replay->start ? tine_now(replay->start) : 0;
    const tine_layout *layout = tine_take_layout(&in, &tine_input_type);
    for (uint64_t player = 0, players = tine_take_number(&in, TINE_MAX_PLAYERS); player < players; player++)
        take_changes(&in, layout, &replay->changes[player]);
    for (int32_t left = tine_take_count(&in); left > 0 && tine_reader_ok(&in); left--) {
        checkpoint *point = TINE_PUSH(&replay->checkpoints, checkpoint);
        tine_take_raw(&in, point, sizeof *point);
        if (point->tick < replay->end || point->tick > MAX_REPLAY_TICKS)
            tine_reader_fail(&in, "its ticks are out of order");
        replay->end = point->tick;
    }
    if (in.at < in.end) {
        take_block(&in, &replay->trail);
        take_block(&in, &replay->data_prints);
        if (tine_reader_ok(&in) && TINE_ITEM_COUNT(&replay->trail, uint16_t) != replay->end - tine_now(replay->start))
            tine_reader_fail(&in, "it does not have a hash for each of its ticks");
    }
    if (tine_reader_finish(&in, path, error))
        return replay;
    tine_replay_destroy(replay);
    return NULL;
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
static int64_t first_tick_that_differs(const tine_replay *replay, const checkpoint *missed) {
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

static bool explain_difference(const tine_replay *replay, const char *name, const checkpoint *missed,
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
    const checkpoint *point = latest_at(&replay->checkpoints, sizeof *point, now + 1);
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
