// Replays as files. docs/formats.md has the bytes.
#include "world/recording.h"

#include <inttypes.h>
#include <string.h>

#include "tine/save.h"
#include "world/check.h"
#include "world/data_prints.h"
#include "world/envelope.h"

enum { MAX_REPLAY_TICKS = INT32_MAX };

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
    tine_put_count(&out, (uint64_t)TINE_ITEM_COUNT(&replay->checkpoints, tine_checkpoint) + 1);
    tine_buffer_append(&out, replay->checkpoints.bytes, replay->checkpoints.size);
    tine_buffer_append(&out, &(tine_checkpoint){replay->end, tine_world_hash(world)}, sizeof(tine_checkpoint));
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
        tine_checkpoint *point = TINE_PUSH(&replay->checkpoints, tine_checkpoint);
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
