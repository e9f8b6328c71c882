// A whole world as bytes, for saves and for its hash.
#include <string.h>

#include "tine/save.h"
#include "world/moulds.h"
#include "world/storage.h"

enum { MAX_DEPTH_IN_SAVE = 4 };

static void put_slots(tine_buffer *out, const uint32_t *slots, uint32_t count) {
    tine_put_count(out, count);
    for (uint32_t i = 0; i < count; i++)
        tine_put_count(out, slots[i]);
}

static void put_store(tine_buffer *out, const tine_world *world, const tine_store *store, bool for_hash) {
    tine_put_text(out, store->type->name);
    tine_put_count(out, store->entities != NULL);
    if (!for_hash)
        tine_put_layout(out, store->type);
    tine_put_count(out, (uint64_t)store->count);
    for (int32_t row = 0; row < store->count; row++) {
        if (store->entities)
            tine_put_count(out, store->entities[row].index);
        tine_put_value(out, world->data, store->type, tine_store_item(store, row));
    }
}

static void put_extension(tine_buffer *out, const tine_extension_type *type, const void *state, bool for_hash) {
    tine_put_text(out, type->name);
    if (for_hash) {
        tine_put_count(out, type->hash(state));
        return;
    }
    tine_buffer block = {0};
    type->write(state, &block);
    tine_put_bytes(out, &block);
    tine_buffer_free(&block);
}

static void put_world(tine_buffer *out, const tine_world *world, bool for_hash) {
    TINE_ASSERT(!world->in_system, "a world is saved or hashed between ticks, not from inside a system");
    put_slots(out, world->generations, world->slot_count);
    put_slots(out, world->free_slots, world->free_count);
    for (int32_t i = 0; i < world->state_end; i++)
        if (world->stores[i].count > 0)
            put_store(out, world, &world->stores[i], for_hash);
    tine_put_text(out, "");
    for (int32_t i = 0; i < TINE_MAX_EXTENSIONS; i++)
        if (world->extension_states[i])
            put_extension(out, world->rules->extensions[i].type, world->extension_states[i], for_hash);
    if (!for_hash)
        tine_put_moulds(out, world);
    tine_put_text(out, "");
}

void tine_world_write(const tine_world *world, tine_buffer *out) {
    put_world(out, world, false);
}

uint64_t tine_world_hash(const tine_world *world) {
    tine_buffer bytes = {0};
    put_world(&bytes, world, true);
    uint64_t hash = tine_hash(bytes.bytes, bytes.size, 0);
    tine_buffer_free(&bytes);
    return hash;
}

static void take_slots(tine_reader *in, tine_world *world) {
    uint32_t count = (uint32_t)tine_take_count(in);
    if (count > TINE_MAX_ENTITIES)
        count = tine_reader_fail(in, "it has more than %d entities", TINE_MAX_ENTITIES);
    tine_world_reserve_slots(world, count);
    world->slot_count = count;
    for (uint32_t slot = 0; slot < count; slot++) {
        world->moulds[slot] = (tine_mould){0};
        world->generations[slot] = (uint32_t)tine_take_number(in, UINT32_MAX);
        for (int32_t i = 0; i < world->component_end; i++)
            world->stores[i].row_of[slot] = 0;
    }
    bool *listed = tine_arena_push(&in->arena, NULL, count);
    for (uint64_t left = tine_take_number(in, count); left > 0 && tine_reader_ok(in); left--) {
        uint32_t slot = (uint32_t)tine_take_number(in, count - 1);
        if (listed[slot] || world->generations[slot] % 2 == 1)
            tine_reader_fail(in, "it lists entity %u as free when it is not", slot);
        listed[slot] = true;
        world->free_slots[world->free_count++] = slot;
    }
}

static tine_store *store_named(tine_world *world, const char *name, bool of_entities) {
    for (int32_t i = 0; i < world->state_end; i++)
        if (tine_is_named(name, world->stores[i].type->name, world->stores[i].type->was) &&
            of_entities == (i < world->component_end))
            return &world->stores[i];
    return NULL;
}

