// From what a runtime reports of a controller to a headset's controls, for every back end.
#include <string.h>

#include "platform/headset.h"

static const float pad_centre = 0.4f; // of a trackpad's radius: a click within is a button, and beyond it a stick

void tine_headset_set_controller(tine_headset_frame *frame, tine_hand hand, tine_controller controller) {
    float *buttons = controller.buttons;
    // A thumb that rests on a trackpad must not move the player.
    if (controller.style == TINE_VR_VIVE) {
        bool clicked = buttons[TINE_STICK_BUTTON] > 0;
        bool central = hypotf(controller.lean.x, controller.lean.y) < pad_centre;
        buttons[TINE_PRIMARY_BUTTON] = clicked && central ? 1 : 0;
        buttons[TINE_STICK_BUTTON] = 0;
        controller.lean = clicked && !central ? controller.lean : (tine_vec2){0};
    }
    tine_control first = hand == TINE_LEFT_HAND ? TINE_VR_LEFT_TRIGGER : TINE_VR_RIGHT_TRIGGER;
    memcpy(&frame->controls[first - TINE_VR_LEFT_TRIGGER], buttons, sizeof controller.buttons);
    tine_headset_set_stick(frame, hand, controller.lean);
}
