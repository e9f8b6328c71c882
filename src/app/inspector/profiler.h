// Where the time of a frame goes, by the clock: to each of its parts, and within the ticks to each system. Seconds.
#ifndef TINE_APP_INSPECTOR_PROFILER_H
#define TINE_APP_INSPECTOR_PROFILER_H

#include "app/sitting.h"
#include "world/storage.h"

enum { TINE_PROFILED_FRAMES = 110, TINE_MAX_PROFILED_SYSTEMS = 192 };

typedef struct tine_system_time {
    tine_system *system;
    char name[64];
    int32_t depth;    // above 0 for a stage of another
    double sum, most; // since the last figures
    float mean, peak; // a tick
} tine_system_time;

// Start it zeroed.
typedef struct tine_profiler {
    tine_system_watch watch; // first, so that its calls find the profiler
    const tine_rules *rules; // that it watches; NULL while it is off
    tine_frame_part part;
    double part_began, figures_at;
    float frames[TINE_PROFILED_FRAMES][TINE_FRAME_PARTS];
    int32_t frame;                 // the one under way
    float means[TINE_FRAME_PARTS]; // a frame
    int32_t frames_summed, ticks_summed;

    tine_system_time systems[TINE_MAX_PROFILED_SYSTEMS]; // in the order in which they run
    int32_t system_count, depth;
} tine_profiler;

void tine_profiler_watch(tine_profiler *profiler, const tine_sitting *sitting, bool on); // before each frame
void tine_profiler_turn_to(tine_profiler *profiler, tine_frame_part part);

// From the symbols of the program or module that holds it, static or not. False if that has been stripped of them.
bool tine_function_name(tine_system *function, char *name, size_t size);

#endif
