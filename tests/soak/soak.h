// A soak plays one game for a long time, and holds it to its laws after every tick. Each game has a file of those.
#ifndef TESTS_SOAK_SOAK_H
#define TESTS_SOAK_SOAK_H

#include "tine/game.h"

extern const tine_game GAME;

enum { MOST_ACCOUNTS = 1024 };

// What a tick may change only for a reason. It starts zeroed with each game.
typedef struct ledger {
    bool open;
    int64_t mark; // the game's own
    int32_t accounts[MOST_ACCOUNTS];
} ledger;

bool is_in_level(const tine_world *world, tine_vec3 position);
bool totals_are_kept(const tine_world *world, ledger *books, tine_error *error);

// Whatever the hero gains was picked up, and nothing is lost, except in a tick that uses, fires, makes or trades
// something, or that changes `upheavals`.
bool items_are_kept(const tine_world *world, tine_entity hero, int64_t upheavals, ledger *books, tine_error *error);

// Plays in a real window, with keys, mouse and menus mashed for that many frames. Returns the exit status.
int mash_menus(int32_t frames, uint64_t seed);

#endif
