// A headset that a test moves by hand, between the frames of a game that was started with --vr. A program that names
// `scripted` is linked to this back end in place of the platform's. Its eyes are the two halves of the window.
#ifndef TESTS_SUPPORT_SCRIPTED_HEADSET_H
#define TESTS_SUPPORT_SCRIPTED_HEADSET_H

#include "../../src/platform/headset.h"

typedef struct scripted_headset {
    tine_headset_frame frame; // but for the eyes, which follow the head
    bool unplugged;
    bool unseen; // the window is not presented
    int32_t buzzes[TINE_HANDS], pictures;
} scripted_headset;

extern scripted_headset scripted; // starts worn, 1.5 m above the origin

static inline void scripted_hold(tine_control control, bool down) {
    scripted.frame.controls[control - TINE_VR_LEFT_TRIGGER] = down;
}

#endif