static void *take_owner(tine_reader *in, tine_world *world, tine_store *store) {
    uint32_t index = (uint32_t)tine_take_number(in, UINT32_MAX);
    tine_entity entity = {index, index < world->slot_count ? world->generations[index] : 0};
    if (!tine_alive(world, entity))
        tine_reader_fail(in, "it gives a component to entity %u, which is dead", index);
    return store && tine_reader_ok(in) ? tine_add(world, entity, store->type, NULL) : NULL;
}

static void take_store(tine_reader *in, tine_world *world, const char *name) {
    bool of_entities = tine_take_number(in, 1);
    tine_store *store = store_named(world, name, of_entities);
    const tine_layout *layout = tine_take_layout(in, store ? store->type : NULL);
    for (int32_t left = tine_take_count(in); left > 0 && tine_reader_ok(in); left--)
        tine_take_value(in, layout, of_entities ? take_owner(in, world, store) : store ? store->items : NULL);
    if (in->moved)
        tine_log("A saved '%s' of %.64s is past its range, and has become the nearest value.", in->moved->name, name);
    in->moved = NULL;
}

static void take_extension(tine_reader *in, tine_world *world, const char *name) {
    size_t size = 0;
    const void *bytes = tine_take_bytes(in, &size);
    if (strcmp(name, TINE_MOULDS_BLOCK) == 0)
        tine_take_moulds(world, bytes, size);
    for (int32_t i = 0; i < tine_extension_count(world->rules) && tine_reader_ok(in); i++) {
        const tine_extension *extension = &world->rules->extensions[i];
        if (strcmp(extension->type->name, name) != 0 || world->extension_states[i])
            continue;
        tine_error cause = {0};
        world->extension_states[i] = extension->type->read(world, extension->config, bytes, size, &cause);
        if (cause.count > 0)
            tine_reader_fail(in, "%.400s", cause.message);
    }
}

static tine_world *read_world(const tine_world_def *def, const void *bytes, size_t size, int32_t depth, bool trusted,
                              tine_error *error) {
    tine_reader in = {.at = bytes, .end = (const uint8_t *)bytes + size, .data = def->data};
    in.outliers = trusted ? TINE_OUTLIER_STAYS : TINE_OUTLIER_GETS_NEAREST;
    tine_world *world = tine_world_allocate(def);
    tine_world_set_defaults(world, NULL);
    world->depth_in_save = depth;
    world->trusted = trusted;
    if (depth > MAX_DEPTH_IN_SAVE)
        tine_reader_fail(&in, "it holds worlds nested more than %d deep", MAX_DEPTH_IN_SAVE);
    take_slots(&in, world);
    for (const char *name; *(name = tine_take_text(&in));)
        take_store(&in, world, name);
    tine_error cause = {0};
    if (tine_reader_ok(&in) && !trusted && !tine_world_check(world, &cause))
        tine_reader_fail(&in, "its world makes no sense: %.400s", cause.message);
    for (const char *name; *(name = tine_take_text(&in));)
        take_extension(&in, world, name);
    if (tine_reader_finish(&in, NULL, error))
        return world;
    tine_world_destroy(world);
    return NULL;
}

tine_world *tine_world_read(const tine_world_def *def, const void *bytes, size_t size, tine_error *error) {
    return read_world(def, bytes, size, 0, false, error);
}

tine_world *tine_world_read_own(const tine_world_def *def, const void *bytes, size_t size, tine_error *error) {
    return read_world(def, bytes, size, 0, true, error);
}

tine_world *tine_world_recast(const tine_world *world, const tine_world_def *def, tine_error *error) {
    tine_buffer bytes = {0};
    tine_world_write(world, &bytes);
    tine_world *recast = tine_world_read_own(def, bytes.bytes, bytes.size, error);
    tine_buffer_free(&bytes);
    return recast;
}

tine_world *tine_world_read_inner(const tine_world *outer, const void *bytes, size_t size, tine_error *error) {
    tine_world_def def = {outer->rules, outer->data, .jobs = outer->jobs};
    return read_world(&def, bytes, size, outer->depth_in_save + 1, outer->trusted, error);
}
