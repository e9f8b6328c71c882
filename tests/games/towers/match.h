// A match of Towers for its tests, on the game's own data with changes. The meadow's road starts at (4, 1) and runs
// down to (4, 6), so the cell (5, 3) is beside it.
#ifndef TESTS_TOWERS_MATCH_H
#define TESTS_TOWERS_MATCH_H

#include "support/test.h"

#include "bots/bots.h"
#include "rules/systems.h"
#include "support/garden.h"
#include "towers.h"

static tine_data *data;
static tine_world *world;
static match *state_of_match;

#define NAMED(T, name) tine_data_find(data, &T##_type, name)
#define START(seed, ...) start_match(seed, TINE_CHOICES(__VA_ARGS__))

static inline void start_match(uint64_t seed, const char *const *changes) {
    tine_world_destroy(world);
    tine_data_destroy(data);
    data = tine_game_data(&towers_game, NULL, NULL, NULL);
    require(data);
    for (; *changes; changes++)
        require(tine_data_set(data, *changes, NULL));
    world = tine_world_create(&(tine_world_def){&towers_rules, data, .seed = seed});
    state_of_match = TINE_STATE_OF(world, match);
}

static inline void give_order(tine_command command) {
    tine_world_tick(world, &(tine_input){.command = command});
}

static inline tine_entity build_at(const char *kind, int32_t x, int32_t y) {
    give_order((tine_command){ORDER_BUILD, x, y, .subject = NAMED(tower_kind, kind)});
    return tower_at(world, x, y);
}

// An enemy that stands still, that far along the road.
static inline tine_entity post_enemy(const char *kind, float distance, float health) {
    spawn_enemy(world, NAMED(enemy_kind, kind), distance);
    tine_rows all = tine_rows_of(world, &enemy_type);
    tine_entity entity = all.entities[all.count - 1];
    TINE_GET(world, entity, tine_walker)->speed = 0;
    TINE_GET(world, entity, tine_health)->max = health;
    return entity;
}

static inline float health_lost(tine_entity entity) {
    return TINE_GET(world, entity, tine_health)->lost;
}

#endif
