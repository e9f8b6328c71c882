// Whether a world that came from a file makes sense.
#include "world/check.h"

#include "core/range.h"
#include "tine/save.h"
#include "world/storage.h"

bool tine_check_parts(const tine_world *world, tine_entity entity, const tine_type *const *parts, const char *field,
                      tine_complaint *complaint) {
    if (!tine_alive(world, entity))
        return tine_complain(complaint, field, -1, "'%s' is no living entity", field);
    for (; *parts; parts++)
        if (!tine_get(world, entity, *parts))
            return tine_complain(complaint, field, -1, "'%s' has no %s", field, (*parts)->name);
    return true;
}

bool tine_check_lacks(const tine_world *world, tine_entity entity, const tine_type *const *parts, const char *field,
                      tine_complaint *complaint) {
    for (; *parts; parts++)
        if (tine_get(world, entity, *parts))
            return tine_complain(complaint, field, -1, "'%s' cannot have a %s", field, (*parts)->name);
    return true;
}

bool tine_check_lasts(const tine_world *world, tine_entity entity, const char *field, tine_complaint *complaint) {
    for (const tine_store *store = world->stores; store < world->stores + world->component_end; store++)
        if (store->type->fleeting && !tine_check_lacks(world, entity, TINE_TYPES(store->type), field, complaint))
            return false;
    return true;
}

bool tine_check_index(int64_t index, int64_t count, const char *field, tine_complaint *complaint) {
    return (index >= 0 && index < count) || tine_complain(complaint, field, -1, "'%s' is %lld, where there are %lld",
                                                          field, (long long)index, (long long)count);
}

static bool item_holds(const tine_world *world, const tine_field *field, const void *item, tine_complaint *complaint) {
    if (field->storage == TINE_KIND_STRUCT)
        return tine_fields_hold(world, field->type, item, complaint);
    if (field->storage == TINE_KIND_REF && (field->required || field->capacity) && !((const tine_ref *)item)->id)
        return tine_complain(complaint, field->name, -1, "'%s' is not set", field->name);
    if (field->storage == TINE_KIND_ENTITY && field->type && world) {
        tine_entity entity = *(const tine_entity *)item;
        return (!field->required && !tine_alive(world, entity)) ||
               tine_check_parts(world, entity, TINE_TYPES(field->type), field->name, complaint);
    }
    if (tine_item_is_plausible(field, item))
        return true;
    tine_buffer text = {0};
    tine_item_print(field, item, &text);
    tine_complain(complaint, field->name, -1, "'%s' cannot be %s", field->name, (const char *)text.bytes);
    tine_buffer_free(&text);
    return false;
}

bool tine_fields_hold(const tine_world *world, const tine_type *type, const void *value, tine_complaint *complaint) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        int32_t count = tine_field_count(field, value);
        if (field->required && count == 0)
            return tine_complain(complaint, field->name, -1, "'%s' is empty", field->name);
        for (int32_t i = 0; i < count; i++)
            if (!item_holds(world, field, tine_field_item(field, value, i), complaint))
                return false;
    }
    return true;
}

static bool transform_holds(const tine_transform *place, tine_complaint *complaint) {
    const float scales[] = {place->scale.x, place->scale.y, place->scale.z};
    for (int32_t i = 0; i < TINE_LENGTH(scales); i++)
        if (!(fabsf(scales[i]) > 1e-6f && (double)fabsf(scales[i]) < TINE_MOST_METRES))
            return tine_complain(complaint, "scale", -1, "'scale' cannot be %g", (double)scales[i]);
    return tine_is_rotation(&place->rotation) || tine_complain(complaint, "rotation", -1, "'rotation' is no rotation");
}

typedef bool row_check(const tine_world *world, const tine_type *type, const void *value, tine_entity owner,
                       tine_complaint *complaint);

static bool has_fields_and_needs(const tine_world *world, const tine_type *type, const void *value, tine_entity owner,
                                 tine_complaint *complaint) {
    for (const tine_type *const *need = type->needs; need && *need; need++)
        if (!tine_get(world, owner, *need))
            return tine_complain(complaint, NULL, -1, "it needs a %s", (*need)->name);
    if (type == &tine_transform_type && !transform_holds(value, complaint))
        return false;
    return tine_fields_hold(world, type, value, complaint);
}

static bool passes_own_checks(const tine_world *world, const tine_type *type, const void *value, tine_entity owner,
                              tine_complaint *complaint) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++)
        for (int32_t i = 0; field->storage == TINE_KIND_STRUCT && i < tine_field_count(field, value); i++)
            if (!passes_own_checks(world, field->type, tine_field_item(field, value, i), owner, complaint))
                return false;
    return !type->check_in_world || type->check_in_world(value, world, owner, complaint);
}

static bool all_rows_pass(const tine_world *world, row_check *check, tine_error *error) {
    // States first, since components' checks lean on them.
    for (int32_t i = 0; i < world->state_end; i++) {
        const tine_store *store = &world->stores[(world->component_end + i) % world->state_end];
        for (int32_t row = 0; row < store->count; row++) {
            tine_entity owner = store->entities ? store->entities[row] : (tine_entity){0};
            tine_complaint complaint;
            if (check(world, store->type, tine_store_item(store, row), owner, &complaint))
                continue;
            return store->entities ? tine_fail(error, "entity %u.%u, %s: %s", owner.index, owner.generation,
                                               store->type->name, complaint.cause)
                                   : tine_fail(error, "%s: %s", store->type->name, complaint.cause);
        }
    }
    return true;
}

static bool fits_data(const tine_data *data, const tine_type *type, const void *value, tine_complaint *complaint) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++)
        for (int32_t i = 0; field->storage == TINE_KIND_STRUCT && i < tine_field_count(field, value); i++)
            if (!fits_data(data, field->type, tine_field_item(field, value, i), complaint))
                return false;
    return !data || !type->check || type->check(value, data, complaint);
}

bool tine_setup_holds(const tine_type *type, const void *setup, const tine_data *data, tine_error *error) {
    tine_complaint complaint;
    return !type || (tine_fields_hold(NULL, type, setup, &complaint) && fits_data(data, type, setup, &complaint)) ||
           tine_fail(error, "%s: %s", type->name, complaint.cause);
}

bool tine_world_check(const tine_world *world, tine_error *error) {
    const tine_type *setup = world->rules->setup;
    return (!setup || tine_setup_holds(setup, tine_rows_of(world, setup).items, world->data, error)) &&
           all_rows_pass(world, has_fields_and_needs, error) && all_rows_pass(world, passes_own_checks, error);
}
