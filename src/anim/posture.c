// Four nodes at a time. Only arithmetic is used, so every platform gives the same bits.
#include "anim/lanes.h"

#include <string.h>

#define INLINED static inline __attribute__((always_inline))

typedef float four __attribute__((vector_size(sizeof(float[TINE_LANES])), aligned(sizeof(float)), may_alias));
typedef int32_t four_bits __attribute__((vector_size(sizeof(four))));

// A tine_node_lanes.
typedef struct group {
    four position[3], rotation[4], scale[3];
} group;

enum { ARC_TERMS = 4 };

// sin(t a) / sin(a), which weighs one end of an arc, as a series in cos(a) - 1. These are its factors for one t.
typedef struct arc_share {
    float t, terms[ARC_TERMS];
} arc_share;

// A place between two neighbouring frames, and how it joins the blend of the cursors before it.
typedef struct cursor {
    const float *before, *after;
    float onward;
    arc_share own, earlier;
} cursor;

typedef struct blend {
    cursor cursors[TINE_MAX_CLIP_SAMPLES];
    int32_t count;
} blend;

static arc_share arc_share_of(float t) {
    arc_share share = {.t = t};
#pragma GCC unroll 4
    for (int32_t i = 1; i <= ARC_TERMS; i++)
        share.terms[i - 1] = (t * t - (float)(i * i)) * (1 / (float)(i * (2 * i + 1)));
    return share;
}

static inline four along_arc(const arc_share *share, four cosine) {
    four sum = {1, 1, 1, 1};
#pragma GCC unroll 4
    for (int32_t i = ARC_TERMS - 1; i >= 0; i--)
        sum = 1.0f + share->terms[i] * (cosine - 1.0f) * sum;
    return share->t * sum;
}

static cursor cursor_at(const tine_model *model, const tine_clip_sample *sample, float share) {
    TINE_ASSERT((uint32_t)sample->clip < model->clips.count, "the model has no clip %d: it has %u", sample->clip,
                model->clips.count);
    const tine_clip *clip = &TINE_SPAN(model, model->clips, tine_clip)[sample->clip];
    const float *times = TINE_SPAN(model, model->frame_times, float) + clip->first_frame;
    uint32_t at = 0;
    for (uint32_t left = clip->frame_count; left > 1; left -= left / 2)
        at += times[at + left / 2] <= sample->time ? left / 2 : 0;
    bool between = at + 1 < clip->frame_count && sample->time > times[at];
    float onward = between ? (sample->time - times[at]) / (times[at + 1] - times[at]) : 0;
    size_t size = model->rest_frame.count;
    const float *frame = TINE_SPAN(model, model->frames, float) + (clip->first_frame + at) * size;
    return (cursor){frame, between ? frame + size : frame, onward, arc_share_of(share), arc_share_of(1 - share)};
}

static void find_frames(const tine_model *model, const tine_clip_sample *samples, int32_t count, blend *out) {
    TINE_ASSERT(count <= TINE_MAX_CLIP_SAMPLES, "a blend has at most %d clips, not %d", TINE_MAX_CLIP_SAMPLES, count);
    const float *rest = TINE_SPAN(model, model->rest_frame, float);
    out->cursors[0] = (cursor){rest, rest, .own.t = 1};
    out->count = 0;
    float total = 0;
    for (int32_t i = 0; i < count; i++) {
        if (samples[i].weight > 0) {
            total += samples[i].weight;
            out->cursors[out->count++] = cursor_at(model, &samples[i], samples[i].weight / total);
        }
    }
    out->count += out->count == 0;
}

static inline four dot_of(const four *a, const four *b) {
    return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
}

INLINED group sample_group(const cursor *at, uint32_t index) {
    const group *a = (const group *)(const void *)at->before + index,
                *b = (const group *)(const void *)at->after + index;
    group mixed;
#pragma GCC unroll 3
    for (int32_t i = 0; i < 3; i++) {
        mixed.position[i] = a->position[i] + (b->position[i] - a->position[i]) * at->onward;
        mixed.scale[i] = a->scale[i] + (b->scale[i] - a->scale[i]) * at->onward;
    }
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++)
        mixed.rotation[i] = a->rotation[i] + (b->rotation[i] - a->rotation[i]) * at->onward;
    // Between frames a rotation is a little short, and would weigh too little. One step of Newton's mends that.
    four stretch = 1.5f - 0.5f * dot_of(mixed.rotation, mixed.rotation);
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++)
        mixed.rotation[i] *= stretch;
    return mixed;
}

