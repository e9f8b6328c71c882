#ifndef TINE_PLAY_HANDS_SPOT_H
#define TINE_PLAY_HANDS_SPOT_H

#include "play/hands/reach.h"

// Where a held thing's centre is when it stands on a spot, and the point above that from which it comes down.
tine_vec3 tine_rest_over(const tine_world *world, tine_entity thing, tine_vec3 spot);
tine_vec3 tine_approach_to(const tine_ball *ball, tine_vec3 rest, tine_vec3 spot);

#endif
