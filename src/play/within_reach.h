// What seeing, striking, picking up and using a thing have in common.
#ifndef TINE_PLAY_WITHIN_REACH_H
#define TINE_PLAY_WITHIN_REACH_H

#include "tine/health.h"
#include "tine/query.h"

static inline bool tine_is_up_and_about(const tine_world *world, tine_entity entity) {
    return TINE_GET(world, entity, tine_transform) && !tine_is_dead(world, entity);
}

// Whether scenery other than `thing` lies on a line. Never in a world without physics.
static inline bool tine_walled_off(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_entity actor,
                                   tine_entity thing) {
    tine_filter walls = {~TINE_LAYER_BIT(TINE_LAYER_SCENERY), .skip = {actor, thing}};
    return tine_world_lists(world, &tine_physics_type) && tine_cast_ray(world, from, to, walls, NULL);
}

// The same for sight, which props block too.
static inline bool tine_hidden_from(const tine_world *world, tine_vec3 eye, tine_vec3 point, tine_entity looker,
                                    tine_entity thing) {
    tine_filter cover = {~(TINE_LAYER_BIT(TINE_LAYER_SCENERY) | TINE_LAYER_BIT(TINE_LAYER_PROP)),
                         .skip = {looker, thing}};
    return tine_world_lists(world, &tine_physics_type) && tine_cast_ray(world, eye, point, cover, NULL);
}

#endif
