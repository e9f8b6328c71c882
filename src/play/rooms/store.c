#include "play/rooms/store.h"

#include <string.h>

#include "world/codec.h"

static uint64_t hash_value(tine_room_store *store, const tine_type *type, const void *value, uint64_t seed) {
    store->encoded.size = 0;
    tine_put_value(&store->encoded, store->data, type, value);
    return tine_hash(store->encoded.bytes, store->encoded.size, seed);
}

static uint64_t hash_cell(tine_cell cell) {
    return tine_hash(&cell, sizeof cell, 0);
}

static uint64_t hash_thing(tine_room_store *store, tine_cell cell, const tine_kept_thing *thing) {
    tine_thing_table table;
    tine_describe_kept_things(store->plan, &table);
    return hash_value(store, &table.type, thing, hash_cell(cell));
}

static uint64_t hash_room(tine_room_store *store, const tine_kept_room *room) {
    uint64_t hash = hash_value(store, &tine_kept_room_type, room, 0);
    return store->plan->note ? hash_value(store, store->plan->note, tine_kept_note(room), hash) : hash;
}

uint64_t tine_kept_values_hash(tine_room_store *store, const tine_kept_thing *thing) {
    tine_kept_thing values = {0};
    memcpy(values.values, thing->values, sizeof values.values);
    return hash_thing(store, (tine_cell){0}, &values);
}

bool tine_note_is_blank(tine_room_store *store, const void *note) {
    const tine_type *type = store->plan->note;
    if (!type)
        return true;
    tine_any_note blank;
    tine_value_init(type, &blank);
    return hash_value(store, type, note, 0) == hash_value(store, type, &blank, 0);
}

tine_room_store *tine_room_store_create(const tine_room_plan *plan, const tine_data *data) {
    TINE_ASSERT(plan && plan->furnish, "TINE_ROOMS_EXTENSION needs a tine_room_plan with `furnish`");
    TINE_ASSERT(!plan->note || (plan->note->role == TINE_COMPONENT && plan->note->size <= TINE_MAX_NOTE_SIZE),
                "tine_room_plan.note must be a component of at most %d bytes", TINE_MAX_NOTE_SIZE);
    tine_room_store *store = tine_alloc(sizeof *store);
    store->plan = plan;
    store->data = data;
    return store;
}

// By an eighth, where a buffer would double, since the cost of a room is a promise.
static void *grow(tine_buffer *buffer, size_t size) {
    if (buffer->size + size > buffer->capacity) {
        buffer->capacity = buffer->size + size + buffer->size / 8;
        buffer->bytes = tine_resize(buffer->bytes, buffer->capacity);
    }
    buffer->size += size;
    return memset(buffer->bytes + buffer->size - size, 0, size);
}

static size_t room_size(const tine_room_store *store) {
    return sizeof(tine_kept_room) + (store->plan->note ? (store->plan->note->size + 7) / 8 * 8 : 0);
}

tine_kept_room *tine_kept_room_at(const tine_room_store *store, int32_t index) {
    return (tine_kept_room *)(void *)(store->rooms.bytes + (size_t)index * room_size(store));
}

tine_kept_thing *tine_kept_thing_at(const tine_room_store *store, int32_t place) {
    return &TINE_ITEMS(&store->things, tine_kept_thing)[place - 1];
}

static int32_t *slot_of(const tine_room_store *store, tine_cell cell) {
    int32_t *slots = TINE_ITEMS(&store->table, int32_t);
    uint64_t last = (uint64_t)TINE_ITEM_COUNT(&store->table, int32_t) - 1, at = hash_cell(cell) & last;
    while (slots[at] && !tine_same_cell(tine_kept_room_at(store, slots[at] - 1)->cell, cell))
        at = (at + 1) & last;
    return &slots[at];
}

static tine_kept_room *find(const tine_room_store *store, tine_cell cell) {
    int32_t place = store->room_count ? *slot_of(store, cell) : 0;
    return place ? tine_kept_room_at(store, place - 1) : NULL;
}

