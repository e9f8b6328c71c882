#include "definitions.h"

#include <string.h>

#include <tine/director.h>
#include <tine/flourish.h>

enum { MAX_SPAWN_DEPTH = 4 };

static const tine_field tower_kind_fields[] = {
    TINE_FIELD(tower_kind, look, .type = &tower_look_type, .required = true, .help = "How it looks and sounds."),
    TINE_FIELD(tower_kind, shot, .type = &tine_homing_shot_kind_type, .required = true, .help = "What it fires."),
    TINE_FIELD(tower_kind, cost, .min = 1, .max = 1e4, .unit = "gold",
               .help = "Its price with no other tower standing."),
    TINE_FIELD(tower_kind, damage, .min = 0.1, .max = 1e6, .help = "Of one shot, at level 1."),
    TINE_FIELD(tower_kind, rate, .min = 0.01, .max = 100, .unit = "shots/s", .help = "While it has a target."),
    TINE_FIELD(tower_kind, range, .min = 0.5, .max = 100, .unit = "m", .help = "At level 1."),
    TINE_FIELD(tower_kind, upgrade_gain, .initial = "0.45", .min = 0.1, .max = 0.5,
               .help = "The share that each upgrade adds to damage."),
    TINE_FIELD(tower_kind, range_gain, .initial = "0.1", .min = 0.1, .max = 0.5,
               .help = "The share that each of the first two upgrades adds to range."),
    TINE_FIELD(tower_kind, targets, .initial = "1", .min = 1, .max = MAX_TARGETS,
               .help = "Enemies that it fires at together."),
    TINE_FIELD(tower_kind, critical_every, .max = 100, .help = "Every so many shots is a critical one; 0 for never."),
    TINE_FIELD(tower_kind, critical_factor, .initial = "1", .min = 1, .max = 100,
               .help = "On a critical shot's damage."),
    TINE_FIELD(tower_kind, sees_hidden, .help = "Whether it can aim at enemies that have faded."),
    TINE_FIELD(tower_kind, muzzle_height, .initial = "0.8", .max = 10, .unit = "m", .help = "Where its shots start."),
};
const tine_type tower_kind_type = TINE_TYPE(tower_kind, TINE_DEFINITION, "towers", tower_kind_fields);

static const tine_field ability_fields[] = {
    TINE_FIELD(ability, trigger, .choices = TINE_CHOICES("timer", "wound", "death"),
               .help = "When: again and again, once below half health, or on dying."),
    TINE_FIELD(ability, every, .initial = "4", .min = 0.5, .max = 600, .unit = "s", .help = "Of the timer."),
    TINE_FIELD(ability, reach, .choices = TINE_CHOICES("self", "allies", "towers"), .help = "Whom it acts on."),
    TINE_FIELD(ability, radius, .max = 100, .unit = "m", .help = "For allies and towers."),
    TINE_FIELD(ability, status, .type = &tine_status_type, .help = "Given to them."),
    TINE_FIELD(ability, heal, .max = 1, .help = "Health given to each, as a share of the healer's own greatest."),
    TINE_FIELD(ability, spawns, .type = &enemy_kind_type, .help = "What it leaves on the road."),
    TINE_FIELD(ability, spawn_count, .initial = "1", .min = 1, .max = 8, .help = "How many of those."),
    TINE_FIELD(ability, flourish, .type = &tine_flourish_type, .help = "How it looks and sounds."),
};
static const tine_type ability_type = TINE_TYPE(ability, TINE_PLAIN, "ability", ability_fields);

static bool spawns_too_deep(const tine_data *data, const enemy_kind *kind, int32_t depth) {
    for (int32_t i = 0; i < kind->ability_count; i++) {
        const enemy_kind *spawned = TINE_DEF(data, enemy_kind, kind->abilities[i].spawns);
        if (spawned && (depth == MAX_SPAWN_DEPTH || spawns_too_deep(data, spawned, depth + 1)))
            return true;
    }
    return false;
}

static bool check_enemy_kind(const void *value, const tine_data *data, tine_complaint *complaint) {
    const enemy_kind *kind = value;
    const tine_prefab *prefab = TINE_DEF(data, tine_prefab, kind->prefab);
    if (prefab->part_count != 3 + (tine_prefab_part(prefab, &tine_transform_type) != NULL) ||
        !tine_prefab_part(prefab, &tine_health_type) || !tine_prefab_part(prefab, &tine_walker_type) ||
        !tine_prefab_part(prefab, &tine_statuses_type))
        return tine_complain(complaint, "prefab", -1,
                             "an enemy's prefab has health, a walker, statuses and at most a transform");
    return !spawns_too_deep(data, kind, 0) ||
           tine_complain(complaint, "abilities", -1, "enemies spawn each other more than %d deep, or in a circle",
                         MAX_SPAWN_DEPTH);
}

