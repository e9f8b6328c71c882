// Buttons and menus, for a seat with the scripted headset.
#ifndef TESTS_SUPPORT_WEARER_H
#define TESTS_SUPPORT_WEARER_H

#include "support/desk.h"
#include "support/scripted_headset.h"
#include "support/seat.h"

static inline void tap(tine_control control) {
    scripted_hold(control, true);
    seat_step(1);
    scripted_hold(control, false);
    seat_step(3);
}

// The panel is 2 m wide, 1.6 m ahead of where the head was, and its middle is 0.12 m below the eyes.
static inline void point_and_pull(const tine_frame *frame, tine_hand hand, const char *widget) {
    SEAT_UNTIL(find_element(frame->ui, widget, false));
    seat_step(2);
    tine_vec2 at = tine_rect_center(find_element(frame->ui, widget, false)->rect);
    scripted.frame.hands[hand] = tine_pose_within(
        scripted.frame.head, (tine_pose){{(at.x - 640) / 640, (360 - at.y) / 640 - 0.12f, -0.4f}, {0, 0, 0, 1}});
    seat_step(1);
    tap(hand == TINE_LEFT_HAND ? TINE_VR_LEFT_TRIGGER : TINE_VR_RIGHT_TRIGGER);
}

#endif
