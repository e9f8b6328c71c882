#include "tine/steering.h"

#include "tine/save.h"

#define SPEED .max = 300, .unit = "m/s"
#define TURN_RATE .min = 1, .max = 36000, .unit = "deg/s"

static const tine_field hastened_fields[] = {
    TINE_FIELD(tine_hastened, bare, .max = 1000, .unit = "m/s", .help = "Before the stat."),
    TINE_FIELD(tine_hastened, given, .max = 1000, .unit = "m/s", .help = "To the mover, in the last tick."),
};
static const tine_type hastened_type = TINE_TYPE(tine_hastened, TINE_PLAIN, "hastened", hastened_fields);

static const tine_field steering_fields[] = {
    TINE_FIELD(tine_steering, player, .max = TINE_MAX_PLAYERS - 1, .help = "Whose input record it obeys, from 0."),
    TINE_FIELD(tine_steering, walk_pace, .initial = "0.36", .max = 1, .help = "The share of a run, while it walks."),
    TINE_FIELD(tine_steering, lock_pace, .initial = "0.75", .max = 1, .help = "The same while it faces a lock."),
    TINE_FIELD(tine_steering, guard_pace, .initial = "0.45", .max = 1, .help = "The same while it blocks."),
    TINE_FIELD(tine_steering, aim_pace, .initial = "0.55", .max = 1, .help = "The same while it aims."),
    TINE_FIELD(tine_steering, turn_rate, .initial = "900", TURN_RATE, .help = "Toward its travel, or a lock."),
    TINE_FIELD(tine_steering, attack_turn_rate, .initial = "1440", TURN_RATE, .help = "In a wind-up, and to aim."),
    TINE_FIELD(tine_steering, early_press_seconds, .initial = "0.35", .max = 10, .unit = "s",
               .help = "A roll or an attack that must wait for the other still counts this long."),
    TINE_FIELD(tine_steering, draw_range, .initial = "4", .max = 100, .unit = "m",
               .help = "A wind-up is drawn to an enemy within this; 0 for never."),
    TINE_FIELD(tine_steering, draw_arc, .initial = "150", .max = 360, .unit = TINE_DEGREES,
               .help = "The fan about its wish in which it looks for one, without a lock."),
    TINE_FIELD(tine_steering, draw_speed, .initial = "8", SPEED, .help = "At which it is drawn."),
    TINE_FIELD(tine_steering, draw_gap, .initial = "1.1", .max = 100, .unit = "m",
               .help = "From its axis to the enemy's surface, at which that ends."),
    TINE_FIELD(tine_steering, flick_angle, .initial = "9", .min = 0.1, .max = 360, .unit = TINE_DEGREES,
               .help = "So much turn of the camera's control to one side moves a lock."),
    TINE_FIELD(tine_steering, flick_seconds, .initial = "0.15", .min = 0.02, .max = 10, .unit = "s",
               .help = "About how long that turn is remembered."),
    TINE_FIELD(tine_steering, flick_rest, .initial = "0.35", .max = 10, .unit = "s", .help = "Between two flicks."),
    TINE_FIELD(tine_steering, off, .help = "Whether it takes no input, and leaves the animator alone."),
    TINE_FIELD(tine_steering, view, .runtime = true, .help = "The direction in which the player last looked."),
    TINE_FIELD(tine_steering, run, .type = &hastened_type, .runtime = true, .help = "Its mover's `speed`."),
    TINE_FIELD(tine_steering, sprint, .type = &hastened_type, .runtime = true, .help = "And `sprint_speed`."),
    TINE_FIELD(tine_steering, aiming, .runtime = true, .help = "Whether its gun is raised."),
    TINE_FIELD(tine_steering, strafing, .runtime = true, .help = "Whether it faces other than its travel."),
    TINE_FIELD(tine_steering, roll_ticks, .runtime = true, .help = "For which a press of roll still counts."),
    TINE_FIELD(tine_steering, attack_ticks, .runtime = true, .help = "For which a press of attack still counts."),
    TINE_FIELD(tine_steering, flick, .runtime = true, .help = "The recent turn to the right."),
    TINE_FIELD(tine_steering, flick_rest_ticks, .runtime = true, .help = "Until the next flick."),
};

static bool steering_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                 tine_complaint *complaint) {
    (void)owner;
    const tine_steering *it = value;
    return tine_check_index(it->player, tine_world_players(world), "player", complaint);
}

const tine_type tine_steering_type =
    TINE_TYPE(tine_steering, TINE_COMPONENT, "steering", steering_fields,
              .needs = TINE_TYPES(&tine_mover_type, &tine_transform_type), .check_in_world = steering_makes_sense);
