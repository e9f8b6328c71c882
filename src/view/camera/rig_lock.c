// Keeping hero and target in the picture: by stepping round walls, then backing off or climbing, and last by a glance.
#include "view/camera/rig.h"

#include "tine/flat.h"

enum { STEPS_A_SIDE = 5, STANDS = 2 * STEPS_A_SIDE + 1 };

static const float framed_share = 0.8f;                 // of the picture, that a lock keeps hero and target in
static const float too_close = 0.3f, far_enough = 1.2f; // level distances at which a target has no bearing, and has one
static const float arms_length = 2, no_swing = 10;      // between which the lock angle wears off
static const float no_room = 1.2f, room_enough = 3;     // lengths of the arm between which a lock stops climbing
static const float steepest = 80 * TINE_DEGREE;         // so that the view still has a heading
static const float hero_width = 0.45f;                  // either side of the hero, within which it hides a target
// What counts against a stand. Turning costs less than standing aside, so that it returns once there is room.
static const float cramp_cost = 2.5f, neighbour_cost = 0.5f, passing_cost = 0.5f, hiding_cost = 0.45f, losing_cost = 4;
static const float aside_cost = 0.75f, turning_cost = 0.4f; // a radian

typedef struct stand {
    float aside, cramp, cost;
} stand;

static tine_vec3 chest_of(const tine_rig_camera *camera, const tine_rig_frame *frame) {
    return (tine_vec3){frame->feet.x, frame->feet.y + 0.7f * camera->height.value, frame->feet.z};
}

// To the left of a heading. It falls to 0 for a point underfoot, which has no bearing.
static float angle_aside(tine_vec3 eye, float yaw, tine_vec3 point) {
    tine_vec3 way = tine_vec3_sub(point, eye);
    return atan2f(way.x * cosf(yaw) - way.z * sinf(yaw), hypotf(way.x * sinf(yaw) + way.z * cosf(yaw), way.y));
}

static stand try_stand(const tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame,
                       float yaw, float aside) {
    tine_vec3 pivot = {frame->feet.x, frame->feet.y + rig->height, frame->feet.z};
    tine_vec3 arm = tine_quat_rotate(tine_quat_from_angles(camera->pitch, yaw + aside, 0),
                                     (tine_vec3){-rig->side, 0, -rig->distance});
    float free = tine_rig_free_share(rig, frame, pivot, arm);
    tine_vec3 eye = tine_along(pivot, arm, free);
    float apart = fabsf(angle_aside(eye, yaw + aside, frame->target) - angle_aside(eye, yaw + aside, pivot));
    float wide = 2 * framed_share * atanf(tine_rig_slopes(rig->field_of_view, frame).x * framed_share);
    bool hidden = apart * tine_vec3_distance(eye, pivot) < hero_width && aside != 0;
    float cramp = tine_smoothstep(1, 0.2f, free);
    return (stand){aside, cramp,
                   cramp * cramp_cost + fabsf(aside) * aside_cost + (hidden ? hiding_cost : 0) +
                       (apart > wide && aside != 0 ? losing_cost : 0)};
}

// How far round from `yaw` the arm has the most room, for the least turning.
static float sidestep(const tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame,
                      float yaw) {
    if (rig->most_sidestep <= 0)
        return 0;
    stand stands[STANDS];
    for (int32_t i = 0; i < STANDS; i++)
        stands[i] = try_stand(camera, rig, frame, yaw, rig->most_sidestep * (float)(i - STEPS_A_SIDE) / STEPS_A_SIDE);
    float now = tine_wrap_angle(camera->yaw - yaw), least = INFINITY, best = 0;
    for (int32_t i = 0; i < STANDS; i++) {
        float passed = 0;
        for (const stand *other = stands; other < stands + STANDS; other++)
            if ((other->aside - now) * (other->aside - stands[i].aside) < 0)
                passed = tine_max(passed, other->cramp);
        float beside = stands[i > 0 ? i - 1 : i].cramp + stands[i < STANDS - 1 ? i + 1 : i].cramp;
        float cost = stands[i].cost + beside * neighbour_cost + passed * passing_cost +
                     fabsf(stands[i].aside - now) * turning_cost;
        if (cost < least) {
            least = cost;
            best = stands[i].aside;
        }
    }
    return best;
}