// Rotations turn evenly, the short way. They are left about 1 long: making a matrix divides the rest out.
INLINED void mix_in(group *sum, const group *next, const arc_share *own, const arc_share *earlier) {
    four_bits dot = (four_bits)dot_of(sum->rotation, next->rotation);
    four cosine = (four)(dot & INT32_MAX), of_sum = along_arc(earlier, cosine);
    four of_next = (four)((four_bits)along_arc(own, cosine) ^ (dot & INT32_MIN));
#pragma GCC unroll 3
    for (int32_t i = 0; i < 3; i++) {
        sum->position[i] += (next->position[i] - sum->position[i]) * own->t;
        sum->scale[i] += (next->scale[i] - sum->scale[i]) * own->t;
    }
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++)
        sum->rotation[i] = sum->rotation[i] * of_sum + next->rotation[i] * of_next;
}

INLINED group blend_group(const blend *from, uint32_t index) {
    group sum = sample_group(&from->cursors[0], index);
    for (const cursor *at = from->cursors + 1; at < from->cursors + from->count; at++) {
        group next = sample_group(at, index);
        mix_in(&sum, &next, &at->own, &at->earlier);
    }
    return sum;
}

static float blend_weight(const blend *from, size_t index) {
    float weight = 0;
    for (const cursor *at = from->cursors; at < from->cursors + from->count; at++)
        weight = tine_lerp(weight, tine_lerp(at->before[index], at->after[index], at->onward), at->own.t);
    return weight;
}

static uint32_t group_count(const tine_model *model) {
    return (model->moved_nodes.count + TINE_LANES - 1) / TINE_LANES;
}

float *tine_posture_weights(const tine_posture *posture) {
    return (float *)(void *)(TINE_ITEMS(&posture->frame, group) + group_count(posture->model));
}

void tine_posture_blend(tine_posture *posture, const tine_model *model, const tine_clip_sample *samples,
                        int32_t count) {
    size_t size = model->rest_frame.count * sizeof(float);
    if (posture->frame.size < size || !posture->frame.bytes)
        tine_buffer_append(&posture->frame, NULL, size - posture->frame.size);
    posture->model = model;
    posture->fit = NULL;
    posture->offset_count = 0;
    blend from;
    find_frames(model, samples, count, &from);
    uint32_t groups = group_count(model);
    for (uint32_t i = 0; i < groups; i++)
        TINE_ITEMS(&posture->frame, group)[i] = blend_group(&from, i);
    for (size_t i = groups * sizeof(group) / sizeof(float); i < model->rest_frame.count; i++)
        TINE_ITEMS(&posture->frame, float)[i] = blend_weight(&from, i);
}

static void multiply_rotations(const four a[4], const four b[4], four out[4]) {
    out[0] = a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1];
    out[1] = a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2];
    out[2] = a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0];
    out[3] = a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2];
}

static group add_difference(group below, group posed, group reference) {
    four undone[4] = {-reference.rotation[0], -reference.rotation[1], -reference.rotation[2], reference.rotation[3]};
    four difference[4];
    multiply_rotations(undone, posed.rotation, difference);
    multiply_rotations(below.rotation, difference, posed.rotation);
    for (int32_t i = 0; i < 3; i++) {
        posed.position[i] += below.position[i] - reference.position[i];
        posed.scale[i] += below.scale[i] - reference.scale[i];
    }
    return posed;
}

static void copy_lanes(group *to, const group *from, uint32_t lanes) {
    four_bits chosen = ((four_bits){1, 2, 4, 8} & (int32_t)lanes) != 0;
    for (size_t i = 0; i < sizeof(group) / sizeof(four); i++) {
        four *kept = (four *)to + i;
        *kept = (four)(((four_bits)((const four *)from)[i] & chosen) | ((four_bits)*kept & ~chosen));
    }
}

void tine_posture_overlay(tine_posture *posture, const tine_overlay *overlay) {
    const tine_model *model = posture->model;
    TINE_ASSERT(!overlay->mask || model->moved_nodes.count <= TINE_MAX_MOVED_NODES, "too many nodes for a mask");
    blend posed, reference;
    find_frames(model, overlay->samples, overlay->count, &posed);
    find_frames(model, overlay->references, overlay->references ? overlay->count : 0, &reference);
    arc_share own = arc_share_of(overlay->weight), earlier = arc_share_of(1 - overlay->weight);
    uint32_t groups = group_count(model);
    for (uint32_t i = 0; i < groups; i++) {
        uint32_t lanes = overlay->mask ? overlay->mask[i * TINE_LANES / 32] >> i * TINE_LANES % 32 & 15 : 15;
        if (!lanes)
            continue;
        group *below = &TINE_ITEMS(&posture->frame, group)[i], sum = *below, next = blend_group(&posed, i);
        if (overlay->references)
            next = add_difference(sum, next, blend_group(&reference, i));
        mix_in(&sum, &next, &own, &earlier);
        copy_lanes(below, &sum, lanes);
    }
    for (size_t i = groups * sizeof(group) / sizeof(float); !overlay->mask && i < model->rest_frame.count; i++) {
        float *weight = &TINE_ITEMS(&posture->frame, float)[i];
        float from = overlay->references ? blend_weight(&reference, i) : *weight;
        *weight += (blend_weight(&posed, i) - from) * overlay->weight;
    }
}

