// Tells Jolt what the rules have done to bodies since it last heard.
#include "physics/mirror.h"

void tine_assert_valid(const tine_world *world, tine_entity entity, const tine_type *type, const void *value) {
    if (tine_physics_check(type, value, tine_world_data(world), NULL))
        return;
    tine_error error = {0};
    tine_physics_check(type, value, tine_world_data(world), &error);
    tine_panic(__FILE__, __LINE__, "entity %u.%u, %s", entity.index, entity.generation, error.message);
}

static void take_out(tine_mirror *mirror, tine_body_record *record) {
    tine_queue_order(mirror, record, TINE_JOLT_WAKE_NEIGHBOURS);
    *TINE_PUSH(&mirror->removed, uint32_t) = record->id;
    uint32_t id_mask = (1u << (TINE_JOLT_SLOT_BITS + TINE_JOLT_REUSE_BITS)) - 1;
    *record = (tine_body_record){.id = (record->id + (1u << TINE_JOLT_SLOT_BITS)) & id_mask};
    mirror->body_count--;
}

// Bodies that are made in a row are often alike, and then share one shape.
static const tine_jolt_shape *shape_for(tine_mirror *mirror, const tine_body *body, tine_vec3 scale) {
    int32_t count = TINE_ITEM_COUNT(&mirror->added, tine_jolt_body);
    if (count > 0) {
        const tine_jolt_body *last = &TINE_ITEMS(&mirror->added, tine_jolt_body)[count - 1];
        if (tine_same_kind_of_body(tine_record_at(mirror, tine_slot_in(last->id)), body, scale))
            return tine_jolt_retain(last->shape);
    }
    return tine_cook_shape(mirror->data, body, scale);
}

static void put_in(tine_world *world, tine_mirror *mirror, tine_body_record *record, tine_entity entity) {
    tine_body *body = TINE_GET(world, entity, tine_body);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    tine_assert_valid(world, entity, &tine_body_type, body);
    tine_assert_valid(world, entity, &tine_transform_type, place);
    const tine_jolt_shape *shape = shape_for(mirror, body, place->scale);
    bool dynamic = body->motion == TINE_DYNAMIC;
    body->center = dynamic ? tine_unsigned_zeros(tine_jolt_center_of_mass(shape)) : (tine_vec3){0};
    if (!dynamic)
        body->velocity = body->spin = (tine_vec3){0};
    body->asleep &= tine_is_zero(body->velocity) && tine_is_zero(body->spin);
    *record = (tine_body_record){entity, record->id, *place, *body};
    tine_queue_body(mirror, record, shape);
    mirror->body_count++;
}

static void queue_teleport(tine_mirror *mirror, tine_body_record *record, const tine_transform *place) {
    record->place.position = place->position;
    record->place.rotation = place->rotation;
    tine_queue_order(mirror, record,
                     TINE_JOLT_WAKE_NEIGHBOURS | TINE_JOLT_PLACE |
                         (record->body.motion == TINE_DYNAMIC ? TINE_JOLT_WAKE : 0));
}

static void follow_motion(tine_world *world, tine_mirror *mirror, tine_body_record *record, tine_body *body,
                          const tine_transform *place) {
    if (body->motion != TINE_KINEMATIC && !TINE_UNCHANGED(record->place, *place)) {
        tine_assert_valid(world, record->entity, &tine_transform_type, place);
        queue_teleport(mirror, record, place);
    }
    tine_body *was = &record->body;
    body->center = was->center;
    if (body->motion != TINE_DYNAMIC) {
        body->velocity = was->velocity;
        body->spin = was->spin;
    } else if (!TINE_UNCHANGED(was->velocity, body->velocity) || !TINE_UNCHANGED(was->spin, body->spin) ||
               was->asleep != body->asleep) {
        tine_assert_valid(world, record->entity, &tine_body_type, body);
        tine_jolt_order *order = tine_queue_order(mirror, record, TINE_JOLT_WAKE | TINE_JOLT_SET_VELOCITY);
        order->linear = was->velocity = body->velocity;
        order->angular = was->spin = body->spin;
        was->asleep = body->asleep = false;
    }
}

static void take_out_the_gone(const tine_world *world, tine_mirror *mirror) {
    for (int32_t slot = 0; slot < tine_slot_count(mirror); slot++) {
        tine_body_record *record = tine_record_at(mirror, slot);
        if (record->entity.generation && !TINE_GET(world, record->entity, tine_body))
            take_out(mirror, record);
    }
}

// Each takes the lowest free slot, so the records need no list of those.
static void admit_newcomers(tine_world *world, tine_mirror *mirror, tine_physics *physics) {
    int32_t count = TINE_ITEM_COUNT(&mirror->newcomers, tine_entity), admitted = 0;
    for (int32_t slot = 0; admitted < count && mirror->body_count < physics->max_bodies; slot++) {
        if (slot == tine_slot_count(mirror))
            TINE_PUSH(&mirror->bodies, tine_body_record)->id = (uint32_t)slot;
        tine_body_record *record = tine_record_at(mirror, slot);
        if (!record->entity.generation)
            put_in(world, mirror, record, TINE_ITEMS(&mirror->newcomers, tine_entity)[admitted++]);
    }
    physics->waiting_bodies = count - admitted;
    mirror->newcomers.size = 0;
}

void tine_follow_bodies(tine_world *world, tine_mirror *mirror) {
    tine_physics *physics = TINE_STATE_OF(world, tine_physics);
    tine_assert_valid(world, (tine_entity){0}, &tine_physics_type, physics);
    int32_t most = tine_clamp_int(TINE_COUNT(world, tine_body), 0, physics->max_bodies), still_there = 0;
    if (!mirror->jolt || most > mirror->room.bodies)
        tine_mirror_rebuild(mirror, tine_room_for(mirror->room, most), true);

    TINE_EACH (world, tine_body, body, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        TINE_ASSERT(place, "entity %u.%u has a body, and no transform", entity.index, entity.generation);
        tine_body_record *record = tine_record_of(mirror, entity);
        still_there += record != NULL;
        if (!record) {
            *TINE_PUSH(&mirror->newcomers, tine_entity) = entity;
        } else if (tine_same_kind_of_body(record, body, place->scale)) {
            follow_motion(world, mirror, record, body, place);
        } else {
            body->asleep = false;
            take_out(mirror, record);
            put_in(world, mirror, record, entity);
        }
    }
    if (still_there < mirror->body_count)
        take_out_the_gone(world, mirror);
    admit_newcomers(world, mirror, physics);
    tine_mirror_flush(mirror, 0);
}

void tine_body_teleport(tine_world *world, tine_entity entity, tine_vec3 position, tine_quat rotation) {
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(place, "tine_body_teleport: the entity is dead, or has no transform");
    place->position = position;
    place->rotation = rotation;
    tine_mirror *mirror = tine_mirror_of(world);
    tine_body_record *record = mirror ? tine_record_of(mirror, entity) : NULL;
    if (!record || TINE_UNCHANGED(record->place, *place))
        return;
    tine_assert_valid(world, entity, &tine_transform_type, place);
    queue_teleport(mirror, record, place);
    tine_mirror_flush(mirror, 0);
}
