// The inside of live editing.
#ifndef TINE_APP_LIVE_ATTENDANT_H
#define TINE_APP_LIVE_ATTENDANT_H

#include "app/live/live.h"
#include "app/live/module.h"
#include "app/live/watcher.h"

enum { TINE_MAX_LIVE_TOOLS = 8 };

// What can be wrong at the same time. Each is shown until it is mended.
typedef enum tine_trouble {
    TINE_TROUBLE_BUILD,
    TINE_TROUBLE_MODULE,
    TINE_TROUBLE_SWAP,
    TINE_TROUBLE_SHADERS,
    TINE_TROUBLES
} tine_trouble;

// Of new code's view (probation.c).
typedef struct tine_probation {
    tine_game guarded;                // first, so that its calls find the rest from the stage
    const tine_game *game, *fallback; // `game` is NULL unless one is on probation
    float seconds_left;
    tine_error failure;
} tine_probation;

struct tine_live {
    tine_sitting *sitting;
    tine_shelf shelf;
    tine_buffer editions; // tine_call *, but for the first, which is the command's
    void *tool_states[TINE_MAX_LIVE_TOOLS];
    int32_t recordings_cut;
    bool edit_goes_on;        // from the last, as in a drag: what was recorded in between is not worth a file
    const char *const *tuned; // changes that each edition gets, as far as they still apply; NULL, or ends in NULL

    tine_watcher watcher;
    tine_modules modules;
    const tine_game *newest_code; // which the data may not suit yet
    tine_probation probation;
    bool build_wanted, engine_changed;
    tine_error troubles[TINE_TROUBLES];
    const char *shader_folder;
    tine_arena texts; // that last as long as the sitting
    char news[96];
    double saved_at, work_at; // by the clock and by the thread's, until the first picture of a reload is shown; else 0
    float news_left;          // seconds
};

tine_attendant tine_live_attendant(tine_live *live);
void tine_live_close(tine_live *live);
// Before any change to the game but a tick. Returns whether there was a recording, which the caller then begins again.
bool tine_live_end_recording(tine_live *live, const tine_world *ended); // the world at its end

void tine_live_show_state(tine_live *live);                      // overlay.c
bool tine_live_load_shaders(tine_live *live, tine_error *error); // shaders.c

void tine_probation_begin(tine_probation *probation, const tine_game *game, const tine_game *earlier);
void tine_probation_follow(tine_live *live); // before each frame

void tine_live_show_note(tine_ui *ui, tine_rect room, const char *text, tine_color color); // at the top of `room`

// view.c: puts the stage on another edition, and on the world that it is to show there.
bool tine_live_restage(tine_stage *stage, const tine_call *to, const tine_world *world, tine_error *error);

// tuning.c. Each follows the change from one edition's data to the other's.
void tine_tune_entities(tine_world *world, const tine_data *before);
void tine_tune_setup(void *setup, const tine_data *before, const tine_call *to);
// A value of the earlier type as one of the later, by its fields' names. The caller frees it.
void *tine_recast_value(const tine_data *before, const tine_type *was, const void *value, const tine_data *now,
                        const tine_type *type);

// levels.c: an edited level's colliders leave the old world, and the new ones join the world that is carried over.
bool tine_levels_were_edited(const tine_world *world, const tine_data *now);
tine_buffer tine_lift_levels(tine_world *world, const tine_data *now);
void tine_lay_levels(tine_world *world, const tine_buffer *lifted);

#endif
