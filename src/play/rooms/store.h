// The rooms that are put away: flat arrays, so that a fork is three copies, and a running hash, so that no tick looks
// at them all.
#ifndef TINE_PLAY_ROOMS_STORE_H
#define TINE_PLAY_ROOMS_STORE_H

#include "tine/extension.h"
#include "tine/rooms.h"

typedef struct tine_kept_thing {
    tine_ref prefab;
    tine_vec3 position; // from its room's centre
    tine_quat rotation;
    uint32_t values[TINE_MAX_KEPT_FIELDS];
    int32_t next; // in its room or among the free places: an index plus one
} tine_kept_thing;

// Its note follows it in memory.
typedef struct tine_kept_room {
    tine_cell cell;
    uint32_t taken[TINE_MAX_FURNISHED / 32];
    int32_t taken_count;
    int32_t first_thing; // an index plus one
} tine_kept_room;

typedef struct tine_room_store {
    const tine_room_plan *plan;
    const tine_data *data;
    tine_buffer rooms, things, table; // the table is open addressing by cell: an index plus one
    int32_t room_count, thing_count, first_free;
    uint64_t hash;
    tine_buffer encoded; // scratch
} tine_room_store;

tine_room_store *tine_room_store_create(const tine_room_plan *plan, const tine_data *data);
void tine_room_store_destroy(void *state);
void tine_room_store_write(const void *state, tine_buffer *out);
void *tine_room_store_read(const tine_world *world, const void *config, const void *bytes, size_t size,
                           tine_error *error);

tine_kept_room *tine_kept_room_at(const tine_room_store *store, int32_t index);
tine_kept_thing *tine_kept_thing_at(const tine_room_store *store, int32_t place);         // an index plus one
const tine_kept_room *tine_room_store_find(const tine_room_store *store, tine_cell cell); // or NULL

static inline const void *tine_kept_note(const tine_kept_room *room) {
    return room + 1;
}

void tine_room_store_put_room(tine_room_store *store, const tine_room *room, const void *note);
void tine_room_store_put_thing(tine_room_store *store, tine_cell cell, const tine_kept_thing *thing);
// Removes the thing that was put there last. False if there is none.
bool tine_room_store_take_thing(tine_room_store *store, tine_cell cell, tine_kept_thing *thing);

// Hashes that go by names, as a world's does.
uint64_t tine_kept_values_hash(tine_room_store *store, const tine_kept_thing *thing);
bool tine_note_is_blank(tine_room_store *store, const void *note);

enum { TINE_FIXED_KEPT_FIELDS = 3 };

// A table for tine_kept_thing under one plan, so that saves hold its kept fields by name, as "health.lost".
typedef struct tine_thing_table {
    tine_type type;
    tine_field fields[TINE_FIXED_KEPT_FIELDS + TINE_MAX_KEPT_FIELDS];
    char names[TINE_MAX_KEPT_FIELDS][96];
} tine_thing_table;

typedef union tine_any_note {
    uint8_t bytes[TINE_MAX_NOTE_SIZE];
    uint64_t alignment;
} tine_any_note;

extern const tine_type tine_kept_room_type;
void tine_describe_kept_things(const tine_room_plan *plan, tine_thing_table *table);
tine_field tine_kept_field_row(const tine_kept_field *kept); // of one item, with its offset in the component

#endif
