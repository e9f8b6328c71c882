// The inside of a world.
#ifndef TINE_WORLD_STORAGE_H
#define TINE_WORLD_STORAGE_H

#include "tine/extension.h"

enum { TINE_STORE_TABLE_BITS = 9 };

// The values of one type. Components are a sparse set, a state is one row, and events are a plain array.
typedef struct tine_store {
    const tine_type *type;
    uint8_t *items;
    tine_entity *entities;
    uint32_t *row_of; // by entity index: the row plus one, 0 for none, or a mark that it waits in `changes`
    int32_t count, capacity;
    void *defaults; // made on first use
} tine_store;

typedef struct tine_origin {
    uint64_t seed;
    int64_t now;
    tine_random random;
} tine_origin;

// What an entity was made from: a prefab, or a node of a level. Only live editing reads it, so it is in no hash.
typedef struct tine_mould {
    tine_ref ref;
    int32_t node;
} tine_mould;

// Runs each system in a world's place, so as to time it. A fork has none.
typedef struct tine_system_watch {
    void (*run)(struct tine_system_watch *watch, tine_world *world, tine_system *system);
} tine_system_watch;

struct tine_world {
    const tine_rules *rules;
    const tine_data *data;
    tine_jobs *jobs;
    tine_origin *origin;

    // A slot's generation is odd while its entity lives.
    uint32_t *generations, *free_slots;
    tine_mould *moulds;
    uint32_t slot_count, free_count, slot_capacity;

    void *extension_states[TINE_MAX_EXTENSIONS];
    int32_t depth_in_save;
    bool trusted; // while it is read: its bytes are this program's own, so they go unchecked

    // Of the tick under way, and no part of the state.
    bool in_system;
    tine_system_watch *watch; // or NULL
    const tine_input *inputs;
    tine_buffer changes;
    tine_arena scratch;

    // `stores` holds components, then states, then events.
    int32_t component_end, state_end, store_count;
    uint8_t store_table[1 << TINE_STORE_TABLE_BITS]; // open addressing by the type's address: an index plus one
    tine_store stores[];
};

// An empty world with its states zeroed; then the defaults, with a check of the rules, which a fork can skip.
tine_world *tine_world_allocate(const tine_world_def *def);
void tine_world_set_defaults(tine_world *world, const void *setup);
void tine_world_reserve_slots(tine_world *world, uint32_t count);
void tine_store_reserve(tine_store *store, int32_t count);
const void *tine_store_defaults(tine_store *store);
void tine_world_apply_changes(tine_world *world);
int32_t tine_extension_count(const tine_rules *rules);
// The same world under other rules or data, by way of the bytes of a save. A failure gives the cause alone.
tine_world *tine_world_recast(const tine_world *world, const tine_world_def *def, tine_error *error);
// tine_world_read of bytes that this program wrote, which go unchecked.
tine_world *tine_world_read_own(const tine_world_def *def, const void *bytes, size_t size, tine_error *error);

static inline uint32_t tine_store_hash(const tine_type *type) {
    return (uint32_t)(uintptr_t)type * 2654435761u >> (32 - TINE_STORE_TABLE_BITS);
}

static inline tine_store *tine_world_store(const tine_world *world, const tine_type *type) {
    for (uint32_t at = tine_store_hash(type);; at++) {
        uint8_t place = world->store_table[at % sizeof world->store_table];
        if (!place || world->stores[place - 1].type == type)
            return place ? (tine_store *)&world->stores[place - 1] : NULL;
    }
}

static inline void *tine_store_item(const tine_store *store, int32_t row) {
    return store->items + (size_t)row * store->type->size;
}

#endif
