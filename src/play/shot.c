#include "play/shot.h"

#include "tine/flat.h"

enum { MOST_OVERLAPPING = 16 };

static bool is_scenery(const tine_world *world, tine_entity entity) {
    const tine_body *body = TINE_GET(world, entity, tine_body);
    return body && body->layer == TINE_LAYER_SCENERY;
}

static bool passes(const tine_world *world, const tine_projectile *shot, tine_entity entity) {
    if (!tine_alive(world, entity) || tine_same(entity, shot->shooter))
        return true;
    const tine_health *health = TINE_GET(world, entity, tine_health);
    if (!health || is_scenery(world, entity))
        return false;
    for (int32_t i = 0; i < shot->pierced_count; i++)
        if (tine_same(shot->pierced[i], entity))
            return true;
    return tine_is_on_team(health, shot->team) || tine_is_invulnerable(world, health) || tine_health_left(health) <= 0;
}

// A ray can skip two bodies. Where it starts inside more that it should pass, as in a packed crowd, the shot goes on by
// a short step, with a ball that holds all of that step.
static bool creep(const tine_world *world, const tine_projectile *shot, tine_filter filter, tine_vec3 *position,
                  tine_vec3 to, tine_contact *hit) {
    const float step = 0.1f;
    float distance = tine_vec3_distance(*position, to);
    tine_vec3 next = distance > step ? tine_vec3_lerp(*position, to, step / distance) : to;
    // The ball cannot tell the faces of a thin wall apart, and a ray can.
    if (tine_cast_ray(world, *position, next, (tine_filter){.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)}, hit)) {
        *position = hit->point;
        return true;
    }
    filter.skip_layers |= TINE_LAYER_BIT(TINE_LAYER_SCENERY);
    tine_shape ball = tine_sphere_shape(tine_clamp(distance, 0.002f, step) / 2);
    tine_contact touched[MOST_OVERLAPPING];
    int32_t count = tine_overlap(world, &ball, (tine_pose){tine_vec3_lerp(*position, next, 0.5f), TINE_NO_ROTATION},
                                 filter, touched, MOST_OVERLAPPING);
    for (int32_t i = 0; i < count; i++)
        if (!passes(world, shot, touched[i].entity)) {
            *hit = touched[i];
            *position = hit->point;
            return true;
        }
    *position = next;
    return false;
}

bool tine_shot_sweep(const tine_world *world, const tine_projectile *shot, tine_vec3 *position, tine_vec3 to,
                     tine_contact *hit) {
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, shot->weapon);
    tine_filter filter = {TINE_LAYER_BIT(TINE_LAYER_BARRIER) | TINE_LAYER_BIT(TINE_LAYER_DEBRIS),
                          .skip = {shot->shooter}};
    if (weapon->ignore_count > 0)
        filter.skip_layers = tine_layer_bits(weapon->ignores, weapon->ignore_count);
    int32_t standstills = 0;
    while (tine_vec3_distance_squared(*position, to) > 0 && tine_sweep_point(world, position, to, filter, hit)) {
        if (!passes(world, shot, hit->entity))
            return true;
        filter.skip[1] = filter.skip[0];
        filter.skip[0] = hit->entity;
        standstills = hit->distance > 0.001f ? 0 : standstills + 1;
        if (standstills > 1 && creep(world, shot, filter, position, to, hit))
            return true;
    }
    return false;
}

static tine_blow_result land(tine_world *world, const tine_projectile *shot, const tine_contact *hit) {
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, shot->weapon);
    tine_blow blow = {weapon->harm, shot->shooter, shot->team, hit->point, tine_vec3_normalize(shot->velocity)};
    blow.harm.damage = shot->damage;
    tine_blow_result result = tine_land_blow(world, hit->entity, &blow);
    TINE_EMIT(world, tine_shot_event, shot->shooter, hit->entity, shot->weapon, hit->point, hit->normal, blow.direction,
              result, weapon->projectile.on_contact == TINE_SHOT_BOUNCES);
    return result;
}

bool tine_shot_advance(tine_world *world, tine_projectile *shot, tine_vec3 *position, tine_vec3 to, tine_contact *hit) {
    int32_t pierce = TINE_LOOK_UP(world, tine_weapon, shot->weapon)->pierce;
    while (tine_shot_sweep(world, shot, position, to, hit)) {
        if (shot->spent || land(world, shot, hit) != TINE_BLOW_HURT || shot->pierced_count >= pierce ||
            is_scenery(world, hit->entity))
            return true;
        shot->pierced[shot->pierced_count++] = hit->entity;
    }
    return false;
}

tine_vec3 tine_shot_clear_of(const tine_contact *hit) {
    return tine_along(hit->point, hit->normal, 0.02f);
}

void tine_shot_detonate(tine_world *world, const tine_projectile *shot, tine_vec3 position) {
    tine_ref blast = TINE_LOOK_UP(world, tine_weapon, shot->weapon)->blast;
    if (blast.id)
        tine_explode(world, blast, position, shot->shooter, shot->team);
}
