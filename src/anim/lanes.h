// One node of a frame.
#ifndef TINE_ANIM_LANES_H
#define TINE_ANIM_LANES_H

#include "tine/posture.h"

int32_t tine_moved_place(const tine_model *model, int32_t node); // among its `moved_nodes`, or -1
tine_transform tine_lane_transform(const tine_node_lanes *lanes, int32_t lane);

#endif
