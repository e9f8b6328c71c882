#include "tine/knock_back.h"

#include "tine/flat.h"
#include "tine/mover.h"
#include "tine/navigation.h"

static const tine_field knock_back_fields[] = {
    TINE_FIELD(tine_knock_back, share, .initial = "1", .max = 10,
               .help = "Of each shove that it takes; 0 stands firm."),
    TINE_FIELD(tine_knock_back, seconds, .initial = "0.2", .max = 10, .unit = "s", .help = "How long a shove takes."),
    TINE_FIELD(tine_knock_back, travel_left, .unit = "m", .runtime = true, .help = "How far it has yet to go."),
    TINE_FIELD(tine_knock_back, ticks_left, .runtime = true, .help = "Until it has gone that far."),
};
const tine_type tine_knock_back_type = TINE_TYPE(tine_knock_back, TINE_COMPONENT, "knock_back", knock_back_fields);

void tine_shove(tine_world *world, tine_entity entity, tine_vec3 travel) {
    travel.y = 0;
    if (tine_vec3_dot(travel, travel) == 0 ||
        (!TINE_GET(world, entity, tine_mover) && !TINE_GET(world, entity, tine_nav_agent)))
        return;
    tine_knock_back *knock = TINE_GET(world, entity, tine_knock_back);
    if (!knock)
        knock = TINE_ADD(world, entity, tine_knock_back);
    knock->travel_left = tine_along(knock->travel_left, travel, knock->share);
    knock->ticks_left = tine_clamp_int(tine_ticks(world, knock->seconds), 1, INT32_MAX);
}

void tine_throw_prop(tine_world *world, tine_entity entity, tine_vec3 impulse, tine_vec3 point) {
    const tine_body *body = TINE_GET(world, entity, tine_body);
    float size = tine_vec3_length(impulse);
    if (body && size > 0)
        tine_body_impulse(world, entity,
                          tine_vec3_scale(impulse, tine_min(body->mass * TINE_MAX_THROW_SPEED / size, 1)), point);
}

void tine_nudge(tine_world *world, tine_entity entity, tine_vec3 travel) {
    tine_mover *mover = TINE_GET(world, entity, tine_mover);
    const tine_nav_agent *agent = TINE_GET(world, entity, tine_nav_agent);
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (mover)
        mover->shove = tine_along(mover->shove, travel, (float)tine_tick_rate(world));
    else if (agent && place && agent->status != TINE_NAV_CROSSING && agent->status != TINE_NAV_OFF_MESH)
        tine_nav_walk_line(world, place->position, tine_vec3_add(place->position, travel), &place->position);
}

void tine_run_knock_backs(tine_world *world) {
    TINE_EACH (world, tine_knock_back, knock, entity) {
        if (knock->ticks_left <= 0)
            continue;
        // Steps in the ratio n : n - 1 : ... : 1, which add up to the whole.
        tine_vec3 step = tine_vec3_scale(knock->travel_left, 2 / (float)(knock->ticks_left + 1));
        knock->travel_left = tine_vec3_sub(knock->travel_left, step);
        knock->ticks_left--;
        tine_nudge(world, entity, step);
    }
}
