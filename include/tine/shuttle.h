// Things that go to and fro on a line: lifts, moving platforms, crushers.
//
// List TINE_SHUTTLE_TYPES in the rules, and run tine_run_shuttles before tine_step_physics, if there is physics. A
// shuttle sets its entity's position, and eases into and out of each end. A static body becomes kinematic, so that it
// carries what stands on it. Metres and seconds.
#ifndef TINE_SHUTTLE_H
#define TINE_SHUTTLE_H

#include "tine/world.h"

// The component "shuttle".
typedef struct tine_shuttle {
    tine_vec3 travel;      // to the far end, along the world's axes
    float duration, pause; // each way, and at each end
    float delay;           // before it first leaves
    bool stopped;          // it holds where it is

    tine_vec3 home;
    int32_t ticks; // for which it has run
} tine_shuttle;

extern const tine_type tine_shuttle_type;
#define TINE_SHUTTLE_TYPES &tine_shuttle_type

void tine_run_shuttles(tine_world *world);

#endif
