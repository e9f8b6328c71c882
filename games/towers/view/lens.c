#include "lens.h"

static const float field_of_view = 30 * TINE_DEGREE, usual_pitch = 50 * TINE_DEGREE, closest = 0.4f;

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
    // Zooming in heads for what is pointed at, the more so the further out it starts.
    float pull = follow ? 1 - tine_exp(-5 * frame->seconds) : change > 0 ? change / (it->wanted_zoom + change) : 0;
    it->focus = (tine_vec2){tine_lerp(it->focus.x, pointed.x, pull), tine_lerp(it->focus.y, pointed.y, pull)};
    it->wanted_zoom = tine_clamp(it->wanted_zoom + change, 0, 1);

    tine_vec2 turn = tine_controls_look(controls, 0);
    it->yaw = tine_clamp(it->yaw - turn.x * 0.4f, -0.7f, 0.7f);
    it->pitch = tine_clamp(it->pitch - turn.y * 0.3f, -0.35f, 0.5f);
}

static tine_camera orbit(tine_vec3 target, float yaw, float pitch, float distance) {
    tine_vec3 back = tine_quat_rotate(tine_quat_from_angles(-pitch, yaw, 0), (tine_vec3){0, 0, distance});
    tine_camera camera = tine_camera_look_at(tine_vec3_add(target, back), target);
    camera.field_of_view = field_of_view;
    camera.near = 2;
    camera.far = 200;
    return camera;
}

void lens_apply(lens *it, tine_frame *frame) {
    const map *land = map_of(frame->world);
    float width = (float)map_width(land), depth = (float)land->row_count;
    float aspect = frame->viewport.x / frame->viewport.y,
          spread = tine_sin(field_of_view / 2) / tine_cos(field_of_view / 2);
    float whole = tine_max(width * 0.57f / aspect, depth * 0.535f) / spread;
    tine_vec3 middle = {(width - 1) / 2, 0, (depth - 1) / 2};
    it->seconds += frame->seconds;
    if (frame->showing == TINE_SHOWING_TITLE) {
        // Low and close, drifting, with the island to the right of the menu.
        middle.x -= width * 0.1f;
        frame->camera = orbit(middle, -0.3f + 0.14f * tine_sin(it->seconds * 0.11f), 33 * TINE_DEGREE, whole * 0.98f);
        return;
    }
    it->zoom = tine_damp(it->zoom, it->wanted_zoom, 10, frame->seconds);
    it->shown_focus.x = tine_damp(it->shown_focus.x, it->focus.x, 10, frame->seconds);
    it->shown_focus.y = tine_damp(it->shown_focus.y, it->focus.y, 10, frame->seconds);
    middle.z += depth * 0.075f; // the build bar is higher than the top one
    tine_vec3 target = tine_vec3_lerp(middle, (tine_vec3){it->shown_focus.x, 0, it->shown_focus.y}, it->zoom * 0.85f);
    frame->camera =
        orbit(target, it->yaw, usual_pitch + it->pitch - 0.14f * it->zoom, whole * tine_lerp(1, closest, it->zoom));
}

tine_camera lens_overview(const map *chart, float aspect) {
    float width = (float)map_width(chart), depth = (float)chart->row_count;
    float distance = tine_max(width * 0.62f / aspect, depth * 0.5f) / tanf(field_of_view / 2);
    return orbit((tine_vec3){(width - 1) / 2, 0, (depth - 1) / 2}, 0, usual_pitch, distance);
}
