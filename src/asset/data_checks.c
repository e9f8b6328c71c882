// Checks of whole values, and of all the data.
#include "asset/registry.h"
#include "core/range.h"

static bool is_missing(const tine_field *field, const void *value) {
    const void *item = tine_field_item(field, value, 0);
    if (field->runtime)
        return false;
    if (field->capacity)
        return field->required && tine_field_count(field, value) == 0;
    if (tine_kind_is_handle(field->storage))
        return field->required && *(const uint32_t *)item == 0;
    if (field->storage == TINE_KIND_TEXT)
        return field->required && *(const char *)item == '\0';
    return !tine_item_in_range(field, item); // a number whose default is out of range has to be given
}

bool tine_data_check_value(const tine_data *data, const tine_type *type, const void *value, tine_complaint *complaint) {
    for (int32_t row = 0; row < type->field_count; row++) {
        const tine_field *field = &type->fields[row];
        if (is_missing(field, value))
            return tine_complain(complaint, field->name, -1, "'%s' needs %s", field->name,
                                 field->capacity ? "an item at least" : "a value");
        for (int32_t i = 0; !field->runtime && i < tine_field_count(field, value); i++)
            if (!tine_item_is_plausible(field, tine_field_item(field, value, i)))
                return tine_complain(complaint, field->name, field->capacity ? i : -1,
                                     "'%s' is too large: the limit is a thousand million, or a million in metres",
                                     field->name);
    }
    return !data || ((!type->check || type->check(value, data, complaint)) &&
                     (!type->link || type->link((void *)value, data, complaint)));
}

typedef bool value_check(const tine_data *data, const tine_type *type, const void *value, tine_complaint *complaint);

static bool fields_hold(const tine_data *data, const tine_type *type, const void *value, tine_complaint *complaint) {
    (void)data;
    return tine_data_check_value(NULL, type, value, complaint);
}

static bool rules_hold(const tine_data *data, const tine_type *type, const void *value, tine_complaint *complaint) {
    return !type->check || type->check(value, data, complaint);
}

static bool holds_within(const tine_data *data, value_check *check, const tine_type *type, const void *value,
                         tine_complaint *complaint) {
    for (int32_t row = 0; row < type->field_count; row++) {
        const tine_field *field = &type->fields[row];
        for (int32_t i = 0; field->storage == TINE_KIND_STRUCT && !field->runtime && i < tine_field_count(field, value);
             i++)
            if (!holds_within(data, check, field->type, tine_field_item(field, value, i), complaint))
                return false;
    }
    return check(data, type, value, complaint);
}

static bool holds_everywhere(const tine_data *data, value_check *check, tine_error *error) {
    tine_complaint complaint = {0};
    if (data->setup_type && !holds_within(data, check, data->setup_type, data->setup, &complaint))
        return tine_fail(error, "%s", complaint.cause);
    for (int32_t at = 0; at < TINE_ITEM_COUNT(&data->entries, tine_entry); at++) {
        const tine_entry *entry = &TINE_ITEMS(&data->entries, tine_entry)[at];
        if (entry->gone)
            continue;
        const tine_prefab *prefab = entry->value;
        bool is_prefab = entry->type == &tine_prefab_type;
        bool holds =
            entry->type->role != TINE_DEFINITION || holds_within(data, check, entry->type, entry->value, &complaint);
        for (int32_t i = 0; is_prefab && holds && i < prefab->part_count; i++)
            holds = holds_within(data, check, prefab->parts[i].type, prefab->parts[i].value, &complaint);
        if (!holds)
            return tine_fail(error, "%s.%s: %s", entry->type->name, entry->name, complaint.cause);
    }
    return true;
}

bool tine_data_still_holds(const tine_data *data, tine_error *error) {
    return holds_everywhere(data, rules_hold, error);
}

// A type's check may count on the required fields of whatever it names, so those come first.
bool tine_data_check_all(tine_data *data, tine_error *error) {
    return holds_everywhere(data, fields_hold, error) && holds_everywhere(data, tine_data_check_value, error);
}
