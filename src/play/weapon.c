#include "play/shot.h"

#include "tine/flat.h"
#include "tine/item.h"

typedef struct barrel {
    tine_vec3 breech, muzzle, forward;
} barrel;

static barrel barrel_of(const tine_world *world, tine_entity shooter) {
    const tine_transform *place = TINE_GET(world, shooter, tine_transform);
    TINE_ASSERT(place, "a shooter is dead, or has no transform");
    const tine_gun *gun = TINE_GET(world, shooter, tine_gun);
    tine_gun plain;
    if (!gun) {
        tine_value_init(&tine_gun_type, &plain);
        gun = &plain;
    }
    return (barrel){tine_vec3_add(place->position, tine_quat_rotate(place->rotation, gun->breech)),
                    tine_vec3_add(place->position, tine_quat_rotate(place->rotation, gun->muzzle)),
                    tine_forward_of(place->rotation)};
}

tine_vec3 tine_muzzle_of(const tine_world *world, tine_entity shooter) {
    return barrel_of(world, shooter).muzzle;
}

static tine_projectile shot_of(const tine_world *world, tine_entity shooter, tine_ref weapon_ref) {
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, weapon_ref);
    TINE_ASSERT(weapon, "the weapon to fire or aim is null");
    return (tine_projectile){weapon_ref,
                             shooter,
                             tine_team_of(world, shooter),
                             tine_damage_dealt_by(world, shooter, weapon->harm.damage),
                             .range_left = weapon->range,
                             .ticks_left = tine_ticks(world, weapon->projectile.lifetime),
                             .rotation_on_host = TINE_NO_ROTATION};
}

tine_vec3 tine_aim_point(const tine_world *world, tine_entity shooter, tine_ref weapon, tine_ray ray) {
    tine_projectile shot = shot_of(world, shooter, weapon);
    float to_shooter = tine_vec3_dot(tine_vec3_sub(barrel_of(world, shooter).breech, ray.origin), ray.direction);
    tine_vec3 point = tine_along(ray.origin, ray.direction, tine_max(to_shooter, 0));
    tine_contact hit;
    tine_shot_sweep(world, &shot, &point, tine_along(point, ray.direction, shot.range_left), &hit);
    return point;
}

// From the muzzle to the point aimed at. One that is no farther than the muzzle would turn the shot round, so there
// the way from the breech counts.
static tine_vec3 span_to(const barrel *gun, tine_vec3 aim) {
    const float least_span = 0.1f;
    float distance = tine_vec3_distance(aim, gun->breech);
    if (distance > tine_vec3_distance(gun->muzzle, gun->breech) + least_span)
        return tine_vec3_sub(aim, gun->muzzle);
    return distance > 0.001f ? tine_vec3_sub(aim, gun->breech) : gun->forward;
}

static tine_vec3 scatter(tine_world *world, const tine_weapon *weapon, tine_vec3 span) {
    if (weapon->spread == 0)
        return span;
    float angle = weapon->spread * sqrtf(tine_random_between(tine_world_random(world), 0, 1));
    float around = tine_random_between(tine_world_random(world), -TINE_PI, TINE_PI);
    tine_quat stray =
        tine_quat_from_angles(angle * tine_sin(around) * weapon->spread_height, angle * tine_cos(around), 0);
    return tine_quat_rotate(tine_quat_mul(tine_quat_facing(span), stray), (tine_vec3){0, 0, tine_vec3_length(span)});
}

static tine_vec3 lob(const tine_weapon *weapon, tine_vec3 span) {
    const float shortest_flight = 0.25f; // seconds; it keeps a throw at one's feet gentle
    float distance = sqrtf(span.x * span.x + span.z * span.z);
    if (distance > weapon->range)
        span = tine_vec3_scale(span, weapon->range / distance);
    float seconds = tine_max(tine_min(distance, weapon->range) / weapon->projectile.speed, shortest_flight);
    return (tine_vec3){span.x / seconds, span.y / seconds + weapon->projectile.gravity * seconds / 2, span.z / seconds};
}

