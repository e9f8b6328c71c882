// Four nodes at a time. Only arithmetic is used, so every platform gives the same bits.
#include "anim/lanes.h"

#include <string.h>

enum { ARC_TERMS = TINE_LANES };

// sin(t a) / sin(a), which weighs one end of an arc, as a series in cos(a) - 1. These are its factors for one t.
typedef struct arc_share {
    four terms;
    float t;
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

INLINED arc_share arc_share_of(float t) {
    const four i = {1, 2, 3, 4};
    return (arc_share){(t * t - i * i) * (1.0f / (i * (2.0f * i + 1.0f))), t};
}

INLINED four along_arc(const arc_share *share, four cosine) {
    four sum = {1, 1, 1, 1};
#pragma GCC unroll 4
    for (int32_t i = ARC_TERMS - 1; i >= 0; i--)
        sum = 1.0f + share->terms[i] * (cosine - 1.0f) * sum;
    return share->t * sum;
}

// The last frame at or before the time. Most clips have evenly spaced frames, so that place is tried first.
INLINED uint32_t frame_at(const tine_clip *clip, const float *times, float time) {
    float last = (float)(clip->frame_count - 1), even = time * last / clip->duration;
    uint32_t at = even >= 0 && even < last ? (uint32_t)even : 0;
    if (at + 1 < clip->frame_count && times[at] <= time && time < times[at + 1])
        return at;
    at = 0;
    for (uint32_t left = clip->frame_count; left > 1; left -= left / 2)
        at += times[at + left / 2] <= time ? left / 2 : 0;
    return at;
}

INLINED void place_cursor(const tine_model *model, int32_t index, float time, cursor *out) {
    TINE_ASSERT((uint32_t)index < model->clips.count, "the model has no clip %d: it has %u", index, model->clips.count);
    const tine_clip *clip = &TINE_SPAN(model, model->clips, tine_clip)[index];
    const float *times = TINE_SPAN(model, model->frame_times, float) + clip->first_frame;
    uint32_t at = frame_at(clip, times, time);
    bool between = at + 1 < clip->frame_count && time > times[at];
    size_t size = model->rest_frame.count;
    out->onward = between ? (time - times[at]) / (times[at + 1] - times[at]) : 0;
    out->before = TINE_SPAN(model, model->frames, float) + (clip->first_frame + at) * size;
    out->after = between ? out->before + size : out->before;
}

static void find_frames(const tine_model *model, const tine_clip_sample *samples, int32_t count, blend *out) {
    TINE_ASSERT(count <= TINE_MAX_CLIP_SAMPLES, "a blend has at most %d clips, not %d", TINE_MAX_CLIP_SAMPLES, count);
    cursor *next = out->cursors;
    float total = 0;
    for (int32_t i = 0; i < count; i++) {
        if (samples[i].weight > 0) {
            total += samples[i].weight;
            place_cursor(model, samples[i].clip, samples[i].time, next);
            next->own = arc_share_of(samples[i].weight / total);
            next->earlier = arc_share_of(1 - next->own.t);
            next++;
        }
    }
    const float *rest = TINE_SPAN(model, model->rest_frame, float);
    if (next == out->cursors)
        *next++ = (cursor){rest, rest, .own.t = 1};
    out->count = (int32_t)(next - out->cursors);
}

INLINED const group *group_in(const float *frame, uint32_t index) {
    return (const group *)(const void *)frame + index;
}

INLINED void sample_rotations(const cursor *at, uint32_t index, four out[4]) {
    const four *a = group_in(at->before, index)->rotation, *b = group_in(at->after, index)->rotation;
    four mixed[4];
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++)
        mixed[i] = a[i] + (b[i] - a[i]) * at->onward;
    // Between frames a rotation is a little short, and would weigh too little. One step of Newton's mends that.
    four stretch = 1.5f - 0.5f * dot_of(mixed, mixed);
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++)
        out[i] = mixed[i] * stretch;
}

// Of positions and scales. `out` may be `a`.
INLINED void mix_places(const group *a, const group *b, float toward_b, group *out) {
#pragma GCC unroll 3
    for (int32_t i = 0; i < 3; i++) {
        out->position[i] = a->position[i] + (b->position[i] - a->position[i]) * toward_b;
        out->scale[i] = a->scale[i] + (b->scale[i] - a->scale[i]) * toward_b;
    }
}

