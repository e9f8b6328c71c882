// Postures: a model's clips (rig.h) sampled and blended, for drawing or for the rules.
//
// A posture is worked out when it is asked for and is no part of a world; animator.h has the state that it comes from.
// Results are the same on every platform. Postures share nothing, so any number of threads may each work on their own.
#ifndef TINE_POSTURE_H
#define TINE_POSTURE_H

#include "tine/rig.h"

enum { TINE_MAX_CLIP_SAMPLES = 24, TINE_MAX_POSTURE_OFFSETS = 48 };
// Masks and animators take a model whose clips move at most so many nodes, and as many morph weights.
enum { TINE_MAX_MOVED_NODES = 512, TINE_MASK_WORDS = TINE_MAX_MOVED_NODES / 32 };

typedef struct tine_clip_sample {
    int32_t clip;
    float time;   // seconds; outside the clip, its nearer end holds
    float weight; // counts as its share of all the weights
} tine_clip_sample;

// Start it zeroed. One serves any number of models in turn, and allocates only for a larger one than it has held.
typedef struct tine_posture {
    const tine_model *model;
    tine_buffer frame; // laid out as a clip's frames are
    // A blend clears these.
    const tine_transform *fit; // unless NULL, from the model's space to the posture's
    int32_t offset_count;
    tine_node_pose offsets[TINE_MAX_POSTURE_OFFSETS];
} tine_posture;

// A posture that needs no allocation and no freeing, for any model that an animator takes.
typedef struct tine_posture_room {
    tine_posture posture;
    _Alignas(16) float frame[TINE_MAX_MOVED_NODES * (sizeof(tine_node_lanes) / sizeof(float[TINE_LANES]) + 1)];
} tine_posture_room;

tine_posture *tine_posture_in(tine_posture_room *room); // which need not be zeroed

// What a clip does not move, it holds at rest. With no weight at all, the posture is the model's rest.
void tine_posture_blend(tine_posture *posture, const tine_model *model, const tine_clip_sample *samples, int32_t count);
void tine_posture_free(tine_posture *posture);

// A blend that goes over a posture.
typedef struct tine_overlay {
    const tine_clip_sample *samples;
    const tine_clip_sample *references; // unless NULL, one for each sample; the difference from these is added
    int32_t count;
    float weight;
    const uint32_t *mask; // NULL for every node, and the morph weights too
} tine_overlay;

void tine_posture_overlay(tine_posture *posture, const tine_overlay *overlay);
// Puts a node and all below it into a mask, or takes them out.
void tine_mask_branch(uint32_t mask[TINE_MASK_WORDS], const tine_model *model, int32_t node, bool included);

// One node of one clip in its parent's space, and the same put into a posture. That ignores a node which no clip moves.
tine_transform tine_sample_node(const tine_model *model, int32_t clip, float time, int32_t node);
void tine_posture_set_node(tine_posture *posture, int32_t node, const tine_transform *local);

// Each moves a node, and all below it, in the posture's space. A turn is about the node's pivot.
void tine_posture_turn(tine_posture *posture, int32_t node, tine_quat turn);
void tine_posture_shift(tine_posture *posture, int32_t node, tine_vec3 shift);
void tine_posture_hide(tine_posture *posture, int32_t node);

// Every node in the space that `root` leads to, moved further by `offsets`. `out` has room for them all.
void tine_posture_place(const tine_posture *posture, const tine_affine *root, const tine_node_pose *offsets,
                        int32_t offset_count, tine_affine *out);
// All the model's morph weights, which may be changed: a part's start at its `first_weight`.
float *tine_posture_weights(const tine_posture *posture);

// One node in the posture's space, for the cost of its ancestors alone, and just its position.
tine_affine tine_posture_node(const tine_posture *posture, int32_t node);
tine_vec3 tine_posture_point(const tine_posture *posture, int32_t node);

#endif
