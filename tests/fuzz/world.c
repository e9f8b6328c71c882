// Edits of a saved world that keep its structure whole, so that each gets as far as the checks of its meaning.
#include <stdio.h>
#include <string.h>

#include "asset/registry.h"
#include "fuzz.h"
#include "physics/mirror.h"
#include "tine/save.h"
#include "world/storage.h"

enum { SAVES = 4 };

// A pick is the name that ranks highest under a salt, so it stays the same as other names come and go.
static uint64_t rank(const char *name, uint64_t salt) {
    return tine_hash(name, strlen(name), salt);
}

static tine_store *pick_store(tine_world *world, int32_t end, uint64_t salt, bool even_empty) {
    tine_store *best = world->stores;
    for (tine_store *store = best; store < world->stores + end; store++)
        if ((store->count > 0 || even_empty) && rank(store->type->name, salt) > rank(best->type->name, salt))
            best = store;
    return best;
}

static uint32_t pick_handle(const tine_data *data, const tine_field *field, uint64_t salt) {
    const tine_type *type = field->storage == TINE_KIND_REF ? field->type : tine_asset_type(field->storage);
    uint32_t best = 0;
    for (uint32_t id = 1; salt % 4 && id <= data->entries.size / sizeof(tine_entry); id++)
        if ((type ? tine_data_entry(data, id)->type == type
                  : tine_data_entry(data, id)->type->role == TINE_DEFINITION) &&
            (!best || rank(tine_data_name(data, id), salt) > rank(tine_data_name(data, best), salt)))
            best = id;
    return best;
}

static tine_entity pick_entity(tine_world *world, uint8_t which) {
    const tine_store *store = pick_store(world, world->component_end, which, false);
    tine_entity entity = store->count && which % 8 ? store->entities[which % store->count] : (tine_entity){0};
    entity.generation += which % 8 == 1 ? 2 : 0;
    entity.index += which % 8 == 2 ? INT32_MAX : 0;
    return entity;
}

static void edit_item(tine_world *world, const tine_field *field, void *item, uint8_t which) {
    int32_t choices = 0;
    while (field->choices && field->choices[choices])
        choices++;
    int64_t whole = 0;
    float *real = (float *)item + which / 32 % (field->size < sizeof(float) ? 1 : field->size / sizeof(float));
    if (choices) {
        *(int32_t *)item = which % choices;
    } else if (tine_kind_is_handle(field->storage)) {
        *(uint32_t *)item = pick_handle(world->data, field, which);
    } else if (field->storage == TINE_KIND_ENTITY) {
        *(tine_entity *)item = pick_entity(world, which);
    } else if (field->storage == TINE_KIND_BOOL) {
        *(bool *)item = !*(bool *)item;
    } else if (field->storage == TINE_KIND_TEXT) {
        snprintf(item, field->size, "%s", which % 2 ? "" : "%n\xff");
    } else if (field->storage >= TINE_KIND_FLOAT && field->storage <= TINE_KIND_COLOR) {
        *real = odd_float(which, *real);
    } else {
        memcpy(&whole, item, field->size);
        whole = which >= 224 ? (int64_t)field->max : odd_whole(which, whole);
        memcpy(item, &whole, field->size);
    }
}

static void edit_value(tine_world *world, const tine_type *type, void *value, uint64_t salt, uint8_t which) {
    const tine_field *field = type->fields;
    for (const tine_field *other = field; other < type->fields + type->field_count; other++)
        field = rank(other->name, salt) > rank(field->name, salt) ? other : field;
    salt = rank("within", salt);
    tell(".%s", field->name);
    int32_t count = tine_field_count(field, value);
    if (field->capacity && (count == 0 || salt % 4 == 0)) {
        int32_t wanted = tine_clamp_int(which % 4 == 0   ? 0
                                        : which % 4 == 1 ? count - 1
                                        : which % 4 == 2 ? count + 1
                                                         : INT32_MAX,
                                        0, (int32_t)field->capacity);
        for (int32_t i = count; i < wanted; i++)
            count ? (void)memcpy(tine_field_item(field, value, i), tine_field_item(field, value, 0), field->size)
                  : tine_item_init(field, tine_field_item(field, value, i));
        tine_field_set_count(field, value, wanted);
        tell(" gets %d items", wanted);
        return;
    }
    void *item = tine_field_item(field, value, (int32_t)(salt / 4 % (uint64_t)count));
    if (field->storage == TINE_KIND_STRUCT) {
        edit_value(world, field->type, item, salt, which);
        return;
    }
    edit_item(world, field, item, which);
    tine_buffer text = {0};
    tine_data_print(world->data, field, item, &text);
    tell(" = %s", text.size ? (const char *)text.bytes : "");
    tine_buffer_free(&text);
}

