// Won once the ball has come to lie on the floor.
#include "drop.h"

#include <tine/navigation.h>
#include <tine/physics.h>

static void start(tine_world *world) {
    const tine_data *data = tine_world_data(world);
    for (int32_t i = 0; i < tine_data_count(data, &tine_prefab_type); i++)
        tine_spawn_prefab(world, tine_data_at(data, &tine_prefab_type, i));
}

static void judge(tine_world *world) {
    TINE_EACH (world, tine_transform, place, entity)
        if (tine_now(world) == 200 && fabsf(place->position.y - 0.5f) < 0.05f)
            TINE_STATE_OF(world, tine_standing)->outcome = TINE_WON;
}

const tine_rules drop_rules = {.name = "drop",
                               .types = TINE_TYPES(TINE_PHYSICS_TYPES, TINE_NAV_TYPES),
                               .start = start,
                               .systems = TINE_SYSTEMS(tine_run_navigation, tine_step_physics, judge),
                               .extensions = {TINE_PHYSICS_EXTENSION, TINE_NAV_EXTENSION}};
