// A replay that is encoded as it is made, so that a signal handler can have its file. Start it zeroed.
//
// It holds no hashes, and a tick's input is on it before the tick runs.
#ifndef TINE_WORLD_TAPE_H
#define TINE_WORLD_TAPE_H

#include "tine/world.h"

typedef struct tine_input_change {
    int64_t tick;
    tine_input input;
} tine_input_change;

typedef struct tine_tape {
    int64_t start, end;
    int32_t players; // 0 while it is blank
    tine_buffer head, file;
    struct tine_track {
        tine_buffer changes;
        uint64_t count;
        tine_input_change last;
    } tracks[TINE_MAX_PLAYERS];
} tine_tape;

void tine_tape_begin(tine_tape *tape, const tine_world *world); // afresh, in the memory that it has
void tine_tape_note(tine_tape *tape, const tine_world *world, const tine_input *inputs); // of the world's next tick
// The file, which runs on for `more_ticks` with the last input. Async-signal-safe.
const tine_buffer *tine_tape_seal(tine_tape *tape, int64_t more_ticks);
void tine_tape_free(tine_tape *tape);

// The parts of a replay's file, from replay_file.c.
void tine_put_replay_head(tine_buffer *out, const tine_world *start);
void tine_put_input_change(tine_buffer *out, const tine_data *data, const tine_input_change *before,
                           const tine_input_change *change);

#endif
