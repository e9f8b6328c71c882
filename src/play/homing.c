#include "tine/homing.h"

#include "tine/flat.h"
#include "tine/save.h"

static const tine_field kind_fields[] = {
    TINE_FIELD(tine_homing_shot_kind, flight_ticks, .initial = "40", .min = 1, .max = 1e5, .unit = "ticks",
               .help = "From launch to arrival, at any distance."),
    TINE_FIELD(tine_homing_shot_kind, arc, .max = 1000, .unit = "m",
               .help = "Height above the straight line, halfway."),
    TINE_FIELD(tine_homing_shot_kind, splash_radius, .max = 1000, .unit = "m", .help = "0 hits the target alone."),
    TINE_FIELD(tine_homing_shot_kind, element, .type = &tine_element_type, .help = "Of its damage."),
    TINE_FIELD(tine_homing_shot_kind, status, .type = &tine_status_type, .help = "Given to whatever it hurts."),
};
const tine_type tine_homing_shot_kind_type = TINE_TYPE(tine_homing_shot_kind, TINE_DEFINITION, "shots", kind_fields);

static const tine_field shot_fields[] = {
    TINE_FIELD(tine_homing_shot, kind, .type = &tine_homing_shot_kind_type, .required = true,
               .help = "How it flies and hits."),
    TINE_FIELD(tine_homing_shot, target, .runtime = true, .type = &tine_health_type, .help = "What it follows."),
    TINE_FIELD(tine_homing_shot, source, .runtime = true, .help = "Who fired it."),
    TINE_FIELD(tine_homing_shot, from, .unit = "m", .in_world = true, .runtime = true, .help = "Where it started."),
    TINE_FIELD(tine_homing_shot, damage, .runtime = true, .max = 1e30,
               .help = "What it deals, before the element table."),
    TINE_FIELD(tine_homing_shot, aim_height, .unit = "m", .runtime = true, .help = "How far above the target it aims."),
    TINE_FIELD(tine_homing_shot, team, .runtime = true, .help = "The team that it spares."),
    TINE_FIELD(tine_homing_shot, to, .unit = "m", .in_world = true, .runtime = true,
               .help = "Where its target last was."),
    TINE_FIELD(tine_homing_shot, launch_tick, .runtime = true, .help = "When it started."),
};

static bool shot_makes_sense(const void *value, const tine_world *world, tine_entity owner, tine_complaint *complaint) {
    (void)value;
    return tine_check_lacks(world, owner, TINE_TYPES(&tine_health_type), "shot", complaint);
}

const tine_type tine_homing_shot_type =
    TINE_TYPE(tine_homing_shot, TINE_COMPONENT, "shot", shot_fields, .fleeting = true,
              .needs = TINE_TYPES(&tine_transform_type), .check_in_world = shot_makes_sense);
const tine_type tine_impact_event_type = TINE_EVENT_TYPE(tine_impact_event);

// `share` runs from 0 at launch to 1 on arrival.
static tine_transform place_in_flight(const tine_homing_shot *shot, const tine_homing_shot_kind *kind, float share) {
    tine_vec3 span = tine_vec3_sub(shot->to, shot->from);
    span.y += shot->aim_height;
    tine_vec3 position = tine_along(shot->from, span, share);
    position.y += 4 * kind->arc * share * (1 - share);
    span.y += 4 * kind->arc * (1 - 2 * share);
    return (tine_transform){position, tine_quat_facing(span), {1, 1, 1}};
}

tine_entity tine_launch(tine_world *world, const tine_homing_shot *shot) {
    const tine_homing_shot_kind *kind = TINE_LOOK_UP(world, tine_homing_shot_kind, shot->kind);
    const tine_transform *target = TINE_GET(world, shot->target, tine_transform);
    TINE_ASSERT(kind, "tine_homing_shot.kind is null");
    TINE_ASSERT(target, "tine_homing_shot.target is dead, or has no transform");
    tine_entity entity = tine_spawn(world);
    tine_homing_shot *launched = tine_add(world, entity, &tine_homing_shot_type, shot);
    launched->to = target->position;
    launched->launch_tick = tine_now(world);
    tine_transform place = place_in_flight(launched, kind, 0);
    tine_add(world, entity, &tine_transform_type, &place);
    return entity;
}

static void arrive(tine_world *world, const tine_homing_shot *shot, const tine_homing_shot_kind *kind,
                   tine_vec3 position) {
    tine_hit hit = {{shot->damage, kind->element, shot->source, .team = shot->team}, kind->status};
    if (kind->splash_radius > 0)
        tine_splash(world, shot->to, kind->splash_radius, &hit);
    else
        tine_strike(world, shot->target, &hit);
    TINE_EMIT(world, tine_impact_event, *shot, position);
}

void tine_run_homing_shots(tine_world *world) {
    int64_t now = tine_now(world);
    TINE_EACH (world, tine_homing_shot, shot, entity) {
        const tine_homing_shot_kind *kind = TINE_LOOK_UP(world, tine_homing_shot_kind, shot->kind);
        const tine_transform *target = TINE_GET(world, shot->target, tine_transform);
        if (target)
            shot->to = target->position;
        int64_t flown = now - shot->launch_tick;
        tine_transform *place = TINE_GET(world, entity, tine_transform);
        *place = place_in_flight(shot, kind, (float)flown / (float)kind->flight_ticks);
        if (flown >= kind->flight_ticks) {
            arrive(world, shot, kind, place->position);
            tine_destroy(world, entity);
        }
    }
}
