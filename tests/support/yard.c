#include "support/yard.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const tine_type *const types[] = {TINE_MOVER_TYPES, NULL};
static tine_system *const systems[] = {tine_step_physics, tine_run_movers, NULL};

const tine_rules yard_rules = {"yard", .types = types, .systems = systems, .extensions = {TINE_PHYSICS_EXTENSION}};
const tine_rules yard_rules_at_240_hz = {"yard", .types = types, .systems = systems,
                                         .extensions = {TINE_PHYSICS_EXTENSION}, .tick_rate = 240};

tine_world *yard_create(const tine_rules *rules, const tine_data *data) {
    tine_world *world = tine_world_create(&(tine_world_def){rules, data, .seed = 1});
    TINE_STATE_OF(world, tine_physics)->gravity.y = -10;
    TINE_STATE_OF(world, tine_physics)->slop = 0.005f;
    return world;
}

tine_world *yard_with_floor(void) {
    tine_world *world = yard_create(&yard_rules, NULL);
    yard_block(world, V(-100, -1, -100), V(100, 0, 100));
    return world;
}

void yard_run(tine_world *world, int32_t ticks) {
    while (ticks-- > 0)
        tine_world_tick(world, NULL);
    if (getenv("TEST_PRINT_HASHES")) // for physics/parity.sh
        printf("hash at tick %" PRId64 ": %" PRIx64 "\n", tine_now(world), tine_world_hash(world));
}

tine_entity yard_body(tine_world *world, tine_motion motion, tine_shape shape, tine_vec3 position) {
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, tine_transform)->position = position;
    tine_body *body = TINE_ADD(world, entity, tine_body);
    body->shape = shape;
    body->motion = motion;
    body->layer = motion == TINE_DYNAMIC ? TINE_LAYER_PROP : TINE_LAYER_SCENERY;
    body->damping = body->spin_damping = 0;
    return entity;
}

tine_entity yard_block(tine_world *world, tine_vec3 low, tine_vec3 high) {
    return yard_body(world, TINE_STATIC, tine_box_shape(tine_vec3_sub(high, low)), tine_vec3_lerp(low, high, 0.5f));
}

tine_entity yard_crate(tine_world *world, tine_vec3 position) {
    return yard_body(world, TINE_DYNAMIC, tine_box_shape(V(1, 1, 1)), position);
}

tine_entity yard_character(tine_world *world, tine_vec3 feet) {
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, tine_transform)->position = feet;
    TINE_ADD(world, entity, tine_mover);
    return entity;
}

static void *part_of(tine_world *world, tine_entity entity, const tine_type *type) {
    void *part = tine_get(world, entity, type);
    require(part);
    return part;
}

tine_transform *place_of(tine_world *world, tine_entity entity) {
    return part_of(world, entity, &tine_transform_type);
}

tine_body *body_of(tine_world *world, tine_entity entity) {
    return part_of(world, entity, &tine_body_type);
}

tine_mover *mover_of(tine_world *world, tine_entity entity) {
    return part_of(world, entity, &tine_mover_type);
}
