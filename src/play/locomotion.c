#include "tine/locomotion.h"

#include "tine/mover.h"
#include "tine/navigation.h"
#include "tine/query.h"

static void move_by_root(tine_world *world, tine_entity entity, const tine_animator *animator, tine_transform *place) {
    tine_transform facing = {.rotation = place->rotation, .scale = place->scale};
    tine_vec3 travel = tine_transform_point(&facing, animator->travel), goal = tine_vec3_add(place->position, travel);
    if (animator->turn != 0) {
        tine_quat turned = tine_quat_mul(tine_quat_from_yaw(animator->turn), place->rotation);
        place->rotation = tine_quat_normalize(turned);
    }
    tine_mover *mover = TINE_GET(world, entity, tine_mover);
    if (mover) {
        mover->velocity.x = travel.x / tine_tick_seconds(world);
        mover->velocity.z = travel.z / tine_tick_seconds(world);
        mover->driven = true;
        return;
    }
    if (TINE_GET(world, entity, tine_nav_agent))
        tine_nav_walk_line(world, place->position, goal, &goal);
    place->position = goal;
}

void tine_apply_root_motion(tine_world *world) {
    TINE_EACH (world, tine_animator, animator, entity) {
        tine_transform *place = animator->root_moves ? TINE_GET(world, entity, tine_transform) : NULL;
        if (place)
            move_by_root(world, entity, animator, place);
    }
}

void tine_report_motion(tine_world *world) {
    TINE_EACH (world, tine_animator, animator, entity) {
        if (TINE_LOOK_UP(world, tine_animation, animator->animation)->parameter_count == 0)
            continue;
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        const tine_mover *mover = TINE_GET(world, entity, tine_mover);
        const tine_nav_agent *agent = TINE_GET(world, entity, tine_nav_agent);
        if (!place || (!mover && !agent))
            continue;
        tine_vec3 own = tine_quat_rotate(tine_quat_inverse(place->rotation), mover ? mover->velocity : agent->velocity);
        own = tine_vec3_scale(own, 1 / place->scale.y);
        tine_set_parameter(world, entity, "speed", sqrtf(own.x * own.x + own.z * own.z));
        tine_set_parameter(world, entity, "forward", own.z);
        tine_set_parameter(world, entity, "leftward", own.x);
        tine_set_parameter(world, entity, "rise", own.y);
        tine_set_parameter(world, entity, "grounded", !mover || mover->grounded ? 1 : 0);
    }
}

static const uint32_t no_ground = TINE_LAYER_BIT(TINE_LAYER_PLAYER) | TINE_LAYER_BIT(TINE_LAYER_ENEMY) |
                                  TINE_LAYER_BIT(TINE_LAYER_DEBRIS) | TINE_LAYER_BIT(TINE_LAYER_HAND);

typedef struct prober {
    const tine_world *world;
    tine_filter filter;
} prober;

static bool find_ground(void *context, tine_vec3 from, tine_vec3 to, tine_vec3 *point, tine_vec3 *normal) {
    const prober *it = context;
    tine_contact hit;
    if (!tine_cast_ray(it->world, from, to, it->filter, &hit))
        return false;
    *point = hit.point;
    *normal = hit.normal;
    return true;
}

void tine_place_feet(tine_world *world) {
    TINE_EACH (world, tine_footing, footing, entity) {
        const tine_mover *mover = TINE_GET(world, entity, tine_mover);
        prober it = {world, {.skip_layers = no_ground, .skip = {entity}}};
        tine_find_footing(world, entity, !mover || mover->grounded ? find_ground : NULL, &it);
    }
}
