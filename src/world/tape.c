#include "world/tape.h"

#include <string.h>

#include "world/envelope.h"

enum { ROOM_FOR_COUNTS = 128 };

static void reserve_file(tine_tape *tape) {
    size_t needed = tape->head.size + ROOM_FOR_COUNTS;
    for (int32_t player = 0; player < tape->players; player++)
        needed += tape->tracks[player].changes.size;
    if (tape->file.capacity < needed)
        tape->file = (tine_buffer){tine_resize(tape->file.bytes, 2 * needed), .capacity = 2 * needed};
}

void tine_tape_begin(tine_tape *tape, const tine_world *world) {
    tape->start = tape->end = tine_now(world);
    tape->players = tine_world_players(world);
    tape->head.size = 0;
    tine_put_replay_head(&tape->head, world);
    for (struct tine_track *track = tape->tracks; track < tape->tracks + TINE_MAX_PLAYERS; track++)
        *track = (struct tine_track){.changes = {track->changes.bytes, .capacity = track->changes.capacity}};
    reserve_file(tape);
}

void tine_tape_note(tine_tape *tape, const tine_world *world, const tine_input *inputs) {
    for (int32_t player = 0; player < tape->players; player++) {
        struct tine_track *track = &tape->tracks[player];
        const void *input = &inputs[player], *before = &track->last.input;
        if (memcmp(input, before, sizeof(tine_input)) == 0)
            continue;
        tine_input_change change = {tape->end, inputs[player]};
        tine_put_input_change(&track->changes, tine_world_data(world), &track->last, &change);
        track->last = change;
        track->count++;
    }
    tape->end++;
    reserve_file(tape);
}

// With the room reserved, appending only copies.
const tine_buffer *tine_tape_seal(tine_tape *tape, int64_t more_ticks) {
    tine_buffer *file = &tape->file;
    file->size = 0;
    tine_buffer_append(file, tape->head.bytes, tape->head.size);
    for (int32_t player = 0; player < tape->players; player++) {
        tine_put_count(file, tape->tracks[player].count);
        tine_buffer_append(file, tape->tracks[player].changes.bytes, tape->tracks[player].changes.size);
    }
    const int64_t last_checkpoint[] = {tape->end + more_ticks, 0};
    tine_put_count(file, 1);
    tine_buffer_append(file, last_checkpoint, sizeof last_checkpoint);
    tine_envelope_seal(file);
    return file;
}

void tine_tape_free(tine_tape *tape) {
    tine_buffer_free(&tape->head);
    tine_buffer_free(&tape->file);
    for (int32_t player = 0; player < TINE_MAX_PLAYERS; player++)
        tine_buffer_free(&tape->tracks[player].changes);
    *tape = (tine_tape){0};
}
