#include "tine/hazard.h"

static const tine_field victim_fields[] = {
    TINE_FIELD(tine_hazard_victim, entity, .help = "Who was hurt."),
    TINE_FIELD(tine_hazard_victim, ticks_left, .help = "Until it can be again."),
};
static const tine_type victim_type = TINE_TYPE(tine_hazard_victim, TINE_PLAIN, "hazard victim", victim_fields);

static const tine_field hazard_fields[] = {
    TINE_FIELD(tine_hazard, harm, .type = &tine_harm_type, .help = "What it does each time."),
    TINE_FIELD(tine_hazard, interval, .initial = "0.5", .max = 600, .unit = "s", .help = "Between two hurts to one."),
    TINE_FIELD(tine_hazard, team, .max = 255, .help = "The team that it spares; 0 is none."),
    TINE_FIELD(tine_hazard, off, .help = "Whether it is harmless for now."),
    TINE_LIST(tine_hazard, victims, victim_count, .type = &victim_type, .runtime = true, .help = "Lately hurt."),
};
const tine_type tine_hazard_type =
    TINE_TYPE(tine_hazard, TINE_COMPONENT, "hazard", hazard_fields, .needs = TINE_TYPES(&tine_transform_type));

static void run_timers(tine_hazard *hazard) {
    int32_t kept = 0;
    for (int32_t i = 0; i < hazard->victim_count; i++)
        if (--hazard->victims[i].ticks_left > 0)
            hazard->victims[kept++] = hazard->victims[i];
    hazard->victim_count = kept;
}

static bool is_due(const tine_world *world, const tine_hazard *hazard, tine_entity visitor) {
    for (int32_t i = 0; i < hazard->victim_count; i++)
        if (tine_same(hazard->victims[i].entity, visitor))
            return false;
    return hazard->victim_count < TINE_MAX_IN_TRIGGER && TINE_GET(world, visitor, tine_health) &&
           !tine_is_dead(world, visitor);
}

static void hurt(tine_world *world, tine_entity entity, tine_hazard *hazard, tine_entity visitor) {
    tine_vec3 point = tine_middle_of(world, visitor);
    tine_vec3 away = tine_vec3_normalize(tine_vec3_sub(point, tine_middle_of(world, entity)));
    tine_blow blow = {hazard->harm, entity, hazard->team, point, away};
    blow.harm.unblockable = true;
    if (tine_land_blow(world, visitor, &blow) != TINE_BLOW_SPARED)
        hazard->victims[hazard->victim_count++] = (tine_hazard_victim){visitor, tine_ticks(world, hazard->interval)};
}

void tine_run_hazards(tine_world *world) {
    TINE_EACH (world, tine_hazard, hazard, entity) {
        run_timers(hazard);
        const tine_trigger *trigger = TINE_GET(world, entity, tine_trigger);
        for (int32_t i = 0; trigger && !hazard->off && i < trigger->inside_count; i++)
            if (is_due(world, hazard, trigger->inside[i]))
                hurt(world, entity, hazard, trigger->inside[i]);
    }
}
