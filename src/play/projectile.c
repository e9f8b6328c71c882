#include "play/shot.h"

#include "tine/flat.h"

static const float quietest_bounce = 1; // m/s into the surface; a slower one is a roll, with no event

static const tine_flight *flight_of(const tine_world *world, const tine_projectile *shot) {
    return &TINE_LOOK_UP(world, tine_weapon, shot->weapon)->projectile;
}

static void stick(tine_world *world, tine_projectile *shot, const tine_transform *place, const tine_contact *hit) {
    const tine_transform *host = TINE_GET(world, hit->entity, tine_transform);
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, shot->weapon);
    // One with a blast sits just off the surface, and its fuse burns on.
    tine_vec3 point = weapon->blast.id ? tine_shot_clear_of(hit) : hit->point;
    tine_quat undo = tine_quat_inverse(host->rotation);
    shot->host = hit->entity;
    shot->position_on_host = tine_quat_rotate(undo, tine_vec3_sub(point, host->position));
    shot->rotation_on_host = tine_quat_mul(undo, place->rotation);
    shot->velocity = (tine_vec3){0};
    if (!shot->spent && !weapon->blast.id)
        shot->ticks_left = tine_ticks(world, weapon->projectile.stuck_seconds);
}

static void bounce(tine_world *world, tine_projectile *shot, tine_transform *place, const tine_contact *hit) {
    const tine_flight *flight = flight_of(world, shot);
    float into = tine_max(-tine_vec3_dot(shot->velocity, hit->normal), 0);
    bool rolling = into < quietest_bounce;
    if (shot->spent && !rolling)
        TINE_EMIT(world, tine_shot_event, shot->shooter, hit->entity, shot->weapon, hit->point, hit->normal,
                  tine_vec3_normalize(shot->velocity), TINE_BLOW_HARMLESS, true);
    tine_vec3 along = tine_along(shot->velocity, hit->normal, into);
    shot->velocity =
        tine_along(tine_vec3_scale(along, 1 - flight->grip), hit->normal, rolling ? 0 : into * flight->bounce);
    // Less than one tick's fall, so that it rests without trembling.
    place->position = tine_along(hit->point, hit->normal, 0.0005f);
}

// Returns whether it is still there.
static bool meet(tine_world *world, tine_projectile *shot, tine_transform *place, const tine_contact *hit) {
    switch (flight_of(world, shot)->on_contact) {
    case TINE_SHOT_ENDS: tine_shot_detonate(world, shot, tine_shot_clear_of(hit)); return false;
    case TINE_SHOT_BOUNCES: bounce(world, shot, place, hit); break;
    case TINE_SHOT_STICKS: stick(world, shot, place, hit); break;
    }
    shot->spent = true;
    return true;
}

void tine_shot_release(tine_world *world, const tine_projectile *shot, tine_vec3 position,
                       const tine_contact *blocked) {
    tine_projectile released = *shot;
    tine_transform place = {position, tine_quat_facing(shot->velocity), {1, 1, 1}};
    if (blocked && !meet(world, &released, &place, blocked))
        return;
    tine_entity entity = tine_spawn(world);
    tine_add(world, entity, &tine_projectile_type, &released);
    tine_add(world, entity, &tine_transform_type, &place);
}

// Returns whether the host still holds it.
static bool follow_host(const tine_world *world, const tine_projectile *shot, tine_transform *place) {
    const tine_transform *host = TINE_GET(world, shot->host, tine_transform);
    if (!host || tine_is_dead(world, shot->host))
        return false;
    place->position = tine_vec3_add(host->position, tine_quat_rotate(host->rotation, shot->position_on_host));
    place->rotation = tine_quat_mul(host->rotation, shot->rotation_on_host);
    return true;
}

// Returns whether it is still there.
static bool fly(tine_world *world, tine_projectile *shot, tine_transform *place) {
    const tine_flight *flight = flight_of(world, shot);
    bool dropped = shot->spent && flight->on_contact == TINE_SHOT_STICKS;
    bool ranged = !shot->spent && !flight->lobbed && flight->on_contact != TINE_SHOT_BOUNCES;
    float seconds = tine_tick_seconds(world);
    float fall = (dropped ? -TINE_STATE_OF(world, tine_physics)->gravity.y : flight->gravity) * seconds;
    tine_vec3 travel = tine_vec3_scale(shot->velocity, seconds);
    travel.y -= fall * seconds / 2;
    shot->velocity.y -= fall;
    float length = tine_vec3_length(travel);
    if (ranged && length >= shot->range_left) {
        travel = tine_vec3_scale(travel, length > 0 ? shot->range_left / length : 0);
        shot->ticks_left = 0;
    }
    shot->range_left -= ranged ? length : 0;
    if (!dropped && tine_vec3_length(shot->velocity) > (shot->spent ? quietest_bounce : 0))
        place->rotation = tine_quat_facing(shot->velocity);
    tine_contact hit;
    return !tine_shot_advance(world, shot, &place->position, tine_vec3_add(place->position, travel), &hit) ||
           meet(world, shot, place, &hit);
}

void tine_run_projectiles(tine_world *world) {
    TINE_EACH (world, tine_projectile, shot, entity) {
        tine_transform *place = TINE_GET(world, entity, tine_transform);
        TINE_ASSERT(place, "an entity with a projectile needs a transform");
        tine_vec3 before = place->position;
        if (shot->host.generation && !follow_host(world, shot, place))
            shot->host = (tine_entity){0};
        bool remains = shot->host.generation || fly(world, shot, place);
        shot->travel = tine_vec3_sub(place->position, before);
        if (remains && --shot->ticks_left > 0)
            continue;
        if (remains)
            tine_shot_detonate(world, shot, place->position);
        tine_destroy(world, entity);
    }
}
