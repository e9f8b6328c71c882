// One step: forces and kinematic moves go in, and motions and collisions come out.
#include "physics/mirror.h"

#include <stdlib.h>

// With fewer bodies awake, waking another thread costs more than it saves.
enum { LEAST_AWAKE_FOR_THREADS = 48 };

// With Jolt's own 0.2 m, parting two crates that have met in the air can press the lower deep into the floor.
static const float most_corrected_depth = 0.04f;

void tine_sync_physics(tine_world *world) {
    void **state = tine_extension_state(world, &tine_physics_extension);
    if (!*state)
        *state = tine_mirror_create(tine_world_data(world), NULL);
    tine_follow_bodies(world, *state);
    tine_follow_joints(world, *state);
}

static void drive_kinematic(const tine_world *world, tine_mirror *mirror, const tine_body_record *record) {
    const tine_transform *goal = TINE_GET(world, record->entity, tine_transform);
    if (!TINE_UNCHANGED(record->place, *goal)) {
        tine_vec3 at = goal->position;
        tine_quat turn = goal->rotation;
        if (!isfinite(at.x + at.y + at.z) || !isnormal(turn.x + turn.y + turn.z + turn.w))
            tine_assert_valid(world, record->entity, &tine_transform_type, goal);
        tine_queue_order(mirror, record, TINE_JOLT_WAKE | TINE_JOLT_SWEEP)->pose = (tine_jolt_pose){at, turn};
    } else if (!tine_is_zero(record->body.velocity) || !tine_is_zero(record->body.spin)) {
        tine_queue_order(mirror, record, TINE_JOLT_PLACE | TINE_JOLT_SET_VELOCITY);
    }
}

// Leaves the components and records alone, so that the step can be taken again. Returns how many bodies are awake.
static int32_t drive(const tine_world *world, tine_mirror *mirror) {
    int32_t awake = 0;
    TINE_EACH (world, tine_body, body, entity) {
        bool pushed = body->motion == TINE_DYNAMIC && !(tine_is_zero(body->force) && tine_is_zero(body->torque));
        awake += body->motion == TINE_DYNAMIC && !body->asleep;
        const tine_body_record *record =
            pushed || body->motion == TINE_KINEMATIC ? tine_record_of(mirror, entity) : NULL;
        if (record && pushed) {
            if (!isfinite(tine_vec3_dot(body->force, body->torque)))
                tine_assert_valid(world, entity, &tine_body_type, body);
            tine_jolt_order *order = tine_queue_order(mirror, record, TINE_JOLT_WAKE | TINE_JOLT_ADD_FORCE);
            order->linear = body->force;
            order->angular = body->torque;
        } else if (record) {
            drive_kinematic(world, mirror, record);
        }
    }
    tine_mirror_flush(mirror, tine_tick_seconds(world));
    return awake;
}

static bool try_step(tine_world *world, tine_mirror *mirror, const tine_physics *physics) {
    int32_t awake = drive(world, mirror);
    mirror->motions.size = mirror->touches.size = 0;
    return tine_jolt_step(
        mirror->jolt, &(tine_jolt_step_def){.seconds = tine_tick_seconds(world),
                                            .least_closing_speed = physics->least_impact_speed,
                                            .slop = physics->slop,
                                            .most_corrected_depth = most_corrected_depth,
                                            .gravity = physics->gravity,
                                            .jobs = awake >= LEAST_AWAKE_FOR_THREADS ? tine_world_jobs(world) : NULL,
                                            .motions = &mirror->motions,
                                            .touches = &mirror->touches});
}

// Which contacts a full Jolt drops depends on its threads, so nothing of that step is kept. The records still hold the
// start of it, all but who has been woken since the last one.
static void start_over_with_more_room(tine_mirror *mirror) {
    tine_jolt_room room = mirror->room;
    TINE_ASSERT(room.contacts <= TINE_MOST_CONTACTS / 2, "the bodies have more than %d contacts", room.contacts);
    room.contacts *= 2;
    for (int32_t slot = 0; slot < tine_slot_count(mirror); slot++)
        tine_record_at(mirror, slot)->body.asleep = false;
    tine_mirror_rebuild(mirror, tine_room_for(room, 0), false);
}

