#include "tine/chase_camera.h"

#include "tine/hover.h"

static const float settling = 7;          // time constants that leave under 1% of the way
static const float longest_handover = 20; // metres; beyond, it cuts
static const float over_sea = 0.5f;

static const tine_field chase_fields[] = {
    TINE_FIELD(tine_chase, rig, .type = &tine_camera_rig_type, .required = true, .help = "The camera at rest."),
    TINE_FIELD(tine_chase, full_speed, .initial = "40", .min = 0.1, .max = 500, .unit = "m/s",
               .help = "At which the next two are whole."),
    TINE_FIELD(tine_chase, widening, .initial = "14", .max = 40, .unit = TINE_DEGREES, .help = "Of the field of view."),
    TINE_FIELD(tine_chase, pull_back, .initial = "1", .min = -100, .max = 100, .unit = "m",
               .help = "Added to the distance."),
    TINE_FIELD(tine_chase, lean, .initial = "0.25", .max = 1, .help = "The share of the craft's roll that it takes."),
    TINE_FIELD(tine_chase, climb_look, .initial = "0.35", .max = 1, .help = "And of its angle of climb."),
    TINE_FIELD(tine_chase, rate, .initial = "3", .min = 0.1, .max = 100, .unit = "1/s",
               .help = "How quickly it leans and widens."),
    TINE_FIELD(tine_chase, far, .initial = "4000", .min = 1, .max = 1e6, .unit = "m",
               .help = "How far it sees, on foot too."),
};
const tine_type tine_chase_type = TINE_TYPE(tine_chase, TINE_DEFINITION, "chase_cameras", chase_fields);

// Boarding moves the hero by a few metres at once, which the camera makes up over the blend.
static tine_vec3 hand_over(tine_chase_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame) {
    bool changed = camera->last.started && !tine_same(camera->hero, frame->hero);
    tine_vec3 last =
        tine_camera_lag_follow(&camera->last, frame->world, frame->feet, changed ? 1e6f : 0, INFINITY, frame->seconds);
    if (changed) {
        camera->handover = tine_vec3_add(camera->handover, tine_vec3_sub(last, frame->feet));
        camera->levelling = rig->blend;
    }
    if (tine_vec3_length(camera->handover) > longest_handover)
        camera->handover = (tine_vec3){0};
    camera->hero = frame->hero;
    camera->handover = tine_vec3_scale(camera->handover, expf(-settling / rig->blend * frame->seconds));
    return tine_vec3_add(frame->feet, camera->handover);
}

tine_camera tine_chase_camera_update(tine_chase_camera *camera, const tine_data *data, const tine_chase *chase,
                                     const tine_chase_frame *frame) {
    tine_camera_rig rig = frame->on_foot ? *frame->on_foot : *TINE_DEF(data, tine_camera_rig, chase->rig);
    tine_rig_frame now = frame->rig;
    now.feet = hand_over(camera, &rig, &frame->rig);
    float rush = 0, roll = 0;
    if (!frame->on_foot) {
        float yaw = tine_yaw_of(frame->rotation), speed = hypotf(frame->velocity.x, frame->velocity.z);
        rush = tine_min(speed / chase->full_speed, 1);
        roll = chase->lean * tine_asin(tine_clamp(tine_quat_rotate(frame->rotation, (tine_vec3){1, 0, 0}).y, -1, 1));
        float climb = chase->climb_look * atan2f(frame->velocity.y, tine_max(speed, chase->full_speed));
        now.facing = (tine_vec3){sinf(yaw), tanf(climb), cosf(yaw)};
        now.guided = true;
        rig.field_of_view += chase->widening * camera->rush;
        rig.distance += chase->pull_back * camera->rush;
    } else if (camera->levelling > 0) {
        camera->rig.pitch = tine_damp(camera->rig.pitch, rig.rest_pitch, settling / rig.blend / 2, now.seconds);
    }
    camera->levelling = tine_max(camera->levelling - now.seconds, 0);
    camera->rush = tine_damp(camera->rush, rush, chase->rate, now.seconds);
    camera->roll = tine_damp(camera->roll, roll, chase->rate, now.seconds);

    tine_camera seen = tine_rig_camera_update(&camera->rig, &rig, &now);
    seen.rotation = tine_quat_mul(seen.rotation, tine_quat_about((tine_vec3){0, 0, 1}, camera->roll));
    seen.far = chase->far;
    if (!frame->on_foot && now.world && tine_world_lists(now.world, &tine_air_type))
        seen.position.y = tine_max(seen.position.y, tine_sea_level(now.world) + over_sea);
    return seen;
}
