// The camera: it keeps to the room, stands back from a fight, and comes close at the end.
#include "view.h"

static float wanted_span(const view *it) {
    const framing *shot = &it->style.framing;
    if (it->show.outcome != TINE_RUNNING)
        return shot->ending;
    return it->show.boss.generation ? shot->boss : it->show.tension > 0 ? 1 : shot->calm;
}

// Toward a boss, or the middle of the room, so that a wall at the hero's back does not give half of the picture to the
// next one.
static tine_vec3 wanted_drift(const view *it) {
    const framing *shot = &it->style.framing;
    if (it->show.outcome != TINE_RUNNING)
        return (tine_vec3){0};
    tine_vec3 hero = drawn_hero(it);
    if (TINE_GET(it->frame->world, it->show.boss, tine_transform)) {
        tine_vec3 boss = tine_frame_position(it->frame, it->show.boss);
        return tine_vec3_scale(tine_flat_way(hero, boss),
                               tine_min(tine_flat_distance(hero, boss) / 2, shot->toward_boss));
    }
    float share = it->show.tension > 0 ? shot->centring : shot->calm_centring;
    return (tine_vec3){-hero.x * share, 0, -hero.z * share};
}

void place_camera(view *it) {
    tine_frame *frame = it->frame;
    show *now = &it->show;
    bool title = frame->showing == TINE_SHOWING_TITLE;
    float share = now->zoom > 0 ? tine_damp(0, 1, it->style.framing.rate, frame->world_seconds) : 1;
    now->zoom = tine_lerp(now->zoom, wanted_span(it), share);
    now->drift = tine_vec3_lerp(now->drift, wanted_drift(it), share);

    tine_top_down tuning = title ? it->style.title_camera : it->style.camera;
    tuning.span *= title ? 1 : now->zoom;
    tine_vec3 aside = title ? tine_top_down_direction(&tuning, (tine_vec2){-it->style.title_offset, 0}) : now->drift;
    tine_vec3 aim = tine_vec3_sub(TINE_GET(frame->world, hero_of(it), tine_gun)->aim, hero_position(frame->world));
    tine_top_down_frame subject = {frame->world, tine_vec3_add(drawn_hero(it), aside),
                                   now->outcome == TINE_RUNNING ? aim : (tine_vec3){0}, frame->viewport,
                                   frame->world_seconds};
    frame->camera = tine_top_down_camera_update(&now->camera, &tuning, &subject);
    frame->listener_ahead = tuning.span / 2 / tanf(tuning.field_of_view / 2) - it->style.listener_height;
}

void pace_play(view *it) {
    const framing *shot = &it->style.framing;
    tine_count_down(&it->show.slowness, shot->slow_time, it->frame->seconds);
    if (it->frame->showing == TINE_SHOWING_PLAY)
        it->frame->speed = tine_lerp(1, shot->slow_speed, tine_smoothstep(0, 0.5f, it->show.slowness));
}
