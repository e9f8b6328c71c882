// Postures: a model's clips (rig.h) sampled and blended, for drawing or for the rules.
//
// A posture is worked out when it is asked for and is no part of a world; animator.h has the state that it comes from.
// Results are the same on every platform. Postures share nothing, so any number of threads may each work on their own.
#ifndef TINE_POSTURE_H
#define TINE_POSTURE_H

#include "tine/rig.h"

enum { TINE_MAX_CLIP_SAMPLES = 16 };

typedef struct tine_clip_sample {
    int32_t clip;
    float time;   // seconds; outside the clip, its nearer end holds
    float weight; // counts as its share of all the weights
} tine_clip_sample;

// Start it zeroed. One serves any number of models in turn, and allocates only for a larger one than it has held.
typedef struct tine_posture {
    const tine_model *model;
    tine_buffer frame; // laid out as a clip's frames are
} tine_posture;

// What a clip does not move, it holds at rest. With no weight at all, the posture is the model's rest.
void tine_posture_blend(tine_posture *posture, const tine_model *model, const tine_clip_sample *samples, int32_t count);
void tine_posture_free(tine_posture *posture);

// Every node in the space that `root` leads to, moved further by `offsets`. `out` has room for them all.
void tine_posture_place(const tine_posture *posture, const tine_affine *root, const tine_node_pose *offsets,
                        int32_t offset_count, tine_affine *out);
// All the model's morph weights, which may be changed: a part's start at its `first_weight`.
float *tine_posture_weights(const tine_posture *posture);

// One node of a blend in model space, for the cost of its ancestors alone.
tine_affine tine_blend_node(const tine_model *model, const tine_clip_sample *samples, int32_t count, int32_t node);

#endif
