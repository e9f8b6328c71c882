#include "tine/poise.h"

#include "tine/melee.h"
#include "tine/mover.h"

static const tine_field poise_fields[] = {
    TINE_FIELD(tine_poise, max, .initial = "20", .max = 1e6,
               .help = "It staggers once blows have added up to this: their damage times their `stagger`."),
    TINE_FIELD(tine_poise, recovery_seconds, .initial = "2", .max = 600, .unit = "s",
               .help = "Without a blow, after which it is whole again."),
    TINE_FIELD(tine_poise, stagger_seconds, .initial = "0.4", .max = 600, .unit = "s", .help = "How long it staggers."),
    TINE_FIELD(tine_poise, state, .initial = "stagger", .help = "The animator state that it then plays, if it has it."),
    TINE_FIELD(tine_poise, lost, .runtime = true, .help = "As of the last blow."),
    TINE_FIELD(tine_poise, recovers_at, .runtime = true, .help = "The tick from which that no longer counts."),
};
const tine_type tine_poise_type = TINE_TYPE(tine_poise, TINE_COMPONENT, "poise", poise_fields);

static const tine_field reeling_fields[] = {
    TINE_FIELD(tine_reeling, until, .runtime = true, .help = "The first tick in which it can act again."),
};
const tine_type tine_reeling_type = TINE_TYPE(tine_reeling, TINE_COMPONENT, "reeling", reeling_fields);
const tine_type tine_stagger_event_type = TINE_EVENT_TYPE(tine_stagger_event);

bool tine_is_reeling(const tine_world *world, tine_entity entity) {
    const tine_reeling *reeling = TINE_GET(world, entity, tine_reeling);
    return reeling && tine_now(world) < reeling->until;
}

void tine_stagger(tine_world *world, tine_entity entity, float seconds, const char *state, tine_entity source) {
    int64_t until = tine_now(world) + tine_ticks(world, seconds);
    const tine_reeling *reeling = TINE_GET(world, entity, tine_reeling);
    if (!tine_alive(world, entity) || (reeling && reeling->until >= until))
        return;
    TINE_ADD(world, entity, tine_reeling)->until = until;
    tine_cancel_attack(world, entity);
    tine_animate_afresh(world, entity, state);
    TINE_EMIT(world, tine_stagger_event, entity, source, seconds);
}

void tine_shake_poise(tine_world *world, tine_entity entity, float amount, tine_entity source) {
    tine_poise *poise = TINE_GET(world, entity, tine_poise);
    if (!poise || amount <= 0 || tine_is_dead(world, entity) || tine_is_reeling(world, entity))
        return;
    const tine_attack *attack = tine_attack_of(world, entity);
    if (attack && attack->steady)
        return;
    poise->lost = amount + (tine_now(world) < poise->recovers_at ? poise->lost : 0);
    poise->recovers_at = tine_now(world) + tine_ticks(world, poise->recovery_seconds);
    if (poise->lost >= poise->max) {
        poise->lost = 0;
        tine_stagger(world, entity, poise->stagger_seconds, poise->state, source);
    }
}

void tine_run_poise(tine_world *world) {
    TINE_EACH (world, tine_reeling, reeling, entity) {
        tine_mover *mover = TINE_GET(world, entity, tine_mover);
        if (tine_now(world) >= reeling->until) {
            tine_remove(world, entity, &tine_reeling_type);
        } else if (mover) {
            mover->wish = (tine_vec3){0};
            mover->sprint = mover->jump = false;
        }
    }
}
