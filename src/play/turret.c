#include "tine/turret.h"

#include "play/shot.h"
#include "tine/flat.h"
#include "tine/vehicle.h"

enum { ARC_PIECES = 48 };

static bool check_turret(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_turret *turret = value;
    return turret->min_pitch <= turret->max_pitch ||
           tine_complain(complaint, "max_pitch", -1, "'max_pitch' is at least 'min_pitch'");
}

#define ROW(...) TINE_FIELD(tine_turret, __VA_ARGS__)
static const tine_field turret_fields[] = {
    ROW(pivot, .min = -100, .max = 100, .unit = "m", .help = "Inside its body, along its own axes."),
    ROW(length, .initial = "1.5", .max = 100, .unit = "m", .help = "From there to the muzzle."),
    ROW(yaw_speed, .initial = "180", .max = 1e4, .unit = "deg/s", .help = "Of slewing round."),
    ROW(pitch_speed, .initial = "120", .max = 1e4, .unit = "deg/s", .help = "Of slewing up and down."),
    ROW(max_yaw, .initial = "180", .max = 180, .unit = TINE_DEGREES, .help = "To either side; 180 has no stop."),
    ROW(min_pitch, .initial = "-50", .min = -90, .max = 90, .unit = TINE_DEGREES,
        .help = "The highest that it points."),
    ROW(max_pitch, .initial = "70", .min = -90, .max = 90, .unit = TINE_DEGREES, .help = "The lowest."),
    ROW(tolerance, .initial = "2", .min = 0.01, .max = 180, .unit = TINE_DEGREES, .help = "That counts as on target."),
    ROW(sentry, .help = "It aims and fires by its entity's senses."),
    ROW(lead, .initial = "1", .max = 1, .help = "The share of a target's travel that a sentry allows for."),
    ROW(aiming, .runtime = true, .help = "Whether it has a point to aim at."),
    ROW(aim, .unit = "m", .runtime = true, .in_world = true, .help = "That point."),
    ROW(yaw, .unit = TINE_DEGREES, .runtime = true, .help = "Of the barrel."),
    ROW(pitch, .unit = TINE_DEGREES, .runtime = true, .help = "Of the barrel."),
    ROW(on_target, .runtime = true, .help = "Whether the barrel points at it."),
};
const tine_type tine_turret_type =
    TINE_TYPE(tine_turret, TINE_COMPONENT, "turret", turret_fields, .check = check_turret,
              .needs = TINE_TYPES(&tine_gun_type, &tine_transform_type));

static tine_vec3 barrel_way(const tine_turret *turret) {
    return tine_forward_of(tine_quat_from_angles(turret->pitch, turret->yaw, 0));
}

static tine_vec3 pivot_of(const tine_turret *turret, const tine_transform *place) {
    return tine_vec3_add(place->position, tine_quat_rotate(place->rotation, turret->pivot));
}

// Returns whether it sees what it aims at.
static bool keep_watch(const tine_world *world, tine_entity entity, tine_turret *turret, tine_ref weapon,
                       tine_vec3 pivot) {
    const tine_senses *senses = TINE_GET(world, entity, tine_senses);
    turret->aiming = senses && tine_is_alert(senses) && TINE_GET(world, senses->target, tine_transform);
    if (!turret->aiming)
        return false;
    const tine_mover *mover = TINE_GET(world, senses->target, tine_mover);
    tine_vec3 target = tine_noticed_point(world, senses->target);
    tine_entity vehicle = tine_vehicle_of(world, senses->target),
                carrier = vehicle.generation ? vehicle : senses->target;
    tine_vec3 velocity = mover ? mover->velocity : tine_body_velocity_at(world, carrier, target);
    float speed = weapon.id ? TINE_LOOK_UP(world, tine_weapon, weapon)->projectile.speed : 0;
    turret->aim = target;
    for (int32_t pass = 0; pass < 3 && speed > 0; pass++)
        turret->aim = tine_along(target, velocity, turret->lead * tine_vec3_distance(pivot, turret->aim) / speed);
    return senses->sees;
}

