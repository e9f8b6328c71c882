// Replays: the seed and setup of a world, the input of each tick, a hash every ten seconds and 16 bits of each tick's.
//
// One that begins in the middle of a game holds a save of that moment in place of the seed.
#ifndef TINE_REPLAY_H
#define TINE_REPLAY_H

#include "tine/world.h"

typedef struct tine_replay tine_replay;

// Recording. `world` is new, or between ticks; from then on it changes only through tine_replay_record.
tine_replay *tine_replay_create(const tine_world *world);
// Ticks the world, and notes the input unless `replay` is NULL.
void tine_replay_record(tine_replay *replay, tine_world *world, const tine_input *inputs);
// Forgets what came after `end`, to record on from a world that has gone back to that tick.
void tine_replay_cut(tine_replay *replay, int64_t end);
bool tine_replay_write(const tine_replay *replay, const tine_world *world, const char *path, tine_error *error);

// Playing. Uses the rules, data and jobs of `def`.
tine_replay *tine_replay_read(const tine_world_def *def, const char *path, tine_error *error);
const tine_world *tine_replay_start(const tine_replay *replay); // fork it to play
int64_t tine_replay_end(const tine_replay *replay);             // tine_now after its last tick
// Ticks a world that is between the start and the end with the recorded input. Fails at the next recorded hash once
// the world no longer matches, and then plays from the start to name the first tick that differs, and any changed data.
// The tick also goes into `recording`, unless that is NULL.
bool tine_replay_play(const tine_replay *replay, tine_world *world, tine_replay *recording, tine_error *error);

void tine_replay_destroy(tine_replay *replay);

#endif
