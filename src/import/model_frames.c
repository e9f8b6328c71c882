// Bakes each clip's tracks into frames that straight lines join: see rig.h.
#include "import/model.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_HALVINGS = 8, MAX_FRAME_BYTES = 1 << 29, LANES_FLOATS = sizeof(tine_node_lanes) / sizeof(float) };
static const float tolerance = 0.00025f;

// A track, and where its values go in a frame.
typedef struct lane {
    const tine_track *track;
    uint32_t first, stride;
    float allowed; // error
} lane;

typedef struct baker {
    tine_model_arrays *arrays;
    const lane *lanes;
    int32_t lane_count;
    float *from, *to, *between, *straight; // room for the widest value
} baker;

static float dot4(const float *a, const float *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

static void normalize4(float *rotation) {
    float length = sqrtf(dot4(rotation, rotation));
    for (int32_t i = 0; i < 4; i++)
        rotation[i] = length > 0 ? rotation[i] / length : (float)(i == 3);
}

static void turn_toward(float *rotation, const float *other) {
    float sign = dot4(rotation, other) < 0 ? -1 : 1;
    for (int32_t i = 0; i < 4; i++)
        rotation[i] *= sign;
}

static void mix(const float *a, float share_a, const float *b, float share_b, uint32_t width, float *out) {
    for (uint32_t i = 0; i < width; i++)
        out[i] = a[i] * share_a + b[i] * share_b;
}

static void slerp(const float *a, const float *b, float t, float *out) {
    float cosine = dot4(a, b), sign = cosine < 0 ? -1 : 1;
    float angle = cosine * sign < 0.9995f ? tine_acos(cosine * sign) : 0;
    mix(a, angle > 0 ? tine_sin((1 - t) * angle) : 1 - t, b, sign * (angle > 0 ? tine_sin(t * angle) : t), 4, out);
}

// `arriving` asks for the value just before `time`, which differs at a step.
static void evaluate(const tine_track *track, float time, bool arriving, float *out) {
    uint32_t passed = 0, width = track->width, stride = track->curve == TINE_KEYS_CUBIC ? 3 * width : width;
    for (uint32_t end = track->key_count; passed < end;) {
        uint32_t middle = (passed + end) / 2;
        if (arriving ? track->times[middle] < time : track->times[middle] <= time)
            passed = middle + 1;
        else
            end = middle;
    }
    const float *a = track->values + (passed ? passed - 1 : 0) * stride + (stride > width ? width : 0);
    bool held = passed == 0 || passed == track->key_count || track->curve == TINE_KEYS_STEP;
    float span = held ? 0 : track->times[passed] - track->times[passed - 1];
    float t = held ? 0 : (time - track->times[passed - 1]) / span, u = 1 - t;
    if (t == 0 || t == 1) {
        memcpy(out, t == 0 ? a : a + stride, width * sizeof *out);
    } else if (track->curve == TINE_KEYS_CUBIC) {
        mix(a, u * u * (1 + 2 * t), a + stride, t * t * (1 + 2 * u), width, out);
        mix(out, 1, a + width, span * t * u * u, width, out);
        mix(out, 1, a + 2 * width, -span * t * t * u, width, out);
    } else if (track->target == TINE_TRACK_ROTATION) {
        slerp(a, a + stride, t, out);
    } else {
        mix(a, u, a + stride, t, width, out);
    }
    if (track->target == TINE_TRACK_ROTATION)
        normalize4(out);
}

static bool runs_straight(const baker *bake, const lane *along, float start, float end) {
    const tine_track *track = along->track;
    bool turns = track->target == TINE_TRACK_ROTATION;
    if (track->curve == TINE_KEYS_STEP || (track->curve == TINE_KEYS_LINEAR && !turns))
        return true;
    evaluate(track, start, false, bake->from);
    evaluate(track, end, true, bake->to);
    if (turns)
        turn_toward(bake->to, bake->from);
    for (int32_t quarter = 1; quarter < 4; quarter++) {
        float t = (float)quarter / 4;
        evaluate(track, tine_lerp(start, end, t), false, bake->between);
        mix(bake->from, 1 - t, bake->to, t, track->width, bake->straight);
        if (turns) {
            normalize4(bake->straight);
            turn_toward(bake->between, bake->straight);
        }
        for (uint32_t i = 0; i < track->width; i++)
            if (fabsf(bake->between[i] - bake->straight[i]) > along->allowed)
                return false;
    }
    return true;
}

// Each rotation keeps to the side of the frame before, so that sampling needs no test of signs.
static void add_frame(baker *bake, tine_clip *clip, float time, bool arriving) {
    tine_model_arrays *arrays = bake->arrays;
    size_t size = arrays->rest_frame.size;
    float *frame = tine_buffer_append(&arrays->frames, arrays->rest_frame.bytes, size);
    const float *before = clip->frame_count ? frame - size / sizeof(float) : TINE_ITEMS(&arrays->rest_frame, float);
    for (const lane *at = bake->lanes; at < bake->lanes + bake->lane_count; at++) {
        evaluate(at->track, time, arriving, bake->to);
        if (at->track->target == TINE_TRACK_ROTATION) {
            for (uint32_t i = 0; i < 4; i++)
                bake->from[i] = before[at->first + i * at->stride];
            turn_toward(bake->to, bake->from);
        }
        for (uint32_t i = 0; i < at->track->width; i++)
            frame[at->first + i * at->stride] = bake->to[i];
    }
    int32_t times = TINE_ITEM_COUNT(&arrays->frame_times, float);
    if (clip->frame_count && TINE_ITEMS(&arrays->frame_times, float)[times - 1] == time &&
        memcmp(frame, before, size) == 0) {
        arrays->frames.size -= size;
        return;
    }
    *TINE_PUSH(&arrays->frame_times, float) = time;
    clip->frame_count++;
}

static void add_frames_between(baker *bake, tine_clip *clip, float start, float end, int32_t halvings) {
    int32_t straight = 0;
    while (straight < bake->lane_count && runs_straight(bake, &bake->lanes[straight], start, end))
        straight++;
    if (straight == bake->lane_count || halvings == MAX_HALVINGS || bake->arrays->frames.size > MAX_FRAME_BYTES)
        return;
    float middle = (start + end) / 2;
    add_frames_between(bake, clip, start, middle, halvings + 1);
    add_frame(bake, clip, middle, false);
    add_frames_between(bake, clip, middle, end, halvings + 1);
}

static int earlier_first(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void bake_clip(baker *bake, tine_clip *clip) {
    tine_buffer all_times = {0};
    for (const lane *at = bake->lanes; at < bake->lanes + bake->lane_count; at++)
        tine_buffer_append(&all_times, at->track->times, at->track->key_count * sizeof(float));
    if (all_times.size == 0)
        TINE_PUSH(&all_times, float);
    float *times = TINE_ITEMS(&all_times, float);
    int32_t count = TINE_ITEM_COUNT(&all_times, float);
    qsort(times, (size_t)count, sizeof *times, earlier_first);
    clip->first_key = times[0];
    clip->duration = clip->duration > 0 ? clip->duration : tine_max(times[count - 1], 0);
    clip->first_frame = (uint32_t)TINE_ITEM_COUNT(&bake->arrays->frame_times, float);
    add_frame(bake, clip, times[0], false);
    for (int32_t i = 1; i < count && bake->arrays->frames.size <= MAX_FRAME_BYTES; i++) {
        if (times[i] == times[i - 1])
            continue;
        add_frames_between(bake, clip, times[i - 1], times[i], 0);
        add_frame(bake, clip, times[i], true);
        add_frame(bake, clip, times[i], false);
    }
    tine_buffer_free(&all_times);
}

static void set_lane(tine_node_lanes *lanes, int32_t i, const tine_transform *rest) {
    float position[3], rotation[4], scale[3];
    memcpy(position, &rest->position, sizeof position);
    memcpy(rotation, &rest->rotation, sizeof rotation);
    memcpy(scale, &rest->scale, sizeof scale);
    for (int32_t axis = 0; axis < 3; axis++) {
        lanes->position[axis][i] = position[axis];
        lanes->scale[axis][i] = scale[axis];
    }
    for (int32_t axis = 0; axis < 4; axis++)
        lanes->rotation[axis][i] = rotation[axis];
}

// Lists the moved nodes, and returns each one's place among them by node.
static const uint32_t *make_rest_frame(tine_model_import *import) {
    tine_model_arrays *arrays = &import->arrays;
    int32_t node_count = TINE_ITEM_COUNT(&arrays->nodes, tine_node);
    uint32_t *places = tine_arena_push(&import->arena, NULL, (size_t)node_count * sizeof *places), moved = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&import->tracks, tine_track); i++) {
        const tine_track *track = &TINE_ITEMS(&import->tracks, tine_track)[i];
        places[track->node] |= track->target != TINE_TRACK_WEIGHTS;
    }
    for (int32_t node = 0; node < node_count; node++) {
        if (!places[node])
            continue;
        if (moved % TINE_LANES == 0)
            TINE_PUSH(&arrays->rest_frame, tine_node_lanes);
        // The spare lanes repeat the last node, so that they hold a true rotation.
        for (int32_t i = (int32_t)(moved % TINE_LANES); i < TINE_LANES; i++)
            set_lane(&TINE_ITEMS(&arrays->rest_frame, tine_node_lanes)[moved / TINE_LANES], i,
                     &TINE_ITEMS(&arrays->nodes, tine_node)[node].rest);
        *TINE_PUSH(&arrays->moved_nodes, int32_t) = node;
        places[node] = moved++;
    }
    tine_buffer_append(&arrays->rest_frame, arrays->weights.bytes, arrays->weights.size);
    tine_buffer_append(&arrays->rest_frame, NULL, -arrays->rest_frame.size % sizeof(float[TINE_LANES]));
    return places;
}

