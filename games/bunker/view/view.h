#ifndef BUNKER_VIEW_H
#define BUNKER_VIEW_H

#include <tine/game.h>

#include "../rules/rules.h"

typedef struct look {
    tine_model_ref model;
} look;

void view_draw(void *state, tine_frame *frame);

#define BUNKER_VIEW                                                                                                    \
    {                                                                                                                  \
        .types = TINE_TYPES(&look_type),                                                                               \
        .controls = {.actions = TINE_CHOICES("fire", "dash", "next_weapon", "previous_weapon", "weapon_1", "weapon_2", \
                                             "weapon_3", "weapon_4", "weapon_5", "weapon_6"),                          \
                     .move = {"move_left", "move_right", "move_down", "move_up"}},                                     \
        .draw = view_draw,                                                                                             \
    }

#endif
