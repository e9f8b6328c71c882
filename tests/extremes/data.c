#include <stdio.h>

#include "asset/registry.h"
#include "extremes.h"
#include "tine/save.h"
#include "world/storage.h"

enum { FIRST_TICKS = 10, LATER_TICKS = 40 };

static struct {
    tine_data *data;
    const tine_type *type; // of the setup or definition that is changed
    void *value;
    tine_buffer save;
} now;

// Not tine_data_check_all, which would bake each terrain again.
static bool holds(const tine_data *data, const tine_type *type, void *value) {
    const tine_prefab *prefab = value;
    for (int32_t i = 0; type == &tine_prefab_type && i < prefab->part_count; i++)
        if (!holds(data, prefab->parts[i].type, prefab->parts[i].value))
            return false;
    for (int32_t row = 0; row < type->field_count; row++) {
        const tine_field *field = &type->fields[row];
        for (int32_t i = 0; field->storage == TINE_KIND_STRUCT && !field->runtime && i < tine_field_count(field, value);
             i++)
            if (!holds(data, field->type, tine_field_item(field, value, i)))
                return false;
    }
    return tine_data_check_value(data, type, value, &(tine_complaint){0});
}

static void check_and_play(void) {
    if (!holds(NULL, now.type, now.value) || !holds(now.data, now.type, now.value) ||
        !tine_data_still_holds(now.data, NULL))
        refuse();
    const tine_world_def def = {GAME.rules, now.data, .seed = 1};
    play_ticks(tine_world_create(&def), FIRST_TICKS);
    tine_world *midway = tine_world_read(&def, now.save.bytes, now.save.size, NULL);
    if (midway)
        play_ticks(midway, LATER_TICKS);
}

static void try_prefab(const subject *it, tine_ref ref, const tine_world *world) {
    tine_prefab *prefab = now.value;
    const char *name = tine_data_name(now.data, ref.id);
    bool first = is_new(key_of_parts(prefab));
    for (struct tine_prefab_part *part = prefab->parts; part < prefab->parts + prefab->part_count; part++) {
        char label[400];
        snprintf(label, sizeof label, "prefabs.%s.%s", name, part->type->name);
        if (first)
            TRY(it, *part = prefab->parts[--prefab->part_count], "%s is left out", label);
        try_fields(it, part->type, part->value, label, key_of(part->type->name, 0));
    }
    for (const tine_store *store = world->stores; first && store < world->stores + world->component_end; store++)
        if (!tine_prefab_part(prefab, store->type))
            TRY(it, tine_data_add_part(now.data, ref, store->type), "prefabs.%s.%s is added", name, store->type->name);
}

void try_data(tine_data *data, const tine_world *midway) {
    const subject it = {data, true, .play = check_and_play};
    now.data = data;
    now.type = data->setup_type;
    now.value = data->setup;
    tine_world_write(midway, &now.save);
    try_fields(&it, now.type, now.value, "setup", 0);
    for (uint32_t id = 1; id <= data->entries.size / sizeof(tine_entry); id++) {
        const tine_entry *entry = tine_data_entry(data, id);
        char label[400];
        snprintf(label, sizeof label, "%s.%s", entry->type->name, entry->name);
        now.type = entry->type;
        now.value = entry->value;
        if (entry->type == &tine_prefab_type)
            try_prefab(&it, (tine_ref){id}, midway);
        else if (entry->type->role == TINE_DEFINITION)
            try_fields(&it, entry->type, entry->value, label, key_of(entry->type->name, 0));
    }
    tine_buffer_free(&now.save);
}
