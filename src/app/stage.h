// All that shows a world to a person: the window, and what the game's view draws and sounds through.
//
// A frame is tine_stage_begin, any ticks, tine_stage_hud, the caller's own screens, then tine_stage_end.
#ifndef TINE_APP_STAGE_H
#define TINE_APP_STAGE_H

#include "app/commands.h"
#include "app/guest.h"
#include "app/wearer.h"

enum { TINE_MAX_QUEUED_COMMANDS = 32 };

typedef struct tine_stage {
    tine_frame frame; // first, so that the view's calls find the stage from it
    const tine_game *game;
    tine_window *window;
    bool hidden;
    tine_settings settings;
    tine_scaler scaler;
    tine_panels *panels;
    void *view;
    tine_world *epilogue;       // shown in place of a world that has ended
    tine_buffer earlier_places; // by entity index: transforms before the last tick
    tine_command commands[TINE_MAX_QUEUED_COMMANDS];
    int32_t command_count;
    tine_wearer wearer;
    const tine_guest *guest; // the inspector, while it is open; else NULL
    bool focused;            // the window, in the last frame
    bool interrupted;        // the player's attention is elsewhere, so a game should pause
    tine_pose title_space;   // where the view first put the play space behind this title
    bool has_title_space;
    double clock;       // at the start of this frame
    float owed_ticks;   // that the world is behind the picture's clock
    float tick_share;   // how far through the frame the tick in hand falls
    float lived;        // seconds since it opened, for wind and water
    bool played_by_pad; // in the last frame, so that unplugging it interrupts
} tine_stage;

// Tells the guest's profiler what the time from here on is spent on.
static inline void tine_stage_turn_to(const tine_stage *stage, tine_frame_part part) {
    if (stage->guest)
        stage->guest->turn_to(stage->guest->context, part);
}

// A hidden stage is silent, and its frames last one tick each. `settings` may be NULL for the defaults.
tine_stage *tine_stage_open(const tine_call *call, const tine_settings *settings, bool hidden);
void tine_stage_close(tine_stage *stage);
void tine_stage_apply_settings(tine_stage *stage);

void tine_stage_show(tine_stage *stage, const tine_world *world, tine_showing showing);
void tine_stage_begin(tine_stage *stage);

// Ticks the world once, or returns false.
typedef bool tine_stepper(void *context, tine_world *world);
// Ticks the shown world as often as the frame's time, at `speed`, asks for. A tick that would have to wait is put off.
void tine_stage_advance(tine_stage *stage, tine_world *world, float speed, tine_stepper *step, void *context);
void tine_stage_step(tine_stage *stage, tine_world *world, tine_stepper *step, void *context); // by exactly one tick
// For a shown world that has its outcome: shows a fork of it that ticks on with no input, so that the last fall or
// cheer plays out while the world itself stays as it ended.
void tine_stage_play_epilogue(tine_stage *stage);
void tine_stage_return_to(tine_stage *stage, const tine_world *world); // ends that, and leaves the view as it is
void tine_stage_take_input(tine_stage *stage, tine_input *inputs);     // of the players, for one tick

void tine_stage_hud(tine_stage *stage);
// Without `paint` the view moves on but nothing is rendered.
void tine_stage_end(tine_stage *stage, bool paint);
bool tine_stage_write_png(tine_stage *stage, const char *path, tine_error *error); // of a hidden stage's last frame

#endif
