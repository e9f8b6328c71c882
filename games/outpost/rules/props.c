// What the things of the stories do: the singing stones, a companion, and all that is carried off or switched on.
#include "systems.h"

static bool is_song_over(const tine_world *world) {
    TINE_EACH (world, prop, it, entity)
        if (it->note > TINE_STATE_OF(world, expedition)->song)
            return false;
    return true;
}

// A wrong stone only starts the song again, and the one that sang last may be rung twice.
static void ring(tine_world *world, tine_entity stone) {
    const prop *it = TINE_GET(world, stone, prop);
    if (!it || it->note == 0)
        return;
    int32_t *song = &TINE_STATE_OF(world, expedition)->song;
    bool over = is_song_over(world), in_tune = over || it->note == *song + 1 || it->note == *song || it->note == 1;
    if (!over)
        *song = in_tune ? it->note : 0;
    tine_set_flag(world, TINE_SETUP(world, setup)->song_flag, *song);
    TINE_EMIT(world, happening, in_tune ? STONE_SANG : SONG_BROKEN, stone, tine_position_of(world, stone), it->note);
}

void sing_stones(tine_world *world) {
    TINE_EACH_EVENT (world, tine_interact_event, use)
        if (use->deed == TINE_INTERACT_USED)
            ring(world, use->thing);
    TINE_EACH_EVENT (world, tine_shot_event, shot)
        if (tine_same(shot->shooter, TINE_STATE_OF(world, expedition)->craft))
            ring(world, shot->target);
}

void work_props(tine_world *world) {
    TINE_EACH (world, prop, it, entity) {
        if (it->wakes_by.id && tine_flag(world, it->wakes_by) > 0)
            tine_switch(world, entity, true);
        const tine_interactable *handle = TINE_GET(world, entity, tine_interactable);
        if (!handle || !handle->on)
            continue;
        if (it->circuit.id && !tine_circuit_is_live(world, it->circuit)) {
            tine_switch_circuit(world, it->circuit, true);
            TINE_EMIT(world, happening, POWER_RESTORED, entity, tine_position_of(world, entity), 0);
        }
        if (it->portable && handle->give_count == 0)
            tine_destroy(world, entity);
    }
}

// It has no body, so it is never in the way and never left behind.
void lead_companions(tine_world *world) {
    const tine_transform *craft = TINE_GET(world, TINE_STATE_OF(world, expedition)->craft, tine_transform);
    tine_vec3 hero = hero_position(world);
    TINE_EACH (world, companion, it, entity) {
        const tine_interactable *handle = TINE_GET(world, entity, tine_interactable);
        tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (!place || (handle && !handle->on))
            continue;
        if (is_aboard(world)) {
            place->position = tine_transform_point(craft, it->seat);
            place->rotation = craft->rotation;
            continue;
        }
        tine_vec3 way = tine_flat_way(place->position, hero);
        tine_vec3 heel = tine_along(hero, way, -tine_min(it->heel, tine_flat_distance(place->position, hero)));
        tine_vec3 step = tine_capped(tine_vec3_sub(heel, place->position), it->speed * tine_tick_seconds(world));
        place->position = tine_vec3_add(place->position, step);
        place->rotation = tine_quat_from_yaw(tine_atan2(way.x, way.z));
    }
}
