#include "tine/mover.h"

static bool check_mover(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_mover *mover = value;
    if (mover->crouch_height < 2 * mover->radius)
        return tine_complain(complaint, "crouch_height", -1,
                             "'crouch_height' is at least twice the radius, which is %g", (double)mover->radius);
    return mover->height >= mover->crouch_height ||
           tine_complain(complaint, "height", -1, "'height' is at least 'crouch_height', which is %g: lower that too",
                         (double)mover->crouch_height);
}

static const tine_field mover_fields[] = {
    TINE_FIELD(tine_mover, radius, .initial = "0.35", .min = 0.04, .max = 100, .unit = "m", .help = "Of its capsule."),
    TINE_FIELD(tine_mover, height, .initial = "1.8", .max = 1000, .unit = "m", .help = "Standing."),
    TINE_FIELD(tine_mover, crouch_height, .initial = "1", .max = 1000, .unit = "m", .help = "Crouched."),
    TINE_FIELD(tine_mover, step_height, .initial = "0.3", .max = 100, .unit = "m",
               .help = "The most that it steps up or down."),
    TINE_FIELD(tine_mover, max_slope, .initial = "45", .max = 85, .unit = TINE_DEGREES,
               .help = "The steepest ground that it stands on."),
    TINE_FIELD(tine_mover, speed, .initial = "5", .max = 1000, .unit = "m/s", .help = "As seen from above."),
    TINE_FIELD(tine_mover, sprint_speed, .initial = "8", .max = 1000, .unit = "m/s", .help = "While it sprints."),
    TINE_FIELD(tine_mover, crouch_speed, .initial = "2", .max = 1000, .unit = "m/s", .help = "While it is crouched."),
    TINE_FIELD(tine_mover, acceleration, .initial = "50", .max = 1e6, .unit = "m/s2", .help = "On the ground."),
    TINE_FIELD(tine_mover, air_acceleration, .initial = "15", .max = 1e6, .unit = "m/s2", .help = "Off it."),
    TINE_FIELD(tine_mover, jump_speed, .initial = "5", .max = 1000, .unit = "m/s", .help = "Upward, at take-off."),
    TINE_FIELD(tine_mover, gravity_scale, .initial = "1", .max = 100, .help = "Multiplies gravity."),
    TINE_FIELD(tine_mover, max_fall_speed, .initial = "55", .max = 1000, .unit = "m/s", .help = "It falls no faster."),
    TINE_FIELD(tine_mover, late_jump_seconds, .initial = "0.1", .max = 10, .unit = "s",
               .help = "It can still jump this long after leaving an edge."),
    TINE_FIELD(tine_mover, early_jump_seconds, .initial = "0.1", .max = 10, .unit = "s",
               .help = "A jump asked for this long before landing is made then."),
    TINE_FIELD(tine_mover, air_jumps, .max = 100, .help = "1 for a double jump."),
    TINE_FIELD(tine_mover, push_force, .initial = "600", .max = 1e9, .unit = "N", .help = "Against dynamic bodies."),
    TINE_FIELD(tine_mover, wish, .runtime = true, .help = "Where it is asked to go."),
    TINE_FIELD(tine_mover, sprint, .runtime = true, .help = "Whether it is asked to sprint."),
    TINE_FIELD(tine_mover, crouch, .runtime = true, .help = "Whether it is asked to crouch."),
    TINE_FIELD(tine_mover, jump, .runtime = true, .help = "Whether it is asked to jump."),
    TINE_FIELD(tine_mover, driven, .runtime = true, .help = "Whether the game has set its velocity."),
    TINE_FIELD(tine_mover, shove, .unit = "m/s", .runtime = true, .help = "Added to its velocity for one tick."),
    TINE_FIELD(tine_mover, velocity, .unit = "m/s", .runtime = true, .help = "Apart from the ground's."),
    TINE_FIELD(tine_mover, drift, .unit = "m/s", .runtime = true, .help = "Kept from the ground that it left."),
    TINE_FIELD(tine_mover, grounded, .runtime = true, .help = "Whether it stands on something."),
    TINE_FIELD(tine_mover, crouched, .runtime = true, .help = "Whether it is low."),
    TINE_FIELD(tine_mover, ground, .runtime = true, .help = "What it stands on."),
    TINE_FIELD(tine_mover, ground_normal, .runtime = true, .help = "Of the surface there."),
    TINE_FIELD(tine_mover, ground_rise, .unit = "m", .runtime = true, .help = "Of that point above its feet."),
    TINE_FIELD(tine_mover, turn, .unit = TINE_DEGREES, .runtime = true, .help = "By the ground, in the last tick."),
    TINE_FIELD(tine_mover, late_jump_ticks, .runtime = true, .help = "Left in which it may jump as from the ground."),
    TINE_FIELD(tine_mover, early_jump_ticks, .runtime = true, .help = "Left for which a jump waits for ground."),
    TINE_FIELD(tine_mover, air_jumps_made, .runtime = true, .help = "Since it last stood."),
};

static bool mover_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                              tine_complaint *complaint) {
    (void)world, (void)owner;
    const tine_mover *it = value;
    return tine_mover_type.check(it, NULL, complaint);
}

const tine_type tine_mover_type =
    TINE_TYPE(tine_mover, TINE_COMPONENT, "mover", mover_fields, .check = check_mover,
              .needs = TINE_TYPES(&tine_transform_type), .check_in_world = mover_makes_sense);
const tine_type tine_mover_event_type = TINE_EVENT_TYPE(tine_mover_event);
