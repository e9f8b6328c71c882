#include "tine/follow_camera.h"

#include "tine/physics.h"

static void follow_origin(tine_camera_lag *lag, const tine_world *world) {
    if (!world || !tine_world_lists(world, &tine_physics_type))
        return;
    const tine_physics *physics = TINE_STATE_OF(world, tine_physics);
    lag->target.x -= (float)(physics->origin_x - lag->origin[0]);
    lag->target.y -= (float)(physics->origin_y - lag->origin[1]);
    lag->target.z -= (float)(physics->origin_z - lag->origin[2]);
    lag->origin[0] = physics->origin_x;
    lag->origin[1] = physics->origin_y;
    lag->origin[2] = physics->origin_z;
}

tine_vec3 tine_camera_lag_follow(tine_camera_lag *lag, const tine_world *world, tine_vec3 target, float delay,
                                 float most, float seconds) {
    follow_origin(lag, world);
    tine_vec3 moved = lag->started ? tine_vec3_sub(target, lag->target) : (tine_vec3){0};
    // The exact answer for a target that moves evenly through the frame. Damping toward where it ends up would trail
    // by a distance that depends on the frame's length, which shows as jitter.
    float spans = delay > 0 ? seconds / delay : INFINITY, closed = -expm1f(-spans);
    tine_vec3 offset =
        tine_vec3_sub(tine_vec3_scale(lag->offset, 1 - closed), tine_vec3_scale(moved, spans > 0 ? closed / spans : 1));
    float length = tine_vec3_length(offset);
    lag->offset = length > most ? tine_vec3_scale(offset, most / length) : offset;
    lag->target = target;
    lag->started = true;
    return tine_vec3_add(target, lag->offset);
}
