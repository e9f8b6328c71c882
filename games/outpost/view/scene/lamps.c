// The dark, its lamps, and the power coming back to them one by one.
#include "../view.h"

static const float lamp_sight = 70, stutter_time = 0.22f, warming_time = 0.5f, relay_shake = 0.12f;
static const float next_door = 13, past_door = 3;

bool is_relighting(const view *it) {
    return it->show.relays_closed < it->style.relay_count;
}

float mains_level(const view *it) {
    if (!tine_circuit_is_live(it->frame->world, it->style.mains))
        return 0;
    float last = it->style.relays[it->style.relay_count - 1];
    return tine_smoothstep(last - warming_time, last + warming_time, it->show.since_power);
}

static bool is_on_mains(const view *it, const tine_lamp *lamp) {
    return lamp->circuit.id && lamp->circuit.id == it->style.mains.id && !lamp->standby;
}

static int32_t relay_of(const view *it, tine_entity entity) {
    const tine_world *world = it->frame->world;
    float own = tine_vec3_distance(tine_position_of(world, entity), it->show.breaker);
    int32_t nearer = 0;
    TINE_EACH (world, tine_lamp, lamp, other)
        nearer += is_on_mains(it, lamp) && tine_vec3_distance(tine_position_of(world, other), it->show.breaker) < own;
    return tine_clamp_int(nearer + 1, 0, it->style.relay_count - 1); // the first is the breaker's own
}

float lamp_level(const view *it, tine_entity entity) {
    const tine_frame *frame = it->frame;
    bool steady = frame->settings->reduce_flashing;
    float level = tine_lamp_level(frame->world, entity, steady ? 0 : 1 + (float)fmod(it->clock, 3600));
    if (!is_on_mains(it, TINE_GET(frame->world, entity, tine_lamp)) || mains_level(it) >= 1)
        return level;
    float age = it->show.since_power - it->style.relays[relay_of(it, entity)];
    if (steady)
        return level * tine_smoothstep(0, warming_time, age);
    bool stutters = age > stutter_time / 3 && age < stutter_time;
    return age < 0 ? 0 : level * (stutters ? 0.25f : 1);
}

static void close_relays(view *it) {
    show *now = &it->show;
    now->since_power += it->frame->world_seconds;
    for (; now->relays_closed < it->style.relay_count && it->style.relays[now->relays_closed] <= now->since_power;
         now->relays_closed++) {
        play(it, it->style.sounds.light_on);
        tine_shake_add(&it->frame->shake, relay_shake);
    }
}

static int32_t room_at(const tine_world *world, tine_vec3 point) {
    TINE_EACH (world, tine_interior, interior, entity) {
        tine_vec3 gap = tine_vec3_sub(point, tine_position_of(world, entity));
        if (2 * fabsf(gap.x) < interior->size.x && 2 * fabsf(gap.z) < interior->size.z)
            return interior->room;
    }
    return 0;
}

// Each lamp in range costs every pixel, walls or not, so those that shut doors hide are left out.
static bool is_shut_away(const view *it, tine_vec3 lamp) {
    const tine_world *world = it->frame->world;
    if (distance_to(it, lamp) < next_door || mains_level(it) < 1 ||
        room_at(world, lamp) == room_at(world, it->frame->camera.position))
        return false;
    TINE_EACH (world, door, leaves, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        for (int32_t side = -1; side <= 1 && leaves->shut < 1; side += 2)
            if (room_at(world, tine_transform_point(place, (tine_vec3){0, 0, (float)side * past_door})) ==
                room_at(world, lamp))
                return false;
    }
    return true;
}

void draw_lamps(view *it) {
    const tine_frame *frame = it->frame;
    const tine_world *world = frame->world;
    close_relays(it);
    if (!building_near(it, lamp_sight))
        return;
    bool at_station = building_near(it, lamp_sight)->site.id == it->style.station.id;
    float gloom = tine_lerp(it->style.sky.gloom, it->style.sky.lit_gloom, at_station ? mains_level(it) : 0);
    TINE_EACH (world, tine_interior, interior, entity) {
        tine_interior seen = *interior;
        seen.daylight = tine_max(seen.daylight, gloom);
        if (distance_to(it, tine_position_of(world, entity)) < 3 * lamp_sight)
            tine_draw_interior(frame->list, &seen, *TINE_GET(world, entity, tine_transform));
    }
    TINE_EACH (world, tine_lamp, lamp, entity) {
        tine_transform place = *TINE_GET(world, entity, tine_transform);
        if (tine_same(entity, expedition_of(it)->hero) || distance_to(it, place.position) > lamp_sight / 1.5f ||
            (is_on_mains(it, lamp) && is_shut_away(it, place.position)))
            continue;
        tine_light light = tine_lamp_light(world, lamp, place);
        light.intensity *= lamp_level(it, entity);
        tine_draw_light(frame->list, &light);
    }
}
