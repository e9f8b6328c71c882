// Definitions in a pack. Unlike a save, a pack must fit its program exactly, so values are stored without their names,
// and handles as their ids.
#include <string.h>

#include "asset/registry.h"
#include "world/pack/format.h"

// The rules and `link` make the other runtime fields again, so a pack has no say in them.
static bool is_stored(const tine_field *field) {
    return !field->runtime || field->required;
}

static void describe(tine_buffer *out, const tine_type *type) {
    for (const tine_field *field = type->fields; field && field < type->fields + type->field_count; field++) {
        if (!is_stored(field))
            continue;
        tine_buffer_print(out, "%s %d %s %s %s(", field->name, (int)tine_field_kind(field), field->capacity ? "[]" : "",
                          field->unit ? field->unit : "", field->type ? field->type->name : "");
        for (const char *const *choice = field->choices; choice && *choice; choice++)
            tine_buffer_print(out, "%s,", *choice);
        if (field->storage == TINE_KIND_STRUCT && field->type)
            describe(out, field->type);
        tine_buffer_print(out, ")");
    }
}

uint64_t tine_pack_fingerprint(const tine_type *type) {
    tine_buffer description = {0};
    tine_buffer_print(&description, "%s:", type->name);
    describe(&description, type);
    uint64_t hash = tine_hash(description.bytes, description.size, 0);
    tine_buffer_free(&description);
    return hash;
}

void tine_pack_put_value(tine_buffer *out, const tine_type *type, const void *value) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (!is_stored(field))
            continue;
        if (field->capacity)
            tine_put_count(out, (uint64_t)tine_field_count(field, value));
        for (int32_t i = 0; i < tine_field_count(field, value); i++) {
            const void *item = tine_field_item(field, value, i);
            if (field->storage == TINE_KIND_STRUCT)
                tine_pack_put_value(out, field->type, item);
            else if (field->storage == TINE_KIND_TEXT)
                tine_put_text(out, item);
            else if (tine_kind_is_handle(field->storage) || field->choices)
                tine_put_count(out, *(const uint32_t *)item);
            else
                tine_buffer_append(out, item, field->size);
        }
    }
}

static bool take_handle(tine_reader *in, const tine_field *field, uint32_t *id, tine_asset_uses *uses) {
    const tine_type *type = field->storage == TINE_KIND_REF ? field->type : tine_asset_type(field->storage);
    *id = (uint32_t)tine_take_number(in, UINT32_MAX);
    if (*id == 0)
        return !field->capacity && !field->runtime;
    if (!tine_data_is(in->data, type, (tine_ref){*id}))
        return false;
    uses->for_rules[*id] |= field->for_rules || field->runtime;
    return true;
}

static bool take_choice(tine_reader *in, const tine_field *field, uint32_t *choice) {
    uint32_t count = 0;
    while (field->choices[count])
        count++;
    *choice = (uint32_t)tine_take_number(in, count - 1);
    return true;
}

static bool take_text(tine_reader *in, const tine_field *field, char *item) {
    const char *text = tine_take_text(in);
    if (strlen(text) >= field->size)
        return false;
    strncpy(item, text, field->size);
    return true;
}

static bool is_rotation(tine_quat q) {
    return fabsf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) < 1e-3f;
}

// Holds the item to what a data file could have given it.
static bool take_item(tine_reader *in, const tine_field *field, void *item, tine_asset_uses *uses) {
    if (tine_kind_is_handle(field->storage))
        return take_handle(in, field, item, uses);
    switch (tine_field_kind(field)) {
    case TINE_KIND_STRUCT: tine_pack_take_value(in, field->type, item, uses); return true;
    case TINE_KIND_CHOICE: return take_choice(in, field, item);
    case TINE_KIND_TEXT: return take_text(in, field, item);
    case TINE_KIND_BOOL: *(bool *)item = tine_take_number(in, 1); return true;
    default: break;
    }
    tine_take_raw(in, item, field->size);
    if (field->storage == TINE_KIND_ENTITY)
        return ((tine_entity *)item)->index == 0 && ((tine_entity *)item)->generation == 0;
    return tine_item_in_range(field, item) && (field->storage != TINE_KIND_QUAT || is_rotation(*(tine_quat *)item));
}

static void hold_back(tine_asset_uses *uses, const tine_type *type, void *value, uint32_t *handle) {
    *TINE_PUSH(&uses->baked, tine_baked_handle) = (tine_baked_handle){type, value, handle, *handle};
    *handle = 0;
}

void tine_pack_take_value(tine_reader *in, const tine_type *type, void *value, tine_asset_uses *uses) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (!is_stored(field))
            continue;
        if (field->capacity)
            tine_field_set_count(field, value, (int32_t)tine_take_number(in, field->capacity));
        for (int32_t i = 0; i < tine_field_count(field, value) && tine_reader_ok(in); i++) {
            void *item = tine_field_item(field, value, i);
            if (field->capacity && field->storage == TINE_KIND_STRUCT)
                tine_item_init(field, item);
            if (!take_item(in, field, item, uses))
                tine_reader_fail(in, "it has a value that '%s' of %s cannot hold", field->name, type->name);
            else if (field->runtime && tine_asset_type(field->storage))
                hold_back(uses, type, value, item);
        }
    }
}
