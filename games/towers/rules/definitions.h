// What the data files of Towers describe. A cell (x, y) of the grid is the square metre around (x, 0, y) in the world.
#ifndef TOWERS_DEFINITIONS_H
#define TOWERS_DEFINITIONS_H

#include <tine/homing.h>
#include <tine/path.h>

enum { MAX_COLUMNS = 40, MAX_ROWS = 24, MAX_GROUP = 64, MAX_ABILITIES = 3, MAX_TARGETS = 8, MAX_LEVEL = 20, TIERS = 3 };

typedef enum difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT } difficulty;

typedef struct tower_kind {
    tine_ref look, shot;
    int32_t cost;
    float damage, rate, range;
    float upgrade_gain, range_gain;
    int32_t targets;
    int32_t critical_every;
    float critical_factor;
    bool sees_hidden;
    float muzzle_height;
} tower_kind;

typedef enum trigger { ON_TIMER, ON_WOUND, ON_DEATH } trigger;
typedef enum reach { REACH_SELF, REACH_ALLIES, REACH_TOWERS } reach;

typedef struct ability {
    trigger trigger;
    float every;
    reach reach;
    float radius;
    tine_ref status;
    float heal;
    tine_ref spawns;
    int32_t spawn_count;
    tine_ref flourish;
} ability;

typedef struct enemy_kind {
    tine_ref look, prefab, element;
    float health, speed, height;
    int32_t bounty, lives;
    tine_ref promotion;
    ability abilities[MAX_ABILITIES];
    int32_t ability_count;
} enemy_kind;

enum { OPEN_GROUND = '.', ROAD = '#', WATER = '~' }; // any other letter is scenery

typedef struct map {
    tine_ref look, path;
    float toughness;
    char rows[MAX_ROWS][MAX_COLUMNS + 1];
    int32_t row_count;
} map;

enum { MAX_MAPS = 16 };

// By the map's name, so that it outlasts data that lacks the map.
typedef struct record {
    char map[TINE_MAX_NAME];
    difficulty difficulty;
    int32_t waves; // survived
} record;

typedef struct career {
    record records[MAX_MAPS * DIFFICULTY_COUNT];
    int32_t record_count;
} career;

typedef struct setup {
    difficulty difficulty;
    tine_ref map;
    int32_t money, lives, waves;
    int32_t wave_bonus;
    float early_bonus, refund, crowding, upgrade_cost, upgrade_cost_growth;
    float least_gain, most_gain, first_promotions, promotion_rate;
    int32_t group_size;
    float least_gap, most_gap;
    tine_ref opening[8], roster[16], bosses[8];
    int32_t opening_count, roster_count, boss_count, boss_every;
    int32_t candidates, fork_delay, choice_delay;
    float severities[DIFFICULTY_COUNT];
    int32_t severity_count;
    float first_build_time, build_time;
    career career;
} setup;

extern const tine_type tower_kind_type, enemy_kind_type, map_type, career_type, setup_type;
// The rules only carry these along; view/looks.h describes them.
extern const tine_type tower_look_type, enemy_look_type, map_look_type;

int32_t map_width(const map *map);
char map_cell(const map *map, int32_t x, int32_t y); // water outside the map

#endif
