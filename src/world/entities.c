// Entities, components and events, and the queue that keeps structural changes out of running loops.
#include "world/storage.h"

#include <string.h>

// Marks in row_of while a system runs: the rest is the index of the change that adds it; its removal still stands.
static const uint32_t waiting_mark = 1u << 31, leaving_mark = 1u << 30;

typedef struct change {
    enum { ADD, REMOVE, DESTROY } action;
    tine_entity entity;
    tine_store *store;
    void *value;
} change;

static uint32_t grown(uint32_t capacity, uint32_t needed) {
    capacity = capacity < 8 ? 16 : capacity * 2;
    return capacity > needed ? capacity : needed;
}

void tine_world_reserve_slots(tine_world *world, uint32_t count) {
    if (count <= world->slot_capacity)
        return;
    world->slot_capacity = grown(world->slot_capacity, count);
    size_t size = world->slot_capacity * sizeof(uint32_t);
    world->generations = tine_resize(world->generations, size);
    world->free_slots = tine_resize(world->free_slots, size);
    world->moulds = tine_resize(world->moulds, world->slot_capacity * sizeof *world->moulds);
    for (int32_t i = 0; i < world->component_end; i++)
        world->stores[i].row_of = tine_resize(world->stores[i].row_of, size);
}

void tine_store_reserve(tine_store *store, int32_t count) {
    if (count <= store->capacity)
        return;
    store->capacity = (int32_t)grown((uint32_t)store->capacity, (uint32_t)count);
    store->items = tine_resize(store->items, (size_t)store->capacity * store->type->size);
    store->entities = tine_resize(store->entities, (size_t)store->capacity * sizeof(tine_entity));
}

const void *tine_store_defaults(tine_store *store) {
    if (!store->defaults) {
        store->defaults = tine_alloc(store->type->size);
        tine_value_init(store->type, store->defaults);
    }
    return store->defaults;
}

static tine_store *listed_store(const tine_world *world, const tine_type *type) {
    tine_store *store = tine_world_store(world, type);
    TINE_ASSERT(store, "'%s' is not among the types of the rules of %s", type->name, world->rules->name);
    return store;
}

tine_rows tine_rows_of(const tine_world *world, const tine_type *type) {
    const tine_store *store = listed_store(world, type);
    return (tine_rows){store->items, store->entities, store->count};
}

bool tine_alive(const tine_world *world, tine_entity entity) {
    return entity.index < world->slot_count && world->generations[entity.index] == entity.generation &&
           entity.generation % 2 == 1;
}

tine_entity tine_spawn(tine_world *world) {
    uint32_t index = world->slot_count;
    if (world->free_count > 0) {
        index = world->free_slots[--world->free_count];
    } else {
        TINE_ASSERT(index < TINE_MAX_ENTITIES, "a world holds at most %d entities", TINE_MAX_ENTITIES);
        tine_world_reserve_slots(world, ++world->slot_count);
        world->generations[index] = 0;
        for (int32_t i = 0; i < world->component_end; i++)
            world->stores[i].row_of[index] = 0;
    }
    world->moulds[index] = (tine_mould){0};
    return (tine_entity){index, ++world->generations[index]};
}

static bool needs_a_transform(const tine_prefab *prefab) {
    for (int32_t i = 0; i < prefab->part_count; i++)
        for (const tine_type *const *need = prefab->parts[i].type->needs; need && *need; need++)
            if (*need == &tine_transform_type)
                return true;
    return false;
}

tine_entity tine_spawn_prefab(tine_world *world, tine_ref prefab) {
    const tine_prefab *whole = TINE_LOOK_UP(world, tine_prefab, prefab);
    TINE_ASSERT(whole, "tine_spawn_prefab: the prefab is null");
    tine_entity entity = tine_spawn(world);
    world->moulds[entity.index].ref = prefab;
    for (int32_t i = 0; i < whole->part_count; i++)
        tine_add(world, entity, whole->parts[i].type, whole->parts[i].value);
    if (!tine_prefab_part(whole, &tine_transform_type) && needs_a_transform(whole))
        TINE_ADD(world, entity, tine_transform);
    return entity;
}

tine_entity tine_spawn_placed(tine_world *world, tine_ref prefab, tine_transform place) {
    tine_entity entity = tine_spawn_prefab(world, prefab);
    tine_transform *own = TINE_GET(world, entity, tine_transform);
    if (own)
        *own = (tine_transform){place.position, place.rotation, own->scale};
    return entity;
}

tine_vec3 tine_position_of(const tine_world *world, tine_entity entity) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(place, "tine_position_of: the entity is dead, or has no transform");
    return place->position;
}

static inline void *component_in(const tine_world *world, const tine_store *store, tine_entity entity) {
    uint32_t row = store->row_of[entity.index] & ~leaving_mark;
    if (row & waiting_mark)
        return TINE_ITEMS(&world->changes, change)[row & ~waiting_mark].value;
    return row ? tine_store_item(store, (int32_t)row - 1) : NULL;
}

void *tine_get(const tine_world *world, tine_entity entity, const tine_type *type) {
    TINE_ASSERT(type->role == TINE_COMPONENT, "tine_get: '%s' is not a component", type->name);
    const tine_store *store = tine_world_store(world, type);
    return store && tine_alive(world, entity) ? component_in(world, store, entity) : NULL;
}

static void set_row(tine_store *store, tine_entity entity, uint32_t row) {
    store->row_of[entity.index] = (store->row_of[entity.index] & leaving_mark) | row;
}

