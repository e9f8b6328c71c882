#include "view/camera/rig.h"

#include "tine/flat.h"
#include "tine/query.h"

static const float usual_near = 0.1f, far = 500;
static const float most_lag = 1.5f;
static const float core_height = 0.5f; // a point that is inside the hero, even crouched or rolling
static const float rising_clearance = 0.2f;
static const float hero_radius = 0.55f, head_room = 0.35f;
static const float guided_share = 1.0f / 3; // of the rate of turning: a bot twitches

void tine_blend_to(tine_blended *it, float goal, float stiffness, float seconds) {
    float gap = it->value - goal, push = it->speed + stiffness * gap, kept = expf(-stiffness * seconds);
    it->value = goal + (gap + push * seconds) * kept;
    it->speed = (it->speed - stiffness * push * seconds) * kept;
}

static void blend_to_rig(tine_rig_camera *camera, const tine_camera_rig *rig, float distance, float seconds) {
    float stiffness = TINE_SPRING_SETTLING / rig->blend;
    tine_blend_to(&camera->height, rig->height, stiffness, seconds);
    tine_blend_to(&camera->side, rig->side, stiffness, seconds);
    tine_blend_to(&camera->distance, distance, stiffness, seconds);
    tine_blend_to(&camera->field_of_view, rig->field_of_view, stiffness, seconds);
    tine_blend_to(&camera->min_pitch, rig->min_pitch, stiffness, seconds);
    tine_blend_to(&camera->max_pitch, rig->max_pitch, stiffness, seconds);
    tine_blend_to(&camera->delay, rig->lag, stiffness, seconds);
    tine_blend_to(&camera->slant, rig->locks_on, stiffness, seconds);
}

static void turn_toward(tine_rig_camera *camera, const tine_camera_rig *rig, float yaw_gap, float pitch, float share,
                        float seconds) {
    float most = rig->most_turn * seconds, rate = rig->turn_rate * share;
    camera->yaw += tine_clamp(tine_damp(0, yaw_gap, rate, seconds), -most, most);
    camera->pitch += tine_clamp(tine_damp(0, pitch - camera->pitch, rate, seconds), -most, most);
}

static void turn(tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame, bool locks) {
    camera->locked = locks ? tine_damp(camera->locked, 1, TINE_SPRING_SETTLING / rig->blend, frame->seconds) : 0;
    tine_vec3 way = frame->facing;
    if (locks) {
        tine_vec2 wanted = tine_rig_lock_turn(camera, rig, frame);
        turn_toward(camera, rig, wanted.x, wanted.y, camera->locked, frame->seconds);
    } else if (frame->guided) {
        float level = hypotf(way.x, way.z);
        turn_toward(camera, rig, level > 0 ? tine_wrap_angle(atan2f(way.x, way.z) - camera->yaw) : 0,
                    rig->rest_pitch - atan2f(way.y, level), guided_share, frame->seconds);
    } else {
        camera->yaw -= frame->look.x * rig->look_speed;
        camera->pitch -= frame->look.y * rig->look_speed;
    }
}

tine_vec2 tine_rig_slopes(float field_of_view, const tine_rig_frame *frame) {
    float up = tanf(field_of_view * (frame->widening > 0 ? frame->widening : 1) / 2);
    return (tine_vec2){up * tine_max(frame->viewport.x, 1) / tine_max(frame->viewport.y, 1), up};
}

// A hero against a wall leaves no room for a ball as wide as himself to rise in.
static float least_clearance(const tine_camera_rig *rig) {
    return tine_min(rig->clearance, rising_clearance);
}