enum { DESTROY, REMOVE, ADD, PHYSICS, DROP_BLOCK, ACTIONS = 16 }; // the other actions set a field

static void edit_world(tine_world *world, edit it) {
    int32_t action = it.action % ACTIONS;
    tine_store *store = pick_store(world, action <= ADD ? world->component_end : world->state_end, place_of(it), false);
    if (store->count == 0 || action == PHYSICS)
        return;
    int32_t row = it.action / ACTIONS * store->count / ACTIONS;
    tell("%s %d", store->type->name, row);
    if (action == DESTROY) {
        tell(" is destroyed");
        tine_destroy(world, store->entities[row]);
    } else if (action == REMOVE) {
        const tine_store *gone = store;
        for (const tine_store *other = world->stores; other < world->stores + world->component_end; other++)
            if (tine_get(world, store->entities[row], other->type) &&
                rank(other->type->name, it.value) > rank(gone->type->name, it.value))
                gone = other;
        tell(" loses its %s", gone->type->name);
        tine_remove(world, store->entities[row], gone->type);
    } else if (action == ADD) {
        const tine_store *from = pick_store(world, world->component_end, it.value, true);
        tell(" gains a %s", from->type->name);
        tine_add(world, store->entities[row], from->type, from->count ? from->items : NULL);
    } else if (action == DROP_BLOCK) {
        int32_t which = it.value % TINE_MAX_EXTENSIONS;
        tell(" stays, and extension %d goes", which);
        if (world->extension_states[which])
            world->rules->extensions[which].type->release(world->extension_states[which]);
        world->extension_states[which] = NULL;
    } else {
        edit_value(world, store->type, tine_store_item(store, row), place_of(it), it.value);
    }
    tell("\n");
}

// The block has a seal of its own.
static void edit_physics(const tine_world *world, tine_buffer *save, script todo) {
    tine_buffer block = {0}, state = {0};
    if (!tine_world_lists(world, &tine_body_type) || !tine_mirror_of(world))
        return;
    tine_physics_extension.write(tine_mirror_of(world), &block);
    tine_jolt_save(tine_mirror_of(world)->jolt, &state);
    size_t size = block.size;
    uint8_t *place = memmem(save->bytes, save->size, block.bytes, size);
    for (const edit *it = todo.edits; it < todo.edits + todo.count; it++)
        if (it->action % ACTIONS == PHYSICS) // none of these kinds of edit changes the size
            edit_bytes(&block, it->action & 128 ? sizeof(uint64_t) : size - state.size,
                       (edit){it->action / ACTIONS % 8 % 5, it->value, {it->place[0], it->place[1], it->place[2]}});
    uint64_t seal = tine_hash(block.bytes + sizeof seal, size - sizeof seal, tine_jolt_version());
    memcpy(block.bytes, &seal, sizeof seal);
    memcpy(place, block.bytes, size);
    tine_buffer_free(&block);
    tine_buffer_free(&state);
}

static const tine_world *seed_world(int32_t number) {
    static tine_world *worlds[SAVES];
    char name[16];
    tine_error error = {0};
    snprintf(name, sizeof name, "%d.save", number);
    if (!worlds[number])
        worlds[number] = tine_save_read(usual_def(), seed_path(name), &error);
    TINE_ASSERT(worlds[number], "%s", error.message);
    return worlds[number];
}

void fuzz_world(const uint8_t *input, size_t size) {
    script todo = script_of(input, size);
    tine_world *world = tine_world_fork(seed_world(todo.seed % SAVES));
    for (size_t i = 0; i < todo.count; i++)
        edit_world(world, todo.edits[i]);
    tine_buffer save = {0};
    tine_world_write(world, &save);
    edit_physics(world, &save, todo);
    tine_error error = {0};
    exercise_world(tine_world_read_inner(world, save.bytes, save.size, &error), &error);
    tine_buffer_free(&save);
    tine_world_destroy(world);
}
