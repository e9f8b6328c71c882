// Seeking: forks that are kept along a run, from which any of its ticks is reached by running its input again.
//
// Start it zeroed, with `spacing` and `span` set. Once it covers its span, each new mark takes the oldest one's memory.
#ifndef TINE_APP_MARKS_H
#define TINE_APP_MARKS_H

#include "tine/world.h"

typedef struct tine_marks {
    float spacing, span; // seconds between marks, and that they reach back at least; a span of 0 has no limit
    tine_buffer worlds;  // tine_world *: `count` in order of time, then spare ones
    int32_t count;
} tine_marks;

static inline const tine_world *tine_mark_at(const tine_marks *marks, int32_t index) {
    return TINE_ITEMS(&marks->worlds, tine_world *)[index];
}

// Call it with each tick of the run. It keeps the world if a mark is due.
void tine_marks_pass(tine_marks *marks, const tine_world *world);
// Keeps the world in any case, in place of the marks from its tick on.
void tine_marks_keep(tine_marks *marks, const tine_world *world);
void tine_marks_cut(tine_marks *marks, int64_t last_tick);
// Makes `*world`, which is NULL or of this run, the best one from which to tick on to `tick`. There must be a mark.
void tine_marks_approach(const tine_marks *marks, tine_world **world, int64_t tick);
void tine_marks_free(tine_marks *marks);

// tine_world_copy, also where `*to` is NULL or of other rules.
void tine_world_become(tine_world **to, const tine_world *from);

#endif