float tine_rig_free_share(const tine_camera_rig *rig, const tine_rig_frame *frame, tine_vec3 from, tine_vec3 leg) {
    float length = tine_vec3_length(leg);
    if (length < 1e-5f || !frame->world || !tine_world_lists(frame->world, &tine_physics_type))
        return 1;
    uint32_t walls = TINE_LAYER_BIT(TINE_LAYER_SCENERY) | (rig->stopped_by_props ? TINE_LAYER_BIT(TINE_LAYER_PROP) : 0);
    tine_shape ball = tine_sphere_shape(leg.x == 0 && leg.z == 0 ? least_clearance(rig) : rig->clearance);
    tine_contact hit;
    if (!tine_cast_shape(frame->world, &ball, (tine_pose){from, TINE_NO_ROTATION},
                         tine_along(from, leg, 1 + TINE_RIG_SKIN / length),
                         (tine_filter){~walls, .skip = {frame->hero}}, &hit))
        return 1;
    return tine_clamp((hit.distance - TINE_RIG_SKIN) / length, 0, 1);
}

// Up from inside the hero, over to the lagging pivot, out to the side, then back: each leg starts where the last was
// free to end. A lock goes aside and back in one, so that a wall does not leave it beside the hero, looking past.
static tine_vec3 reach_out(tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame,
                           tine_vec3 pivot, tine_quat rotation) {
    tine_vec3 eye = {frame->feet.x, frame->feet.y + tine_max(core_height, rig->clearance + TINE_RIG_SKIN),
                     frame->feet.z};
    float slant = camera->slant.value * camera->side.value;
    tine_vec3 legs[] = {{0, pivot.y - eye.y, 0},
                        {pivot.x - eye.x, 0, pivot.z - eye.z},
                        tine_quat_rotate(rotation, (tine_vec3){slant - camera->side.value, 0, 0}),
                        tine_quat_rotate(rotation, (tine_vec3){-slant, 0, -tine_max(camera->distance.value, 0)})};
    for (int32_t i = 0; i < TINE_LENGTH(legs); i++) {
        float free = tine_rig_free_share(rig, frame, eye, legs[i]);
        camera->reach[i] = tine_min(free, tine_damp(camera->reach[i], free, rig->ease_out, frame->seconds));
        eye = tine_along(eye, legs[i], camera->reach[i]);
    }
    return eye;
}

static void start(tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame, bool locks) {
    tine_vec3 way = locks ? tine_vec3_sub(frame->target, frame->feet) : frame->facing;
    *camera = (tine_rig_camera){.yaw = atan2f(way.x, way.z), .pitch = rig->rest_pitch, .reach = {1, 1, 1, 1}};
    blend_to_rig(camera, rig, rig->distance, 100 * rig->blend);
}

tine_camera tine_rig_camera_update(tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame) {
    bool locks = rig->locks_on && frame->has_target;
    if (!camera->lag.started)
        start(camera, rig, frame, locks);
    turn(camera, rig, frame, locks);
    blend_to_rig(camera, rig, locks ? tine_rig_lock_distance(camera, rig, frame) : rig->distance, frame->seconds);
    camera->yaw = tine_wrap_angle(camera->yaw);
    camera->pitch = tine_clamp(camera->pitch, camera->min_pitch.value, camera->max_pitch.value);

    tine_vec3 pivot =
        tine_camera_lag_follow(&camera->lag, frame->world, frame->feet, camera->delay.value, most_lag, frame->seconds);
    pivot = tine_vec3_add(pivot, frame->head);
    pivot.y += camera->height.value;
    tine_quat rotation = tine_quat_from_angles(camera->pitch, camera->yaw, 0);
    tine_vec3 eye = reach_out(camera, rig, frame, pivot, rotation);
    rotation = tine_rig_lock_view(camera, rig, frame, &eye);
    tine_vec3 off = tine_vec3_sub(eye, frame->feet);
    camera->inside_hero = hypotf(off.x, off.z) < hero_radius && off.y < camera->height.value + head_room;

    // A wide picture has its corners far out, so the near plane comes closer until they are inside the ball.
    tine_vec2 slopes = tine_rig_slopes(camera->field_of_view.value, frame);
    float near = tine_min(usual_near, (least_clearance(rig) - TINE_RIG_SKIN) / hypotf(1, hypotf(slopes.x, slopes.y)));
    return (tine_camera){eye, rotation, camera->field_of_view.value, near, far};
}
