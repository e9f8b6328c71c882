// Bots, and runs of a world without a window.
//
// A bot reads the world and fills in the same record as a player's devices do. It keeps no memory, so it plays a loaded
// or forked world just as it would have played the original; for chance it uses tine_bot_random.
#ifndef TINE_BOT_H
#define TINE_BOT_H

#include "tine/replay.h"

enum { TINE_STUCK_SECONDS = 60 };

typedef struct tine_bot {
    const char *name;
    void (*think)(const tine_world *world, int32_t player, tine_input *input); // `input` starts zeroed; NULL to idle
} tine_bot;

// Every game has "random". It mashes every action, moves, looks, waves its head and hands, and sends commands at
// random.
extern const tine_bot tine_random_bot;

// A stream that depends on the seed and the tick, and leaves the world's own alone.
tine_random tine_bot_random(const tine_world *world);
// A number from 0 to 1 that holds for `seconds`, at least a tick, in place of a memory. Each label has its own.
float tine_bot_whim(const tine_world *world, float seconds, uint64_t label);

// Fills in every player's record for the next tick.
void tine_bot_think(const tine_bot *bot, const tine_world *world, tine_input *inputs);

// Whether the game is running, yet its standing shows no progress for TINE_STUCK_SECONDS.
bool tine_world_is_stuck(const tine_world *world);

// Plays one tick, or returns false if the game has an outcome or is stuck. `recording` may be NULL.
bool tine_bot_step(const tine_bot *bot, tine_world *world, tine_replay *recording);

// Plays until the game has an outcome, is stuck, or has completed `until` ticks. `recording` may be NULL.
void tine_bot_play(const tine_bot *bot, tine_world *world, int64_t until, tine_replay *recording);

// The same, while proving that the rules keep all their state in the world. Every `interval` ticks it takes a fork and
// loads a save, and then holds both to the original on every tick. A failure names the tick, entity and field.
bool tine_bot_verify(const tine_bot *bot, tine_world *world, int64_t until, int32_t interval, tine_error *error);

#endif
