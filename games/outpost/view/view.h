// The view of Outpost as the engine sees it.
#ifndef OUTPOST_VIEW_H
#define OUTPOST_VIEW_H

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

#define OUTPOST_VIEW                                                                                                   \
    {                                                                                                                  \
        .size = sizeof(view),                                                                                          \
        .types = TINE_TYPES(TINE_COMBAT_LOOK_TYPES, &look_type, &tine_chase_type, &lesson_type, &flock_type,           \
                            &staging_type),                                                                            \
        .styles = TINE_TYPES(&staging_type),                                                                           \
        .actions = TINE_CHOICES("journal", "map", "fly_forward", "fly_back", "slide_left", "slide_right", "turn_left", \
                                "turn_right", "climb", "sink"),                                                        \
        .controls = {.actions = TINE_CHOICES("fire", "use", "scan", "lamp", "run", "crouch", "jump", "recall"),        \
                     .move = {"move_left", "move_right", "move_back", "move_forward"},                                 \
                     .look = {"look_left", "look_right", "look_down", "look_up"}},                                     \
        .open = view_open, .close = view_close, .begin = view_begin, .input = view_input, .react = view_react,         \
        .draw = view_draw, .hud = view_hud, .help = view_help, .choose = view_choose,                                  \
        .chosen = TINE_CHOICES("assists"),                                                                             \
        .kept = TINE_KEPT(TINE_KEEP(view, show), TINE_KEEP(view, clock), TINE_KEEP(view, gunfire),                     \
                          TINE_KEEP(view, sight), TINE_KEEP(view, pointer), TINE_KEEP(view, stick),                    \
                          TINE_KEEP(view, by_stick), TINE_KEEP(view, help_page)),                                      \
    }

#endif
