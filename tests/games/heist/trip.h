// A raid of Heist for its tests, on the game's own data with changes.
#ifndef TESTS_HEIST_TRIP_H
#define TESTS_HEIST_TRIP_H

#include "support/arena.h"

#include <tine/puppet.h>

#include "bots/bots.h"
#include "heist.h"
#include "rules/systems.h"

enum { SECOND = 60 };

static tine_data *data;
static tine_world *world;
static tine_entity hero;
static const raid *now;

#define LOAD(...) load_data(TINE_CHOICES(__VA_ARGS__))
#define NO_GUARDIANS "expeditions.0.guardians=0"

static inline int end_trip(void **state) {
    (void)state;
    tine_world_destroy(world);
    tine_data_destroy(data);
    world = NULL;
    return 0;
}

static inline void load_data(const char *const *changes) {
    end_trip(NULL);
    tine_error error = {0};
    data = tine_game_data(&heist_game, NULL, NULL, &error);
    for (; data && *changes; changes++)
        tine_data_set(data, *changes, &error);
    assert_string_equal(error.message, "");
}

// `chosen` is NULL for the data's own setup.
static inline void start_in_museum(uint64_t seed, const setup *chosen) {
    tine_world_destroy(world);
    world = tine_world_create(&(tine_world_def){&heist_rules, data, .seed = seed, .setup = chosen});
    now = TINE_STATE_OF(world, raid);
    hero = now->hero;
}

static inline void intend(tine_intent intent, int32_t ticks) {
    for (; ticks > 0; ticks--) {
        tine_input input = {0};
        tine_puppet_act(world, hero, &intent, &input);
        tine_world_tick(world, &input);
    }
}

static inline void stand(int32_t ticks) {
    intend((tine_intent){.yaw = tine_yaw_of(tine_vr_head(world, hero).rotation)}, ticks);
}

static inline void put_hero(tine_vec3 feet, float yaw) {
    tine_vr_relocate(world, hero, feet, yaw);
    tine_run_rooms(world);
    stand(1);
}

static inline void put_hero_in(tine_cell cell, tine_vec3 from_middle, float yaw) {
    put_hero(tine_vec3_add(tine_cell_center(world, cell), from_middle), yaw);
}

static inline void reach_phase(phase wanted) {
    for (int32_t tick = 0; now->phase != wanted; tick++) {
        require(tick < 20 * SECOND);
        tine_bot_step(tine_best_bot(&heist_game), world, NULL);
    }
}

// Ends with the tick of the cave-in, in the hall's entrance.
static inline void start_raid(uint64_t seed) {
    start_in_museum(seed, NULL);
    reach_phase(RAIDING);
}

static inline tine_entity put_artefact(const char *name, tine_vec3 position, float value) {
    tine_ref prefab = NAMED(world, tine_prefab, name);
    tine_entity thing = tine_spawn_placed(world, prefab, tine_transform_at(position));
    tine_fragile_roll(world, thing, tine_world_random(world));
    tine_fragile *fragile = TINE_GET(world, thing, tine_fragile);
    fragile->value = fragile->full_value = value;
    tine_room_lodge(world, thing, prefab);
    return thing;
}

static inline void take(tine_entity thing, tine_hand hand) {
    tine_intent intent = {.move = {0}};
    intent.hands[hand] = (tine_hand_order){TINE_ORDER_TAKE, .thing = thing};
    stand(1);
    tine_intent_look_at(&intent, world, hero, tine_body_center(world, thing));
    intend(intent, SECOND);
    assert_true(tine_same(tine_held_by(world, hero, hand), thing));
}

static inline tine_outcome outcome(void) {
    return TINE_STATE_OF(world, tine_standing)->outcome;
}

#endif