// They turn evenly, the short way, and are left about 1 long: making a matrix divides the rest out.
INLINED void mix_rotations(four sum[4], const four next[4], const arc_share *own, const arc_share *earlier) {
    four_bits dot = (four_bits)dot_of(sum, next);
    four cosine = (four)(dot & INT32_MAX), of_sum = along_arc(earlier, cosine);
    four of_next = (four)((four_bits)along_arc(own, cosine) ^ (dot & INT32_MIN));
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++)
        sum[i] = sum[i] * of_sum + next[i] * of_next;
}

INLINED void blend_rotations(const blend *from, uint32_t index, four out[4]) {
    four sum[4], next[4];
    sample_rotations(&from->cursors[0], index, sum);
    for (const cursor *at = from->cursors + 1; at < from->cursors + from->count; at++) {
        sample_rotations(at, index, next);
        mix_rotations(sum, next, &at->own, &at->earlier);
    }
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++)
        out[i] = sum[i];
}

INLINED void sample_places(const cursor *at, uint32_t index, group *out) {
    mix_places(group_in(at->before, index), group_in(at->after, index), at->onward, out);
}

INLINED void blend_places(const blend *from, uint32_t index, group *out) {
    sample_places(&from->cursors[0], index, out);
    for (const cursor *at = from->cursors + 1; at < from->cursors + from->count; at++) {
        group next;
        sample_places(at, index, &next);
        mix_places(out, &next, at->own.t, out);
    }
}

static group blend_group(const blend *from, uint32_t index) {
    group sum;
    blend_places(from, index, &sum);
    blend_rotations(from, index, sum.rotation);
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

static bool same_places(const group *a, const group *b) {
    // Exporters leave rounding in channels that hold still.
    const float slack = 1e-5f;
    for (int32_t lane = 0; lane < TINE_LANES; lane++) {
        float size = fabsf(b->position[0][lane]) + fabsf(b->position[1][lane]) + fabsf(b->position[2][lane]);
        for (int32_t i = 0; i < 3; i++)
            if (fabsf(a->position[i][lane] - b->position[i][lane]) > slack * size ||
                fabsf(a->scale[i][lane] - b->scale[i][lane]) > slack * fabsf(b->scale[i][lane]))
                return false;
    }
    return true;
}

uint32_t tine_groups_only_turning(const tine_model *model) {
    uint32_t bits = 0;
    for (uint32_t i = 0; i < group_count(model) && i < 32; i++) {
        const group *rest = group_in(TINE_SPAN(model, model->rest_frame, float), i);
        size_t at = 0;
        while (at < model->frames.count && same_places(group_in(TINE_SPAN(model, model->frames, float) + at, i), rest))
            at += model->rest_frame.count;
        bits |= (uint32_t)(at >= model->frames.count) << i;
    }
    return bits;
}

void tine_posture_blend(tine_posture *posture, const tine_model *model, const tine_clip_sample *samples,
                        int32_t count) {
    tine_posture_blend_knowing(posture, model, samples, count, 0);
}

void tine_posture_blend_knowing(tine_posture *posture, const tine_model *model, const tine_clip_sample *samples,
                                int32_t count, uint32_t only_turning) {
    size_t size = model->rest_frame.count * sizeof(float);
    if (posture->frame.size < size || !posture->frame.bytes)
        tine_buffer_append(&posture->frame, NULL, size - posture->frame.size);
    posture->model = model;
    posture->fit = NULL;
    posture->offset_count = 0;
    blend from;
    find_frames(model, samples, count, &from);
    uint32_t groups = group_count(model);
    group *out = TINE_ITEMS(&posture->frame, group);
    for (uint32_t i = 0; i < groups; i++) {
        if (i < 32 && only_turning >> i & 1)
            out[i] = *group_in(TINE_SPAN(model, model->rest_frame, float), i);
        else
            blend_places(&from, i, &out[i]);
        blend_rotations(&from, i, out[i].rotation);
    }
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
        mix_places(&sum, &next, own.t, &sum);
        mix_rotations(sum.rotation, next.rotation, &own, &earlier);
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
    cursor at;
    place_cursor(model, clip, time, &at);
    group sampled;
    sample_places(&at, (uint32_t)place / TINE_LANES, &sampled);
    sample_rotations(&at, (uint32_t)place / TINE_LANES, sampled.rotation);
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
