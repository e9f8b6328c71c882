// The mirror in forks, hashes and saves.
//
// Its block in a save is: a seal, the room, the records with their layouts, the fingerprint of their shapes, and Jolt's
// bytes. The seal covers the rest, and Jolt's version.
#include "physics/mirror.h"

#include "world/codec.h"
#include "world/storage.h"

static const tine_field body_record_fields[] = {
    TINE_FIELD(tine_body_record, entity, .help = "Whose it is."),
    TINE_FIELD(tine_body_record, id, .help = "In Jolt."),
    TINE_FIELD(tine_body_record, place, .type = &tine_transform_type, .help = "As Jolt has it."),
    TINE_FIELD(tine_body_record, body, .type = &tine_body_type, .help = "As Jolt has it."),
};
static const tine_type body_record_type = TINE_TYPE(tine_body_record, TINE_PLAIN, "body record", body_record_fields);

static const tine_field joint_record_fields[] = {
    TINE_FIELD(tine_joint_record, entity, .help = "Whose it is."),
    TINE_FIELD(tine_joint_record, id, .help = "Of its body in Jolt."),
    TINE_FIELD(tine_joint_record, other_id, .help = "Of the other body."),
    TINE_FIELD(tine_joint_record, joint, .type = &tine_joint_type, .help = "As Jolt has it."),
};
static const tine_type joint_record_type =
    TINE_TYPE(tine_joint_record, TINE_PLAIN, "joint record", joint_record_fields);

static void put_records(tine_buffer *out, const tine_data *data, const tine_type *type, const tine_buffer *records) {
    tine_put_layout(out, type);
    tine_put_count(out, records->size / type->size);
    for (size_t at = 0; at < records->size; at += type->size)
        tine_put_value(out, data, type, records->bytes + at);
}

static void take_records(tine_reader *in, const tine_type *type, tine_buffer *records) {
    const tine_layout *layout = tine_take_layout(in, type);
    void *defaults = tine_arena_push(&in->arena, NULL, type->size);
    tine_value_init(type, defaults);
    for (int32_t left = tine_take_count(in); left > 0 && tine_reader_ok(in); left--)
        tine_take_value(in, layout, tine_buffer_append(records, defaults, type->size));
}

static uint64_t fingerprint_of(const tine_mirror *mirror) {
    uint64_t print = 0;
    for (int32_t slot = 0; slot < tine_slot_count(mirror); slot++)
        if (tine_record_at(mirror, slot)->entity.generation)
            print = print * 31 + tine_shape_fingerprint(&tine_record_at(mirror, slot)->body.shape, mirror->data);
    return print;
}

static uint64_t seal_of(const uint8_t *bytes, size_t size) {
    return tine_hash(bytes, size, tine_jolt_version());
}

static void put_all_records(const tine_mirror *mirror, tine_buffer *out) {
    tine_put_count(out, (uint64_t)mirror->room.bodies);
    tine_put_count(out, (uint64_t)mirror->room.contacts);
    put_records(out, mirror->data, &body_record_type, &mirror->bodies);
    put_records(out, mirror->data, &joint_record_type, &mirror->joints);
    tine_put_count(out, fingerprint_of(mirror));
}

static void write_mirror(const void *state, tine_buffer *out) {
    const tine_mirror *mirror = state;
    size_t sealed_from = out->size + sizeof(uint64_t);
    tine_buffer_append(out, NULL, sizeof(uint64_t));
    put_all_records(mirror, out);
    tine_jolt_save(mirror->jolt, out);
    uint64_t seal = seal_of(out->bytes + sealed_from, out->size - sealed_from);
    memcpy(out->bytes + sealed_from - sizeof seal, &seal, sizeof seal);
}

// Jolt's floats lie at any offset among its bytes, so this clears whatever could be the sign of a zero.
static void drop_signs_of_zeros(uint8_t *bytes, size_t size) {
    size_t zeros = 0;
    for (size_t i = 0; i < size; i++) {
        if (zeros >= 3 && bytes[i] == 0x80)
            bytes[i] = 0;
        zeros = bytes[i] ? 0 : zeros + 1;
    }
}

