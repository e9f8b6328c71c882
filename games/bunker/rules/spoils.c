// Points and loot, from fallen enemies and broken crates.
#include "systems.h"

void score(tine_world *world, occasion what, tine_entity entity, tine_vec3 position, int32_t points) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    points = standing->outcome == TINE_RUNNING ? points : 0;
    standing->score += points;
    standing->progress_tick = tine_now(world);
    TINE_EMIT(world, happening, what, entity, position, points);
}

static void lay_out(tine_world *world, tine_entity entity, const foe *fallen) {
    run *it = TINE_STATE_OF(world, run);
    it->defeated++;
    it->last_fall = TINE_GET(world, entity, tine_transform)->position;
    score(world, FOE_FELL, entity, it->last_fall, fallen->points);
    leave_at(world, draw_loot(tine_world_data(world), fallen->drops, tine_world_random(world)), it->last_fall);
    const tine_type *const of_the_living[] = {&foe_type, &tine_body_type, &tine_nav_agent_type, &tine_resident_type};
    for (int32_t i = 0; i < TINE_LENGTH(of_the_living); i++)
        tine_remove(world, entity, of_the_living[i]);
    TINE_ADD(world, entity, tine_lifetime)->seconds = TINE_SETUP(world, setup)->corpse_seconds;
}

void settle_falls_and_breaks(tine_world *world) {
    run *it = TINE_STATE_OF(world, run);
    TINE_EACH_EVENT (world, tine_death_event, death) {
        const foe *fallen = TINE_GET(world, death->target, foe);
        if (fallen)
            lay_out(world, death->target, fallen);
    }
    TINE_EACH_EVENT (world, tine_break_event, broken) {
        if (broken->freed.generation)
            tine_room_lodge(world, broken->freed, broken->held);
        if (!tine_same(broken->breaker, it->hero))
            continue;
        it->crates_broken++;
        score(world, CRATE_BROKE, broken->entity, broken->position, TINE_SETUP(world, setup)->crate_points);
    }
}
