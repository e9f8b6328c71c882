#include "lens.h"

#include "scene/staging.h"

static const float closest = 0.4f;
static const tine_vec2 least_map = {16, 10}; // a smaller one is framed as this, which leaves room for gate and keep

void lens_steer(lens *it, tine_frame *frame, tine_vec2 pointed, bool follow) {
    const tine_controls *controls = frame->controls;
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
    tine_vec3 middle = {(width - 1) / 2 + width * shot->aim.x, 0, (depth - 1) / 2 + depth * shot->aim.y};
    tine_vec3 target = tine_vec3_lerp(middle, (tine_vec3){it->shown_focus.x, 0, it->shown_focus.y}, it->zoom * 0.85f);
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
}

tine_camera lens_overview(const tine_data *data, const map *chart, float aspect) {
    return framed(&staging_of(data, chart)->overview, chart, aspect, &(lens){0});
}
