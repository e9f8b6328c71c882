// An edited level's colliders are made again wherever it stands.
#include "app/live/attendant.h"
#include "tine/level.h"
#include "tine/physics.h"
#include "world/storage.h"

#pragma weak tine_sync_physics // so that a game without physics need not link it

// One collider of each placing stays behind without its body, for what the game added to it, such as its room.
typedef struct placing {
    tine_ref level;
    tine_transform place;
    tine_entity sample;
} placing;

static bool is_stale(const tine_world *world, uint32_t slot, const tine_data *now) {
    tine_ref level = world->moulds[slot].ref;
    if (world->generations[slot] % 2 == 0 || !tine_data_is(world->data, &tine_level_type, level))
        return false;
    return tine_level_model(world->data, level)->asset.id != tine_level_model(now, level)->asset.id ||
           TINE_DEF(world->data, tine_level, level)->collider != TINE_DEF(now, tine_level, level)->collider;
}

bool tine_levels_were_edited(const tine_world *world, const tine_data *now) {
    for (uint32_t slot = 0; slot < world->slot_count; slot++)
        if (is_stale(world, slot, now))
            return true;
    return false;
}

// Where the level stands, if that node of it stands `at`.
static tine_transform place_of_level(const tine_model *model, int32_t node, const tine_transform *at) {
    tine_transform own = tine_level_place(model, node, tine_transform_at((tine_vec3){0}));
    const tine_transform undoing[] = {
        {.rotation = TINE_NO_ROTATION, .scale = {1 / own.scale.x, 1 / own.scale.y, 1 / own.scale.z}},
        {.rotation = {-own.rotation.x, -own.rotation.y, -own.rotation.z, own.rotation.w}, .scale = {1, 1, 1}},
        tine_transform_at(tine_vec3_scale(own.position, -1))};
    tine_affine place = tine_affine_from(at);
    for (int32_t i = 0; i < TINE_LENGTH(undoing); i++) {
        tine_affine step = tine_affine_from(&undoing[i]);
        place = tine_affine_mul(&place, &step);
    }
    return tine_affine_to_transform(&place);
}

static bool is_listed(const tine_buffer *lifted, const placing *it) {
    static const tine_vec3 corner = {1, 2, 3};
    const placing *others = TINE_ITEMS(lifted, placing);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(lifted, placing); i++)
        if (others[i].level.id == it->level.id && tine_vec3_distance(tine_transform_point(&others[i].place, corner),
                                                                     tine_transform_point(&it->place, corner)) < 0.05f)
            return true;
    return false;
}

tine_buffer tine_lift_levels(tine_world *world, const tine_data *now) {
    tine_buffer lifted = {0};
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        tine_entity entity = {slot, world->generations[slot]};
        tine_mould mould = world->moulds[slot];
        const tine_transform *at = TINE_GET(world, entity, tine_transform);
        if (!at || !is_stale(world, slot, now))
            continue;
        const tine_model *model = tine_level_model(world->data, mould.ref);
        if (mould.node >= (int32_t)model->nodes.count) { // from a save that is older than the level
            tine_destroy(world, entity);
            continue;
        }
        placing it = {mould.ref, place_of_level(model, mould.node, at), entity};
        if (is_listed(&lifted, &it)) {
            tine_destroy(world, entity);
        } else {
            tine_remove(world, entity, &tine_body_type);
            *TINE_PUSH(&lifted, placing) = it;
        }
    }
    return lifted;
}

static void dress_like(tine_world *world, tine_entity entity, tine_entity sample) {
    for (const tine_store *store = world->stores; store < world->stores + world->component_end; store++) {
        const void *part = tine_get(world, sample, store->type);
        if (part && !tine_get(world, entity, store->type))
            tine_add(world, entity, store->type, part);
    }
}

void tine_lay_levels(tine_world *world, const tine_buffer *lifted) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(lifted, placing); i++) {
        const placing *it = &TINE_ITEMS(lifted, placing)[i];
        const tine_entity *spawned = tine_spawn_level(world, it->level, it->place);
        for (uint32_t node = 0; node < tine_level_model(world->data, it->level)->nodes.count; node++) {
            if (spawned[node].generation && world->moulds[spawned[node].index].ref.id == it->level.id)
                dress_like(world, spawned[node], it->sample);
            else // the level's prefabs have their own lives by now
                tine_destroy(world, spawned[node]);
        }
        tine_destroy(world, it->sample);
    }
    if (lifted->size > 0 && tine_sync_physics) // or a mover would find no floor in the next tick
        tine_sync_physics(world);
}
