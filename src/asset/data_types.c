#include <string.h>

#include "asset/registry.h"

static void gather(tine_buffer *all, const tine_type *type) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(all, void *); i++) {
        const tine_type *known = TINE_ITEMS(all, const tine_type *)[i];
        if (known == type)
            return;
        TINE_ASSERT(type->role == TINE_PLAIN || known->role != type->role || strcmp(known->name, type->name) != 0,
                    "two types are named '%s'", type->name);
    }
    tine_buffer_append(all, &type, sizeof(void *));
    for (const tine_field *field = type->fields; field && field < type->fields + type->field_count; field++)
        if (field->type)
            gather(all, field->type);
}

tine_buffer tine_gather_types(const tine_type *setup, const tine_type *const *types) {
    tine_buffer all = {0};
    gather(&all, &tine_prefab_type);
    gather(&all, &tine_transform_type);
    for (; types && *types; types++)
        gather(&all, *types);
    if (setup)
        gather(&all, setup);
    return all;
}
