#include "play/room_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "world/codec.h"

enum { FIXED_FIELDS = 3 };

static const tine_field kept_room_fields[] = {
    TINE_FIELD(tine_kept_room, cell, .type = &tine_cell_type),
    TINE_LIST(tine_kept_room, taken, taken_count, .help = "As in a live room."),
};
static const tine_type kept_room_type = TINE_TYPE(tine_kept_room, TINE_PLAIN, "kept room", kept_room_fields);

// A table for tine_kept_thing under one plan, so that saves hold its kept fields by name, as "health.lost".
typedef struct thing_table {
    tine_type type;
    tine_field fields[FIXED_FIELDS + TINE_MAX_KEPT_FIELDS];
    char names[TINE_MAX_KEPT_FIELDS][96];
} thing_table;

typedef union any_note {
    uint8_t bytes[TINE_MAX_NOTE_SIZE];
    uint64_t alignment;
} any_note;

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

static void describe_things(const tine_room_plan *plan, thing_table *table) {
    table->fields[0] = (tine_field)TINE_FIELD(tine_kept_thing, prefab, .type = &tine_prefab_type);
    table->fields[1] = (tine_field)TINE_FIELD(tine_kept_thing, position, .unit = "m");
    table->fields[2] = (tine_field)TINE_FIELD(tine_kept_thing, rotation, .unit = NULL);
    int32_t count = 0;
    for (const tine_kept_field *kept = plan->kept; count < TINE_MAX_KEPT_FIELDS && kept->component; kept++, count++) {
        tine_field *row = &table->fields[FIXED_FIELDS + count];
        *row = tine_kept_field_row(kept);
        snprintf(table->names[count], sizeof table->names[count], "%s.%s", kept->component->name, kept->name);
        row->name = table->names[count];
        row->offset = (uint32_t)(offsetof(tine_kept_thing, values) + (size_t)count * sizeof(uint32_t));
    }
    table->type = (tine_type){.name = "kept thing",
                              .size = sizeof(tine_kept_thing),
                              .fields = table->fields,
                              .field_count = FIXED_FIELDS + count};
}

static uint64_t hash_value(tine_room_store *store, const tine_type *type, const void *value, uint64_t seed) {
    store->encoded.size = 0;
    tine_put_value(&store->encoded, store->data, type, value);
    return tine_hash(store->encoded.bytes, store->encoded.size, seed);
}

static uint64_t hash_cell(tine_cell cell) {
    return tine_hash(&cell, sizeof cell, 0);
}

static uint64_t hash_thing(tine_room_store *store, tine_cell cell, const tine_kept_thing *thing) {
    thing_table table;
    describe_things(store->plan, &table);
    return hash_value(store, &table.type, thing, hash_cell(cell));
}

static uint64_t hash_room(tine_room_store *store, const tine_kept_room *room) {
    uint64_t hash = hash_value(store, &kept_room_type, room, 0);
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
    any_note blank;
    tine_value_init(type, &blank);
    return hash_value(store, type, note, 0) == hash_value(store, type, &blank, 0);
}

