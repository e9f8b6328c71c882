#include "lens.h"

#include "scene/staging.h"

static const float closest = 0.4f;
static const float most_pull = 0.85f;        // the share of the way to the focus that the closest view goes
static const tine_vec2 least_map = {16, 10}; // a smaller one is framed as this, which leaves room for gate and keep

static tine_vec3 middle_of(const framing *shot, const map *chart) {
    float width = (float)map_width(chart), depth = (float)chart->row_count;
    return (tine_vec3){(width - 1) / 2 + width * shot->aim.x, 0, (depth - 1) / 2 + depth * shot->aim.y};
}

static tine_vec3 target_of(tine_vec3 middle, const lens *it) {
    return tine_vec3_lerp(middle, (tine_vec3){it->shown_focus.x, 0, it->shown_focus.y}, it->zoom * most_pull);
}

static bool ground_under(const tine_frame *frame, tine_vec2 pixel, tine_vec3 *point) {
    tine_camera camera = tine_frame_camera(frame);
    return tine_ray_meets_height(tine_camera_ray(&camera, frame->viewport, pixel), 0, point);
}

// The ground that the fingers came down on stays under them, as far as the map's edges allow.
static void follow_fingers(lens *it, const tine_frame *frame) {
    tine_pointer fingers = tine_controls_pointer(frame->controls);
    tine_vec3 held, reached;
    if ((fingers.drag.x == 0 && fingers.drag.y == 0 && fingers.pinch == 0) || tine_ui_has_pointer(frame->ui) ||
        !ground_under(frame, (tine_vec2){fingers.position.x - fingers.drag.x, fingers.position.y - fingers.drag.y},
                      &held) ||
        !ground_under(frame, fingers.position, &reached))
        return;
    const map *chart = map_of(frame->world);
    tine_vec3 middle = middle_of(&staging_of(frame->data, chart)->play, chart), target = target_of(middle, it);
    float distance = tine_lerp(1, closest, it->zoom);
    it->zoom = it->wanted_zoom = tine_clamp((1 - distance * tine_exp(-fingers.pinch)) / (1 - closest), 0, 1);
    target = tine_vec3_add(held,
                           tine_vec3_scale(tine_vec3_sub(target, reached), tine_lerp(1, closest, it->zoom) / distance));
    tine_vec3 focus = tine_vec3_lerp(middle, target, 1 / tine_max(it->zoom * most_pull, 0.01f));
    it->focus = it->shown_focus = (tine_vec2){tine_clamp(focus.x, 0, (float)map_width(chart) - 1),
                                              tine_clamp(focus.z, 0, (float)chart->row_count - 1)};
}

void lens_steer(lens *it, tine_frame *frame, tine_vec2 pointed, bool follow) {
    const tine_controls *controls = frame->controls;
    follow_fingers(it, frame);
    float change = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        const char *action = sign > 0 ? "zoom_in" : "zoom_out";
        change += (float)sign * (0.2f * (float)tine_action_pressed(controls, 0, action) +
                                 frame->seconds * tine_action_value(controls, 0, action));
    }
    if (tine_ui_has_pointer(frame->ui) && !follow)
        change = 0;
    bool toggled = tine_action_pressed(controls, 0, "zoom");
    if (toggled && it->wanted_zoom < 0.5f) {
        it->wanted_zoom = 0.8f;
        it->focus = pointed;
    } else if (toggled) {
        it->wanted_zoom = it->yaw = it->pitch = 0;
    }
    // Zooming in heads for what is pointed at, the more so the further out it starts.
    float pull = follow ? 1 - tine_exp(-5 * frame->seconds) : change > 0 ? change / (it->wanted_zoom + change) : 0;
    it->focus = (tine_vec2){tine_lerp(it->focus.x, pointed.x, pull), tine_lerp(it->focus.y, pointed.y, pull)};
    it->wanted_zoom = tine_clamp(it->wanted_zoom + change, 0, 1);

    tine_vec2 turn = tine_controls_look(controls, 0);
    it->yaw = tine_clamp(it->yaw - turn.x * 0.4f, -0.7f, 0.7f);
    it->pitch = tine_clamp(it->pitch - turn.y * 0.3f, -0.35f, 0.5f);
}

// The framing of a map, as the player has zoomed and turned it.
static tine_camera framed(const framing *shot, const map *chart, float aspect, const lens *it) {
    float width = (float)map_width(chart), depth = (float)chart->row_count;
    float height =
        tine_max(tine_max(width, least_map.x) * shot->span.x / aspect, tine_max(depth, least_map.y) * shot->span.y);
    float whole = height / 2 / tanf(shot->field_of_view / 2);
    tine_vec3 target = target_of(middle_of(shot, chart), it);
    float yaw = shot->yaw + it->yaw + shot->drift * tine_sin(it->seconds * 0.11f);
    tine_quat turn = tine_quat_from_angles(0.14f * it->zoom - shot->pitch - it->pitch, yaw, 0);
    tine_vec3 back = tine_quat_rotate(turn, (tine_vec3){0, 0, whole * tine_lerp(1, closest, it->zoom)});
    tine_camera camera = tine_camera_look_at(tine_vec3_add(target, back), target);
    camera.field_of_view = shot->field_of_view;
    camera.near = 2;
    camera.far = 200;
    return camera;
}

void lens_apply(lens *it, tine_frame *frame) {
    const map *chart = map_of(frame->world);
    const staging *style = staging_of(frame->data, chart);
    float aspect = frame->viewport.x / frame->viewport.y;
    it->seconds += frame->seconds;
    if (frame->showing == TINE_SHOWING_TITLE) {
        frame->camera = framed(&style->title, chart, aspect, &(lens){.seconds = it->seconds});
        return;
    }
    it->zoom = tine_damp(it->zoom, it->wanted_zoom, 10, frame->seconds);
    it->shown_focus.x = tine_damp(it->shown_focus.x, it->focus.x, 10, frame->seconds);
    it->shown_focus.y = tine_damp(it->shown_focus.y, it->focus.y, 10, frame->seconds);
    frame->camera = framed(&style->play, chart, aspect, it);

    tine_outcome outcome = tine_outcome_of(frame->world);
    it->since_outcome = outcome == TINE_RUNNING ? 0 : it->since_outcome + frame->seconds;
    if (outcome == TINE_RUNNING)
        return;
    tine_vec3 door = tine_path_point(road_of(frame->world), INFINITY);
    tine_camera last =
        outcome == TINE_WON
            ? framed(&style->victory, chart, aspect, &(lens){.seconds = it->since_outcome})
            : framed(&style->play, chart, aspect, &(lens){1, .shown_focus = {door.x, door.z - 3}, .pitch = -0.15f});
    float share = tine_smoothstep(0, style->fall_time, it->since_outcome);
    frame->camera.position = tine_vec3_lerp(frame->camera.position, last.position, share);
    frame->camera.rotation = tine_quat_blend(frame->camera.rotation, last.rotation, share);
}

tine_camera lens_overview(const tine_data *data, const map *chart, float aspect) {
    return framed(&staging_of(data, chart)->overview, chart, aspect, &(lens){0});
}
