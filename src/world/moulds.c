#include "world/moulds.h"

#include "asset/registry.h"

void tine_put_moulds(tine_buffer *out, const tine_world *world) {
    if (!world->data)
        return;
    uint32_t *place_of = tine_alloc((world->data->entries.size / sizeof(tine_entry) + 1) * sizeof *place_of), count = 0;
    tine_buffer names = {0}, slots = {0}, block = {0};
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        uint32_t id = world->generations[slot] % 2 == 1 ? world->moulds[slot].ref.id : 0;
        if (id && !place_of[id]) {
            place_of[id] = ++count;
            tine_put_text(&names, tine_data_entry(world->data, id)->type->name);
            tine_put_text(&names, tine_data_name(world->data, id));
        }
        tine_put_count(&slots, place_of[id]);
        if (id)
            tine_put_count(&slots, (uint64_t)world->moulds[slot].node);
    }
    if (count > 0) {
        tine_put_count(&block, count);
        tine_buffer_append(&block, names.bytes, names.size);
        tine_buffer_append(&block, slots.bytes, slots.size);
        tine_put_text(out, TINE_MOULDS_BLOCK);
        tine_put_bytes(out, &block);
    }
    tine_buffer_free(&names);
    tine_buffer_free(&slots);
    tine_buffer_free(&block);
    tine_free(place_of);
}

void tine_take_moulds(tine_world *world, const void *bytes, size_t size) {
    if (!world->data)
        return;
    tine_reader in = {.at = bytes, .end = (const uint8_t *)bytes + size};
    int32_t count = tine_take_count(&in);
    tine_ref *refs = tine_arena_push(&in.arena, NULL, ((size_t)count + 1) * sizeof *refs);
    for (int32_t i = 1; i <= count; i++) {
        const tine_type *type = tine_data_section(world->data, tine_take_text(&in), NULL);
        const char *name = tine_take_text(&in);
        refs[i] = type ? tine_data_find(world->data, type, name) : (tine_ref){0};
    }
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        uint64_t place = tine_take_number(&in, (uint64_t)count);
        world->moulds[slot] = (tine_mould){refs[place], place ? (int32_t)tine_take_number(&in, INT32_MAX) : 0};
    }
    tine_reader_finish(&in, NULL, NULL);
}
