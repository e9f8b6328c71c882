#include <tine/save.h>

#include "systems.h"

static const tine_field tower_fields[] = {
    TINE_FIELD(tower, kind, .type = &tower_kind_type, .required = true, .help = "What it is."),
    TINE_FIELD(tower, x, .help = "Its cell."),
    TINE_FIELD(tower, y, .help = "Its cell."),
    TINE_FIELD(tower, level, .initial = "1", .min = 1, .max = MAX_LEVEL, .help = "One more than its upgrades."),
    TINE_FIELD(tower, damage, .max = 1e30, .help = "Of one shot."),
    TINE_FIELD(tower, range, .unit = "m", .help = "How far it reaches."),
    TINE_FIELD(tower, targeting, .choices = TINE_CHOICES("first", "strongest", "nearest"), .help = "Whom it prefers."),
    TINE_FIELD(tower, cadence, .type = &tine_cadence_type, .runtime = true, .help = "Time to its next shot."),
    TINE_FIELD(tower, target, .runtime = true, .help = "The last enemy that it fired at."),
    TINE_FIELD(tower, spent, .unit = "gold", .help = "On building and upgrading it."),
    TINE_FIELD(tower, untried, .max = 2e9, .unit = "gold",
               .help = "The part of that which no wave has met yet, and is refunded whole."),
    TINE_FIELD(tower, shots, .runtime = true, .help = "Times that it has fired."),
    TINE_FIELD(tower, defeated, .runtime = true, .help = "Enemies that it has finished."),
};
const tine_type tower_type = TINE_TYPE(tower, TINE_COMPONENT, "tower", tower_fields,
                                       .needs = TINE_TYPES(&tine_transform_type, &tine_statuses_type));

static const tine_field enemy_fields[] = {
    TINE_FIELD(enemy, kind, .type = &enemy_kind_type, .required = true, .help = "What it is."),
    TINE_FIELD(enemy, born, .runtime = true, .help = "The tick from which its abilities are timed."),
    TINE_FIELD(enemy, wounded, .runtime = true, .help = "Whether it has been below half health."),
};
const tine_type enemy_type = TINE_TYPE(enemy, TINE_COMPONENT, "enemy", enemy_fields,
                                       .needs = TINE_TYPES(&tine_walker_type, &tine_health_type, &tine_statuses_type));

static const tine_field wave_fields[] = {
    TINE_LIST(wave, enemies, count, .type = &enemy_kind_type, .help = "In marching order."),
    TINE_FIELD(wave, gap, .unit = "ticks", .help = "Between two of them."),
};
static const tine_type wave_type = TINE_TYPE(wave, TINE_PLAIN, "wave", wave_fields);

static const tine_field match_fields[] = {
    TINE_FIELD(match, phase, .choices = TINE_CHOICES("building", "fighting", "resting", "scouting"),
               .help = "Of the wave."),
    TINE_FIELD(match, timer, .unit = "ticks", .help = "To the phase's next step."),
    TINE_FIELD(match, number, .initial = "1", .min = 1, .max = 1e9, .help = "Of the wave that is coming or under way."),
    TINE_FIELD(match, wave, .type = &wave_type, .help = "Its enemies."),
    TINE_FIELD(match, spawned, .max = 1e9, .help = "How many of them have entered."),
    TINE_FIELD(match, toughness, .initial = "1", .max = 1e30, .help = "Its factor on health."),
    TINE_FIELD(match, money, .unit = "gold", .help = "To spend."),
    TINE_FIELD(match, lives, .help = "Left."),
    TINE_FIELD(match, endless, .help = "Whether the player went on after winning."),
    TINE_FIELD(match, defeated, .help = "Enemies, in all."),
    TINE_FIELD(match, wave_leaks, .help = "Lives lost to this wave."),
    TINE_FIELD(match, wave_pay, .unit = "gold", .help = "Earned from this wave."),
    TINE_FIELD(match, wave_advance, .help = "The share of the road that its furthest enemy walked."),
};

static bool match_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                              tine_complaint *complaint) {
    (void)owner;
    const match *it = value;
    TINE_EACH (world, tine_walker, walker, entity)
        if (!tine_check_parts(world, entity, TINE_TYPES(&enemy_type), "walker", complaint))
            return false;
    TINE_EACH (world, tine_health, health, entity)
        if (!tine_check_parts(world, entity, TINE_TYPES(&enemy_type), "health", complaint))
            return false;
    return tine_check_index(it->spawned, it->wave.count + 1, "spawned", complaint);
}

const tine_type match_type = TINE_TYPE(match, TINE_STATE, "match", match_fields, .check_in_world = match_makes_sense);
const tine_type happening_type = TINE_EVENT_TYPE(happening);

const tine_rules towers_rules = {
    .name = "towers",
    .setup = &setup_type,
    .types = TINE_TYPES(TINE_HOMING_TYPES, TINE_PATH_TYPES, TINE_DIRECTOR_TYPES, &tower_type, &enemy_type, &match_type,
                        &happening_type),
    .start = begin_match,
    .systems = TINE_SYSTEMS(obey_orders, run_waves, tine_run_walkers, tine_run_statuses, use_abilities, fire_towers,
                            tine_run_homing_shots, settle_defeats_and_leaks, end_wave_or_match),
    .extensions = {TINE_DIRECTOR_EXTENSION(&wave_judge)},
};

const map *map_of(const tine_world *world) {
    return TINE_LOOK_UP(world, map, TINE_SETUP(world, setup)->map);
}

const tine_path *road_of(const tine_world *world) {
    return TINE_LOOK_UP(world, tine_path, map_of(world)->path);
}