static lane lane_of(const tine_model_import *import, const tine_track *track, const uint32_t *places) {
    static const uint32_t starts[] = {offsetof(tine_node_lanes, position), offsetof(tine_node_lanes, rotation),
                                      offsetof(tine_node_lanes, scale)};
    // Positions may be in any unit, so the error allowed goes by how far the track reaches.
    float reach = track->target == TINE_TRACK_ROTATION ? 1 : 1e-6f;
    for (uint32_t i = 0; track->curve == TINE_KEYS_CUBIC && i < track->key_count * track->width; i++)
        reach = tine_max(reach, fabsf(track->values[(i / track->width * 3 + 1) * track->width + i % track->width]));
    if (track->target == TINE_TRACK_WEIGHTS) {
        uint32_t groups =
            ((uint32_t)TINE_ITEM_COUNT(&import->arrays.moved_nodes, int32_t) + TINE_LANES - 1) / TINE_LANES;
        return (lane){track,
                      groups * LANES_FLOATS + TINE_ITEMS(&import->nodes, tine_source_node)[track->node].first_weight, 1,
                      tolerance * reach};
    }
    uint32_t place = places[track->node];
    return (lane){
        track, place / TINE_LANES * LANES_FLOATS + starts[track->target] / (uint32_t)sizeof(float) + place % TINE_LANES,
        TINE_LANES, tolerance * reach};
}

