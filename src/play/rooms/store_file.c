// The store as part of a save.
#include "play/rooms/store.h"

#include <string.h>

#include "world/codec.h"

// The earliest first, so that reading puts them back in the same order.
static void write_things(const tine_room_store *store, const tine_kept_room *room, const tine_type *type,
                         tine_buffer *places, tine_buffer *out) {
    places->size = 0;
    for (int32_t place = room->first_thing; place; place = tine_kept_thing_at(store, place)->next)
        *TINE_PUSH(places, int32_t) = place;
    tine_put_count(out, (uint64_t)TINE_ITEM_COUNT(places, int32_t));
    for (int32_t i = TINE_ITEM_COUNT(places, int32_t) - 1; i >= 0; i--)
        tine_put_value(out, store->data, type, tine_kept_thing_at(store, TINE_ITEMS(places, int32_t)[i]));
}

void tine_room_store_write(const void *state, tine_buffer *out) {
    const tine_room_store *store = state;
    const tine_type *note = store->plan->note;
    tine_thing_table table;
    tine_describe_kept_things(store->plan, &table);
    tine_put_layout(out, &tine_kept_room_type);
    tine_put_layout(out, &table.type);
    tine_put_count(out, note != NULL);
    if (note)
        tine_put_layout(out, note);
    tine_put_count(out, (uint64_t)store->room_count);
    tine_buffer places = {0};
    for (int32_t i = 0; i < store->room_count; i++) {
        tine_put_value(out, store->data, &tine_kept_room_type, tine_kept_room_at(store, i));
        if (note)
            tine_put_value(out, store->data, note, tine_kept_note(tine_kept_room_at(store, i)));
        write_things(store, tine_kept_room_at(store, i), &table.type, &places, out);
    }
    tine_buffer_free(&places);
}

typedef struct layouts {
    const tine_layout *room, *thing, *note;
    const tine_type *thing_type;
} layouts;

static void read_room(tine_reader *in, const layouts *stored, tine_room_store *store) {
    tine_kept_room kept = {0};
    tine_take_value(in, stored->room, &kept);
    tine_any_note note;
    if (store->plan->note)
        tine_value_init(store->plan->note, &note);
    if (stored->note)
        tine_take_value(in, stored->note, store->plan->note ? &note : NULL);
    tine_room room = {kept.cell, .taken_count = kept.taken_count};
    memcpy(room.taken, kept.taken, sizeof room.taken);
    tine_room_store_put_room(store, &room, &note);
    for (int32_t left = tine_take_count(in); left > 0 && tine_reader_ok(in); left--) {
        tine_kept_thing thing;
        tine_value_init(stored->thing_type, &thing);
        tine_take_value(in, stored->thing, &thing);
        if (!thing.prefab.id)
            tine_reader_fail(in, "room %d, %d keeps a thing of no prefab", kept.cell.x, kept.cell.z);
        tine_room_store_put_thing(store, kept.cell, &thing);
    }
}

void *tine_room_store_read(const tine_world *world, const void *config, const void *bytes, size_t size,
                           tine_error *error) {
    tine_room_store *store = tine_room_store_create(config, tine_world_data(world));
    tine_reader in = {.at = bytes, .end = (const uint8_t *)bytes + size, .data = store->data};
    tine_thing_table table;
    tine_describe_kept_things(store->plan, &table);
    layouts stored = {.thing_type = &table.type};
    stored.room = tine_take_layout(&in, &tine_kept_room_type);
    stored.thing = tine_take_layout(&in, &table.type);
    stored.note = tine_take_number(&in, 1) ? tine_take_layout(&in, store->plan->note) : NULL;
    for (int32_t left = tine_take_count(&in); left > 0 && tine_reader_ok(&in); left--)
        read_room(&in, &stored, store);
    if (tine_reader_finish(&in, NULL, error))
        return store;
    tine_room_store_destroy(store);
    return NULL;
}
