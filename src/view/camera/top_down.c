#include "tine/follow_camera.h"

static const float usual_aspect = 16.0f / 9;

static const tine_field top_down_fields[] = {
    TINE_FIELD(tine_top_down, yaw, .initial = "180", .min = -360, .max = 360, .unit = TINE_DEGREES,
               .help = "Where it looks: at 180, up the screen is -Z and right is +X."),
    TINE_FIELD(tine_top_down, pitch, .initial = "60", .min = 20, .max = 90, .unit = TINE_DEGREES,
               .help = "How steeply it looks down."),
    TINE_FIELD(tine_top_down, field_of_view, .initial = "35", .min = 5, .max = 90, .unit = TINE_DEGREES,
               .help = "Vertical, at 16:9. A narrow one stands far off, and flattens the picture."),
    TINE_FIELD(tine_top_down, span, .initial = "14", .min = 1, .max = 500, .unit = "m",
               .help = "The picture's height at the hero, at 16:9."),
    TINE_FIELD(tine_top_down, height, .initial = "0.8", .min = -100, .max = 100, .unit = "m",
               .help = "Of the point that it looks at, above the hero's position."),
    TINE_FIELD(tine_top_down, lag, .initial = "0.12", .max = 5, .unit = "s", .help = "How far it trails the hero."),
    TINE_FIELD(tine_top_down, most_lag, .initial = "3", .max = 100, .unit = "m", .help = "The limit of that."),
    TINE_FIELD(tine_top_down, lead, .initial = "0.2", .max = 0.6,
               .help = "The share of the way to the point aimed at that it looks ahead by."),
    TINE_FIELD(tine_top_down, most_lead, .initial = "2", .max = 100, .unit = "m", .help = "The limit of that."),
    TINE_FIELD(tine_top_down, lead_rate, .initial = "5", .min = 0.1, .max = 100, .unit = "1/s",
               .help = "How quickly the lead follows the aim."),
};
const tine_type tine_top_down_type = TINE_TYPE(tine_top_down, TINE_DEFINITION, "top_down_cameras", top_down_fields);

static tine_vec3 wanted_lead(const tine_top_down *tuning, tine_vec3 aim) {
    tine_vec3 level = {aim.x, 0, aim.z};
    return tine_vec3_scale(tine_vec3_normalize(level),
                           tine_min(tine_vec3_length(level) * tuning->lead, tuning->most_lead));
}

tine_camera tine_top_down_camera_update(tine_top_down_camera *camera, const tine_top_down *tuning,
                                        const tine_top_down_frame *frame) {
    float share = camera->lag.started ? tine_damp(0, 1, tuning->lead_rate, frame->seconds) : 1;
    camera->lead = tine_vec3_lerp(camera->lead, wanted_lead(tuning, frame->aim), share);
    tine_vec3 focus =
        tine_vec3_add(camera->lead, tine_camera_lag_follow(&camera->lag, frame->world, frame->hero, tuning->lag,
                                                           tuning->most_lag, frame->seconds));
    focus.y += tuning->height;

    float slope = tanf(tuning->field_of_view / 2), distance = tuning->span / 2 / slope;
    float aspect = tine_max(frame->viewport.x, 1) / tine_max(frame->viewport.y, 1);
    tine_quat rotation = tine_quat_from_angles(tuning->pitch, tuning->yaw, 0);
    return (tine_camera){tine_vec3_add(focus, tine_quat_rotate(rotation, (tine_vec3){0, 0, -distance})), rotation,
                         2 * atanf(slope * sqrtf(usual_aspect / aspect)), distance / 20, distance * 8};
}

tine_vec3 tine_top_down_direction(const tine_top_down *tuning, tine_vec2 stick) {
    return tine_quat_rotate(tine_quat_from_angles(0, tuning->yaw, 0), (tine_vec3){-stick.x, 0, stick.y});
}
