// The inside of time travel (docs/time-travel.md).
//
// The past stays as it was lived, under the editions that it was lived in. What the sitting's game holds during a visit
// is a copy of it, carried to the edition in use. Nothing is cut off until the game is played on.
#ifndef TINE_APP_TIMELINE_H
#define TINE_APP_TIMELINE_H

#include "app/inspector/toolkit.h"
#include "app/timeline/rerun.h"

enum { TINE_HISTORY_SECONDS = 300, TINE_SHOWN_EDITS = 32 };

typedef enum tine_time_order { TINE_TIME_NONE, TINE_TIME_TOGGLE, TINE_TIME_GO, TINE_TIME_RERUN } tine_time_order;

typedef struct tine_timeline {
    tine_live *live;
    tine_sitting *sitting;
    tine_history *history; // NULL outside a game
    tine_rerun *rerun;     // NULL unless one is shown
    bool edited;           // the game is not what the history has for its tick

    // During a visit the recording waits here, with the world at its end.
    bool visiting;
    tine_replay *recording;
    tine_world *present;

    tine_time_order order; // for the start of the next frame
    int64_t wanted;        // the tick to go to, or -1
    float key_seconds;     // for which a stepping key has been down
    int64_t edits[TINE_SHOWN_EDITS];
    int32_t edit_count;
    tine_error trouble;
} tine_timeline;

int64_t tine_timeline_cursor(const tine_timeline *it); // the tick that is shown, or is about to be
int64_t tine_timeline_end(const tine_timeline *it);
void tine_timeline_go(tine_timeline *it, int64_t tick); // one past the end plays a new tick

// bar.c
void tine_timeline_read_keys(tine_timeline *it);
void tine_timeline_show_bar(tine_timeline *it, tine_toolkit *kit, tine_rect strip);
void tine_timeline_show_hint(const tine_timeline *it); // while the inspector is closed

// paths.c
void tine_timeline_show_paths(const tine_timeline *it, tine_toolkit *kit, tine_entity chosen);
void tine_timeline_show_legend(const tine_timeline *it, tine_toolkit *kit, tine_rect *row); // cut from its right

#endif
