// Stages: for a start, or any system, whose later parts must find what its earlier parts have added.
#ifndef TINE_STAGES_H
#define TINE_STAGES_H

#include "tine/world.h"

// Runs each as a system of its own, so that what it adds has joined the loops before the next. The list ends in NULL,
// as TINE_SYSTEMS makes it. Components may move, so the caller must hold no pointer to one.
void tine_run_stages(tine_world *world, tine_system *const *stages);

#endif
