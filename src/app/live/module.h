// The game's code as a module: building it in the background (build.c), and loading it (module.c).
//
// tine_add_game writes how into .PROGRAM.live beside the program: a line for each member of tine_recipe_of_module.
#ifndef TINE_APP_LIVE_MODULE_H
#define TINE_APP_LIVE_MODULE_H

#include <sys/types.h>

#include "tine/game.h"

typedef struct tine_recipe_of_module {
    const char *file, *sources, *headers, *cmake, *build_folder, *target, *configuration;
} tine_recipe_of_module;

// Start it zeroed.
typedef struct tine_modules {
    tine_buffer text;
    tine_recipe_of_module recipe;
    pid_t builder; // 0 unless a build is under way
    int output;    // of that
    tine_buffer loaded;
    uint64_t hash; // of the last module that was read
} tine_modules;

void tine_modules_open(tine_modules *modules); // leaves the recipe zero for a program that has no module
void tine_modules_close(tine_modules *modules);

// The game that the module's file now describes. NULL with no error if there is none, or nothing new in it.
const tine_game *tine_module_load(tine_modules *modules, tine_error *error);
// For tine_main. If a module's main called it, this passes the game on, and returns true once that is no longer used.
bool tine_module_hand_over(const tine_game *game);

bool tine_build_start(tine_modules *modules, tine_error *error);
bool tine_build_has_ended(tine_modules *modules, tine_error *error); // true once for each build, with its errors
void tine_build_stop(tine_modules *modules);

#endif