static uint64_t hash_mirror(const void *state) {
    const tine_mirror *mirror = state;
    tine_buffer block = {0};
    put_all_records(mirror, &block);
    size_t jolt_from = block.size;
    tine_jolt_save(mirror->jolt, &block);
    drop_signs_of_zeros(block.bytes + jolt_from, block.size - jolt_from);
    uint64_t hash = seal_of(block.bytes, block.size);
    tine_buffer_free(&block);
    return hash;
}

static bool has_body(const tine_mirror *mirror, uint32_t id) {
    int32_t slot = tine_slot_in(id);
    return slot < tine_slot_count(mirror) && tine_record_at(mirror, slot)->id == id &&
           tine_record_at(mirror, slot)->entity.generation;
}

static bool records_are_sound(const tine_mirror *mirror) {
    for (int32_t slot = 0; slot < tine_slot_count(mirror); slot++) {
        const tine_body_record *record = tine_record_at(mirror, slot);
        tine_complaint complaint;
        if (tine_slot_in(record->id) != slot || record->id >> (TINE_JOLT_SLOT_BITS + TINE_JOLT_REUSE_BITS) ||
            record->entity.index >= TINE_MAX_ENTITIES ||
            (record->entity.generation && !(tine_physics_check(&body_record_type, record, mirror->data, NULL) &&
                                            tine_shape_type.check(&record->body.shape, mirror->data, &complaint))))
            return false;
    }
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->joints, tine_joint_record); i++) {
        const tine_joint_record *record = &TINE_ITEMS(&mirror->joints, tine_joint_record)[i];
        if (!has_body(mirror, record->id) || record->id == record->other_id ||
            !tine_physics_check(&tine_joint_type, &record->joint, mirror->data, NULL) ||
            (record->other_id != TINE_JOLT_NO_BODY && !has_body(mirror, record->other_id)))
            return false;
    }
    return true;
}

static bool restore(tine_mirror *mirror, const uint8_t *bytes, size_t size) {
    tine_reader in = {.at = bytes, .end = bytes + size, .data = mirror->data};
    uint64_t seal = 0;
    tine_take_raw(&in, &seal, sizeof seal);
    if (seal != seal_of(in.at, (size_t)(in.end - in.at)))
        return false;
    tine_jolt_room room = {.bodies = (int32_t)tine_take_number(&in, TINE_MAX_BODIES)};
    room.contacts = (int32_t)tine_take_number(&in, TINE_MAX_CONTACTS);
    take_records(&in, &body_record_type, &mirror->bodies);
    take_records(&in, &joint_record_type, &mirror->joints);
    uint64_t print = tine_take_number(&in, UINT64_MAX);
    const uint8_t *state = in.at;
    in.at = in.end;
    if (!tine_reader_finish(&in, NULL, NULL) || !records_are_sound(mirror) || print != fingerprint_of(mirror))
        return false;
    tine_mirror_rebuild(mirror, tine_room_for(room, tine_slot_count(mirror)), false);
    size = (size_t)(in.end - state);
    return tine_jolt_state_is_sound(mirror, state, size) && tine_jolt_restore(mirror->jolt, state, size);
}

static void *read_mirror(const tine_world *world, const void *config, const void *bytes, size_t size,
                         tine_error *error) {
    (void)config;
    const tine_data *data = tine_world_data(world);
    TINE_EACH (world, tine_body, body, entity)
        if (!tine_physics_check(&tine_body_type, body, data, error))
            return NULL;
    tine_mirror *mirror = tine_mirror_create(data);
    if (restore(mirror, bytes, size))
        return mirror;
    tine_mirror_destroy(mirror);
    tine_sync_physics((tine_world *)world); // still being loaded, so nobody else holds it
    return tine_mirror_of(world);
}

static void copy_mirror(void *to, const void *from) {
    tine_mirror_copy(to, from);
}

static void *fork_mirror(void *state) {
    const tine_mirror *from = state;
    tine_mirror *fork = tine_mirror_create(from->data);
    tine_mirror_copy(fork, from);
    return fork;
}

static void release_mirror(void *state) {
    tine_mirror_destroy(state);
}

const tine_extension_type tine_physics_extension = {
    .name = "physics",
    .fork = fork_mirror,
    .release = release_mirror,
    .hash = hash_mirror,
    .write = write_mirror,
    .read = read_mirror,
    .copy = copy_mirror,
};
