// Data by name: references as text, and "key=value" changes.
#include "asset/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

tine_ref tine_data_require(const tine_data *data, const tine_type *type, const char *name, tine_error *error) {
    tine_ref ref = tine_data_find(data, type, name);
    if (ref.id)
        return ref;
    tine_nearest nearest = {.wrong = name};
    for (int32_t i = 0; i < tine_data_count(data, type); i++)
        tine_nearest_offer(&nearest, tine_data_name(data, tine_data_at(data, type, i).id));
    tine_fail(error, "there is no '%.128s' among the %s%s", name, type->name, nearest.hint);
    return ref;
}

const tine_field *tine_type_require_field(const tine_type *type, const char *key, tine_error *error) {
    const tine_field *end = type->fields + type->field_count;
    for (const tine_field *field = type->fields; field < end; field++) {
        if (strcasecmp(field->name, key) != 0)
            continue;
        if (!field->runtime)
            return field;
        tine_fail(error, "'%s' is set by the rules as the game runs, not by data", key);
        return NULL;
    }
    tine_nearest nearest = {.wrong = key};
    for (const tine_field *field = type->fields; field < end; field++)
        if (!field->runtime)
            tine_nearest_offer(&nearest, field->name);
    tine_fail(error, "unknown key '%.128s' in %s%s", key, type->name, nearest.hint);
    return NULL;
}

bool tine_data_parse(const tine_data *data, const tine_field *field, const char *text, void *item, tine_error *error) {
    if (!tine_kind_is_handle(field->storage))
        return tine_item_parse(field, text, item, error);
    const tine_type *type = field->storage == TINE_KIND_REF ? field->type : tine_asset_type(field->storage);
    TINE_ASSERT(type, "the row of '%s' needs the .type of the definition that it names", field->name);
    bool is_null = strcasecmp(text, "none") == 0;
    if (is_null && field->capacity)
        return tine_fail(error, "an item of '%s' cannot be none; in a file, write [] for an empty list", field->name);
    tine_ref ref = is_null ? (tine_ref){0} : tine_data_require(data, type, text, error);
    if (!ref.id && !is_null)
        return false;
    memcpy(item, &ref, sizeof ref);
    return true;
}

void tine_data_print(const tine_data *data, const tine_field *field, const void *item, tine_buffer *out) {
    if (!tine_kind_is_handle(field->storage)) {
        tine_item_print(field, item, out);
        return;
    }
    uint32_t id = *(const uint32_t *)item;
    tine_buffer_print(out, "%s", id ? tine_data_name(data, id) : "none");
}

// Sets the field that the dotted `path` leads to, and checks each struct on the way back out.
static bool set_field(const tine_data *data, const tine_type *type, void *value, char *path, const char *text,
                      tine_error *error) {
    if (!path)
        return tine_fail(error, "name one of the fields of %s after a dot", type->name);
    const tine_field *field = tine_type_require_field(type, strsep(&path, "."), error);
    if (!field)
        return false;
    long index = 0;
    if (field->capacity) {
        const char *digits = path ? strsep(&path, ".") : "";
        char *end = NULL;
        index = strtol(digits, &end, 10);
        if (end == digits || *end || index < 0 || index >= tine_field_count(field, value))
            return tine_fail(error, "'%s' is a list of %d; name one item by its number from 0, as in %s.0", field->name,
                             tine_field_count(field, value), field->name);
    }
    void *item = tine_field_item(field, value, (int32_t)index);
    if (field->storage != TINE_KIND_STRUCT && path)
        return tine_fail(error, "'%s' has no parts", field->name);
    bool ok = field->storage == TINE_KIND_STRUCT ? set_field(data, field->type, item, path, text, error)
                                                 : tine_data_parse(data, field, text, item, error);
    tine_complaint complaint = {0};
    return ok && (tine_data_check_value(data, type, value, &complaint) || tine_fail(error, "%s", complaint.cause));
}

static bool set_or_keep(const tine_data *data, const tine_type *type, void *value, char *path, const char *text,
                        tine_error *error) {
    void *before = memcpy(tine_alloc(type->size), value, type->size);
    bool ok = set_field(data, type, value, path, text, error) && tine_data_still_holds(data, error);
    if (!ok)
        memcpy(value, before, type->size);
    tine_free(before);
    return ok;
}

static bool set_in_prefab(const tine_data *data, const tine_prefab *prefab, char *path, const char *text,
                          tine_error *error) {
    tine_nearest nearest = {.wrong = path ? strsep(&path, ".") : ""};
    for (const struct tine_prefab_part *part = prefab->parts; part < prefab->parts + prefab->part_count; part++) {
        if (strcasecmp(part->type->name, nearest.wrong) == 0)
            return set_or_keep(data, part->type, part->value, path, text, error);
        tine_nearest_offer(&nearest, part->type->name);
    }
    return tine_fail(error, "the prefab has no component '%s'%s", nearest.wrong, nearest.hint);
}

static bool set_path(tine_data *data, char *path, const char *text, tine_error *error) {
    char first[TINE_MAX_NAME];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(path, "."), path);
    tine_nearest nearest = {.wrong = first};
    for (int32_t i = 0; data->setup_type && i < data->setup_type->field_count; i++) {
        if (strcasecmp(data->setup_type->fields[i].name, first) == 0)
            return set_or_keep(data, data->setup_type, data->setup, path, text, error);
        tine_nearest_offer(&nearest, data->setup_type->fields[i].name);
    }
    const tine_type *type = tine_data_section(data, strsep(&path, "."), &nearest);
    if (!type || type->role != TINE_DEFINITION)
        return tine_fail(error, "unknown key '%s'%s", first, nearest.hint);
    tine_ref ref = tine_data_require(data, type, path ? strsep(&path, ".") : "", error);
    if (!ref.id)
        return false;
    void *value = tine_data_entry(data, ref.id)->value;
    return type == &tine_prefab_type ? set_in_prefab(data, value, path, text, error)
                                     : set_or_keep(data, type, value, path, text, error);
}

bool tine_data_set(tine_data *data, const char *assignment, tine_error *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return tine_fail(error, "%s: write KEY=VALUE", assignment);
    tine_buffer path = {0};
    tine_buffer_print(&path, "%.*s", (int)(equals - assignment), assignment);
    tine_error cause = {0};
    bool ok = set_path(data, (char *)path.bytes, equals + 1, &cause);
    tine_buffer_free(&path);
    if (ok)
        *TINE_PUSH(&data->changes, char *) = tine_arena_print(&data->arena, "%s", assignment);
    return ok || tine_fail(error, "%s: %s", assignment, cause.message);
}
