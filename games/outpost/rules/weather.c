// Wind, the storm and its lightning, and steam vents.
#include "systems.h"

static const float gust_share = 0.4f, clearing_seconds = 8;

void choose_weather(tine_world *world) {
    tine_random random = tine_random_stream(tine_world_seed(world), WEATHER_STREAM);
    tine_vec2 range = TINE_SETUP(world, setup)->breeze;
    tine_vec3 way = tine_ahead_of(tine_random_between(&random, -TINE_PI, TINE_PI));
    TINE_STATE_OF(world, weather)->breeze = tine_vec3_scale(way, tine_random_between(&random, range.x, range.y));
}

static void gather_lightning(tine_world *world, tine_entity entity, storm *it) {
    tine_vec3 aside = tine_ahead_of(tine_random_between(tine_world_random(world), -TINE_PI, TINE_PI));
    float distance = tine_random_between(tine_world_random(world), 0, it->scatter);
    it->target = on_the_ground(world, tine_along(hero_position(world), aside, distance));
    it->charged = true;
    it->ticks = tine_ticks(world, it->warning);
    TINE_EMIT(world, happening, LIGHTNING_GATHERED, entity, it->target, 0);
}

static void strike(tine_world *world, tine_entity entity, storm *it) {
    it->charged = false;
    it->ticks = tine_ticks(world, it->interval * tine_random_between(tine_world_random(world), 0.5f, 1.5f));
    TINE_EMIT(world, happening, LIGHTNING_STRUCK, entity, it->target, 0);
    if (tine_flat_distance(hero_position(world), it->target) < it->strike_radius)
        tine_hurt(world, hero_or_craft(world), &(tine_damage){it->damage, .source = entity, .direction = {0, -1, 0}});
}

// Returns its strength where the hero is.
static float rage(tine_world *world, tine_entity entity, storm *it) {
    bool ended = tine_flag(world, it->ends_by) > 0;
    if (ended)
        it->strength = tine_max(it->strength - tine_tick_seconds(world) / clearing_seconds, 0);
    float distance = tine_flat_distance(hero_position(world), tine_position_of(world, entity));
    it->ticks -= it->ticks > 0;
    if (it->ticks == 0 && it->charged)
        strike(world, entity, it);
    else if (it->ticks == 0 && !ended && distance < it->radius)
        gather_lightning(world, entity, it);
    return it->strength * (1 - tine_smoothstep(it->radius, it->radius + it->edge, distance));
}

void run_weather(tine_world *world) {
    weather *sky = TINE_STATE_OF(world, weather);
    float gusts = (float)tine_now(world) * tine_tick_seconds(world) / TINE_SETUP(world, setup)->gust_seconds;
    float gusting = 1 + gust_share * tine_sin(2 * TINE_PI * gusts);
    tine_vec3 wind = sky->breeze;
    sky->storm = 0;
    TINE_EACH (world, storm, it, entity) {
        float strength = rage(world, entity, it);
        tine_vec3 round = tine_right_of(tine_flat_way(tine_position_of(world, entity), hero_position(world)));
        wind = tine_along(wind, round, strength * it->wind);
        sky->storm = tine_max(sky->storm, strength);
    }
    TINE_STATE_OF(world, tine_air)->wind = tine_vec3_scale(wind, gusting);
}

static geyser_phase phase_at(const tine_world *world, tine_entity entity, int64_t tick) {
    const geyser *it = TINE_GET(world, entity, geyser);
    tine_random random = tine_random_stream(tine_world_seed(world) + entity.index, WEATHER_STREAM);
    int32_t period = tine_ticks(world, it->period);
    int64_t within = (tick + period + tine_random_below(&random, period)) % period;
    if (within < tine_ticks(world, it->warning))
        return GEYSER_WARNING;
    return within < tine_ticks(world, it->warning + it->eruption) ? GEYSER_ERUPTING : GEYSER_QUIET;
}

geyser_phase geyser_phase_of(const tine_world *world, tine_entity entity) {
    return phase_at(world, entity, tine_now(world));
}

void run_geysers(tine_world *world) {
    TINE_EACH (world, geyser, it, entity) {
        geyser_phase phase = geyser_phase_of(world, entity);
        tine_hazard *steam = TINE_GET(world, entity, tine_hazard);
        if (steam)
            steam->off = phase != GEYSER_ERUPTING;
        if (phase != GEYSER_QUIET && phase != phase_at(world, entity, tine_now(world) - 1))
            TINE_EMIT(world, happening, phase == GEYSER_WARNING ? GEYSER_STIRRED : GEYSER_ERUPTED, entity,
                      tine_position_of(world, entity), 0);
    }
}
