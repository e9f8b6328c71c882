#include "world/data_prints.h"

#include "asset/registry.h"

static void put_given_fields(tine_buffer *out, const tine_data *data, const tine_type *type, const void *value) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++)
        if (!field->runtime)
            tine_put_field(out, data, field, value);
}

static uint64_t hash_of_section(const tine_data *data, const tine_type *type) {
    tine_buffer bytes = {0};
    for (uint32_t id = 1; id <= (uint32_t)TINE_ITEM_COUNT(&data->entries, tine_entry); id++) {
        const tine_entry *entry = tine_data_entry(data, id);
        if (entry->type != type || entry->gone)
            continue;
        tine_put_text(&bytes, entry->name);
        const tine_prefab *prefab = type == &tine_prefab_type ? entry->value : NULL;
        for (int32_t i = 0; prefab && i < prefab->part_count; i++)
            put_given_fields(&bytes, data, prefab->parts[i].type, prefab->parts[i].value);
        if (!prefab)
            put_given_fields(&bytes, data, type, entry->value);
    }
    uint64_t hash = tine_hash(bytes.bytes, bytes.size, 0);
    tine_buffer_free(&bytes);
    return hash;
}

void tine_put_data_prints(tine_buffer *out, const tine_data *data) {
    for (int32_t i = 0; data && i < TINE_ITEM_COUNT(&data->sections, tine_section); i++) {
        const tine_type *type = TINE_ITEMS(&data->sections, tine_section)[i].type;
        if (type->role == TINE_DEFINITION) {
            tine_put_text(out, type->name);
            tine_buffer_append(out, &(uint64_t){hash_of_section(data, type)}, sizeof(uint64_t));
        }
    }
}

void tine_print_changed_sections(tine_buffer *out, const tine_buffer *prints, const tine_data *data) {
    if (prints->size == 0)
        return;
    for (tine_reader in = {.at = prints->bytes, .end = prints->bytes + prints->size}; in.at < in.end;) {
        const char *name = tine_take_text(&in);
        uint64_t hash = 0;
        tine_take_raw(&in, &hash, sizeof hash);
        const tine_type *type = data ? tine_data_section(data, name, NULL) : NULL;
        if (!type || type->role != TINE_DEFINITION || hash_of_section(data, type) != hash)
            tine_buffer_print(out, "%s%.64s", out->size ? ", " : "", name);
    }
}
