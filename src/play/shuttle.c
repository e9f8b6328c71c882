#include "tine/shuttle.h"

#include "tine/flat.h"
#include "tine/physics.h"

static const tine_field shuttle_fields[] = {
    TINE_FIELD(tine_shuttle, travel, .min = -1e4, .max = 1e4, .unit = "m", .help = "To the far end. Y is up."),
    TINE_FIELD(tine_shuttle, duration, .initial = "2", .min = 0.1, .max = 3600, .unit = "s", .help = "Of each way."),
    TINE_FIELD(tine_shuttle, pause, .initial = "0.5", .max = 3600, .unit = "s", .help = "At each end."),
    TINE_FIELD(tine_shuttle, delay, .max = 3600, .unit = "s", .help = "Before it first leaves."),
    TINE_FIELD(tine_shuttle, stopped, .help = "Whether it holds where it is."),
    TINE_FIELD(tine_shuttle, home, .runtime = true, .in_world = true, .unit = "m", .help = "Where it began."),
    TINE_FIELD(tine_shuttle, ticks, .runtime = true, .max = 2e9, .help = "For which it has run."),
};
const tine_type tine_shuttle_type =
    TINE_TYPE(tine_shuttle, TINE_COMPONENT, "shuttle", shuttle_fields, .help = "Goes to and fro on a line.");

static float share_travelled(const tine_world *world, const tine_shuttle *shuttle) {
    int32_t since = shuttle->ticks - tine_ticks(world, shuttle->delay);
    int32_t moving = tine_ticks(world, shuttle->duration), leg = moving + tine_ticks(world, shuttle->pause);
    if (since <= 0 || moving == 0)
        return 0;
    float time = tine_min((float)(since % leg) / (float)moving, 1);
    float eased = tine_smoothstep(0, 1, time);
    return since / leg % 2 == 0 ? eased : 1 - eased;
}

void tine_run_shuttles(tine_world *world) {
    TINE_EACH (world, tine_shuttle, shuttle, entity) {
        tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (!place || shuttle->stopped)
            continue;
        if (shuttle->ticks++ == 0)
            shuttle->home = place->position;
        place->position = tine_along(shuttle->home, shuttle->travel, share_travelled(world, shuttle));
        tine_body *body = TINE_GET(world, entity, tine_body);
        if (body && body->motion == TINE_STATIC)
            body->motion = TINE_KINEMATIC;
    }
}
