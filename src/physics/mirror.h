// The state of the physics extension: Jolt, and the components as Jolt was last told of them.
//
// Comparing a component with its record shows what the rules have changed. The records alone are enough to make the
// same bodies and joints in another Jolt, after which Jolt's own bytes bring the contacts and the timers of sleep.
#ifndef TINE_PHYSICS_MIRROR_H
#define TINE_PHYSICS_MIRROR_H

#include <string.h>

#include "physics/geometry.h"
#include "physics/probe.h"
#include "tine/extension.h"

typedef struct tine_body_record {
    tine_entity entity; // null while the slot is free
    uint32_t id;
    tine_transform place;
    tine_body body;
} tine_body_record;

typedef struct tine_joint_record {
    tine_entity entity;
    uint32_t id, other_id;
    tine_joint joint;
} tine_joint_record;

typedef struct tine_mirror {
    const tine_data *data;
    tine_jolt *jolt;
    tine_jolt_room room;
    tine_buffer bodies; // tine_body_record, by slot
    tine_buffer joints; // tine_joint_record, in solving order

    // These follow from the records.
    tine_buffer slot_of; // uint32_t by entity index: a slot that may be its own
    int32_t body_count;

    // Batches on their way to or from Jolt, which are no part of the state.
    tine_buffer added, removed, orders, newcomers, joint_defs, next_joints, motions, touches, impacts, sweeps, hits,
        bytes;
    int32_t added_since_tidied;
} tine_mirror;

// Bit for bit, so that every fork sees the same changes.
#define TINE_UNCHANGED(a, b) tine_same_bits(&(a), &(b), sizeof(a))
static inline bool tine_same_bits(const void *a, const void *b, size_t size) {
    // By words, since the browser's memcmp takes a byte at a time, and every body comes here in every tick.
    uint32_t differences = 0, words[2];
    size_t at = 0;
    for (; at + sizeof *words <= size; at += sizeof *words) {
        memcpy(&words[0], (const char *)a + at, sizeof *words);
        memcpy(&words[1], (const char *)b + at, sizeof *words);
        differences |= words[0] ^ words[1];
    }
    return differences == 0 && memcmp((const char *)a + at, (const char *)b + at, size - at) == 0;
}
static inline bool tine_is_zero(tine_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static inline int32_t tine_slot_count(const tine_mirror *mirror) {
    return TINE_ITEM_COUNT(&mirror->bodies, tine_body_record);
}
static inline tine_body_record *tine_record_at(const tine_mirror *mirror, int32_t slot) {
    return &TINE_ITEMS(&mirror->bodies, tine_body_record)[slot];
}
static inline int32_t tine_slot_in(uint32_t id) {
    return (int32_t)(id & ((1u << TINE_JOLT_SLOT_BITS) - 1));
}
static inline tine_body_record *tine_record_of(const tine_mirror *mirror, tine_entity entity) {
    if (!entity.generation || entity.index >= mirror->slot_of.size / sizeof(uint32_t))
        return NULL;
    int32_t slot = (int32_t)TINE_ITEMS(&mirror->slot_of, uint32_t)[entity.index];
    return slot < tine_slot_count(mirror) && tine_same(tine_record_at(mirror, slot)->entity, entity)
               ? tine_record_at(mirror, slot)
               : NULL;
}
static inline tine_mirror *tine_mirror_of(const tine_world *world) { // NULL before the first step or sync
    return *tine_extension_state(world, &tine_physics_extension);
}

// mirror.c: the records and Jolt, with no regard to any world.
tine_mirror *tine_mirror_create(const tine_data *data);
void tine_mirror_destroy(tine_mirror *mirror);
void tine_mirror_copy(tine_mirror *to, const tine_mirror *from);
// A new Jolt of that room, with the bodies and joints of the records; with the old one's contacts too, if `exactly`.
void tine_mirror_rebuild(tine_mirror *mirror, tine_jolt_room room, bool exactly);
tine_jolt_room tine_room_for(tine_jolt_room at_least, int32_t bodies);
bool tine_same_kind_of_body(const tine_body_record *record, const tine_body *body, tine_vec3 scale);
void tine_queue_body(tine_mirror *mirror, const tine_body_record *record, const tine_jolt_shape *shape); // takes it
tine_jolt_order *tine_queue_order(tine_mirror *mirror, const tine_body_record *record, uint32_t actions);
void tine_mirror_flush(tine_mirror *mirror, float step_seconds); // the orders, the removals, then the additions
void tine_queue_joint(tine_mirror *mirror, const tine_joint_record *record, int32_t kept);
void tine_flush_joints(tine_mirror *mirror);
void tine_remake_joints(tine_mirror *mirror);

// Whether bytes from a file are a state that the Jolt of these records can safely take.
bool tine_jolt_state_is_sound(const tine_mirror *mirror, const uint8_t *bytes, size_t size);

// From a world's components to its mirror.
void tine_follow_bodies(tine_world *world, tine_mirror *mirror);
void tine_follow_joints(tine_world *world, tine_mirror *mirror);
void tine_assert_valid(const tine_world *world, tine_entity entity, const tine_type *type, const void *value);

// After a step.
void tine_note_sweep(tine_mirror *mirror, const tine_body_record *before, const tine_jolt_motion *motion);
void tine_hold_back_fast_bodies(tine_world *world, tine_mirror *mirror);
void tine_measure_hinges(tine_world *world, tine_mirror *mirror);
void tine_emit_collisions(tine_world *world, tine_mirror *mirror, float least_speed);
void tine_watch_triggers(tine_world *world, tine_mirror *mirror);

#endif
