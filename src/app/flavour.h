// A game is linked twice: with src/app/develop, which imports its sources, and with src/app/shipped, which only reads
// its pack. Each defines tine_main as a call of tine_run_game.
#ifndef TINE_APP_FLAVOUR_H
#define TINE_APP_FLAVOUR_H

#include "app/commands.h"

// A shipped program has none of these.
typedef struct tine_flavour {
    tine_data *(*import)(const tine_game *game, const char *folder, tine_importer *importer, tine_error *error);
    bool (*run_pack)(const tine_call *call);
    const struct tine_attendant *attendant;
    tine_shelf *shelf; // for the assets of `play`, which may be loaded again
} tine_flavour;

int tine_run_game(const tine_game *game, const tine_flavour *flavour, int argc, char **argv);

// The `const tine_type *` that the game's data may hold, ending in NULL.
tine_buffer tine_game_types(const tine_game *game);
bool tine_check_needs_of_view(const tine_call *call);
tine_data *tine_game_pack(const tine_call *call, const char *path);

#endif
