// An arena with ground to walk on from -30 to 30 m, a hero at the origin, and the prefab `guard`, whose brain is the
// one called `tested`.
#ifndef TESTS_PLAY_FIELD_H
#define TESTS_PLAY_FIELD_H

#include "support/arena.h"

#include <stdio.h>

#include "tine/brain.h"
#include "tine/navigation.h"

enum { SECOND = 60 };

typedef struct field {
    tine_world *world;
    tine_entity hero;
} field;

static inline field field_create(const char *yaml) {
    char text[4096];
    snprintf(text, sizeof text,
             "%s\nprefabs:\n"
             "  guard:\n"
             "    transform: {}\n"
             "    health: {team: 2}\n"
             "    senses: {sight: 10, field_of_view: 90, memory: 20, grudge: 3}\n"
             "    mind: {brain: tested}\n"
             "    nav_agent: {}\n"
             "    body: {motion: kinematic, layer: enemy, shape: {kind: capsule, radius: 0.35, height: 1.8, offset: "
             "[0, 0.9, 0]}}\n",
             yaml);
    field it = {.world = arena_create(text)};
    tine_navmesh_builder ground = {0};
    tine_navmesh_add(&ground, (tine_vec3[]){{-30, 0, -30}, {-30, 0, 30}, {30, 0, 30}, {30, 0, -30}}, 4);
    tine_bake_settings settings = tine_bake_settings_default();
    tine_entity tile = tine_spawn(it.world);
    TINE_ADD(it.world, tile, tine_transform);
    TINE_ADD(it.world, tile, tine_nav_tile)->navmesh =
        tine_data_add_navmesh((tine_data *)tine_world_data(it.world), "field", tine_navmesh_finish(&ground, &settings));
    it.hero = arena_spawn(it.world, "hero", V(0, 0, 0));
    TINE_ADD(it.world, it.hero, tine_noticeable);
    yard_run(it.world, 1);
    return it;
}

// It faces +Z.
static inline tine_entity post(field it, double x, double z) {
    return arena_spawn(it.world, "guard", V(x, 0, z));
}

static inline void put_hero(field it, double x, double z) {
    tine_body_teleport(it.world, it.hero, V(x, 0, z), TINE_NO_ROTATION);
}

static inline tine_entity build_wall(field it, tine_vec3 low, tine_vec3 high) {
    tine_entity wall = yard_block(it.world, low, high);
    TINE_ADD(it.world, wall, tine_nav_blocker)->size = tine_vec3_sub(high, low);
    return wall;
}

static inline void hit(field it, tine_entity target, float damage) {
    tine_health *health = PART(it.world, target, tine_health);
    health->lost = tine_min(health->lost + damage, health->max);
}

// The ticks until it is in that state, which it must reach within the limit.
static inline int32_t run_until(field it, tine_entity entity, const char *state, int32_t limit) {
    int32_t ticks = 0;
    for (; !tine_brain_in(it.world, entity, state); ticks++) {
        if (ticks == limit)
            fail_msg("it is in '%s', not '%s'", PART(it.world, entity, tine_mind)->state, state);
        yard_run(it.world, 1);
    }
    return ticks;
}

#endif
