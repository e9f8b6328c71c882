// Frames as vectors of four nodes, and one node of them.
#ifndef TINE_ANIM_LANES_H
#define TINE_ANIM_LANES_H

#include "tine/posture.h"

#define INLINED static inline __attribute__((always_inline))

typedef float four __attribute__((vector_size(sizeof(float[TINE_LANES])), aligned(sizeof(float)), may_alias));
typedef int32_t four_bits __attribute__((vector_size(sizeof(four))));

// A tine_node_lanes.
typedef struct group {
    four position[3], rotation[4], scale[3];
} group;

INLINED four dot_of(const four *a, const four *b) {
    return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
}

// A bit for each of the first 32 groups whose nodes no clip shifts or scales, as most joints are. A blend that knows
// them has less to do.
uint32_t tine_groups_only_turning(const tine_model *model);
void tine_posture_blend_knowing(tine_posture *posture, const tine_model *model, const tine_clip_sample *samples,
                                int32_t count, uint32_t only_turning);

int32_t tine_moved_place(const tine_model *model, int32_t node); // among its `moved_nodes`, or -1
tine_transform tine_lane_transform(const tine_node_lanes *lanes, int32_t lane);

#endif
