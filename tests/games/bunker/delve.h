// A run of Bunker for its tests, on the game's own data with changes. The hero starts at (0, 2) in the airlock, whose
// middle is open, and whose four doors are too.
#ifndef TESTS_BUNKER_DELVE_H
#define TESTS_BUNKER_DELVE_H

#include "support/arena.h"

#include <tine/save.h>

#include "bots/bots.h"
#include "bunker.h"
#include "rules/systems.h"

enum { SECOND = 60 };

static tine_data *data;
static tine_world *world;
static tine_entity hero;

#define START(seed, ...) start_run(seed, TINE_CHOICES(__VA_ARGS__))
#define EMPTY_ROOMS "furnishings.0.marker=no", "furnishings.1.marker=no", "furnishings.2.marker=no"
#define PLAIN_ROOMS "room_kinds.0.weight=1e6"
#define NO_WAVES "wave_delay=60"
#define TOUGH_HERO "handicaps.1.health=10000"

static inline int end_run(void **state) {
    (void)state;
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}

static inline void start_run(uint64_t seed, const char *const *changes) {
    end_run(NULL);
    tine_error error = {0};
    data = tine_game_data(&bunker_game, NULL, NULL, &error);
    for (; data && *changes; changes++)
        tine_data_set(data, *changes, &error);
    assert_string_equal(error.message, "");
    world = tine_world_create(&(tine_world_def){&bunker_rules, data, .seed = seed});
    hero = TINE_STATE_OF(world, run)->hero;
    yard_run(world, 2);
}

static inline void act(tine_input input, int32_t ticks) {
    for (; ticks > 0; ticks--, input.pressed = 0)
        tine_world_tick(world, &input);
}

static inline void put_hero(tine_vec3 position) {
    tine_body_teleport(world, hero, position, TINE_NO_ROTATION);
    yard_run(world, 1);
}

// To just inside the south door of a room so many away.
static inline void leap(int32_t x, int32_t z) {
    put_hero(V(x * ROOM_WIDTH, 0, z * ROOM_DEPTH + 7));
}

static inline tine_entity put(const char *prefab, tine_vec3 position) {
    return leave_at(world, NAMED(world, tine_prefab, prefab), position);
}

static inline tine_entity put_statue(const char *prefab, tine_vec3 position) {
    tine_entity entity = put(prefab, position);
    tine_remove(world, entity, &tine_mind_type);
    return entity;
}

static inline void give(const char *item, int32_t count) {
    assert_int_equal(tine_inventory_give(world, hero, NAMED(world, tine_item, item), count), count);
}

// One pull of the trigger, and the wait until any shot has landed.
static inline void shoot_at(tine_vec3 point, int32_t wait) {
    tine_vec3 way = tine_vec3_sub(point, hero_position(world));
    tine_input input = {.pressed = 1u << FIRE, .look = {way.x, -way.z}};
    act(input, 1 + wait);
}

static inline void reload_world(void) {
    require(tine_save_write(world, test_path("run.save"), NULL));
    tine_world_destroy(world);
    world = tine_save_read(&(tine_world_def){&bunker_rules, .data = data}, test_path("run.save"), NULL);
    require(world);
}

#endif
