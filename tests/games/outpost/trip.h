// An expedition for Outpost's tests, on the game's own data with changes.
#ifndef TESTS_OUTPOST_TRIP_H
#define TESTS_OUTPOST_TRIP_H

#include "support/yard.h"

#include "bots/bots.h"
#include "bots/explorer.h"
#include "outpost.h"
#include "rules/systems.h"

enum { SECOND = 60, MINUTE = 60 * SECOND };

static tine_data *data;
static tine_world *world;
static tine_entity hero, craft;

#define START(seed, ...) start_trip(seed, TINE_CHOICES(__VA_ARGS__))
#define AS_SHIPPED "assists=full"
#define NO_WIND "breeze=[0, 0]"
#define NAMED(T, name) named(&T##_type, name)
#define PART(entity, T) ((T *)part(entity, &T##_type))
#define TRIP TINE_STATE_OF(world, expedition)

static inline tine_ref named(const tine_type *type, const char *name) {
    tine_ref ref = tine_data_find(data, type, name);
    require(ref.id);
    return ref;
}

static inline void *part(tine_entity entity, const tine_type *type) {
    void *found = tine_get(world, entity, type);
    require(found);
    return found;
}

static inline int end_trip(void **state) {
    (void)state;
    tine_world_destroy(world);
    tine_data_destroy(data);
    world = NULL;
    return 0;
}

static inline void new_world(uint64_t seed) {
    tine_world_destroy(world);
    world = tine_world_create(&(tine_world_def){&outpost_rules, data, .seed = seed});
    hero = TRIP->hero;
    craft = TRIP->craft;
}

static inline void start_trip(uint64_t seed, const char *const *changes) {
    end_trip(NULL);
    tine_error error = {0};
    tine_importer importer = {test_path("cache"), .rules_only = true}; // so that the island is baked only once
    data = tine_game_data(&outpost_game, NULL, &importer, &error);
    for (; data && *changes; changes++)
        tine_data_set(data, *changes, &error);
    assert_string_equal(error.message, "");
    new_world(seed);
    yard_run(world, SECOND / 2);
}

static inline void act(tine_input input, int32_t ticks) {
    for (; ticks > 0; ticks--, input.pressed = 0)
        tine_world_tick(world, &input);
}

static inline void press(action which) {
    act((tine_input){.pressed = 1u << which}, 1);
}

static inline tine_vec3 at_site(const char *name, tine_vec3 offset) {
    tine_vec3 middle = site_position(data, TINE_DEF(data, site, NAMED(site, name)));
    return tine_raised(on_the_ground(world, tine_vec3_add(middle, offset)), offset.y);
}

static inline void put_on_foot(tine_vec3 feet) {
    if (!tine_eject(world, hero, feet))
        tine_body_teleport(world, hero, feet, TINE_NO_ROTATION);
    PART(hero, tine_mover)->velocity = V(0, 0, 0);
    yard_run(world, 2);
}

// Aboard, unhurt, and with the lever set to hold that height.
static inline void put_in_flight(tine_vec3 at, float yaw, float speed) {
    tine_board(world, hero, craft);
    tine_body_teleport(world, craft, at, tine_quat_from_yaw(yaw));
    PART(hero, tine_transform)->position = at;
    PART(craft, tine_body)->velocity = tine_vec3_scale(tine_ahead_of(yaw), speed);
    PART(craft, tine_body)->spin = V(0, 0, 0);
    PART(craft, tine_flight_log)->count = 0;
    PART(craft, tine_health)->lost = 0;
    tine_hover *hover = PART(craft, tine_hover);
    hover->lever = tine_lever_for(hover, at.y - hover->belly - on_the_ground(world, at).y);
    TRIP->rescue_ticks = 0;
}

static inline int32_t carried(const char *item) {
    return tine_inventory_count(world, hero, NAMED(tine_item, item));
}

static inline tine_entity thing_called(const char *kind) {
    TINE_EACH (world, tine_thing, thing, entity)
        if (thing->is.id == NAMED(tine_thing_kind, kind).id && !thing->used)
            return entity;
    test_stop(kind, __FILE__, __LINE__);
}

// Returns the amount of the first such happening, which must come within that many ticks.
static inline int32_t wait_for(occasion what, tine_input input, int32_t ticks) {
    for (; ticks > 0; ticks--, input.pressed = 0) {
        act(input, 1);
        TINE_EACH_EVENT (world, happening, news)
            if (news->what == what)
                return news->amount;
    }
    test_stop("it happens", __FILE__, __LINE__);
}

#endif
