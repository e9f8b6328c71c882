#include <stdio.h>

#include "extremes.h"
#include "tine/mover.h"
#include "tine/save.h"
#include "world/storage.h"

enum { TICKS = 24, MOST_SORTS = 256 };

static tine_world *changed;

static void save_load_and_play(void) {
    tine_buffer save = {0};
    tine_world_write(changed, &save);
    tine_world *loaded = tine_world_read_inner(changed, save.bytes, save.size, NULL);
    if (!loaded)
        refuse();
    play_ticks(loaded, TICKS);
}

static uint64_t key_of_components(const tine_world *world, tine_entity entity) {
    uint64_t key = 0;
    for (const tine_store *store = world->stores; store < world->stores + world->component_end; store++)
        key = tine_get(world, entity, store->type) ? key_of(store->type->name, key) : key;
    return key;
}

static float distance_from_hero(const tine_world *world, tine_entity entity) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    tine_rows movers =
        tine_world_lists(world, &tine_mover_type) ? tine_rows_of(world, &tine_mover_type) : (tine_rows){0};
    return place && movers.count > 0
               ? tine_vec3_distance(place->position, TINE_GET(world, movers.entities[0], tine_transform)->position)
               : 0;
}

// For each set of components, the entity that is nearest to the action.
static int32_t pick_one_of_each_sort(const tine_world *world, tine_entity picked[MOST_SORTS]) {
    uint64_t keys[MOST_SORTS];
    int32_t count = 0;
    for (uint32_t slot = 0; slot < world->slot_count && count < MOST_SORTS; slot++) {
        tine_entity entity = {slot, world->generations[slot]};
        if (!tine_alive(world, entity))
            continue;
        keys[count] = key_of_components(world, entity);
        int32_t sort = 0;
        while (keys[sort] != keys[count])
            sort++;
        if (sort == count || distance_from_hero(world, entity) < distance_from_hero(world, picked[sort]))
            picked[sort] = entity;
        count += sort == count;
    }
    return count;
}

static void try_entity(const subject *it, tine_entity entity, const char *save) {
    uint64_t sort = key_of_components(changed, entity);
    bool first = is_new(sort);
    tine_ref mould = changed->moulds[entity.index].ref;
    char name[160], label[256];
    snprintf(name, sizeof name, "%s: %s %u", save, mould.id ? tine_data_name(it->data, mould.id) : "entity",
             entity.index);
    if (first)
        TRY(it, tine_destroy(changed, entity), "%s is destroyed", name);
    for (const tine_store *store = changed->stores; store < changed->stores + changed->component_end; store++) {
        const tine_type *type = store->type;
        void *value = tine_get(changed, entity, type);
        if (first && value)
            TRY(it, tine_remove(changed, entity, type), "%s loses its %s", name, type->name);
        else if (first)
            TRY(it, tine_add(changed, entity, type, store->count ? store->items : NULL), "%s gains a %s", name,
                type->name);
        snprintf(label, sizeof label, "%s %s", name, type->name);
        if (value)
            try_fields(it, type, value, label, key_of(type->name, type == &tine_transform_type ? sort : 0));
    }
}

void try_world(tine_world *world, const char *label) {
    tine_entity entities[MOST_SORTS];
    const subject it = {world->data, false, entities, pick_one_of_each_sort(world, entities), save_load_and_play};
    changed = world;
    for (int32_t i = 0; i < it.entity_count; i++)
        try_entity(&it, entities[i], label);
    for (const tine_store *store = world->stores + world->component_end; store < world->stores + world->state_end;
         store++) {
        char name[256];
        snprintf(name, sizeof name, "%s: %s", label, store->type->name);
        try_fields(&it, store->type, store->items, name, key_of(name, 0));
    }
}