static void fire_pellet(tine_world *world, tine_projectile shot, const barrel *gun, tine_vec3 span) {
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, shot.weapon);
    const tine_flight *flight = &weapon->projectile;
    tine_vec3 direction = tine_vec3_normalize(span), position = gun->breech;
    shot.velocity =
        flight->lobbed ? lob(weapon, span) : tine_vec3_scale(direction, flight->speed > 0 ? flight->speed : 1);
    tine_contact hit;
    bool stopped = tine_shot_advance(world, &shot, &position, gun->muzzle, &hit);
    if (flight->speed > 0) {
        tine_shot_release(world, &shot, position, stopped ? &hit : NULL);
        return;
    }
    if (!stopped) {
        tine_vec3 end = tine_along(position, direction, weapon->range);
        stopped = tine_shot_advance(world, &shot, &position, end, &hit);
        TINE_EMIT(world, tine_tracer_event, shot.shooter, shot.weapon, gun->muzzle, position);
    }
    tine_shot_detonate(world, &shot, stopped ? tine_shot_clear_of(&hit) : position);
}

void tine_fire(tine_world *world, tine_entity shooter, tine_ref weapon_ref, tine_vec3 aim) {
    TINE_ASSERT(isfinite(aim.x + aim.y + aim.z), "the `aim` of a shot is not a point");
    tine_projectile shot = shot_of(world, shooter, weapon_ref);
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, weapon_ref);
    barrel gun = barrel_of(world, shooter);
    tine_vec3 span = span_to(&gun, aim), direction = tine_vec3_normalize(span);
    TINE_EMIT(world, tine_fire_event, shooter, weapon_ref, gun.muzzle, direction);
    for (int32_t i = 0; i < weapon->pellets; i++)
        fire_pellet(world, shot, &gun, scatter(world, weapon, span));
    tine_shove(world, shooter, tine_vec3_scale(direction, -weapon->recoil));
}

static bool take_ammo(tine_world *world, tine_entity shooter, const tine_weapon *weapon) {
    return !weapon->ammo.id || tine_inventory_take(world, shooter, weapon->ammo, weapon->ammo_per_shot);
}

static void pull_trigger(tine_world *world, tine_entity shooter, tine_gun *gun, const tine_weapon *weapon) {
    while (tine_cadence_is_ready(&gun->cadence) &&
           (gun->early_press_ticks > 0 || (weapon->automatic && gun->trigger))) {
        bool pressed = gun->early_press_ticks > 0;
        gun->early_press_ticks = 0;
        if (!take_ammo(world, shooter, weapon)) {
            if (pressed || gun->last_rate > 0) // a held trigger clicks once as it runs dry
                TINE_EMIT(world, tine_dry_fire_event, shooter, gun->weapon);
            gun->last_rate = 0;
            gun->cadence = (tine_cadence){0};
            return;
        }
        tine_fire(world, shooter, gun->weapon, gun->aim);
        tine_cadence_spend(world, &gun->cadence);
        gun->last_rate = weapon->rate;
    }
}

void tine_run_guns(tine_world *world) {
    TINE_EACH (world, tine_gun, gun, shooter) {
        tine_cadence_charge(&gun->cadence, gun->last_rate);
        if (gun->trigger && !gun->last_trigger)
            gun->early_press_ticks = tine_ticks(world, gun->early_press_seconds) + 1;
        gun->last_trigger = gun->trigger;
        if ((gun->trigger || gun->early_press_ticks > 0) && gun->weapon.id && tine_can_act(world, shooter))
            pull_trigger(world, shooter, gun, TINE_LOOK_UP(world, tine_weapon, gun->weapon));
        gun->early_press_ticks -= gun->early_press_ticks > 0;
    }
}
