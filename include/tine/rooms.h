// Rooms on an unbounded grid, of which only those round one entity are in the world.
//
// List TINE_ROOM_TYPES and TINE_ROOMS_EXTENSION(&plan) in the rules, with physics, and run tine_run_rooms first in the
// tick. The room that the focus is in lies at the origin, so the origin shifts at each door (tine_shift_event) and no
// position ever grows large. A room that leaves the live set is put away, and comes back as it was left.
//
// The game furnishes a room afresh each time, from the seed and the cell alone. Only what differs from that is kept:
// under 256 bytes a room, and under 64 for each thing that has changed or moved in. docs/rooms.md has more.
#ifndef TINE_ROOMS_H
#define TINE_ROOMS_H

#include "tine/physics.h"

enum { TINE_MAX_ROOM_REACH = 3, TINE_MAX_FURNISHED = 256 }; // things that one room is furnished with
enum { TINE_MAX_NOTE_SIZE = 128, TINE_MAX_KEPT_FIELDS = 5 };

typedef struct tine_cell {
    int32_t x, z;
} tine_cell;

static inline bool tine_same_cell(tine_cell a, tine_cell b) {
    return a.x == b.x && a.z == b.z;
}

typedef struct tine_kept_field { // of at most four bytes: a number, a flag, a choice or a reference
    const tine_type *component;
    const char *name; // or a path to one, as "items.0.count"
} tine_kept_field;

typedef struct tine_room_plan {
    // Fills a room, whose entity has a transform at its centre, through tine_room_fix and tine_room_furnish. It must do
    // the same whenever it is called for that cell: `random` depends on the seed and the cell alone.
    void (*furnish)(tine_world *world, tine_entity room, tine_random *random);
    const tine_type *note; // a component that each room's entity has, kept whole; may be NULL
    // What is kept of a thing beside its prefab, position and rotation. The rest comes from the prefab again.
    tine_kept_field kept[TINE_MAX_KEPT_FIELDS];
} tine_room_plan;

// The state "rooms". Set the first four fields before the first tine_run_rooms.
typedef struct tine_rooms {
    int32_t width, depth; // whole metres, along X and Z
    int32_t reach;        // rooms on each side of the middle one: 1 makes nine live
    tine_entity focus;    // while it is dead, the live rooms stay as they are
    tine_cell middle;     // the cell at the origin
} tine_rooms;

// The component of a live room's entity.
typedef struct tine_room {
    tine_cell cell;
    int32_t furnished;
    uint32_t taken[TINE_MAX_FURNISHED / 32]; // a bit for each thing of its furnishing that has gone or changed
    int32_t taken_count;
} tine_room;

// The component of what goes with its room and is never kept, such as walls.
typedef struct tine_fixture {
    tine_entity room;
} tine_fixture;

// The component of a thing that is put away with whichever room it stands in. Remove it from one that should not be.
typedef struct tine_resident {
    tine_ref prefab;
    // If a room was furnished with it: as which of its things, where, and with what in its kept fields.
    tine_entity room;
    int32_t number;
    tine_vec3 position;
    tine_quat rotation;
    uint64_t fields_hash;
} tine_resident;

typedef enum tine_room_change { TINE_ROOM_LOADED, TINE_ROOM_UNLOADED, TINE_ROOM_ENTERED } tine_room_change;

typedef struct tine_room_event {
    tine_room_change change;
    tine_cell cell;
} tine_room_event;

extern const tine_type tine_cell_type, tine_rooms_type, tine_room_type, tine_fixture_type, tine_resident_type;
extern const tine_type tine_room_event_type;
#define TINE_ROOM_TYPES                                                                                                \
    TINE_PHYSICS_TYPES, &tine_rooms_type, &tine_room_type, &tine_fixture_type, &tine_resident_type,                    \
        &tine_room_event_type

extern const struct tine_extension_type tine_rooms_extension;
#define TINE_ROOMS_EXTENSION(plan)                                                                                     \
    {                                                                                                                  \
        &tine_rooms_extension, (const tine_room_plan *) {                                                              \
            plan                                                                                                       \
        }                                                                                                              \
    }

// A system, which `start` may call too. Queries see its rooms after tine_sync_physics and tine_nav_refresh.
void tine_run_rooms(tine_world *world);

// For `furnish`. The first ties an entity to the room; a null one is ignored. The second offers an entity that was
// spawned from `prefab` and is fully set up, and destroys it again if that thing has gone or changed since.
void tine_room_fix(tine_world *world, tine_entity room, tine_entity fixture);
void tine_room_furnish(tine_world *world, tine_entity room, tine_entity thing, tine_ref prefab);
// For what comes later, such as an enemy or its loot: has an entity that was spawned from `prefab` kept.
void tine_room_lodge(tine_world *world, tine_entity thing, tine_ref prefab);

tine_cell tine_cell_at(const tine_world *world, tine_vec3 position);
tine_vec3 tine_cell_center(const tine_world *world, tine_cell cell);
// Independent for each seed, cell and label. For what two rooms share, such as a door, let both ask for the same cell.
tine_random tine_cell_random(const tine_world *world, tine_cell cell, uint64_t label);

tine_entity tine_room_at(const tine_world *world, tine_cell cell); // null unless it is live
// The note of a live or a kept room, or NULL where it is neither. A room that nothing has changed is not kept.
const void *tine_room_note(const tine_world *world, tine_cell cell);

typedef struct tine_kept_counts {
    int32_t rooms, things;
    size_t bytes; // that hold them, spare room included
} tine_kept_counts;

tine_kept_counts tine_rooms_kept(const tine_world *world);

#endif
