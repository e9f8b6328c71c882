// A world with a floor, a gravity of 10, and a player with hands who stands at the origin and faces +Z. A vase is a
// twelve-sided prism 0.3 m high and 0.16 m wide, whose position is its foot; a die is a cube of 0.2 m about its own.
// Both are worth 1000, and lose 100 for each m/s above 1.
#ifndef TESTS_SUPPORT_GALLERY_H
#define TESTS_SUPPORT_GALLERY_H

#include "support/arena.h"

#include <stdio.h>

#include "tine/flat.h"
#include "tine/fragile.h"
#include "tine/import.h"
#include "tine/puppet.h"
#include "tine/save.h"

enum { SECOND = 60 };

static const tine_rules gallery_rules = {"gallery", .types = TINE_TYPES(TINE_GRAB_TYPES, TINE_FRAGILE_TYPES),
                                         .systems = TINE_SYSTEMS(TINE_GRAB_SYSTEMS, tine_run_fragiles),
                                         .extensions = {TINE_PHYSICS_EXTENSION}};

typedef struct gallery {
    tine_world *world;
    tine_entity player;
    tine_input input;      // given in every tick, until it is changed; `look` lasts for one
    int32_t deeds[5];      // hand events so far, by deed
    int32_t damages;       // fragile events so far
    tine_world *copies[2]; // if there are any, they get the same input and must keep the same hash
} gallery;

static inline void write_vase(const char *name) {
    char text[4096];
    int32_t used = 0;
    for (int32_t i = 0; i < 24; i++) {
        tine_vec3 rim = tine_vec3_scale(tine_ahead_of((float)(i % 12) * TINE_PI / 6), 0.08f);
        used += snprintf(text + used, sizeof text - (size_t)used, "v %f %f %f\n", (double)rim.x, i < 12 ? 0 : 0.3,
                         (double)rim.z);
    }
    for (int32_t i = 0; i < 12; i++)
        used += snprintf(text + used, sizeof text - (size_t)used, "f %d %d %d %d\n", i + 1, (i + 1) % 12 + 1,
                         (i + 1) % 12 + 13, i + 13);
    snprintf(text + used, sizeof text - (size_t)used, "f 13 14 15 16 17 18 19 20 21 22 23 24\n");
    test_write(name, text);
}

static inline tine_data *gallery_data(const char *more, tine_error *error) {
    write_vase("vase.obj");
    test_write("data/more.yaml", more);
    test_write("data/gallery.yaml",
               "fragile_kinds:\n"
               "  vase: {label: Vase, model: vase.obj, safe_speed: 1, multiplier: 100, least_value: 1000, "
               "greatest_value: 1000}\n"
               "prefabs:\n"
               "  player: {transform: {}, mover: {radius: 0.3, speed: 3}, vr_rig: {}, hands: {}}\n"
               "  vase: {transform: {}, fragile: {kind: vase}, grabbable: {}}\n"
               "  die:\n"
               "    transform: {}\n"
               "    fragile: {kind: vase}\n"
               "    grabbable: {}\n"
               "    body: {motion: dynamic, layer: prop, damping: 0, shape: {size: [0.2, 0.2, 0.2]}}\n"
               "  crate: {transform: {}, grabbable: {}, body: {motion: dynamic, layer: prop, mass: 1, shape: {size: "
               "[0.2, 0.2, 0.2]}}}\n");
    const char *const folders[] = {test_path("data"), NULL};
    return tine_import_data(&(tine_data_source){.types = gallery_rules.types,
                                                .folders = folders,
                                                .asset_folders = TINE_CHOICES(test_path("."))},
                            error);
}

static inline void run(gallery *it, int32_t ticks) {
    while (ticks-- > 0) {
        tine_world_tick(it->world, &it->input);
        for (int32_t i = 0; i < TINE_LENGTH(it->copies) && it->copies[i]; i++) {
            tine_world_tick(it->copies[i], &it->input);
            assert_int_equal(tine_world_hash(it->copies[i]), tine_world_hash(it->world));
        }
        it->input.look.x = 0;
        it->damages += TINE_COUNT(it->world, tine_fragile_event);
        TINE_EACH_EVENT (it->world, tine_hand_event, event)
            it->deeds[event->deed]++;
    }
}

static inline gallery gallery_with(const char *more) {
    tine_error error = {0};
    tine_data *data = gallery_data(more, &error);
    if (!data)
        fail_msg("%s", error.message);
    gallery it = {.world = yard_create(&gallery_rules, data)};
    yard_block(it.world, V(-100, -1, -100), V(100, 0, 100));
    it.player = arena_spawn(it.world, "player", V(0, 0, 0));
    run(&it, 1);
    return it;
}

static inline gallery gallery_create(void) {
    return gallery_with("prefabs: {}");
}

static inline void copy_from_here(gallery *it) {
    require(tine_save_write(it->world, test_path("gallery.save"), NULL));
    it->copies[0] = tine_world_fork(it->world);
    it->copies[1] = tine_save_read(&(tine_world_def){&gallery_rules, .data = tine_world_data(it->world)},
                                   test_path("gallery.save"), NULL);
    require(it->copies[1]);
}

static inline void gallery_destroy(gallery *it) {
    for (int32_t i = 0; i < TINE_LENGTH(it->copies) && it->copies[i]; i++)
        tine_world_destroy(it->copies[i]);
    arena_destroy(it->world);
}

static inline tine_entity put(gallery *it, const char *prefab, tine_vec3 position) {
    tine_entity thing = arena_spawn(it->world, prefab, position);
    if (TINE_GET(it->world, thing, tine_fragile))
        tine_fragile_roll(it->world, thing, tine_world_random(it->world));
    return thing;
}

// 1 m high and 0.5 m wide.
static inline void pedestal(gallery *it, double x, double z) {
    yard_block(it->world, V(x - 0.25, 0, z - 0.25), V(x + 0.25, 1, z + 0.25));
}

static inline tine_pose at(double x, double y, double z) {
    return (tine_pose){V(x, y, z), TINE_NO_ROTATION};
}

static inline void grip(gallery *it, tine_hand hand, bool closed) {
    uint32_t bit = 1u << (TINE_ACTION_GRIP + (int32_t)hand);
    it->input.held = closed ? it->input.held | bit : it->input.held & ~bit;
}

static inline bool holds(const gallery *it, tine_hand hand, tine_entity thing) {
    return tine_same(tine_held_by(it->world, it->player, hand), thing);
}

// A new thing, in the right hand, which is at its position.
static inline tine_entity hand_over(gallery *it, const char *prefab, tine_vec3 position) {
    it->input.right_hand = (tine_pose){position, TINE_NO_ROTATION};
    run(it, 1);
    tine_entity thing = put(it, prefab, tine_vr_hand(it->world, it->player, TINE_RIGHT_HAND).position);
    grip(it, TINE_RIGHT_HAND, true);
    run(it, 1);
    assert_true(holds(it, TINE_RIGHT_HAND, thing));
    return thing;
}

static inline void move_hand(gallery *it, tine_vec3 velocity, int32_t ticks) {
    while (ticks-- > 0) {
        it->input.right_hand.position = tine_along(it->input.right_hand.position, velocity, 1.0f / SECOND);
        run(it, 1);
    }
}

static inline float value_of(const gallery *it, tine_entity thing) {
    return PART(it->world, thing, tine_fragile)->value;
}

static inline tine_vec3 center_of(const gallery *it, tine_entity thing) {
    return tine_body_center(it->world, thing);
}

#endif
