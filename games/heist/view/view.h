// The view of Heist as the engine sees it.
#ifndef HEIST_VIEW_H
#define HEIST_VIEW_H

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

#define HEIST_VIEW                                                                                                     \
    {                                                                                                                  \
        .size = sizeof(view),                                                                                          \
        .types = TINE_TYPES(&tine_flourish_type, &tine_hands_style_type, &lesson_type, &portrait_type, &staging_type), \
        .styles = TINE_TYPES(&tine_hands_style_type, &staging_type), .actions = TINE_CHOICES(TINE_HANDS_ACTIONS),      \
        .controls = {.move = {"move_left", "move_right", "move_back", "move_forward"}, .look = TINE_HANDS_LOOK},       \
        .headset = true, .open = view_open, .close = view_close, .begin = view_begin, .input = view_input,             \
        .react = view_react, .draw = view_draw, .hud = view_hud, .help = view_help, .choose = view_choose,             \
        .chosen = TINE_CHOICES("difficulty"),                                                                          \
        .kept = TINE_KEPT(TINE_KEEP(view, show.player), TINE_KEEP(view, show.studied), TINE_KEEP(view, show.walked),   \
                          TINE_KEEP(view, show.learned), TINE_KEEP(view, clock)),                                      \
    }

#endif
