// A rerun: the input of a history, played again from one of its ticks by a world that may have been changed, beside
// what happened then. It is worked out a little in each frame.
#ifndef TINE_APP_TIMELINE_RERUN_H
#define TINE_APP_TIMELINE_RERUN_H

#include "app/live/live.h"
#include "tine/history.h"

enum { TINE_RERUN_SECONDS = 60 };
typedef enum tine_run_side { TINE_BEFORE, TINE_AFTER, TINE_SIDES } tine_run_side;

typedef struct tine_footprint {
    int64_t tick;
    tine_vec3 position; // from where the origin began
} tine_footprint;

// Where one entity went in each run. One that is made later is the same in both if its handle and prefab are.
typedef struct tine_paths {
    tine_entity entity;
    tine_ref prefab;
    tine_buffer footprints[TINE_SIDES]; // in order; none while it stands still
    int64_t last_seen[TINE_SIDES];
    float gap; // the most that the two were apart, in metres
} tine_paths;

typedef struct tine_rerun {
    const tine_call *edition;
    tine_history *before, *after;                 // it owns `after`
    tine_world *world;                            // at the end of `after`
    int64_t start, end, agreed, parted;           // `parted` is -1 while the two are the same
    tine_buffer parting;                          // text: where they first differ
    tine_buffer paths, paths_of_slot[TINE_SIDES]; // tine_paths; int32_t, a place among those plus one
    tine_error error;
} tine_rerun;

// `world` is of `edition`, at a tick of `history` before its end.
tine_rerun *tine_rerun_begin(tine_history *history, const tine_world *world, const tine_call *edition);
void tine_rerun_destroy(tine_rerun *rerun);
void tine_rerun_work(tine_rerun *rerun, double seconds);
bool tine_rerun_is_done(const tine_rerun *rerun);

tine_vec3 tine_origin_of(const tine_world *world); // after all its shifts

#endif
