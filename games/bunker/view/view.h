// The view of Bunker as the engine sees it.
#ifndef BUNKER_VIEW_H
#define BUNKER_VIEW_H

#include "parts.h"

void view_open(void *state, tine_frame *frame);
void view_close(void *state, tine_frame *frame);
void view_begin(void *state, tine_frame *frame);
void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input);
void view_react(void *state, tine_frame *frame);
void view_draw(void *state, tine_frame *frame);
void view_hud(void *state, tine_frame *frame);
void view_help(void *state, tine_frame *frame, tine_rect body);
void view_choose(void *state, tine_frame *frame, tine_rect body, void *chosen);

#define BUNKER_VIEW                                                                                                    \
    {                                                                                                                  \
        .size = sizeof(view),                                                                                          \
        .types = TINE_TYPES(TINE_COMBAT_LOOK_TYPES, &look_type, &sign_type, &staging_type, &lesson_type),              \
        .actions = TINE_CHOICES("aim_left", "aim_right", "aim_down", "aim_up", "map"),                                 \
        .controls = {.actions = TINE_CHOICES("fire", "dash", "next_weapon", "previous_weapon", "weapon_1", "weapon_2", \
                                             "weapon_3", "weapon_4", "weapon_5", "weapon_6"),                          \
                     .move = {"move_left", "move_right", "move_down", "move_up"}},                                     \
        .open = view_open, .close = view_close, .begin = view_begin, .input = view_input, .react = view_react,         \
        .draw = view_draw, .hud = view_hud, .help = view_help, .choose = view_choose,                                  \
        .chosen = TINE_CHOICES("difficulty"),                                                                          \
        .kept = TINE_KEPT(TINE_KEEP(view, show), TINE_KEEP(view, aim), TINE_KEEP(view, gunfire),                       \
                          TINE_KEEP(view, random), TINE_KEEP(view, clock), TINE_KEEP(view, help_page)),                \
    }

#endif
