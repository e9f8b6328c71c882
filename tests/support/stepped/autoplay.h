// A game in its real `play` loop, with its best bot at the controls and one tick a frame, while the driver draws
// nothing.
#ifndef TESTS_SUPPORT_STEPPED_AUTOPLAY_H
#define TESTS_SUPPORT_STEPPED_AUTOPLAY_H

#include <tine/game.h>

typedef struct autoplay_def {
    const tine_game *game;
    const tine_world *world; // which Continue goes on from
    int32_t frames;          // to play, after those in which the game comes up to speed; fewer if it ends
    // Called once a frame, with the CPU time since the last call, less the bot's thinking.
    void (*frame_done)(double seconds);
    // Both are for a headset, and NULL without one.
    void (*hold_accept)(tine_frame *frame, bool down);
    void (*wear)(const tine_input *input);
} autoplay_def;

int autoplay(const autoplay_def *def); // needs a display, and returns the exit status

#endif
