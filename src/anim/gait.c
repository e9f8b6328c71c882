// How fast a clip that was made in place goes over the ground: as fast as a planted foot goes back.
#include "anim/graph.h"

#include <stdlib.h>

enum { GAIT_SAMPLES = 64 };
// A foot counts as planted while it is within this share of its rise from its lowest.
static const float planted_share = 0.15f;

static int slower_first(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

// Adds the speed of each planted step to `speeds`, and returns how many there are.
static int32_t planted_speeds(const tine_vec3 path[GAIT_SAMPLES + 1], float step_seconds, float *speeds) {
    float low = INFINITY, high = -INFINITY;
    for (int32_t i = 0; i <= GAIT_SAMPLES; i++) {
        low = tine_min(low, path[i].y);
        high = tine_max(high, path[i].y);
    }
    int32_t count = 0;
    for (int32_t i = 0; i < GAIT_SAMPLES; i++) {
        tine_vec3 step = {path[i + 1].x - path[i].x, 0, path[i + 1].z - path[i].z};
        if (tine_max(path[i].y, path[i + 1].y) <= tine_lerp(low, high, planted_share))
            speeds[count++] = tine_vec3_length(step) / step_seconds;
    }
    return count;
}

float tine_measure_ground_speed(const tine_linker *linker, const tine_blend_clip *clip) {
    const tine_animation_feet *feet = &linker->animation->feet;
    if (feet->leg_count == 0 || clip->span == 0)
        return 0;
    tine_vec3 paths[TINE_MAX_LEGS][GAIT_SAMPLES + 1];
    tine_posture_room room;
    tine_posture *posture = tine_posture_in(&room);
    for (int32_t i = 0; i <= GAIT_SAMPLES; i++) {
        tine_posture_blend(posture, linker->model,
                           &(tine_clip_sample){clip->index, clip->start + clip->span * (float)i / GAIT_SAMPLES, 1}, 1);
        posture->fit = &linker->animation->fit;
        for (int32_t leg = 0; leg < feet->leg_count; leg++)
            paths[leg][i] = tine_posture_point(posture, feet->legs[leg].end_node);
    }
    float speeds[TINE_MAX_LEGS * GAIT_SAMPLES];
    int32_t count = 0;
    for (int32_t leg = 0; leg < feet->leg_count; leg++)
        count += planted_speeds(paths[leg], fabsf(clip->span) / GAIT_SAMPLES, speeds + count);
    qsort(speeds, (size_t)count, sizeof *speeds, slower_first);
    return count > 0 ? speeds[count / 2] : 0;
}
