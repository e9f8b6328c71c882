// What picking a thing up and using a thing have in common.
#ifndef TINE_PLAY_WITHIN_REACH_H
#define TINE_PLAY_WITHIN_REACH_H

#include "tine/health.h"
#include "tine/query.h"

static inline bool tine_can_reach_out(const tine_world *world, tine_entity entity) {
    const tine_health *health = TINE_GET(world, entity, tine_health);
    return TINE_GET(world, entity, tine_transform) && (!health || tine_health_left(health) > 0);
}

// Whether scenery other than `thing` lies on a line. Never in a world without physics.
static inline bool tine_walled_off(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_entity actor,
                                   tine_entity thing) {
    tine_filter walls = {~TINE_LAYER_BIT(TINE_LAYER_SCENERY), .skip = {actor, thing}};
    return tine_world_lists(world, &tine_physics_type) && tine_cast_ray(world, from, to, walls, NULL);
}

#endif
