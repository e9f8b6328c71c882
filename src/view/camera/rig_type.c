#include "tine/camera_rig.h"

static bool check_rig(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_camera_rig *rig = value;
    if (rig->rest_pitch < rig->min_pitch || rig->rest_pitch > rig->max_pitch)
        return tine_complain(complaint, "rest_pitch", -1, "must be from min_pitch to max_pitch");
    return true;
}

static const tine_field rig_fields[] = {
    TINE_FIELD(tine_camera_rig, height, .initial = "1.55", .max = 50, .unit = "m",
               .help = "Of the pivot, above the hero's position."),
    TINE_FIELD(tine_camera_rig, side, .min = -10, .max = 10, .unit = "m", .help = "Of the eye, to the right."),
    TINE_FIELD(tine_camera_rig, distance, .initial = "4", .max = 100, .unit = "m",
               .help = "Of the eye, behind the pivot; 0 for first person."),
    TINE_FIELD(tine_camera_rig, field_of_view, .initial = "60", .min = 5, .max = 100, .unit = TINE_DEGREES,
               .help = "Vertical."),
    TINE_FIELD(tine_camera_rig, min_pitch, .initial = "-50", .min = -89, .max = 89, .unit = TINE_DEGREES,
               .help = "The highest that it looks; a pitch looks down."),
    TINE_FIELD(tine_camera_rig, max_pitch, .initial = "70", .min = -89, .max = 89, .unit = TINE_DEGREES,
               .help = "The lowest that it looks."),
    TINE_FIELD(tine_camera_rig, rest_pitch, .initial = "15", .min = -89, .max = 89, .unit = TINE_DEGREES,
               .help = "How it looks at first, and when it turns by itself."),
    TINE_FIELD(tine_camera_rig, lag, .initial = "0.08", .max = 2, .unit = "s",
               .help = "How far the pivot trails the hero."),
    TINE_FIELD(tine_camera_rig, look_speed, .initial = "1", .max = 10, .help = "Multiplies the player's turning."),
    TINE_FIELD(tine_camera_rig, blend, .initial = "0.4", .min = 0.01, .max = 10, .unit = "s",
               .help = "To change to this rig from another."),
    TINE_FIELD(tine_camera_rig, turn_rate, .initial = "6", .min = 0.1, .max = 100, .unit = "1/s",
               .help = "How quickly it turns to a target; it swings behind a bot at a third of that."),
    TINE_FIELD(tine_camera_rig, most_turn, .initial = "300", .min = 1, .max = 3600, .unit = "deg/s",
               .help = "The fastest that it turns by itself."),
    TINE_FIELD(tine_camera_rig, locks_on, .help = "It keeps the hero and a target in the picture."),
    TINE_FIELD(tine_camera_rig, most_sidestep, .initial = "75", .max = 120, .unit = TINE_DEGREES,
               .help = "How far a lock goes round the hero to find room, when a wall is behind."),
    TINE_FIELD(tine_camera_rig, most_climb, .initial = "2.6", .max = 100, .unit = "m",
               .help = "How far a lock rises to look down, when it finds no room that way."),
    TINE_FIELD(tine_camera_rig, most_pull_back, .initial = "4", .max = 100, .unit = "m",
               .help = "How much a lock may add to its distance, to show both."),
    TINE_FIELD(tine_camera_rig, lock_angle, .min = -90, .max = 90, .unit = TINE_DEGREES,
               .help =
                   "By which it swings to the right of a target at arm's length, so that the hero does not hide it."),
    TINE_FIELD(tine_camera_rig, clearance, .initial = "0.22", .min = 0.05, .max = 2, .unit = "m",
               .help = "Between the eye and a wall. Keep it under the hero's radius."),
    TINE_FIELD(tine_camera_rig, ease_out, .initial = "4", .min = 0.1, .max = 100, .unit = "1/s",
               .help = "How quickly the arm grows back once a wall is past."),
    TINE_FIELD(tine_camera_rig, stopped_by_props, .help = "The layer 'prop' stops it, as 'scenery' does."),
};
const tine_type tine_camera_rig_type =
    TINE_TYPE(tine_camera_rig, TINE_DEFINITION, "camera_rigs", rig_fields, .check = check_rig);
