#include "physics/mirror.h"

// A pair of bodies near each other takes room too, even if they do not touch.
enum { LEAST_BODIES = 256, CONTACTS_A_BODY = 6, PAIRS_A_CONTACT = 4 };

tine_mirror *tine_mirror_create(const tine_data *data) {
#ifdef __x86_64__
    TINE_ASSERT(__builtin_cpu_supports("avx2"), "physics needs a processor with AVX2, which this one lacks");
#endif
    tine_jolt_start();
    tine_mirror *mirror = tine_alloc(sizeof *mirror);
    mirror->data = data;
    return mirror;
}

void tine_mirror_destroy(tine_mirror *mirror) {
    tine_jolt_destroy(mirror->jolt);
    tine_buffer *buffers[] = {&mirror->bodies,      &mirror->joints,  &mirror->slot_of,   &mirror->added,
                              &mirror->removed,     &mirror->orders,  &mirror->newcomers, &mirror->joint_defs,
                              &mirror->next_joints, &mirror->motions, &mirror->touches,   &mirror->sweeps,
                              &mirror->hits,        &mirror->impacts, &mirror->bytes};
    for (size_t i = 0; i < sizeof buffers / sizeof(void *); i++)
        tine_buffer_free(buffers[i]);
    tine_free(mirror);
}

tine_jolt_room tine_room_for(tine_jolt_room at_least, int32_t bodies) {
    tine_jolt_room room = {.bodies = tine_clamp_int(at_least.bodies, LEAST_BODIES, INT32_MAX)};
    while (room.bodies < bodies)
        room.bodies *= 2;
    room.contacts = tine_clamp_int(at_least.contacts, room.bodies * CONTACTS_A_BODY, INT32_MAX);
    room.pairs = room.contacts * PAIRS_A_CONTACT;
    return room;
}

bool tine_same_kind_of_body(const tine_body_record *record, const tine_body *body, tine_vec3 scale) {
    const tine_body *was = &record->body;
    if (!TINE_UNCHANGED(record->place.scale, scale))
        return false;
    if (tine_same_bits(was, body, offsetof(tine_body, asleep)))
        return true;
    // What lies past the end of a list is no part of the state, and a save loses it.
    return tine_same_bits(was, body, offsetof(tine_body, ignores)) &&
           tine_layer_bits(was->ignores, was->ignore_count) == tine_layer_bits(body->ignores, body->ignore_count) &&
           tine_same_bits(&was->mass, &body->mass, offsetof(tine_body, asleep) - offsetof(tine_body, mass));
}

void tine_queue_body(tine_mirror *mirror, const tine_body_record *record, const tine_jolt_shape *shape) {
    const tine_body *body = &record->body;
    bool dynamic = body->motion == TINE_DYNAMIC;
    *TINE_PUSH(&mirror->added, tine_jolt_body) = (tine_jolt_body){
        .shape = shape,
        .id = record->id,
        .motion = (int32_t)body->motion,
        .layer = body->layer,
        .ignored_layers = tine_layer_bits(body->ignores, body->ignore_count),
        .pose = {record->place.position, record->place.rotation},
        .velocity = dynamic ? body->velocity : (tine_vec3){0},
        .spin = dynamic ? body->spin : (tine_vec3){0},
        .mass = body->mass,
        .friction = body->friction,
        .bounce = body->bounce,
        .damping = body->damping,
        .spin_damping = body->spin_damping,
        .gravity_scale = body->gravity_scale,
        .upright = body->upright,
        .sleepless = body->sleepless,
        .asleep = body->asleep || !dynamic,
    };
    size_t needed = (record->entity.index + 1) * sizeof(uint32_t);
    if (mirror->slot_of.size < needed)
        tine_buffer_append(&mirror->slot_of, NULL, needed - mirror->slot_of.size);
    TINE_ITEMS(&mirror->slot_of, uint32_t)[record->entity.index] = (uint32_t)tine_slot_in(record->id);
}

tine_jolt_order *tine_queue_order(tine_mirror *mirror, const tine_body_record *record, uint32_t actions) {
    tine_jolt_order order = {record->id, actions, .pose = {record->place.position, record->place.rotation}};
    return tine_buffer_append(&mirror->orders, &order, sizeof order);
}

// Nothing promises that a step comes between one addition and the next.
static void make_room_in_trees(tine_mirror *mirror, int32_t newcomers) {
    if (mirror->added_since_tidied > 0 && mirror->added_since_tidied + newcomers > mirror->room.bodies / 4) {
        tine_jolt_tidy(mirror->jolt);
        mirror->added_since_tidied = 0;
    }
    mirror->added_since_tidied += newcomers;
}

void tine_mirror_flush(tine_mirror *mirror, float step_seconds) {
    const tine_jolt_body *added = TINE_ITEMS(&mirror->added, tine_jolt_body);
    int32_t added_count = TINE_ITEM_COUNT(&mirror->added, tine_jolt_body);
    int32_t removed_count = TINE_ITEM_COUNT(&mirror->removed, uint32_t);
    if (mirror->orders.size > 0)
        tine_jolt_obey(mirror->jolt, TINE_ITEMS(&mirror->orders, tine_jolt_order),
                       TINE_ITEM_COUNT(&mirror->orders, tine_jolt_order), step_seconds);
    if (removed_count > 0)
        tine_jolt_remove_bodies(mirror->jolt, TINE_ITEMS(&mirror->removed, uint32_t), removed_count);
    if (added_count > 0) {
        make_room_in_trees(mirror, added_count);
        tine_jolt_add_bodies(mirror->jolt, added, added_count);
    }
    for (int32_t i = 0; i < added_count; i++)
        tine_jolt_release(added[i].shape);
    mirror->orders.size = mirror->removed.size = mirror->added.size = 0;
}