bool tine_model_bake_clips(tine_model_import *import) {
    tine_model_arrays *arrays = &import->arrays;
    const uint32_t *places = make_rest_frame(import);
    const tine_track *tracks = TINE_ITEMS(&import->tracks, tine_track);
    int32_t track_count = TINE_ITEM_COUNT(&import->tracks, tine_track);
    lane *lanes = tine_arena_push(&import->arena, NULL, (size_t)track_count * sizeof *lanes);
    for (int32_t i = 0; i < track_count; i++)
        lanes[i] = lane_of(import, &tracks[i], places);
    size_t widest = 4 + arrays->weights.size / sizeof(float);
    float *room = tine_arena_push(&import->arena, NULL, 4 * widest * sizeof *room);
    baker bake = {arrays, lanes, 0, room, room + widest, room + 2 * widest, room + 3 * widest};
    for (int32_t clip = 0, next = 0; clip < TINE_ITEM_COUNT(&arrays->clips, tine_clip); clip++) {
        bake.lanes = lanes + next;
        for (bake.lane_count = 0; next < track_count && tracks[next].clip == clip; next++)
            bake.lane_count++;
        bake_clip(&bake, &TINE_ITEMS(&arrays->clips, tine_clip)[clip]);
    }
    return arrays->frames.size <= MAX_FRAME_BYTES ||
           tine_fail(import->job->error, "%s: its clips come to more than 512 MiB of frames", import->job->path);
}
