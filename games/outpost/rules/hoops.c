// Survey hoops: they mark the ways worth flying, and pay and mend a craft that goes through.
#include "systems.h"

void fly_hoops(tine_world *world) {
    tine_entity craft = TINE_STATE_OF(world, expedition)->craft;
    if (!is_aboard(world) || tine_is_dead(world, craft))
        return;
    TINE_EACH (world, hoop, it, entity) {
        tine_vec3 middle = tine_position_of(world, entity);
        if (tine_vec3_distance(middle, tine_position_of(world, craft)) > it->radius)
            continue;
        tine_heal(world, craft, it->mends);
        TINE_EMIT(world, happening, HOOP_FLOWN, entity, middle, it->points);
        tine_destroy(world, entity);
    }
}