const tine_kept_room *tine_room_store_find(const tine_room_store *store, tine_cell cell) {
    return find(store, cell);
}

static void double_table(tine_room_store *store) {
    size_t size = store->table.size ? store->table.size * 2 : 4 * sizeof(int32_t);
    store->table.size = 0;
    grow(&store->table, size);
    for (int32_t i = 0; i < store->room_count; i++)
        *slot_of(store, tine_kept_room_at(store, i)->cell) = i + 1;
}

static tine_kept_room *find_or_add(tine_room_store *store, tine_cell cell) {
    tine_kept_room *room = find(store, cell);
    if (room)
        return room;
    if (store->room_count * 2 >= TINE_ITEM_COUNT(&store->table, int32_t))
        double_table(store);
    room = grow(&store->rooms, room_size(store));
    room->cell = cell;
    if (store->plan->note)
        tine_value_init(store->plan->note, room + 1);
    *slot_of(store, cell) = ++store->room_count;
    store->hash += hash_room(store, room);
    return room;
}

void tine_room_store_put_room(tine_room_store *store, const tine_room *room, const void *note) {
    tine_kept_room *kept = find_or_add(store, room->cell);
    store->hash -= hash_room(store, kept);
    memcpy(kept->taken, room->taken, sizeof kept->taken);
    kept->taken_count = room->taken_count;
    if (store->plan->note && note)
        memcpy(kept + 1, note, store->plan->note->size);
    store->hash += hash_room(store, kept);
}

void tine_room_store_put_thing(tine_room_store *store, tine_cell cell, const tine_kept_thing *thing) {
    tine_kept_room *room = find_or_add(store, cell);
    int32_t place = store->first_free;
    if (place) {
        store->first_free = tine_kept_thing_at(store, place)->next;
    } else {
        grow(&store->things, sizeof *thing);
        place = TINE_ITEM_COUNT(&store->things, tine_kept_thing);
    }
    *tine_kept_thing_at(store, place) = *thing;
    tine_kept_thing_at(store, place)->next = room->first_thing;
    room->first_thing = place;
    store->thing_count++;
    store->hash += hash_thing(store, cell, thing);
}

bool tine_room_store_take_thing(tine_room_store *store, tine_cell cell, tine_kept_thing *thing) {
    tine_kept_room *room = find(store, cell);
    if (!room || !room->first_thing)
        return false;
    int32_t place = room->first_thing;
    *thing = *tine_kept_thing_at(store, place);
    room->first_thing = thing->next;
    tine_kept_thing_at(store, place)->next = store->first_free;
    store->first_free = place;
    store->thing_count--;
    store->hash -= hash_thing(store, cell, thing);
    return true;
}

static void copy_buffer(tine_buffer *to, const tine_buffer *from) {
    to->size = 0;
    if (from->size)
        memcpy(grow(to, from->size), from->bytes, from->size);
}

static void copy_store(void *to, const void *from) {
    tine_room_store *copy = to, own = *copy;
    const tine_room_store *source = from;
    copy_buffer(&own.rooms, &source->rooms);
    copy_buffer(&own.things, &source->things);
    copy_buffer(&own.table, &source->table);
    *copy = *source;
    copy->rooms = own.rooms;
    copy->things = own.things;
    copy->table = own.table;
    copy->encoded = own.encoded;
}

static void *fork_store(void *state) {
    tine_room_store *fork = tine_alloc(sizeof *fork);
    copy_store(fork, state);
    return fork;
}

void tine_room_store_destroy(void *state) {
    tine_room_store *store = state;
    tine_buffer_free(&store->rooms);
    tine_buffer_free(&store->things);
    tine_buffer_free(&store->table);
    tine_buffer_free(&store->encoded);
    tine_free(store);
}

static uint64_t hash_store(const void *state) {
    return ((const tine_room_store *)state)->hash;
}

const tine_extension_type tine_rooms_extension = {
    .name = "rooms",
    .fork = fork_store,
    .release = tine_room_store_destroy,
    .hash = hash_store,
    .write = tine_room_store_write,
    .read = tine_room_store_read,
    .copy = copy_store,
};
