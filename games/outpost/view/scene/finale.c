// The ending: the crew come down at the station, under fireworks.
#include "../view.h"

static const float lingering = 4.5f; // seconds with the hero, to read how the last story ended
static const float firework_time = 0.55f, firework_spread = 70, ship_size = 1.3f;

float finale_seconds(const view *it) {
    int32_t ticks = on_title(it) ? 0 : expedition_of(it)->finale_ticks;
    return ((float)ticks + it->frame->blend) * tine_tick_seconds(it->frame->world) - lingering;
}

// It slows toward its end, and stays there behind the results.
static float progress(const view *it) {
    float length = tine_max(TINE_SETUP(it->frame->world, setup)->finale_seconds - lingering, 1);
    float left = 1 - tine_clamp(finale_seconds(it) / length, 0, 1);
    return 1 - left * left;
}

static tine_vec3 by_station(const view *it, tine_vec3 offset) {
    const site *home = TINE_DEF(it->frame->data, site, it->style.station);
    return home ? tine_vec3_add(site_position(it->frame->data, home), offset) : offset;
}

static tine_vec3 along_course(const view *it, course way) {
    return by_station(it, tine_vec3_lerp(way.from, way.to, progress(it)));
}

void stage_finale(view *it) {
    const ending *plan = &it->style.finale;
    stage_camera(it, along_course(it, plan->eye), along_course(it, plan->target), plan->field_of_view);
    tine_vec3 way = tine_flat_way(plan->craft.from, plan->craft.to);
    tine_transform place = tine_transform_at(along_course(it, plan->craft));
    place.position.y += 0.2f * sinf(tine_turned_by(it->clock, 1.1f));
    place.rotation = tine_quat_from_angles(0.2f * (1 - progress(it)), atan2f(way.x, way.z), 0);
    it->show.craft = (flight){place, .power = 1, .push = 1 - progress(it)};
}

static void set_off_fireworks(view *it) {
    static const tine_color tints[] = {
        {1, 0.45f, 0.08f, 1}, {0.1f, 0.9f, 1, 1}, {1, 0.25f, 0.6f, 1}, {1, 0.9f, 0.4f, 1}};
    int32_t due = (int32_t)(finale_seconds(it) / firework_time);
    if (due == it->show.fireworks)
        return;
    it->show.fireworks = due;
    tine_vec3 offset = {2 * tine_quirk(due, 1) - 1, 0.4f * tine_quirk(due, 2), tine_quirk(due, 3) - 0.5f};
    tine_effect_place place =
        tine_effect_at(tine_along(by_station(it, it->style.finale.fireworks_at), offset, firework_spread));
    place.tint = tints[due % TINE_LENGTH(tints)];
    tine_frame_flourish(it->frame, it->style.finale.firework, place);
}

void draw_finale(view *it) {
    const tine_frame *frame = it->frame;
    const ending *plan = &it->style.finale;
    if (finale_seconds(it) <= 0)
        return;
    tine_transform ship = {along_course(it, plan->ship), TINE_NO_ROTATION, {ship_size, ship_size, ship_size}};
    if (plan->ship_look.id)
        tine_draw_level(frame->list, frame->data, plan->ship_look, ship);
    if (progress(it) < 1)
        tine_frame_emit(frame, plan->exhaust, tine_effect_at(tine_raised(ship.position, 1)), frame->world_seconds);
    set_off_fireworks(it);
}
