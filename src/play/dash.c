#include "tine/dash.h"

#include "tine/flat.h"
#include "tine/stamina.h"

static bool check_dash(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_dash *it = value;
    for (int32_t i = 0; i < it->pass_count; i++)
        if (it->passes[i] == TINE_LAYER_SCENERY)
            return tine_complain(complaint, "passes", i, "it would fall through the floor");
    return true;
}

static const tine_field dash_fields[] = {
    TINE_FIELD(tine_dash, speed, .initial = "14", .max = 300, .unit = "m/s", .help = "Whatever the mover's own."),
    TINE_FIELD(tine_dash, duration, .initial = "0.4", .min = 0.02, .max = 60, .unit = "s", .help = "Of one dash."),
    TINE_FIELD(tine_dash, cooldown, .initial = "1", .max = 600, .unit = "s", .help = "From its end to the next."),
    TINE_FIELD(tine_dash, early_press_seconds, .initial = "0.15", .max = 10, .unit = "s",
               .help = "A press this long before it is ready still counts."),
    TINE_LIST(tine_dash, passes, pass_count, .choices = tine_layer_names, .help = "Layers that it goes through."),
    TINE_FIELD(tine_dash, evades, .help = "Whether it is invulnerable meanwhile."),
    TINE_FIELD(tine_dash, stamina, .max = 1e6, .help = "What it costs."),
    TINE_FIELD(tine_dash, start, .runtime = true, .help = "Whether it is asked to dash."),
    TINE_FIELD(tine_dash, dashing, .runtime = true, .help = "Whether it is in a dash."),
    TINE_FIELD(tine_dash, direction, .runtime = true, .help = "Of that dash."),
    TINE_FIELD(tine_dash, ticks_left, .runtime = true, .help = "Of that dash."),
    TINE_FIELD(tine_dash, cooldown_ticks, .runtime = true, .help = "Until the next may start."),
    TINE_FIELD(tine_dash, early_press_ticks, .runtime = true, .help = "For which a press still counts."),
    TINE_FIELD(tine_dash, layers_lent, .runtime = true, .max = TINE_MAX_IGNORED_LAYERS,
               .help = "How many it has added to its body's `ignores`."),
};
const tine_type tine_dash_type = TINE_TYPE(tine_dash, TINE_COMPONENT, "dash", dash_fields, .check = check_dash);
const tine_type tine_dash_event_type = TINE_EVENT_TYPE(tine_dash_event);

float tine_dash_readiness(const tine_world *world, const tine_dash *dash) {
    if (dash->dashing)
        return 0;
    return dash->cooldown_ticks > 0 ? 1 - (float)dash->cooldown_ticks / (float)tine_ticks(world, dash->cooldown) : 1;
}

static tine_vec3 heading_of(const tine_mover *mover, const tine_transform *place) {
    bool steering = mover->wish.x != 0 || mover->wish.z != 0;
    tine_vec3 way = steering ? mover->wish : tine_forward_of(place->rotation);
    return tine_vec3_normalize(tine_flat(way));
}

static void begin(tine_world *world, tine_entity entity, tine_dash *dash, tine_vec3 direction) {
    dash->dashing = true;
    dash->direction = direction;
    dash->ticks_left = tine_ticks(world, dash->duration);
    dash->early_press_ticks = 0;
    if (dash->evades)
        tine_protect(world, entity, dash->ticks_left);
    tine_body *body = TINE_GET(world, entity, tine_body);
    while (body && dash->layers_lent < dash->pass_count && body->ignore_count < TINE_MAX_IGNORED_LAYERS)
        body->ignores[body->ignore_count++] = dash->passes[dash->layers_lent++];
    TINE_EMIT(world, tine_dash_event, entity, direction, true);
}

static void drive(tine_mover *mover, tine_vec3 direction, float speed) {
    mover->velocity = (tine_vec3){direction.x * speed, mover->velocity.y, direction.z * speed};
}

static void end(tine_world *world, tine_entity entity, tine_dash *dash, tine_mover *mover) {
    dash->dashing = false;
    dash->ticks_left = 0;
    dash->cooldown_ticks = tine_ticks(world, dash->cooldown);
    tine_body *body = TINE_GET(world, entity, tine_body);
    if (body)
        body->ignore_count = tine_clamp_int(body->ignore_count - dash->layers_lent, 0, TINE_MAX_IGNORED_LAYERS);
    dash->layers_lent = 0;
    drive(mover, dash->direction, tine_min(dash->speed, mover->speed)); // the cap is back at once
    TINE_EMIT(world, tine_dash_event, entity, dash->direction, false);
}

void tine_run_dashes(tine_world *world) {
    TINE_EACH (world, tine_dash, dash, entity) {
        tine_mover *mover = TINE_GET(world, entity, tine_mover);
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (!mover || !place)
            continue;
        bool able = tine_can_act(world, entity);
        dash->cooldown_ticks -= dash->cooldown_ticks > 0;
        if (dash->dashing && (dash->ticks_left <= 0 || !able))
            end(world, entity, dash, mover);
        if (dash->start)
            dash->early_press_ticks = tine_ticks(world, dash->early_press_seconds) + 1;
        if (dash->early_press_ticks > 0 && able && !dash->dashing && dash->cooldown_ticks == 0 &&
            tine_spend_stamina(world, entity, dash->stamina))
            begin(world, entity, dash, heading_of(mover, place));
        dash->early_press_ticks -= dash->early_press_ticks > 0;
        dash->start = false;
        if (dash->dashing) {
            drive(mover, dash->direction, dash->speed);
            mover->driven = true;
            dash->ticks_left--;
        }
    }
}
