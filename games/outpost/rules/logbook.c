// What the player has done so far, for the lessons.
#include "systems.h"

void keep_logbook(tine_world *world) {
    const expedition *state = TINE_STATE_OF(world, expedition);
    const tine_hover *hover = TINE_GET(world, state->craft, tine_hover);
    const tine_mover *mover = TINE_GET(world, state->hero, tine_mover);
    logbook *it = TINE_STATE_OF(world, logbook);
    float seconds = tine_tick_seconds(world);
    if (mover) {
        it->walked += tine_vec3_length(tine_flat(mover->velocity)) * seconds;
        it->landed_after = it->flown;
        it->ran |= mover->sprint;
    } else {
        it->flown += tine_vec3_length(tine_flat(TINE_GET(world, state->craft, tine_body)->velocity)) * seconds;
        it->turned += fabsf(hover->stick.pedals) * seconds;
        it->highest = tine_max(it->highest, tine_lever_clearance(hover));
    }
    TINE_EACH_EVENT (world, tine_fire_event, shot)
        it->fired |= tine_same(shot->shooter, state->craft);
    it->read |= tine_world_input(world, 0)->command.kind == ORDER_NOTE_READING;
}
