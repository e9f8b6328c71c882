// Each area's enemies come in waves. When all have fallen its gate opens, or the lever for it can be pulled.
#include "systems.h"

const area *area_now(const tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    return &rules->areas[tine_clamp_int(TINE_STATE_OF(world, quest)->area, 0, rules->area_count - 1)];
}

tine_entity the_boss(const tine_world *world) {
    TINE_EACH (world, foe, it, entity)
        if (it->leader)
            return entity;
    return (tine_entity){0};
}

bool keep_is_won(const tine_world *world) {
    const quest *it = TINE_STATE_OF(world, quest);
    return it->cleared && it->area == TINE_SETUP(world, setup)->area_count - 1;
}

static int32_t foes_to_come(const tine_world *world) {
    const area *here = area_now(world);
    int32_t count = 0;
    for (int32_t i = 0; i < here->foe_count; i++)
        count += here->foes[i].wave >= TINE_STATE_OF(world, quest)->waves_come;
    return count;
}

int32_t foes_left(const tine_world *world) {
    return TINE_COUNT(world, foe) + foes_to_come(world);
}

// Those of a later wave know where the hero is.
static void bring_wave(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    quest *it = TINE_STATE_OF(world, quest);
    const area *here = area_now(world);
    int32_t wave = it->waves_come++;
    for (const posting *each = here->foes; each < here->foes + here->foe_count; each++) {
        if (each->wave != wave)
            continue;
        tine_entity entity =
            tine_spawn_placed(world, each->foe, marker_place(world, find_post(level_model(world), it->area, each)));
        TINE_GET(world, entity, tine_health)->max *= rules->handicaps[rules->difficulty].foe_health;
        if (wave > 0) {
            TINE_GET(world, entity, tine_senses)->relentless = true;
            announce(world, FOE_ROSE, entity, 0);
        }
    }
    if (wave > 0)
        announce(world, WAVE_CAME, it->hero, wave);
}

void begin_encounter(tine_world *world) {
    TINE_EACH (world, foe, it, entity)
        tine_destroy(world, entity);
    TINE_EACH (world, tine_projectile, shot, entity)
        tine_destroy(world, entity);
    TINE_STATE_OF(world, quest)->waves_come = 0;
    TINE_STATE_OF(world, quest)->cleared = false;
    bring_wave(world);
}

// The one state of a brain that is written in C.
void summon_help(tine_world *world) {
    TINE_EACH (world, tine_mind, mind, entity) {
        if (!tine_brain_in(world, entity, "summon") || mind->signal[0] ||
            mind->ticks < tine_ticks(world, TINE_SETUP(world, setup)->summon_seconds))
            continue;
        if (foes_to_come(world) > 0)
            bring_wave(world);
        tine_brain_signal(world, entity, "summoned");
    }
}

static void fall(tine_world *world, tine_entity entity, const foe *it) {
    TINE_STATE_OF(world, quest)->defeated++;
    score(world, FOE_FELL, entity, it->points);
    if (it->drops.id && tine_random_between(tine_world_random(world), 0, 1) < it->drop_chance)
        tine_spawn_placed(world, it->drops, *TINE_GET(world, entity, tine_transform));
    tine_remove(world, entity, &foe_type);
    tine_remove(world, entity, &tine_body_type);
    tine_remove(world, entity, &tine_nav_agent_type);
    TINE_ADD(world, entity, tine_lifetime)->seconds = TINE_SETUP(world, setup)->corpse_seconds;
}

void settle_falls(tine_world *world) {
    bool routed = tine_is_dead(world, the_boss(world));
    TINE_EACH (world, foe, it, entity) {
        tine_health *health = TINE_GET(world, entity, tine_health);
        if (routed)
            health->lost = health->max;
        if (tine_is_dead(world, entity))
            fall(world, entity, it);
    }
}

static void clear_area(tine_world *world) {
    quest *it = TINE_STATE_OF(world, quest);
    it->cleared = true;
    it->encounters_won += it->area > 0;
    score(world, AREA_CLEARED, it->hero, area_now(world)->points);
    tine_interactable *lever = TINE_GET(world, fixture_in(world, LEVER, it->area), tine_interactable);
    if (lever)
        lever->mode = TINE_INTERACT_ONCE;
    else
        tine_switch(world, fixture_in(world, GATE, it->area), true);
}

static void celebrate(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    quest *it = TINE_STATE_OF(world, quest);
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    tine_protect(world, it->hero, 2);
    if (standing->outcome != TINE_RUNNING || ++it->pause_ticks < tine_ticks(world, rules->cheer_seconds))
        return;
    standing->outcome = TINE_WON;
    standing->score += (int64_t)it->lives * rules->life_points;
    TINE_GET(world, it->hero, tine_steering)->off = true;
    tine_animate(world, it->hero, "cheer");
}

void run_encounter(tine_world *world) {
    const quest *it = TINE_STATE_OF(world, quest);
    int32_t left = TINE_COUNT(world, foe);
    if (!it->cleared && left <= area_now(world)->next_wave_at && foes_to_come(world) > 0)
        bring_wave(world);
    else if (!it->cleared && left == 0)
        clear_area(world);
    else if (keep_is_won(world) && !tine_is_dead(world, it->hero))
        celebrate(world);
}
