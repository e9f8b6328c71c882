// A game of Warden for its tests, on the game's own data. AT(x, z) is a place in the throne court, whose floor is flat
// and open for 8 m round its middle, and which is empty until the hero gets there by its gate.
#ifndef TESTS_WARDEN_TRIAL_H
#define TESTS_WARDEN_TRIAL_H

#include "support/arena.h"

#include <string.h>

#include <tine/save.h>

#include "bots/bots.h"
#include "rules/systems.h"
#include "warden.h"

enum { SECOND = 60 };

#define AT(x, z) V(-4 + (x), 9.8, -18 + (z))
#define UP(point, height) tine_vec3_add(point, V(0, height, 0))
#define BIT(button) (1u << (button))
#define ITEM(name) NAMED(world, tine_item, name)
#define HERO(T) PART(world, hero, T)
#define QUEST TINE_STATE_OF(world, quest)

static tine_data *data;
static tine_world *world;
static tine_entity hero;

static inline int load_game(void **state) {
    (void)state;
    tine_error error = {0};
    data = tine_game_data(&warden_game, NULL, NULL, &error);
    assert_string_equal(error.message, "");
    return 0;
}

static inline int end_game(void **state) {
    (void)state;
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}

static inline void new_game(uint64_t seed, difficulty level) {
    tine_world_destroy(world);
    static setup chosen;
    chosen = *(const setup *)tine_data_setup(data);
    chosen.difficulty = level;
    world = tine_world_create(&(tine_world_def){&warden_rules, data, .seed = seed, .setup = &chosen});
    hero = the_hero(world);
    yard_run(world, 2);
}

static inline void put_hero(tine_vec3 position, double degrees) {
    tine_body_teleport(world, hero, position, tine_quat_from_yaw((float)degrees * TINE_DEGREE));
    HERO(tine_mover)->velocity = HERO(tine_steering)->view = V(0, 0, 0);
    yard_run(world, 2);
}

// The hero stands in the middle of the court, and faces +Z.
static inline void begin_trial(uint64_t seed) {
    new_game(seed, NORMAL);
    put_hero(AT(0, 0), 0);
}

static inline void act(tine_input input, int32_t ticks) {
    for (; ticks > 0; ticks--, input.pressed = 0)
        tine_world_tick(world, &input);
}

static inline void tap(int32_t button, int32_t ticks) {
    act((tine_input){.pressed = BIT(button)}, ticks);
}

static inline tine_entity put(const char *prefab, tine_vec3 position, double degrees) {
    tine_transform place = {position, tine_quat_from_yaw((float)degrees * TINE_DEGREE), {1, 1, 1}};
    return tine_spawn_placed(world, NAMED(world, tine_prefab, prefab), place);
}

// A sentry with no mind, which nothing shoves or defeats.
static inline tine_entity put_statue(tine_vec3 position) {
    tine_entity entity = put("sentry", position, 180);
    tine_remove(world, entity, &tine_mind_type);
    TINE_ADD(world, entity, tine_knock_back)->share = 0;
    PART(world, entity, tine_health)->max = 10000;
    yard_run(world, 1);
    return entity;
}

static inline void spare_hero(void) {
    tine_protect(world, hero, 1000 * SECOND);
}

static inline void hurt(tine_entity target, float amount) {
    assert_true(tine_hurt(world, target, &(tine_damage){amount, .source = hero}));
}

static inline void give(const char *item, int32_t count) {
    assert_int_equal(tine_inventory_give(world, hero, ITEM(item), count), count);
}

static inline int32_t carried(const char *item) {
    return tine_inventory_count(world, hero, ITEM(item));
}

static inline void use(const char *item) {
    act((tine_input){.command = {TINE_COMMAND_USE_ITEM, .subject = ITEM(item)}}, 1);
}

static inline double distance_to_hero(tine_entity entity) {
    return tine_vec3_distance(position_of(world, entity), position_of(world, hero));
}

static inline double degrees_of(tine_entity entity) {
    return tine_yaw_of(place_of(world, entity)->rotation) / TINE_DEGREE;
}

// Returns the ticks that it took.
static inline int32_t run_until(tine_entity entity, const char *state, int32_t most) {
    int32_t ticks = 0;
    for (; !tine_brain_in(world, entity, state); ticks++) {
        if (ticks == most)
            fail_msg("it is in '%s', not '%s'", PART(world, entity, tine_mind)->state, state);
        yard_run(world, 1);
    }
    return ticks;
}

static inline const char *next_state(tine_entity entity) {
    for (int32_t ticks = 0; ticks < 30 * SECOND; ticks++) {
        yard_run(world, 1);
        TINE_EACH_EVENT (world, tine_mind_event, event)
            if (tine_same(event->entity, entity))
                return event->state->name;
    }
    test_stop("a change of state", __FILE__, __LINE__);
}

static inline void clear_area_now(void) {
    for (int32_t ticks = 0; ticks < 20 && !QUEST->cleared; ticks++) {
        TINE_EACH (world, foe, it, entity)
            tine_hurt(world, entity, &(tine_damage){.amount = 1e5f});
        yard_run(world, 1);
    }
    assert_true(QUEST->cleared);
}

static inline void stand_at(tine_entity thing, double ahead) {
    put_hero(tine_transform_point(place_of(world, thing), V(0, 0, ahead)), degrees_of(thing) + (ahead > 0 ? 180 : 0));
}

static inline void skip_to(int32_t area_index) {
    while (QUEST->area < area_index) {
        tine_entity gate = fixture_in(world, GATE, QUEST->area);
        int32_t next = QUEST->area + 1;
        clear_area_now();
        tine_switch(world, gate, true);
        stand_at(gate, 2);
        assert_int_equal(QUEST->area, next);
    }
}

static inline void reload_world(void) {
    require(tine_save_write(world, test_path("quest.save"), NULL));
    tine_world_destroy(world);
    world = tine_save_read(&(tine_world_def){&warden_rules, .data = data}, test_path("quest.save"), NULL);
    require(world);
}

#endif
