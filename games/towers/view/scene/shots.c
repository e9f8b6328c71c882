// Shots in flight.
#include "parts.h"

const tower_look *look_of_shot(const take *now, const tine_homing_shot *shot) {
    const tower *source = TINE_GET(now->world, shot->source, tower);
    if (source)
        return look_of_tower(now->data, source->kind);
    TINE_EACH_DEF (now->data, tower_kind, each, kind)
        if (each->shot.id == shot->kind.id)
            return look_of_tower(now->data, kind);
    return NULL;
}

// Spreads a frame's particles back along the way that it came, so that a fast shot leaves a line and not beads.
static void leave_trail(const take *now, tine_ref trail, const tine_transform *place, float speed) {
    enum { PIECES = 3 };
    tine_vec3 back = tine_quat_rotate(place->rotation, (tine_vec3){0, 0, -1});
    float seconds = now->frame->world_seconds / PIECES;
    for (int32_t i = 0; i < PIECES; i++) {
        tine_vec3 at =
            tine_vec3_add(place->position, tine_vec3_scale(back, tine_min(speed * seconds, 0.2f) * (float)i));
        tine_frame_emit(now->frame, trail, (tine_effect_place){at, back, 1, TINE_WHITE}, seconds);
    }
}

void draw_shots(take *now) {
    TINE_EACH (now->world, tine_homing_shot, shot, entity) {
        const tower_look *look = look_of_shot(now, shot);
        if (!look)
            continue;
        float flight = (float)TINE_DEF(now->data, tine_homing_shot_kind, shot->kind)->flight_ticks;
        float flown = tine_max((float)(tine_now(now->world) - shot->launch_tick - 2) + now->frame->blend, 0);
        // The rules fire from the middle of the tower; the picture starts at the muzzle and closes the gap in flight.
        tine_transform place = tine_frame_transform(now->frame, entity);
        place.position =
            tine_vec3_add(place.position, tine_vec3_scale(motion_at(now, shot->from)->to_muzzle, 1 - flown / flight));
        float tick = tine_tick_seconds(now->world);
        leave_trail(now, look->trail, &place, tine_vec3_distance(shot->from, shot->to) / (flight * tick));
        place.rotation = tine_quat_mul(place.rotation, tine_quat_from_angles(look->shot_tumble * flown * tick, 0, 0));
        place.scale = tine_vec3_scale(place.scale, look->shot_size);
        tine_draw_model(now->list, tine_data_model(now->data, look->shot), place);
        cast_light(now, &look->shot_light, place.position);
    }
}
