// A headset and its controllers. Each platform has one back end for this.
//
// Every frame of the program is one tine_headset_begin and one tine_headset_end, whether or not the headset shows it:
// sessions come and go in between. Poses are as OpenXR and WebXR give them: in metres, from an origin on the floor,
// with Y up, and facing their own -Z.
#ifndef TINE_PLATFORM_HEADSET_H
#define TINE_PLATFORM_HEADSET_H

#include "tine/stereo.h"
#include "tine/tracking.h"
#include "tine/window.h"

enum { TINE_VR_CONTROLS = TINE_CONTROL_COUNT - TINE_VR_LEFT_TRIGGER };

typedef struct tine_headset tine_headset;

typedef struct tine_headset_frame {
    bool running;   // a session shows this program; without one only `quit` means anything
    bool quit;      // the runtime asks the program to end
    bool focused;   // it is being worn, and nothing of the runtime's own has the input
    bool recentred; // the runtime has moved the origin, or the wearer has asked it to

    bool head_tracked, hand_tracked[TINE_HANDS]; // a pose that is not means nothing
    tine_pose head, hands[TINE_HANDS];           // a hand is at its grip, and turned as it aims
    tine_vr_style style;
    float controls[TINE_VR_CONTROLS]; // from TINE_VR_LEFT_TRIGGER on, 0 to 1

    bool wants_pictures;
    tine_eye eyes[TINE_EYES]; // if it does. Their poses are in the same space as the head's, not within it
} tine_headset_frame;

// The window was opened `for_headset`. The error says what is missing, in words for a player.
tine_headset *tine_headset_open(tine_window *window, tine_error *error);
void tine_headset_close(tine_headset *headset); // ends its session first

// Waits, where the platform does not, until the headset is ready for a frame. False if the headset or its runtime is
// lost; it can then only be closed.
bool tine_headset_begin(tine_headset *headset, tine_headset_frame *frame, tine_error *error);
void tine_headset_end(tine_headset *headset, bool drawn);

void tine_headset_buzz(tine_headset *headset, tine_hand hand, float strength, float seconds);

// For back ends: one hand's controller, as a runtime reports it. Its buttons run in the order of a hand's controls.
enum { TINE_PRIMARY_BUTTON = 2, TINE_STICK_BUTTON = 4 };
typedef struct tine_controller {
    tine_vr_style style;
    float buttons[TINE_STICK_BUTTON + 1];
    tine_vec2 lean; // of its stick or on its trackpad, right and up
} tine_controller;

void tine_headset_set_controller(tine_headset_frame *frame, tine_hand hand, tine_controller controller);

// Sets the four directions of a hand's stick, from how far it leans right and up.
static inline void tine_headset_set_stick(tine_headset_frame *frame, tine_hand hand, tine_vec2 lean) {
    tine_control first = hand == TINE_LEFT_HAND ? TINE_VR_LEFT_STICK_LEFT : TINE_VR_RIGHT_STICK_LEFT;
    const float ways[] = {-lean.x, lean.x, lean.y, -lean.y};
    for (uint32_t i = 0; i < 4; i++)
        frame->controls[first - TINE_VR_LEFT_TRIGGER + i] = tine_max(ways[i], 0);
}

#endif
