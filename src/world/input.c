#include "tine/input.h"

static const tine_field command_fields[] = {
    TINE_FIELD(tine_command, kind, .help = "Which of the game's orders this is; 0 for none."),
    TINE_FIELD(tine_command, x, .help = "A cell or slot, as the kind defines."),
    TINE_FIELD(tine_command, y, .help = "A cell or slot, as the kind defines."),
    TINE_FIELD(tine_command, value, .help = "An amount or choice, as the kind defines."),
    TINE_FIELD(tine_command, entity, .help = "The entity that it is about."),
    TINE_FIELD(tine_command, subject, .help = "The definition that it is about."),
};
static const tine_type command_type = TINE_TYPE(tine_command, TINE_PLAIN, "command", command_fields);

static const tine_field pose_fields[] = {
    TINE_FIELD(tine_pose, position, .unit = "m", .help = "Where it is."),
    TINE_FIELD(tine_pose, rotation, .help = "How it is turned."),
};
const tine_type tine_pose_type = TINE_TYPE(tine_pose, TINE_PLAIN, "pose", pose_fields);

static const tine_field input_fields[] = {
    TINE_FIELD(tine_input, held, .help = "A bit for each action that is down."),
    TINE_FIELD(tine_input, pressed, .help = "A bit for each action that went down since the last tick."),
    TINE_FIELD(tine_input, released, .help = "A bit for each action that came up since the last tick."),
    TINE_FIELD(tine_input, move, .help = "Right and forward."),
    TINE_FIELD(tine_input, look, .help = "The turn of the view, right and up."),
    TINE_FIELD(tine_input, aim_origin, .unit = "m", .help = "Where the aim ray starts."),
    TINE_FIELD(tine_input, aim_direction, .help = "Where the aim ray points."),
    TINE_FIELD(tine_input, head, .type = &tine_pose_type, .help = "The tracked head."),
    TINE_FIELD(tine_input, left_hand, .type = &tine_pose_type, .help = "The tracked left hand."),
    TINE_FIELD(tine_input, right_hand, .type = &tine_pose_type, .help = "The tracked right hand."),
    TINE_FIELD(tine_input, command, .type = &command_type, .help = "A menu's order to the rules."),
};
const tine_type tine_input_type = TINE_TYPE(tine_input, TINE_PLAIN, "input", input_fields);
