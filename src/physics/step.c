// One step: forces and kinematic moves go in, and motions and collisions come out.
#include "physics/mirror.h"

// With fewer bodies awake, waking another thread costs more than it saves.
enum { LEAST_AWAKE_FOR_THREADS = 48 };

// With Jolt's own 0.2 m, parting two crates that have met in the air can press the lower deep into the floor.
static const float most_corrected_depth = 0.04f;

void tine_sync_physics(tine_world *world) {
    void **state = tine_extension_state(world, &tine_physics_extension);
    if (!*state)
        *state = tine_mirror_create(tine_world_data(world));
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
    TINE_ASSERT(room.contacts <= TINE_MAX_CONTACTS / 2, "the bodies have more than %d contacts", room.contacts);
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
        place->position = record->place.position = tine_unsigned_zeros(motion->pose.position);
        tine_quat turn = motion->pose.rotation;
        place->rotation = record->place.rotation =
            (tine_quat){turn.x + 0.0f, turn.y + 0.0f, turn.z + 0.0f, turn.w + 0.0f};
        body->velocity = record->body.velocity = tine_unsigned_zeros(motion->velocity);
        body->spin = record->body.spin = tine_unsigned_zeros(motion->spin);
        body->asleep = record->body.asleep = motion->asleep;
    }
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
        body->spin = tine_vec3_scale(tine_turn_between(record->place.rotation, goal->rotation), rate);
        record->body.velocity = body->velocity;
        record->body.spin = body->spin;
        record->place = *goal;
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
    tine_emit_collisions(world, mirror, physics->least_impact_speed);
    tine_watch_triggers(world, mirror);
}