static void slew(tine_turret *turret, tine_vec3 way, float seconds) {
    float yaw = tine_clamp(tine_atan2(way.x, way.z), -turret->max_yaw, turret->max_yaw);
    float pitch = tine_atan2(-way.y, tine_vec3_length(tine_flat(way)));
    float round = turret->yaw_speed * seconds, down = turret->pitch_speed * seconds;
    bool has_stop = turret->max_yaw < 179.9f * TINE_DEGREE;
    turret->yaw = has_stop ? turret->yaw + tine_clamp(yaw - turret->yaw, -round, round)
                           : tine_turn_toward(turret->yaw, yaw, round);
    turret->pitch += tine_clamp(tine_clamp(pitch, turret->min_pitch, turret->max_pitch) - turret->pitch, -down, down);
}

void tine_run_turrets(tine_world *world) {
    TINE_EACH (world, tine_turret, turret, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        tine_gun *gun = TINE_GET(world, entity, tine_gun);
        TINE_ASSERT(place && gun, "a turret needs a transform and a gun");
        tine_vec3 pivot = pivot_of(turret, place), way = {0, 0, 1};
        bool sees = turret->sentry && keep_watch(world, entity, turret, gun->weapon, pivot);
        float distance = tine_vec3_distance(pivot, turret->aim);
        if (!isfinite(distance))
            turret->aim = pivot;
        bool aims = turret->aiming && isnormal(distance);
        if (aims)
            way = tine_quat_rotate(tine_quat_inverse(place->rotation),
                                   tine_vec3_normalize(tine_vec3_sub(turret->aim, pivot)));
        if (tine_can_act(world, entity))
            slew(turret, way, tine_tick_seconds(world));
        tine_vec3 barrel = barrel_way(turret);
        turret->on_target = aims && tine_vec3_distance(barrel, way) <= 2 * tine_sin(turret->tolerance / 2);
        gun->breech = turret->pivot;
        gun->muzzle = tine_along(turret->pivot, barrel, turret->length);
        gun->aim = tine_along(pivot, tine_quat_rotate(place->rotation, barrel),
                              tine_max(aims ? distance : 100, turret->length + 5));
        if (turret->sentry)
            gun->trigger = sees && turret->on_target;
    }
}

bool tine_turret_mark(const tine_world *world, tine_entity entity, tine_contact *mark) {
    const tine_turret *turret = TINE_GET(world, entity, tine_turret);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    const tine_gun *gun = TINE_GET(world, entity, tine_gun);
    *mark = (tine_contact){0};
    if (!turret || !place || !gun || !gun->weapon.id)
        return false;
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, gun->weapon);
    const tine_flight *flight = &weapon->projectile;
    if (flight->lobbed) {
        mark->point = gun->aim;
        return false;
    }
    tine_projectile shot = {gun->weapon, entity, .team = tine_team_of(world, entity)};
    tine_vec3 at = pivot_of(turret, place), way = tine_quat_rotate(place->rotation, barrel_way(turret));
    tine_vec3 muzzle = tine_along(at, way, turret->length);
    float reach = flight->speed > 0 ? tine_min(weapon->range, flight->speed * flight->lifetime) : weapon->range;
    int32_t pieces = flight->speed > 0 && flight->gravity != 0 ? ARC_PIECES : 1;
    for (int32_t i = 0; i <= pieces; i++) {
        float distance = reach * (float)i / (float)pieces, seconds = pieces > 1 ? distance / flight->speed : 0;
        tine_vec3 to = tine_raised(tine_along(muzzle, way, distance), -flight->gravity * seconds * seconds / 2);
        if (tine_shot_sweep(world, &shot, &at, to, mark))
            return true;
    }
    *mark = (tine_contact){.point = at};
    return false;
}
