// Tells Jolt what the rules have done to joints, and reads the angles of hinges.
#include "physics/mirror.h"

static tine_transform place_of(const tine_body_record *record) {
    return record ? record->place : tine_transform_at((tine_vec3){0});
}

static void attach(tine_joint *joint, const tine_transform *own, tine_transform other) {
    tine_quat into_other = tine_quat_inverse(other.rotation);
    tine_vec3 from_other =
        tine_vec3_add(tine_vec3_sub(own->position, other.position), tine_quat_rotate(own->rotation, joint->anchor));
    joint->other_anchor = tine_quat_rotate(into_other, from_other);
    joint->rest_rotation = tine_quat_mul(into_other, own->rotation);
    joint->attached = true;
}

static bool same_hold(const tine_joint_record *a, const tine_joint_record *b) {
    const tine_joint *x = &a->joint, *y = &b->joint;
    return a->id == b->id && a->other_id == b->other_id && tine_same_bits(x, y, offsetof(tine_joint, min_angle)) &&
           TINE_UNCHANGED(x->other_anchor, y->other_anchor) && TINE_UNCHANGED(x->rest_rotation, y->rest_rotation);
}

static bool same_tuning(const tine_joint *a, const tine_joint *b) {
    return tine_same_bits(&a->min_angle, &b->min_angle,
                          offsetof(tine_joint, attached) - offsetof(tine_joint, min_angle));
}

// The order seldom changes, so the search starts where the last one ended.
static int32_t find_hold(const tine_buffer *records, const tine_joint_record *wanted, int32_t *cursor) {
    int32_t count = TINE_ITEM_COUNT(records, tine_joint_record);
    for (int32_t i = 0; i < count; i++) {
        int32_t at = (*cursor + i) % count;
        if (same_hold(&TINE_ITEMS(records, tine_joint_record)[at], wanted)) {
            *cursor = at + 1;
            return at;
        }
    }
    return -1;
}

static void wake_ends(tine_mirror *mirror, const tine_joint_record *record) {
    const tine_entity ends[] = {record->entity, record->joint.other};
    for (int32_t i = 0; i < TINE_LENGTH(ends); i++) {
        const tine_body_record *end = tine_record_of(mirror, ends[i]);
        if (end && end->body.motion == TINE_DYNAMIC)
            tine_queue_order(mirror, end, TINE_JOLT_WAKE);
    }
}

static void list_joints(tine_world *world, tine_mirror *mirror) {
    mirror->next_joints.size = 0;
    TINE_EACH (world, tine_joint, joint, entity) {
        TINE_ASSERT(!tine_same(joint->other, entity), "entity %u.%u, joint.other is itself", entity.index,
                    entity.generation);
        const tine_body_record *own = tine_record_of(mirror, entity), *other = tine_record_of(mirror, joint->other);
        if (!own || (!other && joint->other.generation))
            continue;
        if (!joint->attached) // where a kinematic body has been put counts, not where it has yet to be swept from
            attach(joint, TINE_GET(world, entity, tine_transform),
                   other ? *TINE_GET(world, joint->other, tine_transform) : place_of(NULL));
        *TINE_PUSH(&mirror->next_joints, tine_joint_record) =
            (tine_joint_record){entity, own->id, other ? other->id : TINE_JOLT_NO_BODY, *joint};
    }
}

void tine_follow_joints(tine_world *world, tine_mirror *mirror) {
    list_joints(world, mirror);
    const tine_joint_record *before = TINE_ITEMS(&mirror->joints, tine_joint_record);
    int32_t cursor = 0, kept_count = 0, count_before = TINE_ITEM_COUNT(&mirror->joints, tine_joint_record);
    bool changed = mirror->joints.size != mirror->next_joints.size;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->next_joints, tine_joint_record); i++) {
        const tine_joint_record *record = &TINE_ITEMS(&mirror->next_joints, tine_joint_record)[i];
        int32_t kept = find_hold(&mirror->joints, record, &cursor);
        bool differs = kept < 0 || !same_tuning(&before[kept].joint, &record->joint);
        if (differs) {
            tine_assert_valid(world, record->entity, &tine_joint_type, &record->joint);
            wake_ends(mirror, record);
        }
        changed |= differs || kept != i;
        kept_count += kept >= 0;
        tine_queue_joint(mirror, record, kept);
    }
    for (int32_t i = 0; i < count_before && kept_count < count_before; i++)
        if (find_hold(&mirror->next_joints, &before[i], &cursor) < 0)
            wake_ends(mirror, &before[i]);
    if (changed)
        tine_flush_joints(mirror);
    mirror->joint_defs.size = 0;
    tine_mirror_flush(mirror, 0);
    tine_buffer spare = mirror->joints;
    mirror->joints = mirror->next_joints;
    mirror->next_joints = spare;
}

void tine_measure_hinges(tine_world *world, tine_mirror *mirror) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->joints, tine_joint_record); i++) {
        tine_entity entity = TINE_ITEMS(&mirror->joints, tine_joint_record)[i].entity;
        tine_joint *joint = TINE_GET(world, entity, tine_joint);
        if (joint->kind != TINE_JOINT_HINGE)
            continue;
        tine_quat rest = tine_quat_mul(place_of(tine_record_of(mirror, joint->other)).rotation, joint->rest_rotation);
        tine_quat turn = tine_quat_mul(tine_quat_inverse(rest), place_of(tine_record_of(mirror, entity)).rotation);
        float along = tine_vec3_dot((tine_vec3){turn.x, turn.y, turn.z}, tine_vec3_normalize(joint->axis));
        joint->angle = tine_wrap_angle(2 * tine_atan2(along, turn.w));
    }
}
