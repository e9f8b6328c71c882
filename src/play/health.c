#include "tine/health.h"

#include "tine/item.h"

static const float armour_that_halves = 100;

static bool lists(const tine_ref *refs, int32_t count, tine_ref ref) {
    for (int32_t i = 0; i < count; i++)
        if (refs[i].id == ref.id)
            return true;
    return false;
}

static bool check_element(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_element *it = value;
    for (int32_t i = 0; i < it->armoured_count; i++)
        if (lists(it->weak_to, it->weak_count, it->armoured_against[i]))
            return tine_complain(complaint, "armoured_against", i, "'%s' is also under weak_to",
                                 tine_data_name(data, it->armoured_against[i].id));
    for (int32_t i = 0; i < it->immune_count; i++)
        if (lists(it->weak_to, it->weak_count, it->immune_to[i]) ||
            lists(it->armoured_against, it->armoured_count, it->immune_to[i]))
            return tine_complain(complaint, "immune_to", i, "'%s' is also under weak_to or armoured_against",
                                 tine_data_name(data, it->immune_to[i].id));
    return true;
}

static const tine_field element_fields[] = {
    TINE_LIST(tine_element, weak_to, weak_count, .type = &tine_element_type, .help = "Elements that hurt it more."),
    TINE_LIST(tine_element, armoured_against, armoured_count, .type = &tine_element_type,
              .help = "Elements that hurt it less."),
    TINE_LIST(tine_element, immune_to, immune_count, .type = &tine_element_type,
              .help = "Elements that do nothing to it, statuses included."),
    TINE_FIELD(tine_element, weak_factor, .initial = "2", .min = 1, .max = 100, .help = "Damage where it is weak."),
    TINE_FIELD(tine_element, armoured_factor, .initial = "0.5", .min = 0.01, .max = 1,
               .help = "Damage where it is armoured."),
};
const tine_type tine_element_type =
    TINE_TYPE(tine_element, TINE_DEFINITION, "elements", element_fields, .check = check_element);

static const tine_field health_fields[] = {
    TINE_FIELD(tine_health, max, .initial = "100", .min = 0.001, .max = 1e30, .help = "Health when whole."),
    TINE_FIELD(tine_health, lost, .runtime = true, .help = "Damage taken and not healed."),
    TINE_FIELD(tine_health, exposure, .initial = "1", .runtime = true, .help = "Multiplies the damage that it takes."),
    TINE_FIELD(tine_health, element, .type = &tine_element_type, .help = "Its row of the element table."),
    TINE_FIELD(tine_health, team, .max = 255, .help = "Damage from the same team does nothing; 0 is no team."),
    TINE_FIELD(tine_health, invulnerable_until, .runtime = true, .help = "The first tick in which it can be hurt."),
    TINE_FIELD(tine_health, killer, .runtime = true, .help = "The source of the damage that killed it."),
};
const tine_type tine_health_type = TINE_TYPE(tine_health, TINE_COMPONENT, "health", health_fields);

const tine_type tine_hurt_event_type = TINE_EVENT_TYPE(tine_hurt_event);
const tine_type tine_death_event_type = TINE_EVENT_TYPE(tine_death_event);

float tine_element_factor(const tine_data *data, tine_ref attacker, tine_ref defender) {
    const tine_element *row = TINE_DEF(data, tine_element, defender);
    if (!row)
        return 1;
    if (lists(row->immune_to, row->immune_count, attacker))
        return 0;
    if (lists(row->weak_to, row->weak_count, attacker))
        return row->weak_factor;
    return lists(row->armoured_against, row->armoured_count, attacker) ? row->armoured_factor : 1;
}

bool tine_is_dead(const tine_world *world, tine_entity entity) {
    const tine_health *health = TINE_GET(world, entity, tine_health);
    return health && tine_health_left(health) <= 0;
}

void tine_protect(tine_world *world, tine_entity entity, int32_t ticks) {
    tine_health *health = TINE_GET(world, entity, tine_health);
    if (health && tine_now(world) + ticks > health->invulnerable_until)
        health->invulnerable_until = tine_now(world) + ticks;
}

int32_t tine_team_of(const tine_world *world, tine_entity entity) {
    const tine_health *health = TINE_GET(world, entity, tine_health);
    return health ? health->team : 0;
}

bool tine_hurt(tine_world *world, tine_entity target, const tine_damage *damage) {
    TINE_ASSERT(damage->amount >= 0, "tine_damage.amount is %g", (double)damage->amount);
    tine_health *health = TINE_GET(world, target, tine_health);
    if (!health || tine_health_left(health) <= 0 || tine_is_on_team(health, damage->team) ||
        tine_is_invulnerable(world, health))
        return false;
    float factor = tine_element_factor(tine_world_data(world), damage->element, health->element);
    float armour = 1 + tine_stat_apply(tine_stat_of(world, target, TINE_STAT_ARMOUR), 0) / armour_that_halves;
    float left = tine_health_left(health), dealt = tine_min(damage->amount * factor * health->exposure / armour, left);
    health->lost = dealt < left ? health->lost + dealt : health->max;
    TINE_EMIT(world, tine_hurt_event, target, *damage, factor, dealt);
    if (tine_health_left(health) <= 0) {
        health->killer = damage->source;
        TINE_EMIT(world, tine_death_event, target, damage->source);
    }
    return factor > 0;
}

float tine_heal(tine_world *world, tine_entity target, float amount) {
    TINE_ASSERT(amount >= 0, "tine_heal: the amount is %g", (double)amount);
    tine_health *health = TINE_GET(world, target, tine_health);
    if (!health || tine_health_left(health) <= 0)
        return 0;
    float healed = tine_min(amount, health->lost);
    health->lost -= healed;
    return healed;
}