static const tine_field enemy_kind_fields[] = {
    TINE_FIELD(enemy_kind, look, .type = &enemy_look_type, .required = true, .help = "How it looks and sounds."),
    TINE_FIELD(enemy_kind, prefab, .type = &tine_prefab_type, .required = true,
               .help = "The components it starts with."),
    TINE_FIELD(enemy_kind, element, .type = &tine_element_type, .required = true,
               .help = "Its row of the element table."),
    TINE_FIELD(enemy_kind, health, .min = 1, .max = 1e9, .help = "In wave 1."),
    TINE_FIELD(enemy_kind, speed, .min = 0.1, .max = 1000, .unit = "m/s", .help = "Along the road."),
    TINE_FIELD(enemy_kind, height, .initial = "0.3", .max = 10, .unit = "m", .help = "Where shots strike it."),
    TINE_FIELD(enemy_kind, bounty, .max = 1e4, .unit = "gold", .help = "For defeating it."),
    TINE_FIELD(enemy_kind, lives, .initial = "1", .max = 1000, .help = "Lost if it reaches the keep."),
    TINE_FIELD(enemy_kind, promotion, .type = &enemy_kind_type, .help = "The tougher kind that replaces it later on."),
    TINE_LIST(enemy_kind, abilities, ability_count, .type = &ability_type, .help = "What it does besides walking."),
};
const tine_type enemy_kind_type =
    TINE_TYPE(enemy_kind, TINE_DEFINITION, "enemies", enemy_kind_fields, .check = check_enemy_kind);

int32_t map_width(const map *map) {
    return (int32_t)strlen(map->rows[0]);
}

char map_cell(const map *map, int32_t x, int32_t y) {
    bool inside = x >= 0 && x < MAX_COLUMNS && y >= 0 && y < map->row_count && map->rows[y][x];
    return (char)(inside ? map->rows[y][x] : WATER);
}

static bool check_map(const void *value, const tine_data *data, tine_complaint *complaint) {
    const map *it = value;
    const tine_path *path = TINE_DEF(data, tine_path, it->path);
    for (int32_t i = 0; i < path->point_count; i++) {
        tine_vec3 point = path->points[i];
        if (map_cell(it, (int32_t)floorf(point.x + 0.5f), (int32_t)floorf(point.z + 0.5f)) != ROAD)
            return tine_complain(complaint, "path", -1, "point %d of the path, at [%g, %g], is not on a '#'", i + 1,
                                 (double)point.x, (double)point.z);
    }
    for (int32_t y = 0; y < it->row_count; y++) {
        if ((int32_t)strlen(it->rows[y]) != map_width(it))
            return tine_complain(complaint, "rows", y, "this row has %zu cells, and the first has %d",
                                 strlen(it->rows[y]), map_width(it));
        for (int32_t x = 0; x < map_width(it); x++) {
            bool walked = tine_path_gap(path, (tine_vec3){(float)x, 0, (float)y}) < 0.5f;
            if (walked != (it->rows[y][x] == ROAD))
                return tine_complain(complaint, "rows", y, "the path %s cell [%d, %d], so that %s be a '#'",
                                     walked ? "crosses" : "misses", x, y, walked ? "must" : "cannot");
        }
    }
    return true;
}

static const tine_field map_fields[] = {
    TINE_FIELD(map, look, .type = &map_look_type, .required = true, .help = "Its scenery, light and music."),
    TINE_FIELD(map, path, .type = &tine_path_type, .required = true, .help = "From the gate to the keep."),
    TINE_FIELD(map, toughness, .initial = "1", .min = 0.1, .max = 10, .help = "Multiplies its enemies' health."),
    TINE_LIST(map, rows, row_count, .required = true,
              .help = "A letter a cell: '.' open ground, '#' road, '~' water, and any other scenery."),
};
const tine_type map_type = TINE_TYPE(map, TINE_DEFINITION, "maps", map_fields, .check = check_map);

