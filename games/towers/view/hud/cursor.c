// The player's hand on the map: pointing, placing and selecting, by mouse, keys, pad or finger.
#include "parts.h"

static bool cell_under_pointer(const hud *it, float height, int32_t *x, int32_t *y) {
    const tine_frame *frame = it->frame;
    tine_camera camera = tine_frame_camera(frame);
    tine_vec3 point;
    if (!tine_ray_meets_height(
            tine_camera_ray(&camera, frame->viewport, tine_controls_pointer(frame->controls).position), height, &point))
        return false;
    *x = (int32_t)floorf(tine_clamp(point.x, -1, MAX_COLUMNS) + 0.5f);
    *y = (int32_t)floorf(tine_clamp(point.z, -1, MAX_ROWS) + 0.5f);
    const map *land = map_of(frame->world);
    return *x >= 0 && *x < map_width(land) && *y >= 0 && *y < land->row_count;
}

// With an empty hand, pointing at a tower's body means the tower, not the ground that it hides.
static void follow_pointer(hud *it) {
    int32_t x = 0, y = 0;
    bool on_map = false;
    for (int step = it->marks.placing.id ? 0 : 2; step >= 0; step--) {
        on_map = cell_under_pointer(it, 0.35f * (float)step, &x, &y);
        if (on_map && tine_alive(it->frame->world, tower_at(it->frame->world, x, y)))
            break;
    }
    it->marks.has_cursor = on_map && !tine_ui_has_pointer(it->frame->ui);
    if (it->marks.has_cursor) {
        it->marks.x = x;
        it->marks.y = y;
    }
}

static void move_cursor(hud *it) {
    const tine_controls *controls = it->frame->controls;
    int32_t right =
        tine_action_repeated(controls, 0, "cursor_right") - tine_action_repeated(controls, 0, "cursor_left");
    int32_t down = tine_action_repeated(controls, 0, "cursor_down") - tine_action_repeated(controls, 0, "cursor_up");
    tine_vec2 motion = tine_controls_pointer(controls).motion;
    if (right || down || tine_frame_on_pad(it->frame))
        it->steered = true;
    else if (motion.x != 0 || motion.y != 0 || tine_control_pressed(controls, TINE_MOUSE_LEFT))
        it->steered = false;
    if (!it->steered) {
        follow_pointer(it);
        return;
    }
    const map *land = map_of(it->frame->world);
    it->marks.has_cursor = true;
    it->marks.x = tine_clamp_int(it->marks.x + right, 0, map_width(land) - 1);
    it->marks.y = tine_clamp_int(it->marks.y + down, 0, land->row_count - 1);
    if ((right || down) && !it->marks.placing.id)
        it->marks.selected = tower_at(it->frame->world, it->marks.x, it->marks.y);
}

void pick_tower(hud *it, tine_ref kind) {
    it->marks.placing = kind;
    it->marks.selected = (tine_entity){0};
    it->since_picked = 0;
}

static void pick_by_keys(hud *it) {
    const tine_data *data = it->frame->data;
    int32_t count = tine_data_count(data, &tower_kind_type), held = -1;
    for (int32_t i = 0; i < count; i++)
        if (tine_data_at(data, &tower_kind_type, i).id == it->marks.placing.id)
            held = i;
    int32_t wanted = pressed(it, "next_tower")       ? held + 1
                     : pressed(it, "previous_tower") ? (held < 0 ? 0 : held) + count - 1
                                                     : -1;
    for (int32_t i = 0; i < count && i < TOWER_KEYS; i++)
        if (pressed(it, tine_say("tower_%d", i + 1).text))
            wanted = i;
    if (wanted >= 0) {
        pick_tower(it, tine_data_at(data, &tower_kind_type, wanted % count));
        tine_audio_play(it->frame->audio, tine_ui_theme(it->frame->ui)->move_cue);
    }
}

