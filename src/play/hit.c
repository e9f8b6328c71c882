#include "tine/hit.h"

bool tine_strike(tine_world *world, tine_entity target, const tine_hit *hit) {
    if (!tine_hurt(world, target, &hit->damage))
        return false;
    tine_afflict(world, target, hit->status, hit->damage.amount, hit->damage.source);
    return true;
}

int32_t tine_splash(tine_world *world, tine_vec3 center, float radius, const tine_hit *hit) {
    int32_t struck = 0;
    TINE_EACH (world, tine_health, health, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (place && tine_vec3_distance_squared(place->position, center) <= radius * radius)
            struck += tine_strike(world, entity, hit);
    }
    return struck;
}
