#ifndef TINE_PLAY_LIGHT_INTERIORS_H
#define TINE_PLAY_LIGHT_INTERIORS_H

#include "tine/light.h"

// False only if the point is outside. It needs no angles, so it saves working out most boxes.
bool tine_interior_is_near(const tine_interior *interior, const tine_transform *place, tine_vec3 point);

#endif