static void *append_row(tine_store *store, tine_entity entity, const void *value) {
    tine_store_reserve(store, store->count + 1);
    store->entities[store->count++] = entity;
    set_row(store, entity, (uint32_t)store->count);
    return memcpy(tine_store_item(store, store->count - 1), value, store->type->size);
}

static void remove_row(tine_store *store, tine_entity entity) {
    uint32_t row = store->row_of[entity.index] & ~leaving_mark;
    store->row_of[entity.index] = 0;
    if (!row || row & waiting_mark)
        return;
    tine_entity last = store->entities[--store->count];
    if (last.index == entity.index)
        return;
    store->entities[row - 1] = last;
    memcpy(tine_store_item(store, (int32_t)row - 1), tine_store_item(store, store->count), store->type->size);
    set_row(store, last, row);
}

static void apply(tine_world *world, const change *it) {
    if (!tine_alive(world, it->entity))
        return;
    if (it->action == ADD) {
        append_row(it->store, it->entity, it->value);
    } else if (it->action == REMOVE) {
        if (it->store->row_of[it->entity.index] & leaving_mark)
            remove_row(it->store, it->entity);
    } else {
        for (int32_t i = 0; i < world->component_end; i++)
            remove_row(&world->stores[i], it->entity);
        // A slot whose generations are used up is retired, so that no old handle matches again.
        if (++world->generations[it->entity.index] != 0)
            world->free_slots[world->free_count++] = it->entity.index;
    }
}

void tine_world_apply_changes(tine_world *world) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&world->changes, change); i++)
        apply(world, &TINE_ITEMS(&world->changes, change)[i]);
    world->changes.size = 0;
}

static void submit(tine_world *world, change it) {
    if (world->in_system)
        tine_buffer_append(&world->changes, &it, sizeof it);
    else
        apply(world, &it);
}

void *tine_add(tine_world *world, tine_entity entity, const tine_type *type, const void *value) {
    TINE_ASSERT(type->role == TINE_COMPONENT, "tine_add: '%s' is not a component", type->name);
    TINE_ASSERT(tine_alive(world, entity), "tine_add: adding '%s' to an entity that is dead or null", type->name);
    tine_store *store = listed_store(world, type);
    value = value ? value : tine_store_defaults(store);
    void *present = component_in(world, store, entity);
    if (present) {
        store->row_of[entity.index] &= ~leaving_mark;
        return memmove(present, value, type->size);
    }
    // Copied first in any case, since `value` may lie in the store, which growing moves.
    void *waiting = tine_arena_push(&world->scratch, value, type->size);
    if (!world->in_system)
        return append_row(store, entity, waiting);
    store->row_of[entity.index] = waiting_mark | (uint32_t)TINE_ITEM_COUNT(&world->changes, change);
    submit(world, (change){ADD, entity, store, waiting});
    return waiting;
}

void tine_remove(tine_world *world, tine_entity entity, const tine_type *type) {
    if (!tine_get(world, entity, type))
        return;
    tine_store *store = listed_store(world, type);
    store->row_of[entity.index] |= leaving_mark;
    submit(world, (change){REMOVE, entity, store, NULL});
}

void tine_destroy(tine_world *world, tine_entity entity) {
    submit(world, (change){DESTROY, entity, NULL, NULL});
}

void tine_emit(tine_world *world, const tine_type *type, const void *event) {
    TINE_ASSERT(type->role == TINE_EVENT, "tine_emit: '%s' is not an event", type->name);
    tine_store *store = listed_store(world, type);
    if (store->count == store->capacity) {
        // The old array stays in the arena, so a loop over it survives.
        store->capacity = store->capacity ? store->capacity * 2 : 4;
        void *larger = tine_arena_push(&world->scratch, NULL, (size_t)store->capacity * type->size);
        store->items = store->count ? memcpy(larger, store->items, (size_t)store->count * type->size) : larger;
    }
    memcpy(tine_store_item(store, store->count++), event, type->size);
}

// Field by field over all the values, so that a type with no points costs one look at its table.
static void shift_values(const tine_type *type, char *values, int32_t count, size_t stride, tine_vec3 offset) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        bool nested = field->storage == TINE_KIND_STRUCT;
        TINE_ASSERT(!field->in_world || field->storage == TINE_KIND_VEC3, "%s.%s is in_world, but is no tine_vec3",
                    type->name, field->name);
        if (nested && !field->capacity) {
            shift_values(field->type, values + field->offset, count, stride, offset);
            continue;
        }
        for (int32_t row = 0; row < count && (nested || field->in_world); row++) {
            char *value = values + (size_t)row * stride;
            tine_vec3 *points = tine_field_item(field, value, 0);
            if (nested)
                shift_values(field->type, (char *)points, tine_field_count(field, value), field->size, offset);
            for (int32_t i = 0; !nested && i < tine_field_count(field, value); i++)
                points[i] = tine_vec3_add(points[i], offset);
        }
    }
}

void tine_shift_points(tine_world *world, tine_vec3 offset) {
    for (tine_store *store = world->stores; store < world->stores + world->state_end; store++)
        if (store->count > 0)
            shift_values(store->type, (char *)store->items, store->count, store->type->size, offset);
    const change *waiting = TINE_ITEMS(&world->changes, change);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&world->changes, change); i++)
        if (waiting[i].action == ADD)
            shift_values(waiting[i].store->type, waiting[i].value, 1, 0, offset);
}