static tine_vec3 across(tine_vec3 axis) {
    return tine_vec3_normalize(
        tine_vec3_cross(axis, fabsf(axis.y) < 0.9f ? (tine_vec3){0, 1, 0} : (tine_vec3){1, 0, 0}));
}

void tine_queue_joint(tine_mirror *mirror, const tine_joint_record *record, int32_t kept) {
    const tine_joint *joint = &record->joint;
    tine_vec3 axis = tine_vec3_normalize(joint->axis), normal = across(axis);
    *TINE_PUSH(&mirror->joint_defs, tine_jolt_joint) = (tine_jolt_joint){
        .ends = {{record->other_id, joint->other_anchor, tine_quat_rotate(joint->rest_rotation, axis),
                  tine_quat_rotate(joint->rest_rotation, normal)},
                 {record->id, joint->anchor, axis, normal}},
        .kept = kept,
        .hinge = joint->kind == TINE_JOINT_HINGE,
        .min_angle = joint->min_angle,
        .max_angle = joint->max_angle,
        .friction = joint->friction,
        .motor_speed = joint->motor_speed,
        .motor_torque = joint->motor_torque,
    };
}

void tine_flush_joints(tine_mirror *mirror) {
    tine_jolt_set_joints(mirror->jolt, TINE_ITEMS(&mirror->joint_defs, tine_jolt_joint),
                         TINE_ITEM_COUNT(&mirror->joint_defs, tine_jolt_joint));
    mirror->joint_defs.size = 0;
}

void tine_remake_joints(tine_mirror *mirror) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->joints, tine_joint_record); i++)
        tine_queue_joint(mirror, &TINE_ITEMS(&mirror->joints, tine_joint_record)[i], -1);
    tine_flush_joints(mirror);
}

static void take_state(tine_mirror *mirror, const tine_jolt *from) {
    mirror->bytes.size = 0;
    tine_jolt_save(from, &mirror->bytes);
    bool restored = tine_jolt_restore(mirror->jolt, mirror->bytes.bytes, mirror->bytes.size);
    TINE_ASSERT(restored, "Jolt refused the state of a system with the same bodies and joints");
}

void tine_mirror_rebuild(tine_mirror *mirror, tine_jolt_room room, bool exactly) {
    tine_jolt *old = mirror->jolt;
    mirror->room = room;
    mirror->jolt = tine_jolt_create(room);
    mirror->body_count = mirror->added_since_tidied = 0;
    for (int32_t slot = 0; slot < tine_slot_count(mirror); slot++) {
        const tine_body_record *record = tine_record_at(mirror, slot);
        if (!record->entity.generation)
            continue;
        mirror->body_count++;
        tine_queue_body(mirror, record,
                        old ? tine_jolt_retain(tine_jolt_shape_of(old, record->id))
                            : tine_cook_shape(mirror->data, &record->body, record->place.scale));
    }
    tine_mirror_flush(mirror, 0);
    tine_remake_joints(mirror);
    if (old && exactly)
        take_state(mirror, old);
    tine_jolt_destroy(old);
}

static void copy_buffer(tine_buffer *to, const tine_buffer *from) {
    to->size = 0;
    if (from->size > 0)
        tine_buffer_append(to, from->bytes, from->size);
}

static bool serves_as(const tine_body_record *have, const tine_body_record *want) {
    return have && want && have->entity.generation && want->entity.generation && have->id == want->id &&
           tine_same_kind_of_body(have, &want->body, want->place.scale);
}

void tine_mirror_copy(tine_mirror *to, const tine_mirror *from) {
    if (!TINE_UNCHANGED(to->room, from->room) || to->data != from->data) {
        tine_jolt_destroy(to->jolt);
        to->jolt = NULL;
        to->bodies.size = to->joints.size = 0;
        tine_mirror_rebuild(to, from->room, false);
    }
    to->data = from->data;
    for (int32_t slot = 0; slot < tine_slot_count(to) || slot < tine_slot_count(from); slot++) {
        const tine_body_record *have = slot < tine_slot_count(to) ? tine_record_at(to, slot) : NULL;
        const tine_body_record *want = slot < tine_slot_count(from) ? tine_record_at(from, slot) : NULL;
        if (serves_as(have, want))
            continue;
        if (have && have->entity.generation)
            *TINE_PUSH(&to->removed, uint32_t) = have->id;
        if (want && want->entity.generation)
            tine_queue_body(to, want, tine_jolt_retain(tine_jolt_shape_of(from->jolt, want->id)));
    }
    tine_mirror_flush(to, 0);
    copy_buffer(&to->bodies, &from->bodies);
    copy_buffer(&to->joints, &from->joints);
    copy_buffer(&to->slot_of, &from->slot_of);
    to->body_count = from->body_count;
    tine_remake_joints(to);
    take_state(to, from->jolt);
}
