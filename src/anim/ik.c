#include "tine/ik.h"

#include <string.h>

#include "tine/flat.h"

enum { AIM_ROUNDS = 6 };
static const float aim_tolerance = 0.001f, letting_go_from = 140 * TINE_DEGREE;

static float yaw_of(tine_vec3 direction) {
    return tine_atan2(direction.x, direction.z);
}

static float pitch_of(tine_vec3 direction) {
    return tine_atan2(-direction.y, sqrtf(direction.x * direction.x + direction.z * direction.z));
}

static tine_ray pointer_of(const tine_posture *posture, const tine_aim_chain *chain) {
    tine_affine space =
        tine_posture_node(posture, chain->pointer >= 0 ? chain->pointer : chain->joints[chain->joint_count - 1]);
    tine_vec3 origin = tine_affine_point(&space, (tine_vec3){0});
    return (tine_ray){origin, tine_vec3_sub(tine_affine_point(&space, chain->axis), origin)};
}

// Pitches in the plane of `heading` and then yaws, so that the body leans without rolling.
static void spread(tine_posture *posture, const tine_aim_chain *chain, float heading, float yaw, float pitch) {
    tine_quat so_far = TINE_NO_ROTATION, to_front = tine_quat_from_angles(0, -heading, 0);
    for (int32_t i = 0; i < chain->joint_count; i++) {
        float share = (float)(i + 1) / (float)chain->joint_count;
        tine_quat whole = tine_quat_mul(tine_quat_from_angles(pitch * share, heading + yaw * share, 0), to_front);
        tine_posture_turn(posture, chain->joints[i], tine_quat_mul(whole, tine_quat_inverse(so_far)));
        so_far = whole;
    }
}

// A target among the arms cannot be pointed at.
static tine_vec3 kept_clear(tine_vec3 target, tine_vec3 pivot, tine_vec3 pointer) {
    tine_vec3 away = tine_vec3_sub(target, pivot);
    float least = 3 * tine_vec3_distance(pointer, pivot);
    return tine_along(pivot, tine_vec3_normalize(away), tine_max(tine_vec3_length(away), least));
}

// Turning moves the pointer too, so the angles are tried, corrected and taken back a few times.
void tine_posture_aim(tine_posture *posture, const tine_aim_chain *chain, tine_vec3 target, float weight) {
    if (chain->joint_count == 0 || weight <= 0)
        return;
    tine_ray pointer = pointer_of(posture, chain);
    tine_vec3 pivot = tine_posture_point(posture, chain->joints[0]);
    tine_vec3 unturned = chain->pointer >= 0 ? pointer.direction : (tine_vec3){0, 0, 1};
    target = kept_clear(target, pivot, pointer.origin);
    float heading = yaw_of(unturned), elevation = pitch_of(unturned), yaw = 0, pitch = 0;
    float bearing = tine_wrap_angle(yaw_of(tine_vec3_sub(target, pivot)) - heading);
    weight *= 1 - tine_smoothstep(letting_go_from, TINE_PI, fabsf(bearing));

    int32_t kept_count = posture->offset_count;
    tine_node_pose kept[TINE_MAX_POSTURE_OFFSETS];
    memcpy(kept, posture->offsets, (size_t)kept_count * sizeof *kept);
    for (int32_t round = 1;; round++) {
        tine_vec3 wanted = tine_vec3_sub(target, pointer.origin);
        float next_yaw = bearing + tine_wrap_angle(yaw_of(wanted) - heading - bearing);
        next_yaw = tine_clamp(next_yaw, -chain->max_yaw, chain->max_yaw);
        float next_pitch = tine_clamp(pitch_of(wanted) - elevation, -chain->max_pitch, chain->max_pitch);
        bool settled = fabsf(next_yaw - yaw) + fabsf(next_pitch - pitch) < aim_tolerance;
        yaw = next_yaw;
        pitch = next_pitch;
        if (settled || round == AIM_ROUNDS)
            break;
        spread(posture, chain, heading, yaw, pitch);
        pointer = pointer_of(posture, chain);
        posture->offset_count = kept_count;
        memcpy(posture->offsets, kept, (size_t)kept_count * sizeof *kept);
    }
    spread(posture, chain, heading, yaw * weight, pitch * weight);
}

// The unit part of `v` at right angles to the unit `axis`; any such direction if it has none.
static tine_vec3 across(tine_vec3 v, tine_vec3 axis) {
    tine_vec3 rest = tine_vec3_sub(v, tine_vec3_scale(axis, tine_vec3_dot(v, axis)));
    if (tine_vec3_dot(rest, rest) <= 1e-10f * tine_vec3_dot(v, v))
        rest = tine_vec3_cross(axis, fabsf(axis.x) < 0.9f ? (tine_vec3){1, 0, 0} : (tine_vec3){0, 1, 0});
    return tine_vec3_normalize(rest);
}

static tine_quat turn_between(tine_vec3 from, tine_vec3 to) {
    from = tine_vec3_normalize(from);
    tine_vec3 side = across(to, from);
    return tine_quat_about(tine_vec3_cross(from, side), tine_atan2(tine_vec3_dot(to, side), tine_vec3_dot(to, from)));
}

void tine_posture_reach(tine_posture *posture, tine_limb limb, tine_vec3 target, tine_vec3 pole, float weight) {
    if (weight <= 0)
        return;
    tine_vec3 top = tine_posture_point(posture, limb.upper), middle = tine_posture_point(posture, limb.middle);
    tine_vec3 end = tine_posture_point(posture, limb.end);
    tine_vec3 thigh = tine_vec3_sub(middle, top), shin = tine_vec3_sub(end, middle);
    tine_vec3 to_target = tine_vec3_sub(tine_vec3_lerp(end, target, weight), top);
    float upper = tine_vec3_length(thigh), lower = tine_vec3_length(shin), distance = tine_vec3_length(to_target);
    if (upper * lower * distance <= 0)
        return;
    tine_vec3 axis = tine_vec3_scale(to_target, 1 / distance);
    tine_vec3 side = across(tine_vec3_sub(tine_vec3_lerp(middle, pole, weight), top), axis);
    distance = tine_clamp(distance, fabsf(upper - lower), upper + lower);
    float along = (distance * distance + upper * upper - lower * lower) / (2 * distance);
    float aside = sqrtf(tine_max(upper * upper - along * along, 0));
    tine_vec3 new_thigh = tine_along(tine_vec3_scale(axis, along), side, aside);
    tine_vec3 new_shin = tine_vec3_sub(tine_vec3_scale(axis, distance), new_thigh);

    tine_quat first = turn_between(thigh, new_thigh), second = turn_between(tine_quat_rotate(first, shin), new_shin);
    tine_posture_turn(posture, limb.upper, first);
    tine_posture_turn(posture, limb.middle, second);
    tine_posture_turn(posture, limb.end, tine_quat_inverse(tine_quat_mul(second, first)));
}