static void use_cell(hud *it) {
    tine_frame *frame = it->frame;
    marks *hand = &it->marks;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_entity standing = tower_at(frame->world, hand->x, hand->y);
    if (tine_alive(frame->world, standing) || !hand->placing.id) {
        if (!tine_same(standing, hand->selected))
            tine_audio_play(frame->audio, theme->move_cue);
        hand->placing = (tine_ref){0};
        hand->selected = standing;
    } else if (refusal_to_build(frame->world, hand->placing, hand->x, hand->y) == ALLOWED) {
        tine_frame_command(frame, (tine_command){ORDER_BUILD, hand->x, hand->y, .subject = hand->placing});
        hand->placing = (tine_ref){0};
    } else {
        tine_audio_play(frame->audio, theme->refuse_cue);
    }
}

// A finger cannot hover, so its first tap shows where the tower would stand, and a second one there builds it.
static void follow_finger(hud *it) {
    it->steered = false;
    if (!tine_controls_pointer(it->frame->controls).tapped)
        return;
    marks before = it->marks;
    follow_pointer(it);
    marks *hand = &it->marks;
    if (!hand->has_cursor) {
        if (!tine_ui_has_pointer(it->frame->ui))
            pick_tower(it, (tine_ref){0});
        return;
    }
    bool again = before.has_cursor && before.x == hand->x && before.y == hand->y;
    if (again || !hand->placing.id || tine_alive(it->frame->world, tower_at(it->frame->world, hand->x, hand->y)))
        use_cell(it);
}

void steer_cursor(hud *it) {
    tine_frame *frame = it->frame;
    marks *hand = &it->marks;
    it->since_picked += frame->seconds;
    it->was_selected = hand->selected;
    if (!frame->in_control || tine_ui_has_keys(frame->ui)) {
        hand->has_cursor = false;
        return;
    }
    pick_by_keys(it);
    if (by_finger(it)) {
        follow_finger(it);
    } else {
        move_cursor(it);
        if (pressed(it, "select") && hand->has_cursor)
            use_cell(it);
    }
    bool escaped = pressed(it, "pause") && !tine_frame_on_pad(frame);
    if ((pressed(it, "cancel") || escaped) && (hand->placing.id || tine_alive(frame->world, hand->selected))) {
        pick_tower(it, (tine_ref){0});
        tine_audio_play(frame->audio, tine_ui_theme(frame->ui)->back_cue);
        frame->back_taken = true;
    }
    hand->refused = hand->placing.id && refusal_to_build(frame->world, hand->placing, hand->x, hand->y) != ALLOWED;
    lens_steer(&it->lens, frame, (tine_vec2){(float)hand->x, (float)hand->y}, it->steered);
}

void show_cursor_tag(hud *it) {
    const tine_frame *frame = it->frame;
    const marks *hand = &it->marks;
    tine_camera camera = tine_frame_camera(frame);
    tine_vec2 pixel;
    bool awaits_tap = by_finger(it) && hand->placing.id;
    if (!hand->has_cursor || !(hand->refused || awaits_tap) ||
        !tine_camera_project(&camera, frame->viewport, (tine_vec3){(float)hand->x, 0, (float)hand->y + 0.6f}, &pixel))
        return;
    int32_t short_by = build_price(frame->world, hand->placing) - TINE_STATE_OF(frame->world, match)->money;
    tine_words too_dear = tine_say("Too dear: %d more gold", short_by);
    const char *reasons[] = {[ALLOWED] = "Tap again to build",
                             [ON_THE_ROAD] = "Not on the path",
                             [BLOCKED] = "No room here",
                             [TAKEN] = "Taken",
                             [TOO_DEAR] = too_dear.text};
    const char *reason = reasons[refusal_to_build(frame->world, hand->placing, hand->x, hand->y)];
    tine_text_style style = {17, .anchor = TINE_CENTER, .heading = true};
    tine_vec2 size = tine_measure_text(frame->ui, 400, reason, &style);
    float scale = tine_ui_scale(frame->ui);
    tine_rect tag = tine_rect_around((tine_vec2){pixel.x / scale, pixel.y / scale + 18}, size.x + 46, size.y + 14);
    tine_rect room = tine_rect_inset(paint_plate(it, tine_rect_keep_in(tag, tine_ui_screen(frame->ui))), 0, -2);
    if (hand->refused)
        tine_paint_image(frame->ui, tine_rect_cut_left(&room, 18), it->icons->cross, tine_ui_theme(frame->ui)->bad);
    tine_paint_text(frame->ui, room, reason, &style);
}
