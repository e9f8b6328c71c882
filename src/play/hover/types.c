#include "tine/hover.h"

#include "tine/mover.h"
#include "tine/save.h"

static const tine_field stick_fields[] = {
    TINE_FIELD(tine_stick, cyclic, .help = "Leans it right and forward."),
    TINE_FIELD(tine_stick, pedals, .help = "Turn it right."),
    TINE_FIELD(tine_stick, collective, .help = "Moves the lever up."),
};
const tine_type tine_stick_type = TINE_TYPE(tine_stick, TINE_PLAIN, "stick", stick_fields);

#define ROW(...) TINE_FIELD(tine_hover, __VA_ARGS__)
static const tine_field hover_fields[] = {
    ROW(radius, .initial = "2", .min = 0.05, .max = 50, .unit = "m", .help = "Half the hull's longest side."),
    ROW(belly, .initial = "0.6", .min = 0.05, .max = 50, .unit = "m", .help = "From its position to its underside."),
    ROW(cruise_speed, .initial = "40", .min = 0.1, .max = 200, .unit = "m/s", .help = "At full stick."),
    ROW(thrust, .initial = "16", .min = 0.1, .max = 100, .unit = "m/s2", .help = "At full lean."),
    ROW(grip, .initial = "1.2", .max = 10, .unit = "1/s", .help = "How quickly a slide turns into the way it faces."),
    ROW(idle_drag, .initial = "0.7", .max = 10, .unit = "1/s", .help = "Stops it when the cyclic is let go."),
    ROW(max_tilt, .initial = "20", .min = 1, .max = 45, .unit = TINE_DEGREES, .help = "At full stick."),
    ROW(bank, .initial = "22", .max = 30, .unit = TINE_DEGREES, .help = "Into a full turn at cruising speed."),
    ROW(turn_speed, .initial = "85", .max = 720, .unit = "deg/s", .help = "At full pedal."),
    ROW(agility, .initial = "1800", .min = 1, .max = 1e4, .unit = "deg/s2", .help = "The most that torque gives."),
    ROW(max_clearance, .initial = "80", .min = 0.5, .max = 1000, .unit = "m", .help = "With the lever fully up."),
    ROW(lever_speed, .initial = "0.35", .max = 10, .unit = "1/s", .help = "At full collective."),
    ROW(lift, .initial = "45", .min = 1, .max = 200, .unit = "m/s2", .help = "The most, beyond its weight."),
    ROW(climb_speed, .initial = "24", .min = 0.1, .max = 200, .unit = "m/s", .help = "The fastest that it rises."),
    ROW(sink_speed, .initial = "14", .min = 0.1, .max = 200, .unit = "m/s", .help = "The fastest that it comes down."),
    ROW(following, .initial = "1", .max = 1, .help = "Strength of the assist that follows the terrain."),
    ROW(foresight, .initial = "2", .min = 0.1, .max = 10, .unit = "s", .help = "How far ahead lift looks."),
    ROW(skim, .initial = "0.1", .max = 2, .unit = "s", .help = "The least clearance, for each m/s of speed."),
    ROW(head_room, .initial = "2.5", .max = 100, .unit = "m", .help = "Kept below an overhang, where there is room."),
    ROW(max_slope, .initial = "50", .min = 5, .max = 85, .unit = TINE_DEGREES, .help = "Steeper is an obstacle."),
    ROW(braking, .initial = "1", .max = 1, .help = "Strength of the assist that brakes for obstacles."),
    ROW(look_ahead, .initial = "20", .min = 0.5, .max = 1000, .unit = "m", .help = "For obstacles, at rest."),
    ROW(look_seconds, .initial = "2.2", .max = 20, .unit = "s", .help = "Of travel, added to that."),
    ROW(brake, .initial = "36", .min = 0.1, .max = 200, .unit = "m/s2", .help = "The most; it plans on 40% of it."),
    ROW(levelling, .initial = "1", .max = 1,
        .help = "Strength of the assist that levels it. Without, the cyclic sets a rate of roll."),
    ROW(gentle, .initial = "20", .max = 100, .unit = "1/s2", .help = "Stiffness of levelling at full stick."),
    ROW(firm, .initial = "40", .max = 100, .unit = "1/s2", .help = "And hands off."),
    ROW(anticipation, .initial = "0.3", .max = 0.5, .unit = "s", .help = "Of spin, that levelling allows for."),
    ROW(safe_speed, .initial = "5", .max = 500, .unit = "m/s", .help = "A slower bump does no harm."),
    ROW(crash_damage, .initial = "3", .max = 1e6, .help = "For each m/s of closing speed beyond that."),
    ROW(stick, .type = &tine_stick_type, .runtime = true, .help = "What it is asked to do."),
    ROW(lever, .max = 1, .help = "The collective: its square is the share of max_clearance that lift holds."),
    ROW(off, .help = "Whether its engine is stopped."),
    ROW(held_off, .runtime = true, .help = "Whether it must not land here."),
    ROW(clearance, .unit = "m", .runtime = true, .help = "Under its belly."),
    ROW(over_water, .runtime = true, .help = "Whether that is to the sea."),
    ROW(landed, .runtime = true, .help = "Whether it rests on the ground."),
    ROW(thrust_share, .initial = "1", .runtime = true, .help = "That braking leaves."),
    ROW(still_ticks, .runtime = true, .help = "For which the ground has held it up."),
};

static bool hover_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                              tine_complaint *complaint) {
    (void)value;
    return tine_check_lacks(world, owner, TINE_TYPES(&tine_mover_type), "hover", complaint) &&
           (TINE_GET(world, owner, tine_body)->motion == TINE_DYNAMIC ||
            tine_complain(complaint, NULL, -1, "its body is not dynamic"));
}

const tine_type tine_hover_type =
    TINE_TYPE(tine_hover, TINE_COMPONENT, "hover", hover_fields,
              .needs = TINE_TYPES(&tine_body_type, &tine_transform_type), .check_in_world = hover_makes_sense);

static const tine_field air_fields[] = {
    TINE_FIELD(tine_air, wind, .min = -200, .max = 200, .unit = "m/s", .help = "Drags every craft in flight."),
    TINE_FIELD(tine_air, sea_level, .initial = "-1e6", .unit = "m", .help = "Water is ground to lift."),
};
const tine_type tine_air_type = TINE_TYPE(tine_air, TINE_STATE, "air", air_fields);

const tine_type tine_hover_event_type = TINE_EVENT_TYPE(tine_hover_event);

float tine_sea_level(const tine_world *world) {
    return TINE_STATE_OF(world, tine_air)->sea_level - (float)TINE_STATE_OF(world, tine_physics)->origin_y;
}
