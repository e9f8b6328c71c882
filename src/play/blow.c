#include "tine/blow.h"

#include "tine/item.h"

static const tine_field harm_fields[] = {
    TINE_FIELD(tine_harm, damage, .initial = "10", .max = 1e6, .help = "Health that it takes."),
    TINE_FIELD(tine_harm, element, .type = &tine_element_type, .help = "Of that damage."),
    TINE_FIELD(tine_harm, status, .type = &tine_status_type, .help = "Given to whatever it hurts."),
    TINE_FIELD(tine_harm, knock_back, .max = 100, .unit = "m", .help = "How far it shoves a character."),
    TINE_FIELD(tine_harm, impulse, .max = 1e6, .unit = "N s", .help = "How hard it pushes a prop."),
};
const tine_type tine_harm_type = TINE_TYPE(tine_harm, TINE_PLAIN, "harm", harm_fields);

tine_blow_result tine_land_blow(tine_world *world, tine_entity target, const tine_blow *blow) {
    const tine_harm *harm = &blow->harm;
    const tine_health *health = TINE_GET(world, target, tine_health);
    if (health && (tine_is_on_team(health, blow->team) || tine_is_invulnerable(world, health)))
        return TINE_BLOW_SPARED;
    tine_vec3 away = tine_vec3_normalize((tine_vec3){blow->direction.x, 0, blow->direction.z});
    tine_shove(world, target, tine_vec3_scale(away, harm->knock_back));
    tine_throw_prop(world, target, tine_vec3_scale(blow->direction, harm->impulse), blow->point);
    if (harm->damage <= 0 && !harm->status.id)
        return TINE_BLOW_HARMLESS;
    tine_hit hit = {{harm->damage, harm->element, blow->source, .team = blow->team}, harm->status};
    return tine_strike(world, target, &hit) ? TINE_BLOW_HURT : TINE_BLOW_HARMLESS;
}

float tine_damage_dealt_by(const tine_world *world, tine_entity source, float damage) {
    return damage > 0 ? tine_stat_apply(tine_stat_of(world, source, TINE_STAT_DAMAGE), damage) : 0;
}

bool tine_can_act(const tine_world *world, tine_entity entity) {
    const tine_statuses *statuses = TINE_GET(world, entity, tine_statuses);
    return !tine_is_dead(world, entity) && !(statuses && statuses->stunned);
}
