// A world with all of flight, and the prefabs `craft`, `pilot` and `sentry`.
#ifndef TESTS_SUPPORT_AIRFIELD_H
#define TESTS_SUPPORT_AIRFIELD_H

#include "support/stage_set.h"

#include "tine/pilot.h"
#include "tine/turret.h"
#include "tine/vehicle.h"

tine_world *airfield_create(bool with_ground); // whose top is at 0, for 2 km each way
// A craft whose lever is set to the clearance that it starts at, over ground at 0. Craft pass through each other.
tine_entity airfield_craft(tine_world *world, tine_vec3 position, float yaw, float speed);

#endif
