// The speed with which a thing leaves the hand: the mean of its last few ticks.
#include "play/hands/carry.h"

#include <string.h>

void tine_note_swing(tine_world *world, tine_entity holder, tine_entity thing) {
    tine_hold *hold = &TINE_GET(world, thing, tine_grabbable)->hold;
    tine_pose at = tine_pose_of_thing(world, thing);
    tine_quat to_space = tine_quat_from_yaw(-tine_rig_of(world, holder)->space.yaw);
    float rate = (float)tine_tick_rate(world);
    memmove(hold->swings + 1, hold->swings, sizeof hold->swings - sizeof *hold->swings);
    hold->swings[0] = (tine_swing){
        tine_quat_rotate(to_space, tine_along(hold->walk, tine_vec3_sub(at.position, hold->center_was), rate)),
        tine_quat_rotate(to_space, tine_vec3_scale(tine_turn_between(hold->rotation_was, at.rotation), rate))};
    hold->swing_count += hold->swing_count < TINE_THROW_TICKS;
}

tine_swing tine_throw_of(const tine_world *world, tine_entity holder, tine_entity thing, tine_vec3 pivot) {
    const tine_hold *hold = &TINE_GET(world, thing, tine_grabbable)->hold;
    tine_quat to_world = tine_quat_from_yaw(tine_rig_of(world, holder)->space.yaw);
    tine_vec3 arm = tine_vec3_sub(tine_pose_of_thing(world, thing).position, pivot);
    tine_swing mean = {0};
    for (int32_t i = 0; i < hold->swing_count; i++) {
        tine_vec3 spin = tine_quat_rotate(to_world, hold->swings[i].spin);
        tine_vec3 arm_then = tine_quat_rotate(
            tine_quat_from_turn(tine_vec3_scale(spin, -((float)i + 0.5f) * tine_tick_seconds(world))), arm);
        tine_vec3 velocity = tine_vec3_add(tine_quat_rotate(to_world, hold->swings[i].velocity),
                                           tine_vec3_cross(spin, tine_vec3_sub(arm, arm_then)));
        mean.velocity = tine_along(mean.velocity, velocity, 1 / (float)hold->swing_count);
        mean.spin = tine_along(mean.spin, spin, 1 / (float)hold->swing_count);
    }
    return mean;
}
