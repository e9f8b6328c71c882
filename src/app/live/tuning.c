// An edited value reaches the copies that a world has made of it.
#include <string.h>

#include "app/live/attendant.h"
#include "asset/registry.h"
#include "world/codec.h"
#include "world/storage.h"

void *tine_recast_value(const tine_data *before, const tine_type *was, const void *value, const tine_data *now,
                        const tine_type *type) {
    void *recast = tine_alloc(type->size);
    if (was == type)
        return memcpy(recast, value, type->size);
    tine_value_init(type, recast);
    tine_buffer bytes = {0};
    tine_put_layout(&bytes, was);
    tine_put_value(&bytes, before, was, value);
    tine_reader in = {.at = bytes.bytes, .end = bytes.bytes + bytes.size, .data = now};
    tine_take_value(&in, tine_take_layout(&in, type), recast);
    tine_reader_finish(&in, NULL, NULL); // a name that is gone leaves defaults, which then count as edited
    tine_buffer_free(&bytes);
    return recast;
}

static bool same_field(const tine_field *field, const void *a, const void *b);

static bool same_item(const tine_field *field, const void *a, const void *b) {
    if (field->storage == TINE_KIND_TEXT)
        return strncmp(a, b, field->size) == 0;
    if (field->storage != TINE_KIND_STRUCT)
        return memcmp(a, b, field->size) == 0;
    for (const tine_field *inner = field->type->fields; inner < field->type->fields + field->type->field_count; inner++)
        if (!inner->runtime && !same_field(inner, a, b))
            return false;
    return true;
}

static bool same_field(const tine_field *field, const void *a, const void *b) {
    bool same = tine_field_count(field, a) == tine_field_count(field, b);
    for (int32_t i = 0; same && i < tine_field_count(field, a); i++)
        same = same_item(field, tine_field_item(field, a, i), tine_field_item(field, b, i));
    return same;
}

// Gives `copy` what has changed from `was` to `is`: where it is still as it was, or `regardless` of that.
static void follow(const tine_field *field, void *copy, const void *was, const void *is, bool regardless) {
    if (field->runtime || same_field(field, was, is))
        return;
    int32_t count = tine_field_count(field, is);
    if (field->storage == TINE_KIND_STRUCT && tine_field_count(field, was) == count &&
        tine_field_count(field, copy) == count) {
        for (int32_t i = 0; i < count; i++)
            for (int32_t row = 0; row < field->type->field_count; row++)
                follow(&field->type->fields[row], tine_field_item(field, copy, i), tine_field_item(field, was, i),
                       tine_field_item(field, is, i), regardless);
    } else if (regardless || same_field(field, copy, was)) {
        memcpy(tine_field_item(field, copy, 0), tine_field_item(field, is, 0), (size_t)count * field->size);
        if (field->capacity)
            tine_field_set_count(field, copy, count);
    }
}

static bool is_the_players(const tine_game *game, const tine_field *field) {
    for (const char *const *name = game->view.chosen; name && *name; name++)
        if (strcmp(*name, field->name) == 0)
            return true;
    return game->career.field && strcmp(game->career.field, field->name) == 0;
}

void tine_tune_setup(void *setup, const tine_data *before, const tine_call *to) {
    const tine_type *type = to->game->rules->setup;
    if (!type || !before->setup_type)
        return;
    void *was = tine_recast_value(before, before->setup_type, before->setup, to->def.data, type);
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++)
        if (!is_the_players(to->game, field))
            follow(field, setup, was, tine_data_setup(to->def.data), true);
    tine_free(was);
}

static const struct tine_prefab_part *part_like(const tine_prefab *prefab, const tine_type *type) {
    for (const struct tine_prefab_part *part = prefab->parts; part < prefab->parts + prefab->part_count; part++)
        if (tine_is_named(part->type->name, type->name, type->was) ||
            tine_is_named(type->name, part->type->name, part->type->was))
            return part;
    return NULL;
}

static void tune_part(tine_world *world, const tine_buffer *entities, const tine_data *before,
                      const struct tine_prefab_part *old, const struct tine_prefab_part *part) {
    const tine_type *type = part->type;
    void *was = old ? tine_recast_value(before, old->type, old->value, world->data, type) : NULL;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(entities, tine_entity); i++) {
        tine_entity entity = TINE_ITEMS(entities, tine_entity)[i];
        void *copy = tine_get(world, entity, type);
        if (!was && !copy)
            tine_add(world, entity, type, part->value);
        for (int32_t row = 0; was && copy && row < type->field_count; row++)
            follow(&type->fields[row], copy, was, part->value, false);
    }
    tine_free(was);
}

static void drop_lost_parts(tine_world *world, const tine_buffer *entities, const tine_prefab *was,
                            const tine_prefab *is) {
    for (const tine_store *store = world->stores; store < world->stores + world->component_end; store++)
        if (store->type != &tine_transform_type && !tine_prefab_part(is, store->type) && part_like(was, store->type))
            for (int32_t i = 0; i < TINE_ITEM_COUNT(entities, tine_entity); i++)
                tine_remove(world, TINE_ITEMS(entities, tine_entity)[i], store->type);
}

void tine_tune_entities(tine_world *world, const tine_data *before) {
    tine_buffer entities = {0};
    for (int32_t i = 0; i < tine_data_count(world->data, &tine_prefab_type); i++) {
        tine_ref ref = tine_data_at(world->data, &tine_prefab_type, i);
        entities.size = 0;
        for (uint32_t slot = 0; slot < world->slot_count; slot++)
            if (world->moulds[slot].ref.id == ref.id && world->generations[slot] % 2 == 1)
                *TINE_PUSH(&entities, tine_entity) = (tine_entity){slot, world->generations[slot]};
        if (entities.size == 0)
            continue;
        const tine_prefab *is = TINE_DEF(world->data, tine_prefab, ref);
        const tine_prefab *was = TINE_DEF(
            before, tine_prefab, tine_data_find(before, &tine_prefab_type, tine_data_name(world->data, ref.id)));
        for (const struct tine_prefab_part *part = is->parts; part < is->parts + is->part_count; part++)
            tune_part(world, &entities, before, part_like(was, part->type), part);
        drop_lost_parts(world, &entities, was, is);
    }
    tine_buffer_free(&entities);
}
