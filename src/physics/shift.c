// The components and their records move alike, so that the next step sees no change but those of the rules.
#include "physics/mirror.h"

static void shift_joint(tine_joint *joint, tine_vec3 offset) {
    if (joint->attached && !joint->other.generation)
        joint->other_anchor = tine_vec3_add(joint->other_anchor, offset);
}

static void shift_mirror(tine_mirror *mirror, tine_vec3 offset) {
    for (int32_t slot = 0; slot < tine_slot_count(mirror); slot++) {
        tine_body_record *record = tine_record_at(mirror, slot);
        if (!record->entity.generation)
            continue;
        record->place.position = tine_vec3_add(record->place.position, offset);
        tine_queue_order(mirror, record, TINE_JOLT_PLACE);
    }
    tine_mirror_flush(mirror, 0);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->joints, tine_joint_record); i++)
        shift_joint(&TINE_ITEMS(&mirror->joints, tine_joint_record)[i].joint, offset);
    // This moves the joints' anchors, and leaves no tree whose boxes span both the old places and the new.
    tine_mirror_rebuild(mirror, mirror->room, true);
}

void tine_shift_origin(tine_world *world, int32_t x, int32_t y, int32_t z) {
    enum { LARGEST_EXACT = 1 << 24 };
    const int32_t parts[] = {x, y, z};
    for (int32_t i = 0; i < TINE_LENGTH(parts); i++)
        TINE_ASSERT(parts[i] >= -LARGEST_EXACT && parts[i] <= LARGEST_EXACT,
                    "tine_shift_origin: a float cannot hold a shift of %d m exactly", parts[i]);
    tine_vec3 offset = {(float)-x, (float)-y, (float)-z};
    tine_physics *physics = TINE_STATE_OF(world, tine_physics);
    physics->origin_x += x;
    physics->origin_y += y;
    physics->origin_z += z;
    tine_shift_points(world, offset);
    TINE_EACH (world, tine_joint, joint, entity)
        shift_joint(joint, offset);
    if (tine_mirror_of(world))
        shift_mirror(tine_mirror_of(world), offset);
    TINE_EMIT(world, tine_shift_event, offset);
}
