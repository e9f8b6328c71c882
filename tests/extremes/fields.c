#include <stdio.h>
#include <string.h>

#include "asset/registry.h"
#include "core/range.h"
#include "extremes.h"

enum { OTHER_DEFINITIONS = 2, OTHER_KINDS = 8, OTHER_ENTITIES = 5 };

static void fill_list(const tine_field *field, void *value) {
    int32_t count = tine_field_count(field, value);
    for (int32_t i = count; i < (int32_t)field->capacity; i++)
        count ? (void)memcpy(tine_field_item(field, value, i), tine_field_item(field, value, 0), field->size)
              : tine_item_init(field, tine_field_item(field, value, i));
    tine_field_set_count(field, value, (int32_t)field->capacity);
}

static void try_lengths(const subject *it, const tine_field *field, void *value, const char *label) {
    int32_t count = tine_field_count(field, value);
    if (count > 0)
        TRY(it, tine_field_set_count(field, value, 0), "%s is empty", label);
    if (count > 1)
        TRY(it, tine_field_set_count(field, value, count - 1), "%s is shorter", label);
    if (count > 0 || !it->is_data || !tine_kind_is_handle(field->storage)) // data has no none in a list
        TRY(it, fill_list(field, value), "%s is full", label);
}

static void try_handles(const subject *it, const tine_field *field, uint32_t *item, const char *label, uint64_t key) {
    if (*item && !(it->is_data && field->capacity))
        TRY(it, *item = 0, "%s = none", label);
    const tine_type *type = field->storage == TINE_KIND_REF ? field->type : tine_asset_type(field->storage);
    int32_t left = type && type != &tine_prefab_type ? OTHER_DEFINITIONS : OTHER_KINDS;
    for (uint32_t id = 1; left > 0 && id <= it->data->entries.size / sizeof(tine_entry); id++) {
        const tine_entry *entry = tine_data_entry(it->data, id);
        if (!entry->value || (type ? entry->type != type : entry->type->role != TINE_DEFINITION))
            continue;
        if (!is_new(type == &tine_prefab_type ? key + key_of_parts(entry->value)
                                              : key_of(type ? entry->name : entry->type->name, key)))
            continue;
        TRY(it, *item = id, "%s = %s", label, entry->name);
        left--;
    }
}

static void set_number(const tine_field *field, void *item, double number) {
    bool degrees = field->unit && strncmp(field->unit, TINE_DEGREES, strlen(TINE_DEGREES)) == 0;
    if (field->storage < TINE_KIND_FLOAT)
        memcpy(item, &(int64_t){(int64_t)number}, field->size);
    for (size_t i = 0; field->storage >= TINE_KIND_FLOAT && i < field->size / sizeof(float); i++)
        ((float *)item)[i] = (float)number * (degrees ? TINE_DEGREE : 1);
}

static void try_numbers(const subject *it, const tine_field *field, void *item, const char *label) {
    double most = field->in_world || (field->unit && field->unit[0] == 'm') ? TINE_MOST_METRES : 1e9;
    bool ranged = field->min != 0 || field->max != 0;
    const double numbers[] = {ranged ? field->min : -most, ranged ? field->max : most, 0};
    for (int32_t i = 0; i < (numbers[0] < 0 ? 3 : 2); i++)
        TRY(it, set_number(field, item, numbers[i]), "%s = %g", label, numbers[i]);
}

static void try_item(const subject *it, const tine_field *field, void *item, const char *label, uint64_t key) {
    if (field->choices) {
        for (int32_t i = 0; field->choices[i]; i++)
            if (i != *(int32_t *)item)
                TRY(it, *(int32_t *)item = i, "%s = %s", label, field->choices[i]);
    } else if (field->storage == TINE_KIND_REF || field->for_rules) {
        try_handles(it, field, item, label, key);
    } else if (field->storage == TINE_KIND_ENTITY) {
        TRY(it, *(tine_entity *)item = (tine_entity){0}, "%s = nobody", label);
        for (int32_t i = 0; i < it->entity_count; i += 1 + it->entity_count / OTHER_ENTITIES)
            TRY(it, *(tine_entity *)item = it->entities[i], "%s = entity %u", label, it->entities[i].index);
    } else if (field->storage == TINE_KIND_BOOL) {
        TRY(it, *(bool *)item = !*(bool *)item, "%s is flipped", label);
    } else if (field->storage == TINE_KIND_TEXT || (field->storage == TINE_KIND_QUAT && !it->is_data)) {
        TRY(it, memset(item, 0, field->size), "%s is blank", label);
    } else if (field->storage <= TINE_KIND_VEC3) {
        try_numbers(it, field, item, label);
    }
}

void try_fields(const subject *it, const tine_type *type, void *value, const char *label, uint64_t key) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (it->is_data && field->runtime)
            continue;
        char path[400];
        snprintf(path, sizeof path, "%s.%s", label, field->name);
        uint64_t field_key = key_of(field->name, key);
        bool has_item = tine_field_count(field, value) > 0;
        if (field->capacity && is_new(key_of(has_item ? "list" : "empty list", field_key)))
            try_lengths(it, field, value, path);
        void *item = tine_field_item(field, value, 0);
        // A reference that is set is put to other uses than one that is not.
        bool is_set = (field->storage == TINE_KIND_REF || field->storage == TINE_KIND_ENTITY) &&
                      memcmp(item, &(tine_entity){0}, field->size) != 0;
        if (has_item && field->storage == TINE_KIND_STRUCT)
            try_fields(it, field->type, item, path, field_key);
        else if (has_item && is_new(field_key + is_set))
            try_item(it, field, item, path, field_key);
    }
}
