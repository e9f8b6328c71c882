// A history: the latest stretch of a run, from which the world of any of its ticks can be had again, exactly.
//
// It keeps each tick's input, and a save in memory every two seconds and after each choice of the director. So going to
// a tick costs a load and at most two seconds of ticks. Only the ticks that save allocate, and once it is full new
// saves take the memory of old ones. The rules, data and jobs of every world that it was given must outlive it.
#ifndef TINE_HISTORY_H
#define TINE_HISTORY_H

#include "tine/world.h"

typedef struct tine_history tine_history;

tine_history *tine_history_create(float seconds); // that it reaches back at least
void tine_history_destroy(tine_history *history);

// `world` is at the end, or is as tine_history_at gave it, and then the future is cut off.
void tine_history_cut(tine_history *history, const tine_world *world);
// Call it before each tick. It cuts, and keeps the input.
void tine_history_note(tine_history *history, const tine_world *world, const tine_input *inputs);
// For a world that has changed other than by a tick, even to other rules or data: the history now ends with it. Of a
// burst of these only about one a second is kept, and the ticks in between come back without the changes that were not.
void tine_history_note_change(tine_history *history, const tine_world *world);
// Cuts the future off at `tick`, and from the start of `branch` on takes its worlds. It ran on this history's input.
void tine_history_adopt(tine_history *history, const tine_history *branch, int64_t tick);

// Both are -1 while it is empty.
int64_t tine_history_start(const tine_history *history);
int64_t tine_history_end(const tine_history *history);
// The world as it was, with the rules and data that it had then. It holds until the history is next used.
const tine_world *tine_history_at(tine_history *history, int64_t tick);
void tine_history_inputs(const tine_history *history, int64_t tick, tine_input inputs[TINE_MAX_PLAYERS]);

#endif