tine_room_store *tine_room_store_create(const tine_room_plan *plan, const tine_data *data) {
    TINE_ASSERT(plan && plan->furnish, "TINE_ROOMS needs a tine_room_plan with `furnish`");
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

static tine_kept_room *room_at(const tine_room_store *store, int32_t index) {
    return (tine_kept_room *)(void *)(store->rooms.bytes + (size_t)index * room_size(store));
}

static tine_kept_thing *thing_at(const tine_room_store *store, int32_t place) {
    return &TINE_ITEMS(&store->things, tine_kept_thing)[place - 1];
}

static int32_t *slot_of(const tine_room_store *store, tine_cell cell) {
    int32_t *slots = TINE_ITEMS(&store->table, int32_t);
    uint64_t last = (uint64_t)TINE_ITEM_COUNT(&store->table, int32_t) - 1, at = hash_cell(cell) & last;
    while (slots[at] && !tine_same_cell(room_at(store, slots[at] - 1)->cell, cell))
        at = (at + 1) & last;
    return &slots[at];
}

static tine_kept_room *find(const tine_room_store *store, tine_cell cell) {
    int32_t place = store->room_count ? *slot_of(store, cell) : 0;
    return place ? room_at(store, place - 1) : NULL;
}

const tine_kept_room *tine_room_store_find(const tine_room_store *store, tine_cell cell) {
    return find(store, cell);
}

static void double_table(tine_room_store *store) {
    size_t size = store->table.size ? store->table.size * 2 : 4 * sizeof(int32_t);
    store->table.size = 0;
    grow(&store->table, size);
    for (int32_t i = 0; i < store->room_count; i++)
        *slot_of(store, room_at(store, i)->cell) = i + 1;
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
        store->first_free = thing_at(store, place)->next;
    } else {
        grow(&store->things, sizeof *thing);
        place = TINE_ITEM_COUNT(&store->things, tine_kept_thing);
    }
    *thing_at(store, place) = *thing;
    thing_at(store, place)->next = room->first_thing;
    room->first_thing = place;
    store->thing_count++;
    store->hash += hash_thing(store, cell, thing);
}

bool tine_room_store_take_thing(tine_room_store *store, tine_cell cell, tine_kept_thing *thing) {
    tine_kept_room *room = find(store, cell);
    if (!room || !room->first_thing)
        return false;
    int32_t place = room->first_thing;
    *thing = *thing_at(store, place);
    room->first_thing = thing->next;
    thing_at(store, place)->next = store->first_free;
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

static void release_store(void *state) {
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

// The earliest first, so that reading puts them back in the same order.
static void write_things(const tine_room_store *store, const tine_kept_room *room, const tine_type *type,
                         tine_buffer *places, tine_buffer *out) {
    places->size = 0;
    for (int32_t place = room->first_thing; place; place = thing_at(store, place)->next)
        *TINE_PUSH(places, int32_t) = place;
    tine_put_count(out, (uint64_t)TINE_ITEM_COUNT(places, int32_t));
    for (int32_t i = TINE_ITEM_COUNT(places, int32_t) - 1; i >= 0; i--)
        tine_put_value(out, store->data, type, thing_at(store, TINE_ITEMS(places, int32_t)[i]));
}

static void write_store(const void *state, tine_buffer *out) {
    const tine_room_store *store = state;
    const tine_type *note = store->plan->note;
    thing_table table;
    describe_things(store->plan, &table);
    tine_put_layout(out, &kept_room_type);
    tine_put_layout(out, &table.type);
    tine_put_count(out, note != NULL);
    if (note)
        tine_put_layout(out, note);
    tine_put_count(out, (uint64_t)store->room_count);
    tine_buffer places = {0};
    for (int32_t i = 0; i < store->room_count; i++) {
        tine_put_value(out, store->data, &kept_room_type, room_at(store, i));
        if (note)
            tine_put_value(out, store->data, note, tine_kept_note(room_at(store, i)));
        write_things(store, room_at(store, i), &table.type, &places, out);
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
    any_note note;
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

static void *read_store(const tine_world *world, const void *config, const void *bytes, size_t size,
                        tine_error *error) {
    tine_room_store *store = tine_room_store_create(config, tine_world_data(world));
    tine_reader in = {.at = bytes, .end = (const uint8_t *)bytes + size, .data = store->data};
    thing_table table;
    describe_things(store->plan, &table);
    layouts stored = {.thing_type = &table.type};
    stored.room = tine_take_layout(&in, &kept_room_type);
    stored.thing = tine_take_layout(&in, &table.type);
    stored.note = tine_take_number(&in, 1) ? tine_take_layout(&in, store->plan->note) : NULL;
    for (int32_t left = tine_take_count(&in); left > 0 && tine_reader_ok(&in); left--)
        read_room(&in, &stored, store);
    if (tine_reader_finish(&in, NULL, error))
        return store;
    release_store(store);
    return NULL;
}

const tine_extension_type tine_rooms_extension = {
    .name = "rooms",
    .fork = fork_store,
    .release = release_store,
    .hash = hash_store,
    .write = write_store,
    .read = read_store,
    .copy = copy_store,
};