tine_transform tine_sample_node(const tine_model *model, int32_t clip, float time, int32_t node) {
    int32_t place = tine_moved_place(model, node);
    if (place < 0)
        return TINE_SPAN(model, model->nodes, tine_node)[node].rest;
    cursor at = cursor_at(model, &(tine_clip_sample){clip, time, 1}, 1);
    group sampled = sample_group(&at, (uint32_t)place / TINE_LANES);
    tine_node_lanes lanes;
    memcpy(&lanes, &sampled, sizeof lanes);
    return tine_lane_transform(&lanes, place % TINE_LANES);
}

tine_posture *tine_posture_in(tine_posture_room *room) {
    room->posture.model = NULL;
    room->posture.frame = (tine_buffer){(uint8_t *)room->frame, sizeof room->frame, sizeof room->frame};
    return &room->posture;
}

void tine_posture_free(tine_posture *posture) {
    tine_buffer_free(&posture->frame);
    posture->model = NULL;
}

// Each argument holds one entry of a row for four matrices.
static inline void store_row(tine_affine out[TINE_LANES], int32_t row, four a, four b, four c, four d) {
    four low_ab = __builtin_shufflevector(a, b, 0, 4, 1, 5), high_ab = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    four low_cd = __builtin_shufflevector(c, d, 0, 4, 1, 5), high_cd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    *(four *)out[0].rows[row] = __builtin_shufflevector(low_ab, low_cd, 0, 1, 4, 5);
    *(four *)out[1].rows[row] = __builtin_shufflevector(low_ab, low_cd, 2, 3, 6, 7);
    *(four *)out[2].rows[row] = __builtin_shufflevector(high_ab, high_cd, 0, 1, 4, 5);
    *(four *)out[3].rows[row] = __builtin_shufflevector(high_ab, high_cd, 2, 3, 6, 7);
}

static inline void make_matrices(const group *nodes, tine_affine out[TINE_LANES]) {
    four x = nodes->rotation[0], y = nodes->rotation[1], z = nodes->rotation[2], w = nodes->rotation[3];
    four twice = 2.0f / (dot_of(nodes->rotation, nodes->rotation) + 1e-30f);
    four tx = twice * x, ty = twice * y, tz = twice * z;
    four xx = tx * x, xy = tx * y, xz = tx * z, xw = tx * w, yy = ty * y, yz = ty * z, yw = ty * w;
    four zz = tz * z, zw = tz * w;
    const four *scale = nodes->scale, *at = nodes->position;
    store_row(out, 0, (1.0f - yy - zz) * scale[0], (xy - zw) * scale[1], (xz + yw) * scale[2], at[0]);
    store_row(out, 1, (xy + zw) * scale[0], (1.0f - xx - zz) * scale[1], (yz - xw) * scale[2], at[1]);
    store_row(out, 2, (xz - yw) * scale[0], (yz + xw) * scale[1], (1.0f - xx - yy) * scale[2], at[2]);
}

static inline void chain(const tine_affine *parent, const tine_affine *local, tine_affine *out) {
    four x = *(const four *)local->rows[0], y = *(const four *)local->rows[1], z = *(const four *)local->rows[2];
#pragma GCC unroll 3
    for (int32_t row = 0; row < 3; row++) {
        four by = *(const four *)parent->rows[row];
        four moved = (four)((four_bits)by & (four_bits){0, 0, 0, -1});
        *(four *)out->rows[row] = (by[0] * x + by[1] * y) + (by[2] * z + moved);
    }
}

void tine_posture_place(const tine_posture *posture, const tine_affine *root, const tine_node_pose *offsets,
                        int32_t offset_count, tine_affine *out) {
    const tine_model *model = posture->model;
    const tine_node *nodes = TINE_SPAN(model, model->nodes, tine_node);
    const int32_t *moved = TINE_SPAN(model, model->moved_nodes, int32_t);
    tine_affine locals[TINE_LANES] = {0}, own, top = *root;
    if (posture->fit) {
        own = tine_affine_from(posture->fit);
        chain(root, &own, &top);
    }
    uint32_t next = 0;
    for (int32_t i = 0; i < (int32_t)model->nodes.count; i++) {
        const tine_affine *local = &own;
        if (next < model->moved_nodes.count && moved[next] == i) {
            if (next % TINE_LANES == 0)
                make_matrices(&TINE_ITEMS(&posture->frame, group)[next / TINE_LANES], locals);
            local = &locals[next++ % TINE_LANES];
        } else {
            own = tine_affine_from(&nodes[i].rest);
        }
        if (offset_count + posture->offset_count > 0) {
            own = tine_affine_offset(*local, i, posture->offsets, posture->offset_count);
            own = tine_affine_offset(own, i, offsets, offset_count);
            local = &own;
        }
        chain(nodes[i].parent < 0 ? &top : &out[nodes[i].parent], local, &out[i]);
    }
}