tine_vec2 tine_rig_lock_turn(const tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame) {
    tine_vec3 way = tine_vec3_sub(frame->target, frame->feet);
    float level = hypotf(way.x, way.z);
    float yaw = atan2f(way.x, way.z) + rig->lock_angle * (1 - tine_smoothstep(arms_length, no_swing, level));
    float gap = tine_wrap_angle(yaw + sidestep(camera, rig, frame, yaw) - camera->yaw);
    return (tine_vec2){gap * tine_smoothstep(too_close, far_enough, level),
                       rig->rest_pitch - atan2f(way.y - rig->height, level + rig->distance)};
}

float tine_rig_lock_distance(const tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame) {
    tine_quat to_camera = tine_quat_inverse(tine_quat_from_angles(camera->pitch, camera->yaw, 0));
    tine_vec2 slopes = tine_rig_slopes(rig->field_of_view, frame);
    tine_vec3 pivot = tine_vec3_add(frame->feet, camera->lag.offset), points[] = {frame->feet, frame->target};
    pivot.y += rig->height;
    float distance = rig->distance;
    for (int32_t i = 0; i < TINE_LENGTH(points); i++) {
        tine_vec3 seen = tine_quat_rotate(to_camera, tine_vec3_sub(points[i], pivot));
        float depth = tine_max(fabsf(seen.x + rig->side) / slopes.x, fabsf(seen.y) / slopes.y) / framed_share;
        distance = tine_max(distance, depth - seen.z);
    }
    return tine_min(distance, rig->distance + rig->most_pull_back);
}

static float pitch_toward(tine_vec3 eye, float yaw, tine_vec3 point) {
    return atan2f(eye.y - point.y, (point.x - eye.x) * sinf(yaw) + (point.z - eye.z) * cosf(yaw));
}

// Rises as the arm is squeezed, and returns the pitch that looks between hero and target, or at least at the target.
static float climb_wall(tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame,
                        tine_vec3 *eye) {
    float arm = camera->reach[3] * camera->distance.value, squeeze = 1 - tine_smoothstep(no_room, room_enough, arm);
    float wanted = camera->locked * squeeze * rig->most_climb;
    tine_blend_to(&camera->climb, wanted, TINE_SPRING_SETTLING / rig->blend, frame->seconds);
    camera->climb.value = tine_max(camera->climb.value, camera->locked * tine_min(no_room - arm, rig->most_climb));
    camera->climb.value *= tine_rig_free_share(rig, frame, *eye, (tine_vec3){0, camera->climb.value, 0});
    if (camera->climb.value < TINE_RIG_SKIN)
        return camera->pitch;
    eye->y += camera->climb.value;
    float to_hero = pitch_toward(*eye, camera->yaw, chest_of(camera, frame));
    float half = camera->field_of_view.value * framed_share / 2;
    float to_target = pitch_toward(*eye, camera->yaw, frame->target);
    float between = tine_min(tine_min((to_hero + to_target) / 2, to_target + half), steepest);
    camera->tilt = camera->locked > 0 ? between - camera->pitch : camera->tilt;
    return tine_min(camera->pitch +
                        camera->tilt * tine_smoothstep(0, rig->most_climb / 2 + TINE_RIG_SKIN, camera->climb.value),
                    steepest);
}

// Eases toward the least turn that shows the target, but never leaves the hero out.
static float glance(const tine_rig_camera *camera, const tine_camera_rig *rig, float now, float to_hero,
                    float to_target, float slope, float seconds) {
    float half = atanf(slope * framed_share), wanted = tine_clamp(0, to_target - half, to_target + half);
    now = tine_damp(now, wanted * camera->locked, TINE_SPRING_SETTLING / rig->blend, seconds);
    return tine_lerp(now, tine_clamp(now, to_hero - half, to_hero + half), camera->locked);
}

tine_quat tine_rig_lock_view(tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame,
                             tine_vec3 *eye) {
    float pitch = climb_wall(camera, rig, frame, eye);
    tine_vec2 slopes = tine_rig_slopes(camera->field_of_view.value, frame), *turn = &camera->glance;
    tine_vec3 chest = chest_of(camera, frame);
    turn->x = glance(camera, rig, turn->x, angle_aside(*eye, camera->yaw, chest),
                     angle_aside(*eye, camera->yaw, frame->target), slopes.x, frame->seconds);
    float yaw = camera->yaw + turn->x;
    turn->y = glance(camera, rig, turn->y, pitch_toward(*eye, yaw, chest) - pitch,
                     tine_min(pitch_toward(*eye, yaw, frame->target), steepest) - pitch, slopes.y, frame->seconds);
    return tine_quat_from_angles(tine_min(pitch + turn->y, tine_max(pitch, steepest)), yaw, 0);
}