static void take_motions(tine_world *world, tine_mirror *mirror) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->motions, tine_jolt_motion); i++) {
        const tine_jolt_motion *motion = &TINE_ITEMS(&mirror->motions, tine_jolt_motion)[i];
        tine_body_record *record = tine_record_at(mirror, tine_slot_in(motion->id));
        tine_transform *place = TINE_GET(world, record->entity, tine_transform);
        tine_body *body = TINE_GET(world, record->entity, tine_body);
        tine_note_sweep(mirror, record, motion);
        place->position = record->place.position = motion->pose.position;
        place->rotation = record->place.rotation = motion->pose.rotation;
        body->velocity = record->body.velocity = motion->velocity;
        body->spin = record->body.spin = motion->spin;
        body->asleep = record->body.asleep = motion->asleep;
    }
}

static tine_vec3 turn_between(tine_quat from, tine_quat to) {
    if (TINE_UNCHANGED(from, to))
        return (tine_vec3){0};
    tine_quat turn = tine_quat_mul(to, tine_quat_inverse(from));
    tine_vec3 axis = {turn.x, turn.y, turn.z};
    float angle = 2 * tine_atan2(tine_vec3_length(axis), fabsf(turn.w));
    return tine_vec3_scale(tine_vec3_normalize(axis), turn.w < 0 ? -angle : angle);
}

static void finish_driving(tine_world *world, tine_mirror *mirror) {
    float rate = (float)tine_tick_rate(world);
    TINE_EACH (world, tine_body, body, entity) {
        body->force = body->torque = (tine_vec3){0};
        tine_body_record *record = body->motion == TINE_KINEMATIC ? tine_record_of(mirror, entity) : NULL;
        if (!record)
            continue;
        const tine_transform *goal = TINE_GET(world, entity, tine_transform);
        body->velocity = tine_vec3_scale(tine_vec3_sub(goal->position, record->place.position), rate);
        body->spin = tine_vec3_scale(turn_between(record->place.rotation, goal->rotation), rate);
        record->body.velocity = body->velocity;
        record->body.spin = body->spin;
        record->place = *goal;
    }
}

static int by_pair_then_speed(const void *first, const void *second) {
    const tine_jolt_touch *a = first, *b = second;
    for (int32_t i = 0; i < 2; i++)
        if (a->ids[i] != b->ids[i])
            return a->ids[i] < b->ids[i] ? -1 : 1;
    if (a->closing_speed != b->closing_speed)
        return a->closing_speed > b->closing_speed ? -1 : 1;
    return memcmp(first, second, sizeof *a);
}

static void emit_collisions(tine_world *world, tine_mirror *mirror) {
    tine_jolt_touch *touches = TINE_ITEMS(&mirror->touches, tine_jolt_touch);
    int32_t count = TINE_ITEM_COUNT(&mirror->touches, tine_jolt_touch);
    if (count > 1)
        qsort(touches, (size_t)count, sizeof *touches, by_pair_then_speed);
    for (int32_t i = 0; i < count; i++) {
        const tine_jolt_touch *touch = &touches[i];
        if (i == 0 || !TINE_UNCHANGED(touch->ids, touches[i - 1].ids))
            TINE_EMIT(world, tine_collision_event, tine_record_at(mirror, tine_slot_in(touch->ids[0]))->entity,
                      tine_record_at(mirror, tine_slot_in(touch->ids[1]))->entity, touch->point, touch->normal,
                      touch->closing_speed, !touch->touched_before);
    }
}

void tine_step_physics(tine_world *world) {
    tine_sync_physics(world);
    tine_mirror *mirror = tine_mirror_of(world);
    tine_physics *physics = TINE_STATE_OF(world, tine_physics);
    if (!try_step(world, mirror, physics)) {
        physics->retaken_steps++;
        do
            start_over_with_more_room(mirror);
        while (!try_step(world, mirror, physics));
    }
    take_motions(world, mirror);
    finish_driving(world, mirror);
    tine_hold_back_fast_bodies(world, mirror);
    tine_measure_hinges(world, mirror);
    emit_collisions(world, mirror);
    tine_watch_triggers(world, mirror);
}
