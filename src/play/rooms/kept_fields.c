// Field tables for what is kept, made from the plan, by which it is hashed and saved.
#include "play/rooms/store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const tine_field kept_room_fields[] = {
    TINE_FIELD(tine_kept_room, cell, .type = &tine_cell_type),
    TINE_LIST(tine_kept_room, taken, taken_count, .help = "As in a live room."),
};
const tine_type tine_kept_room_type = TINE_TYPE(tine_kept_room, TINE_PLAIN, "kept room", kept_room_fields);

tine_field tine_kept_field_row(const tine_kept_field *kept) {
    tine_field row = {.type = kept->component, .storage = TINE_KIND_STRUCT};
    for (const char *rest = kept->name; *rest; rest += *rest == '.') {
        char word[64] = {0};
        size_t length = strcspn(rest, ".");
        memcpy(word, rest, length < sizeof word ? length : 0);
        rest += length;
        if (row.capacity) {
            char *end = NULL;
            long index = strtol(word, &end, 10);
            TINE_ASSERT(end > word && !*end && index >= 0 && index < (long)row.capacity,
                        "tine_room_plan.kept: %s.%s has no item '%s'", kept->component->name, kept->name, word);
            row.offset += (uint32_t)index * row.size;
            row.capacity = 0;
        } else {
            const tine_field *inner = row.storage == TINE_KIND_STRUCT ? tine_type_field(row.type, word) : NULL;
            TINE_ASSERT(inner, "tine_room_plan.kept: %s.%s has no field '%s'", kept->component->name, kept->name, word);
            uint32_t base = row.offset;
            row = *inner;
            row.offset += base;
        }
    }
    TINE_ASSERT(!row.capacity && row.size <= sizeof(uint32_t) && row.storage != TINE_KIND_STRUCT,
                "tine_room_plan.kept: %s.%s is not a field of at most four bytes", kept->component->name, kept->name);
    return row;
}

void tine_describe_kept_things(const tine_room_plan *plan, tine_thing_table *table) {
    table->fields[0] = (tine_field)TINE_FIELD(tine_kept_thing, prefab, .type = &tine_prefab_type);
    table->fields[1] = (tine_field)TINE_FIELD(tine_kept_thing, position, .unit = "m");
    table->fields[2] = (tine_field)TINE_FIELD(tine_kept_thing, rotation, .unit = NULL);
    int32_t count = 0;
    for (const tine_kept_field *kept = plan->kept; count < TINE_MAX_KEPT_FIELDS && kept->component; kept++, count++) {
        tine_field *row = &table->fields[TINE_FIXED_KEPT_FIELDS + count];
        *row = tine_kept_field_row(kept);
        snprintf(table->names[count], sizeof table->names[count], "%s.%s", kept->component->name, kept->name);
        row->name = table->names[count];
        row->offset = (uint32_t)(offsetof(tine_kept_thing, values) + (size_t)count * sizeof(uint32_t));
    }
    table->type = (tine_type){.name = "kept thing",
                              .size = sizeof(tine_kept_thing),
                              .fields = table->fields,
                              .field_count = TINE_FIXED_KEPT_FIELDS + count};
}
