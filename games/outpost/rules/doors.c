// Sliding doors. With power they open for the hero. Without it they stand open, but for those that are sealed.
#include "systems.h"

static const float thickness = 0.2f;

static void block(tine_world *world, tine_entity entity, const door *it) {
    bool blocks = it->shut > 0.5f;
    if (blocks == (TINE_GET(world, entity, tine_body) != NULL))
        return;
    if (!blocks) {
        tine_remove(world, entity, &tine_body_type);
        return;
    }
    tine_shape leaves = tine_box_shape((tine_vec3){it->width, it->height, thickness});
    leaves.offset.y = it->height / 2;
    TINE_ADD(world, entity, tine_body)->shape = leaves;
}

void run_doors(tine_world *world) {
    tine_vec3 hero = hero_position(world);
    TINE_EACH (world, door, it, entity) {
        tine_vec3 at = tine_position_of(world, entity);
        bool live = tine_circuit_is_live(world, it->circuit), called = tine_vec3_distance(at, hero) < it->reach;
        if (called && !it->called && (live || it->sealed))
            TINE_EMIT(world, happening, live ? DOOR_OPENED : DOOR_REFUSED, entity, at, 0);
        it->called = called;
        float step = tine_tick_seconds(world) / it->seconds;
        it->shut = tine_clamp(it->shut + ((live ? !called : it->sealed) ? step : -step), 0, 1);
        block(world, entity, it);
    }
}
