// The table of action definitions.
#include "tine/controls.h"

static bool check_action(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_action *action = value;
    for (int32_t i = 0; i < action->binding_count; i++) {
        if (action->bindings[i] == TINE_NO_CONTROL)
            return tine_complain(complaint, "bindings", i, "'none' is no control; for no bindings write []");
        for (int32_t earlier = 0; earlier < i; earlier++)
            if (action->bindings[earlier] == action->bindings[i])
                return tine_complain(complaint, "bindings", i, "'%s' is given twice",
                                     tine_control_names[action->bindings[i]]);
    }
    return true;
}

static const tine_field action_fields[] = {
    TINE_FIELD(tine_action, label, .required = true, .help = "Its name on the screen."),
    TINE_FIELD(tine_action, context, .initial = "game",
               .help = "When it is in use: game, menu, or a part of the game such as flight. Actions that are never "
                       "in use together may share a control."),
    TINE_LIST(tine_action, bindings, binding_count, .choices = tine_control_names,
              .help = "The controls that fire it by default. Prompts show the first of each device."),
};
const tine_type tine_action_type = TINE_TYPE(tine_action, TINE_DEFINITION, "actions", action_fields,
                                             .help = "Something that a player can do.", .check = check_action);
