// Where animation meets movement: three systems, each usable alone. With all of them, a tick runs
//
//     tine_run_animators, tine_apply_root_motion, (physics, movers, navigation), tine_report_motion, tine_place_feet
//
// They act on entities with an animator and a transform, through a mover or a nav agent where there is one.
#ifndef TINE_LOCOMOTION_H
#define TINE_LOCOMOTION_H

#include "tine/figure.h"

// Turns and moves each entity by its root motion. A mover is driven, so walls stop it and it still falls; a nav agent
// keeps to its mesh; anything else just moves. Run it after the rules have steered, and before tine_run_movers.
void tine_apply_root_motion(tine_world *world);

// Sets those of these parameters that an animation has, from its mover or nav agent: `speed` over the ground, `forward`
// (+Z), `leftward` (+X) and `rise`, all in m/s for an entity of scale 1; and `grounded`, 1 or 0.
void tine_report_motion(tine_world *world);

// Finds the ground under the feet of each entity with a footing, by a ray for each. It needs physics.
void tine_place_feet(tine_world *world);

#endif
