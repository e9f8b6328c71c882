// What moves a model (model.h): skins, morph targets and clips, as the asset holds them. posture.h plays them.
//
// A vertex follows at most four joints. A clip is a run of frames, between which every value goes in a straight line.
// The importer adds frames until that is within a quarter of a thousandth of the file's curves, and gives a step two
// frames at one time. So sampling is one search and one pass of vector instructions, whatever the file's keys were.
#ifndef TINE_RIG_H
#define TINE_RIG_H

#include "tine/model.h"

enum { TINE_MAX_INFLUENCES = 4, TINE_MAX_CLIP_NAME = 96, TINE_LANES = 4 };

typedef struct tine_influence {
    uint16_t joints[TINE_MAX_INFLUENCES];  // counted from the mesh's first joint
    uint16_t weights[TINE_MAX_INFLUENCES]; // largest first; they add up to 65535
} tine_influence;

typedef struct tine_skin_joint {
    int32_t node;
    tine_affine inverse_bind; // from the mesh's space to the node's
    tine_bounds bounds;       // of the vertices that it moves, in the mesh's space
} tine_skin_joint;

// What a morph target adds to a vertex at a weight of 1.
typedef struct tine_morph_shift {
    tine_vec3 position, normal;
} tine_morph_shift;

typedef struct tine_clip {
    char name[TINE_MAX_CLIP_NAME]; // may be empty; a longer one is cut short
    float duration, first_key;     // seconds; before its first key a clip holds still
    uint32_t first_frame, frame_count;
} tine_clip;

// A frame is one of these for each four of the model's `moved_nodes`, each in its parent's space. All the morph weights
// follow, filled up to a multiple of four. In a blend, rotations need not be 1 long.
typedef struct tine_node_lanes {
    float position[3][TINE_LANES], rotation[4][TINE_LANES], scale[3][TINE_LANES];
} tine_node_lanes;

// The first clip of that name, or -1. "#0", "#1" and so on name clips by their order, for those that have no name.
// Unless `error` is NULL, a miss is explained there with the nearest name.
int32_t tine_model_find_clip(const tine_model *model, const char *name, tine_error *error);

#endif
