#ifndef WARDEN_VIEW_H
#define WARDEN_VIEW_H

#include <tine/game_kit.h>

#include "../rules/rules.h"

typedef struct look {
    tine_model_ref model; // of what is no figure
} look;

typedef struct view {
    tine_rig_camera camera;
    bool bag_open;
} view;

void view_begin(void *state, tine_frame *frame);
void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input);
void view_draw(void *state, tine_frame *frame);
void view_hud(void *state, tine_frame *frame);

#define WARDEN_VIEW                                                                                                    \
    {                                                                                                                  \
        .size = sizeof(view), .types = TINE_TYPES(&look_type, &tine_camera_rig_type),                                  \
        .actions = TINE_CHOICES("inventory"),                                                                          \
        .controls = {.actions = TINE_CHOICES(WARDEN_ACTIONS),                                                          \
                     .move = {"move_left", "move_right", "move_down", "move_up"},                                      \
                     .look = {"look_left", "look_right", "look_down", "look_up"}},                                     \
        .begin = view_begin, .input = view_input, .draw = view_draw, .hud = view_hud,                                  \
    }

#endif
