// Live editing: other data, or other code, under a sitting that goes on. Only a development program has it.
//
// An edition is a tine_call: one description of the game with one load of its data. Every edition lasts, unchanged,
// until the sitting is over, and so does its code. So a world of an earlier one can still be ticked, drawn and carried
// forward. A name has the same handle in all of them, and they share the assets that did not change. Each costs the
// memory of its definitions.
#ifndef TINE_APP_LIVE_H
#define TINE_APP_LIVE_H

#include "app/sitting.h"

typedef struct tine_live tine_live;
struct tine_toolkit;

// A tool that works on top of live editing. Every hook is optional, and runs on the window's thread.
typedef struct tine_live_tool {
    void *(*open)(tine_live *live); // returns the state that the others get
    void (*close)(void *state);     // before the sitting and its window do
    void (*before_frame)(void *state);
    void (*over_frame)(void *state); // after the game's own interface and the menus
    // Around a swap that will succeed. The sitting's worlds are replaced in between, so fork what is to be kept.
    void (*before_swap)(void *state, const tine_call *next);
    void (*after_swap)(void *state, const tine_call *earlier);
    // While the inspector is open (the stage then has a `guest`): paints in the strip that it leaves at the bottom,
    // with app/inspector/toolkit.h. The frame's list is full and may be added to. Replace worlds only in
    // `before_frame`.
    void (*in_inspector)(void *state, struct tine_toolkit *kit, tine_rect strip);
    void (*under_inspector)(void *state, struct tine_toolkit *kit, tine_entity chosen); // likewise, behind its panels
    // Around a change by hand to the sitting's game, between two ticks.
    void (*before_edit)(void *state);
    void (*after_edit)(void *state);
    void (*before_tick)(void *state, const tine_input *inputs); // of the player's game
} tine_live_tool;

extern const tine_live_tool tine_inspector_tool, tine_timeline_tool;

extern const tine_live_tool *const tine_live_tools[]; // in tools.c; ends in NULL

tine_sitting *tine_live_sitting(const tine_live *live); // its `call` is the edition in use

// Loads the files again, for `game` or else for the description in use, then makes the command line's --set changes and
// then `sets` (as for tine_data_set, ending in NULL; may be NULL). Only between frames, as in `before_frame`. On
// failure nothing has changed.
bool tine_live_swap(tine_live *live, const tine_game *game, const char *const *sets, tine_error *error);

// A new world like one of any earlier edition, but of the edition `to`, with tuned values and edited levels brought in.
tine_world *tine_live_carry(const tine_world *world, const tine_call *to, tine_error *error);

// Runs `work`. If that fails an assertion or crashes on this thread, it is abandoned, with what it had allocated, and
// this returns false with the cause.
bool tine_live_try(bool (*work)(void *context, tine_error *error), void *context, tine_error *error);

#endif
