// The two ways to play with hands. Each is given a living player.
#ifndef TINE_APP_HANDS_PARTS_H
#define TINE_APP_HANDS_PARTS_H

#include "tine/hands_view.h"
#include "tine/query.h"

const tine_hands_style *tine_hands_style_of(const tine_frame *frame);
bool tine_hands_offer(const tine_hands_view *view, const tine_frame *frame, tine_entity thing);

static inline const char *tine_hand_action(tine_hand hand) {
    return hand == TINE_LEFT_HAND ? "left_hand" : "right_hand";
}

void tine_headset_hands_input(tine_hands_view *view, const tine_frame *frame, tine_input *input);
void tine_headset_hands_draw(tine_hands_view *view, tine_frame *frame);

void tine_flat_hands_input(tine_hands_view *view, const tine_frame *frame, tine_input *input);
void tine_flat_hands_draw(tine_hands_view *view, tine_frame *frame);

#endif
