#include "tine/blow.h"

#include "play/within_reach.h"
#include "tine/flat.h"
#include "tine/guard.h"
#include "tine/item.h"

static const tine_field harm_fields[] = {
    TINE_FIELD(tine_harm, damage, .initial = "10", .max = 1e6, .help = "Health that it takes."),
    TINE_FIELD(tine_harm, element, .type = &tine_element_type, .help = "Of that damage."),
    TINE_FIELD(tine_harm, status, .type = &tine_status_type, .help = "Given to whatever it hurts."),
    TINE_FIELD(tine_harm, knock_back, .max = 100, .unit = "m", .help = "How far it shoves a character."),
    TINE_FIELD(tine_harm, impulse, .max = 1e6, .unit = "N s", .help = "How hard it pushes a prop."),
    TINE_FIELD(tine_harm, stagger, .initial = "1", .max = 1000, .help = "Poise taken for each point of damage."),
    TINE_FIELD(tine_harm, unblockable, .help = "Whether it goes through a guard."),
};
const tine_type tine_harm_type = TINE_TYPE(tine_harm, TINE_PLAIN, "harm", harm_fields);

static void push(tine_world *world, tine_entity target, const tine_blow *blow) {
    tine_vec3 away = tine_vec3_normalize(tine_flat(blow->direction));
    tine_throw_prop(world, target, tine_vec3_scale(blow->direction, blow->harm.impulse), blow->point);
    tine_shove(world, target, tine_vec3_scale(away, blow->harm.knock_back));
}

static bool wound(tine_world *world, tine_entity target, const tine_blow *blow) {
    const tine_harm *harm = &blow->harm;
    tine_hit hit = {{harm->damage, harm->element, blow->source, blow->team, .direction = blow->direction},
                    harm->status};
    if ((harm->damage <= 0 && !harm->status.id) || !tine_strike(world, target, &hit))
        return false;
    tine_shake_poise(world, target, harm->damage * harm->stagger, blow->source);
    return true;
}

tine_blow_result tine_land_blow(tine_world *world, tine_entity target, const tine_blow *blow) {
    const tine_health *health = TINE_GET(world, target, tine_health);
    if (health && (tine_is_on_team(health, blow->team) || tine_is_invulnerable(world, health)))
        return TINE_BLOW_SPARED;
    tine_blow rest = *blow;
    bool blocked = tine_block(world, target, &rest);
    push(world, target, &rest);
    bool hurt = wound(world, target, &rest);
    return blocked ? TINE_BLOW_BLOCKED : hurt ? TINE_BLOW_HURT : TINE_BLOW_HARMLESS;
}

float tine_damage_dealt_by(const tine_world *world, tine_entity source, float damage) {
    return damage > 0 ? tine_stat_apply(tine_stat_of(world, source, TINE_STAT_DAMAGE), damage) : 0;
}

bool tine_can_act(const tine_world *world, tine_entity entity) {
    const tine_statuses *statuses = TINE_GET(world, entity, tine_statuses);
    return !tine_is_dead(world, entity) && !(statuses && statuses->stunned) && !tine_is_reeling(world, entity);
}

bool tine_feels_blows(const tine_world *world, tine_entity entity) {
    const tine_body *body = TINE_GET(world, entity, tine_body);
    return TINE_GET(world, entity, tine_health) || (body && body->motion == TINE_DYNAMIC);
}

tine_vec3 tine_middle_of(const tine_world *world, tine_entity entity) {
    const tine_body *body = TINE_GET(world, entity, tine_body);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (place && body && body->motion != TINE_DYNAMIC)
        return tine_transform_point(place, body->shape.offset);
    return tine_body_center(world, entity);
}

bool tine_faces(const tine_world *world, tine_entity entity, tine_vec3 direction, float arc) {
    const float rounding = 1e-4f;
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    tine_vec3 forward = tine_forward_of(place ? place->rotation : TINE_NO_ROTATION);
    float ahead = forward.x * direction.x + forward.z * direction.z;
    float aside = forward.z * direction.x - forward.x * direction.z;
    float angle = ahead == 0 && aside == 0 ? TINE_PI : fabsf(tine_atan2(aside, ahead));
    return angle <= arc / 2 + rounding;
}

bool tine_is_sheltered(const tine_world *world, tine_vec3 from, tine_vec3 point, tine_entity target,
                       tine_entity source) {
    const float clearance = 0.005f; // keeps the ray off a floor that either end lies on
    from.y += clearance;
    float distance = tine_vec3_distance(from, point);
    return distance > clearance &&
           tine_walled_off(world, from, tine_vec3_lerp(point, from, clearance / distance), source, target);
}
