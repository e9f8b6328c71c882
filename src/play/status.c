#include "tine/status.h"

static const tine_field status_fields[] = {
    TINE_FIELD(tine_status, duration, .min = 0.01, .max = 1e5, .unit = "s", .help = "How long it lasts."),
    TINE_FIELD(tine_status, speed, .initial = "1", .max = 10, .help = "Multiplies the speed of movement."),
    TINE_FIELD(tine_status, exposure, .initial = "1", .max = 10, .help = "Multiplies the damage taken."),
    TINE_FIELD(tine_status, damage_per_second, .max = 1e6,
               .help = "Dealt a little on every tick, times its power: for a hit, the damage of that hit."),
    TINE_FIELD(tine_status, element, .type = &tine_element_type, .help = "Of that damage."),
    TINE_FIELD(tine_status, stuns, .help = "Stops movement and action."),
    TINE_FIELD(tine_status, hides, .help = "Keeps it from being picked as a target."),
};
const tine_type tine_status_type = TINE_TYPE(tine_status, TINE_DEFINITION, "statuses", status_fields);

static const tine_field active_fields[] = {
    TINE_FIELD(tine_active_status, status, .type = &tine_status_type, .required = true, .help = "Which."),
    TINE_FIELD(tine_active_status, ticks_left, .help = "Until it ends."),
    TINE_FIELD(tine_active_status, power, .max = 1e9, .help = "Multiplies its damage."),
    TINE_FIELD(tine_active_status, source, .help = "Who gave it."),
};
static const tine_type active_type = TINE_TYPE(tine_active_status, TINE_PLAIN, "active status", active_fields);

static const tine_field statuses_fields[] = {
    TINE_LIST(tine_statuses, immune_to, immune_count, .type = &tine_status_type, .help = "Statuses that never hold."),
    TINE_LIST(tine_statuses, active, active_count, .type = &active_type, .runtime = true, .help = "What it has now."),
    TINE_FIELD(tine_statuses, speed, .initial = "1", .runtime = true, .help = "Their factor on movement."),
    TINE_FIELD(tine_statuses, stunned, .runtime = true, .help = "Whether one stuns."),
    TINE_FIELD(tine_statuses, hidden, .runtime = true, .help = "Whether one hides."),
};
const tine_type tine_statuses_type = TINE_TYPE(tine_statuses, TINE_COMPONENT, "statuses", statuses_fields);

static void add_up(tine_world *world, tine_entity entity, tine_statuses *statuses) {
    float exposure = 1;
    statuses->speed = 1;
    statuses->stunned = statuses->hidden = false;
    for (int32_t i = 0; i < statuses->active_count; i++) {
        const tine_status *status = TINE_LOOK_UP(world, tine_status, statuses->active[i].status);
        exposure *= status->exposure;
        statuses->speed *= status->stuns ? 0 : status->speed;
        statuses->stunned |= status->stuns;
        statuses->hidden |= status->hides;
    }
    tine_health *health = TINE_GET(world, entity, tine_health);
    if (health)
        health->exposure = exposure;
}

const tine_active_status *tine_status_on(const tine_statuses *statuses, tine_ref status) {
    for (int32_t i = 0; i < statuses->active_count; i++)
        if (statuses->active[i].status.id == status.id)
            return &statuses->active[i];
    return NULL;
}

static tine_active_status *make_room(tine_statuses *statuses) {
    if (statuses->active_count < TINE_MAX_STATUSES)
        return &statuses->active[statuses->active_count++];
    tine_active_status *shortest = statuses->active;
    for (int32_t i = 1; i < TINE_MAX_STATUSES; i++)
        if (statuses->active[i].ticks_left < shortest->ticks_left)
            shortest = &statuses->active[i];
    return shortest;
}

bool tine_afflict(tine_world *world, tine_entity target, tine_ref status, float power, tine_entity source) {
    tine_statuses *statuses = TINE_GET(world, target, tine_statuses);
    if (!statuses || !status.id)
        return false;
    for (int32_t i = 0; i < statuses->immune_count; i++)
        if (statuses->immune_to[i].id == status.id)
            return false;
    int32_t ticks = tine_ticks(world, TINE_LOOK_UP(world, tine_status, status)->duration);
    tine_active_status *present = (tine_active_status *)tine_status_on(statuses, status);
    if (present) {
        *present = (tine_active_status){status, ticks, tine_max(power, present->power), source};
    } else {
        *make_room(statuses) = (tine_active_status){status, ticks, power, source};
        add_up(world, target, statuses);
    }
    return true;
}

static void run_timers(tine_world *world, tine_entity entity, tine_statuses *statuses) {
    int32_t kept = 0;
    for (int32_t i = 0; i < statuses->active_count; i++) {
        tine_active_status active = statuses->active[i];
        const tine_status *status = TINE_LOOK_UP(world, tine_status, active.status);
        if (status->damage_per_second > 0) {
            float amount = status->damage_per_second * active.power * tine_tick_seconds(world);
            tine_hurt(world, entity, &(tine_damage){amount, status->element, active.source, .over_time = true});
        }
        if (--active.ticks_left > 0)
            statuses->active[kept++] = active;
    }
    if (kept < statuses->active_count) {
        statuses->active_count = kept;
        add_up(world, entity, statuses);
    }
}

void tine_run_statuses(tine_world *world) {
    TINE_EACH (world, tine_statuses, statuses, entity)
        if (statuses->active_count > 0)
            run_timers(world, entity, statuses);
}
