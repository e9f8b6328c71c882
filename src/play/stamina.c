#include "tine/stamina.h"

#include "tine/item.h"
#include "tine/mover.h"

static const float rounding = 1e-5f; // the share of the whole that a long run of small steps may be out by

static const tine_field stamina_fields[] = {
    TINE_FIELD(tine_stamina, max, .initial = "100", .min = 0.001, .max = 1e6,
               .help = "When rested, with nothing worn."),
    TINE_FIELD(tine_stamina, regain, .initial = "40", .max = 1e6, .unit = "1/s", .help = "How fast it comes back."),
    TINE_FIELD(tine_stamina, pause, .initial = "0.8", .max = 600, .unit = "s",
               .help = "From the last spending until it starts to."),
    TINE_FIELD(tine_stamina, recover_share, .initial = "0.25", .min = 0.001, .max = 1,
               .help = "Share that must come back before the exhausted can spend again."),
    TINE_FIELD(tine_stamina, sprint_drain, .initial = "20", .max = 1e6, .unit = "1/s", .help = "While it sprints."),
    TINE_FIELD(tine_stamina, spent, .runtime = true, .help = "And not yet regained."),
    TINE_FIELD(tine_stamina, paused_until, .runtime = true, .help = "The first tick in which it comes back."),
    TINE_FIELD(tine_stamina, exhausted, .runtime = true, .help = "Whether it has run out, and not recovered."),
};
const tine_type tine_stamina_type = TINE_TYPE(tine_stamina, TINE_COMPONENT, "stamina", stamina_fields);
const tine_type tine_stamina_event_type = TINE_EVENT_TYPE(tine_stamina_event);

float tine_stamina_max(const tine_world *world, tine_entity entity) {
    const tine_stamina *stamina = TINE_GET(world, entity, tine_stamina);
    return stamina ? tine_stat_apply(tine_stat_of(world, entity, TINE_STAT_STAMINA), stamina->max) : 0;
}

float tine_stamina_share(const tine_world *world, tine_entity entity) {
    const tine_stamina *stamina = TINE_GET(world, entity, tine_stamina);
    if (!stamina)
        return 1;
    float max = tine_stamina_max(world, entity);
    return stamina->spent < max ? 1 - stamina->spent / max : 0;
}

bool tine_is_exhausted(const tine_world *world, tine_entity entity) {
    const tine_stamina *stamina = TINE_GET(world, entity, tine_stamina);
    return stamina && stamina->exhausted;
}

bool tine_spend_stamina(tine_world *world, tine_entity entity, float cost) {
    TINE_ASSERT(cost >= 0, "the cost in stamina is %g", (double)cost);
    tine_stamina *stamina = TINE_GET(world, entity, tine_stamina);
    if (!stamina || cost == 0)
        return true;
    if (stamina->exhausted)
        return false;
    stamina->spent += cost;
    stamina->paused_until = tine_now(world) + 1 + tine_ticks(world, stamina->pause);
    if (tine_stamina_share(world, entity) <= rounding) {
        stamina->spent = tine_stamina_max(world, entity);
        stamina->exhausted = true;
        TINE_EMIT(world, tine_stamina_event, entity, true);
    }
    return true;
}

bool tine_drain_stamina(tine_world *world, tine_entity entity, float per_second) {
    return tine_spend_stamina(world, entity, per_second * tine_tick_seconds(world));
}

void tine_run_stamina(tine_world *world) {
    TINE_EACH (world, tine_stamina, stamina, entity) {
        tine_mover *mover = TINE_GET(world, entity, tine_mover);
        if (mover && mover->sprint && !mover->crouched && (mover->wish.x != 0 || mover->wish.z != 0))
            mover->sprint = tine_drain_stamina(world, entity, stamina->sprint_drain);
        if (tine_now(world) < stamina->paused_until)
            continue;
        float spent = tine_min(stamina->spent, tine_stamina_max(world, entity)); // some may have come off with a ring
        stamina->spent = tine_max(spent - stamina->regain * tine_tick_seconds(world), 0);
        if (stamina->exhausted && tine_stamina_share(world, entity) >= stamina->recover_share - rounding) {
            stamina->exhausted = false;
            TINE_EMIT(world, tine_stamina_event, entity, false);
        }
    }
}
