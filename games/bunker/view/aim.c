// From the mouse, a stick or the arrow keys to the point aimed at.
#include "view.h"

#include <tine/query.h>

static const float least_pointer_move = 3; // pixels: a knock on the desk does not take the aim from a stick
static const float crate_penalty = 2;      // so that an enemy in the same direction always wins

static tine_vec3 aim_by_pointer(const view *it) {
    const tine_frame *frame = it->frame;
    tine_camera camera = tine_frame_camera(frame);
    tine_ray ray = tine_camera_ray(&camera, frame->viewport, tine_controls_pointer(frame->controls).position);
    tine_vec3 point;
    if (!tine_ray_meets_height(ray, TINE_SETUP(frame->world, setup)->shot_height, &point))
        return (tine_vec3){0};
    return tine_vec3_sub(point, hero_position(frame->world));
}

// Turns toward the target that is nearest in angle and distance, among those that no wall hides.
static tine_vec3 assisted(const view *it, tine_vec3 wanted) {
    const tine_world *world = it->frame->world;
    const aiming *tuning = &it->style.aim;
    tine_vec3 eye = tine_raised(hero_position(world), TINE_SETUP(world, setup)->shot_height), best = wanted;
    float best_cost = INFINITY;
    TINE_EACH (world, tine_health, health, entity) {
        bool hostile = TINE_GET(world, entity, foe);
        if (!hostile && !TINE_GET(world, entity, tine_breakable))
            continue;
        tine_vec3 at = tine_position_of(world, entity), way = {at.x - eye.x, 0, at.z - eye.z};
        float reach = tine_vec3_length(way) / tuning->assist_range;
        float off = tine_acos(tine_clamp(tine_vec3_dot(tine_vec3_normalize(way), tine_vec3_normalize(wanted)), -1, 1)) /
                    tuning->assist_angle;
        float cost = off + reach + (hostile ? 0 : crate_penalty);
        if (reach > 1 || off > 1 || cost >= best_cost ||
            tine_is_sheltered(world, eye, tine_vec3_add(eye, way), entity, hero_of(it)))
            continue;
        best_cost = cost;
        best = tine_vec3_lerp(tine_vec3_scale(tine_vec3_normalize(wanted), tine_vec3_length(way)), way,
                              tuning->assist * tine_smoothstep(1, 0.5f, off));
    }
    return best;
}

static tine_vec3 aim_by_stick(view *it, tine_vec2 stick, bool firing) {
    const tine_world *world = it->frame->world;
    const aiming *tuning = &it->style.aim;
    aim_state *aim = &it->aim;
    if (stick.x != 0 || stick.y != 0) {
        aim->stick = stick;
        aim->hold = 1;
    } else if (firing) {
        tine_vec3 ahead =
            tine_quat_rotate(TINE_GET(world, hero_of(it), tine_transform)->rotation, (tine_vec3){0, 0, 1});
        aim->stick = aim->hold > 0 ? aim->stick : (tine_vec2){ahead.x, -ahead.z};
        aim->hold = 1;
    }
    tine_count_down(&aim->hold, tuning->hold, tine_tick_seconds(world));
    if (aim->hold <= 0)
        return (tine_vec3){0};
    tine_vec3 way = {aim->stick.x, 0, -aim->stick.y};
    float distance = tine_lerp(tuning->nearest, tuning->farthest, tine_vec3_length(way));
    return assisted(it, tine_vec3_scale(tine_vec3_normalize(way), distance));
}

void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    view *it = state;
    tine_vec2 stick = tine_controls_direction(frame->controls, player,
                                              (tine_directions){"aim_left", "aim_right", "aim_down", "aim_up"});
    tine_vec2 pointer = tine_controls_pointer(frame->controls).position;
    bool pointer_moved = hypotf(pointer.x - it->aim.pointer.x, pointer.y - it->aim.pointer.y) > least_pointer_move;
    if (pointer_moved)
        it->aim = (aim_state){.pointer = pointer};
    if (stick.x != 0 || stick.y != 0 ||
        (!pointer_moved && tine_controls_last_device(frame->controls, player) == TINE_DEVICE_PAD))
        it->aim.by_stick = true;
    tine_vec3 way = it->aim.by_stick ? aim_by_stick(it, stick, tine_held(input, FIRE)) : aim_by_pointer(it);
    input->look = (tine_vec2){way.x, -way.z};
}

void draw_aim(const view *it) {
    enum { DOTS = 7 };
    const tine_frame *frame = it->frame;
    if (!frame->in_control || !it->aim.by_stick)
        return;
    tine_vec3 from = tine_raised(drawn_hero(it), TINE_SETUP(frame->world, setup)->shot_height);
    tine_vec3 ahead = {sinf(it->show.hero.chest), 0, cosf(it->show.hero.chest)};
    float start = TINE_GET(frame->world, hero_of(it), tine_gun)->muzzle.z * 2, step = it->style.aim.line / DOTS;
    for (int32_t i = 0; i < DOTS; i++)
        tine_draw_line(frame->list, tine_along(from, ahead, start + step * (float)i),
                       tine_along(from, ahead, start + step * ((float)i + 0.55f)), 0.06f,
                       tine_color_fade(it->style.aim.color, 0.85f * (1 - (float)i / DOTS)));
}