static bool check_setup(const void *value, const tine_data *data, tine_complaint *complaint) {
    const setup *it = value;
    if (tine_data_count(data, &tower_kind_type) == 0)
        return tine_complain(complaint, NULL, -1, "there are no towers to build");
    if (tine_data_count(data, &map_type) > MAX_MAPS)
        return tine_complain(complaint, NULL, -1, "there are more than %d maps", MAX_MAPS);
    if (it->severity_count != DIFFICULTY_COUNT)
        return tine_complain(complaint, "severities", -1, "give three: for easy, normal and hard");
    if (it->least_gain > it->most_gain)
        return tine_complain(complaint, "least_gain", -1, "'least_gain' is above 'most_gain'");
    return it->least_gap <= it->most_gap ||
           tine_complain(complaint, "least_gap", -1, "'least_gap' is above 'most_gap'");
}

static const tine_field setup_fields[] = {
    TINE_FIELD(setup, difficulty, .initial = "normal", .choices = TINE_CHOICES("easy", "normal", "hard"),
               .help = "Which of its candidates the director picks."),
    TINE_FIELD(setup, map, .type = &map_type, .required = true, .help = "Where it is played."),
    TINE_FIELD(setup, money, .min = 1, .max = 1e9, .unit = "gold", .help = "At the start."),
    TINE_FIELD(setup, lives, .min = 1, .max = 1e6, .help = "At the start."),
    TINE_FIELD(setup, waves, .min = 1, .max = 1000, .help = "To survive for the win."),
    TINE_FIELD(setup, wave_bonus, .max = 1e4, .unit = "gold", .help = "For each wave survived."),
    TINE_FIELD(setup, early_bonus, .max = 100, .unit = "gold/s", .help = "For calling a wave before its time."),
    TINE_FIELD(setup, refund, .max = 1, .help = "The share of all that a tower has cost, paid on selling it."),
    TINE_FIELD(setup, crowding, .max = 1, .help = "The share that each standing tower adds to the price of a new one."),
    TINE_FIELD(setup, upgrade_cost, .min = 0.01, .max = 10,
               .help = "Of the first upgrade, as a share of the tower's cost."),
    TINE_FIELD(setup, upgrade_cost_growth, .min = 1, .max = 3, .help = "Each upgrade's price over that of the last."),
    TINE_FIELD(setup, least_gain, .min = 0.03, .max = 0.05, .help = "The least that a wave adds to enemies' health."),
    TINE_FIELD(setup, most_gain, .min = 0.03, .max = 0.05, .help = "The most that a wave adds to enemies' health."),
    TINE_FIELD(setup, first_promotions, .max = 10,
               .help = "That the average enemy has in the first wave after the opening."),
    TINE_FIELD(setup, promotion_rate, .max = 1, .help = "Promotions that the average enemy gains with each wave."),
    TINE_FIELD(setup, group_size, .min = 1, .max = MAX_GROUP, .help = "Enemies in a wave."),
    TINE_FIELD(setup, least_gap, .min = 0.02, .max = 10, .unit = "s",
               .help = "Between enemies, in the tightest waves."),
    TINE_FIELD(setup, most_gap, .min = 0.02, .max = 10, .unit = "s", .help = "In the loosest, and the opening ones."),
    TINE_LIST(setup, opening, opening_count, .type = &enemy_kind_type, .required = true,
              .help = "The one kind in each of the first waves."),
    TINE_LIST(setup, roster, roster_count, .type = &enemy_kind_type, .required = true,
              .help = "What the director draws from after those."),
    TINE_LIST(setup, bosses, boss_count, .type = &enemy_kind_type, .required = true,
              .help = "In turn, and round again."),
    TINE_FIELD(setup, boss_every, .min = 1, .max = 1000, .unit = "waves", .help = "How often one closes a wave."),
    TINE_FIELD(setup, candidates, .min = 1, .max = TINE_MAX_CANDIDATES, .help = "Groups that the director tries out."),
    TINE_FIELD(setup, fork_delay, .min = 1, .max = 600, .unit = "ticks", .help = "From a wave's end to the fork."),
    TINE_FIELD(setup, choice_delay, .min = 2, .max = 600, .unit = "ticks", .help = "From the fork to the choice."),
    TINE_LIST(setup, severities, severity_count, .max = 1, .required = true,
              .help = "The rank picked on each difficulty, from 0 for the mildest to 1 for the worst."),
    TINE_FIELD(setup, first_build_time, .min = 1, .max = 600, .unit = "s", .help = "Before the first wave."),
    TINE_FIELD(setup, build_time, .min = 1, .max = 600, .unit = "s", .help = "From a wave being known to its start."),
    TINE_FIELD(setup, career, .type = &career_type, .help = "The player's best results before this match."),
};
const tine_type setup_type = TINE_TYPE(setup, TINE_PLAIN, "setup", setup_fields, .check = check_setup);
