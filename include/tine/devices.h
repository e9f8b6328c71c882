// What keyboards, mice, pads and headsets' controllers report, alike on every platform. controls.h makes it actions.
//
// A control is one thing to press: a key, a button, a trigger, or one direction of a stick or of the wheel. Keys are
// named by their position on a US keyboard, whatever the layout prints on them, and a pad's face buttons by their
// compass point. Places are in pixels from the window's top left corner.
#ifndef TINE_DEVICES_H
#define TINE_DEVICES_H

#include <stdbool.h>

#include "tine/math.h"

// clang-format off
// Keys run in the order of their USB usage numbers.
typedef enum tine_control {
    TINE_NO_CONTROL,
    TINE_KEY_A, TINE_KEY_B, TINE_KEY_C, TINE_KEY_D, TINE_KEY_E, TINE_KEY_F, TINE_KEY_G, TINE_KEY_H, TINE_KEY_I,
    TINE_KEY_J, TINE_KEY_K, TINE_KEY_L, TINE_KEY_M, TINE_KEY_N, TINE_KEY_O, TINE_KEY_P, TINE_KEY_Q, TINE_KEY_R,
    TINE_KEY_S, TINE_KEY_T, TINE_KEY_U, TINE_KEY_V, TINE_KEY_W, TINE_KEY_X, TINE_KEY_Y, TINE_KEY_Z,
    TINE_KEY_1, TINE_KEY_2, TINE_KEY_3, TINE_KEY_4, TINE_KEY_5, TINE_KEY_6, TINE_KEY_7, TINE_KEY_8, TINE_KEY_9,
    TINE_KEY_0, TINE_KEY_ENTER, TINE_KEY_ESCAPE, TINE_KEY_BACKSPACE, TINE_KEY_TAB, TINE_KEY_SPACE,
    TINE_KEY_MINUS, TINE_KEY_EQUALS, TINE_KEY_LEFT_BRACKET, TINE_KEY_RIGHT_BRACKET, TINE_KEY_BACKSLASH, TINE_KEY_HASH,
    TINE_KEY_SEMICOLON, TINE_KEY_APOSTROPHE, TINE_KEY_GRAVE, TINE_KEY_COMMA, TINE_KEY_PERIOD, TINE_KEY_SLASH,
    TINE_KEY_CAPS_LOCK, TINE_KEY_F1, TINE_KEY_F2, TINE_KEY_F3, TINE_KEY_F4, TINE_KEY_F5, TINE_KEY_F6, TINE_KEY_F7,
    TINE_KEY_F8, TINE_KEY_F9, TINE_KEY_F10, TINE_KEY_F11, TINE_KEY_F12,
    TINE_KEY_PRINT_SCREEN, TINE_KEY_SCROLL_LOCK, TINE_KEY_PAUSE, TINE_KEY_INSERT, TINE_KEY_HOME, TINE_KEY_PAGE_UP,
    TINE_KEY_DELETE, TINE_KEY_END, TINE_KEY_PAGE_DOWN, TINE_KEY_RIGHT, TINE_KEY_LEFT, TINE_KEY_DOWN, TINE_KEY_UP,
    TINE_KEY_NUM_LOCK, TINE_KEYPAD_DIVIDE, TINE_KEYPAD_MULTIPLY, TINE_KEYPAD_MINUS, TINE_KEYPAD_PLUS, TINE_KEYPAD_ENTER,
    TINE_KEYPAD_1, TINE_KEYPAD_2, TINE_KEYPAD_3, TINE_KEYPAD_4, TINE_KEYPAD_5, TINE_KEYPAD_6, TINE_KEYPAD_7,
    TINE_KEYPAD_8, TINE_KEYPAD_9, TINE_KEYPAD_0, TINE_KEYPAD_PERIOD, TINE_KEY_ISO_BACKSLASH, TINE_KEY_MENU,
    TINE_KEY_LEFT_CTRL, TINE_KEY_LEFT_SHIFT, TINE_KEY_LEFT_ALT, TINE_KEY_LEFT_SUPER,
    TINE_KEY_RIGHT_CTRL, TINE_KEY_RIGHT_SHIFT, TINE_KEY_RIGHT_ALT, TINE_KEY_RIGHT_SUPER,

    TINE_MOUSE_LEFT, TINE_MOUSE_MIDDLE, TINE_MOUSE_RIGHT, TINE_MOUSE_BACK, TINE_MOUSE_FORWARD,
    TINE_WHEEL_UP, TINE_WHEEL_DOWN, TINE_WHEEL_LEFT, TINE_WHEEL_RIGHT,

    TINE_PAD_SOUTH, TINE_PAD_EAST, TINE_PAD_WEST, TINE_PAD_NORTH, TINE_PAD_BACK, TINE_PAD_GUIDE, TINE_PAD_START,
    TINE_PAD_LEFT_STICK, TINE_PAD_RIGHT_STICK, TINE_PAD_LEFT_SHOULDER, TINE_PAD_RIGHT_SHOULDER,
    TINE_PAD_UP, TINE_PAD_DOWN, TINE_PAD_LEFT, TINE_PAD_RIGHT, TINE_PAD_LEFT_TRIGGER, TINE_PAD_RIGHT_TRIGGER,
    TINE_LEFT_STICK_LEFT, TINE_LEFT_STICK_RIGHT, TINE_LEFT_STICK_UP, TINE_LEFT_STICK_DOWN,
    TINE_RIGHT_STICK_LEFT, TINE_RIGHT_STICK_RIGHT, TINE_RIGHT_STICK_UP, TINE_RIGHT_STICK_DOWN,

    TINE_VR_LEFT_TRIGGER, TINE_VR_LEFT_GRIP, TINE_VR_LEFT_PRIMARY, TINE_VR_LEFT_SECONDARY, TINE_VR_LEFT_STICK,
    TINE_VR_LEFT_STICK_LEFT, TINE_VR_LEFT_STICK_RIGHT, TINE_VR_LEFT_STICK_UP, TINE_VR_LEFT_STICK_DOWN,
    TINE_VR_RIGHT_TRIGGER, TINE_VR_RIGHT_GRIP, TINE_VR_RIGHT_PRIMARY, TINE_VR_RIGHT_SECONDARY, TINE_VR_RIGHT_STICK,
    TINE_VR_RIGHT_STICK_LEFT, TINE_VR_RIGHT_STICK_RIGHT, TINE_VR_RIGHT_STICK_UP, TINE_VR_RIGHT_STICK_DOWN,
    TINE_VR_MENU,
    TINE_CONTROL_COUNT
} tine_control;
// clang-format on

// The names that data files and settings use, by control, then NULL.
extern const char *const tine_control_names[];

// The mouse counts as keyboard, and a headset's two controllers are one device.
typedef enum tine_device { TINE_DEVICE_KEYBOARD, TINE_DEVICE_PAD, TINE_DEVICE_VR } tine_device;

static inline tine_device tine_control_device(tine_control control) {
    if (control >= TINE_VR_LEFT_TRIGGER)
        return TINE_DEVICE_VR;
    return control >= TINE_PAD_SOUTH ? TINE_DEVICE_PAD : TINE_DEVICE_KEYBOARD;
}

// Whether the key's label depends on the keyboard layout.
static inline bool tine_key_is_character(tine_control key) {
    return (key >= TINE_KEY_A && key <= TINE_KEY_0) || (key >= TINE_KEY_MINUS && key <= TINE_KEY_SLASH) ||
           key == TINE_KEY_ISO_BACKSLASH;
}

typedef enum tine_pad_style { TINE_PAD_XBOX, TINE_PAD_PLAYSTATION, TINE_PAD_NINTENDO } tine_pad_style;

typedef enum tine_vr_style { TINE_VR_TOUCH, TINE_VR_INDEX, TINE_VR_VIVE, TINE_VR_SIMPLE } tine_vr_style;

typedef enum tine_device_event_kind {
    TINE_CONTROL_MOVED, // control, value; and pad, for a control of one
    TINE_POINTER_MOVED, // position, motion
    TINE_WHEEL_TURNED,  // motion, in notches right and up
    TINE_TEXT_TYPED,    // character; "\b" for Backspace
    TINE_KEY_LABELLED,  // control, character: what the layout prints on that key
    TINE_FOCUS_LOST,    // no releases follow for the keys and pads that are held
    TINE_PAD_PLUGGED,   // pad, identity, style
    TINE_PAD_UNPLUGGED, // pad
    TINE_FINGER_MOVED,  // finger, position, density; value is 1 while it touches the screen, and 0 as it lifts
} tine_device_event_kind;

typedef struct tine_device_event {
    tine_device_event_kind kind;
    tine_control control;
    float value;       // 0 at rest, 1 fully pressed
    uint32_t pad;      // names a pad for as long as it stays plugged in
    uint64_t identity; // the same when that pad comes back; pads of one model may share it
    tine_pad_style style;
    tine_vec2 position, motion;
    char character[8]; // UTF-8
    uint32_t finger;   // names it until it lifts
    float density;     // pixels to a 96th of an inch at arm's length
} tine_device_event;

typedef struct tine_device_events {
    const tine_device_event *items; // oldest first
    int32_t count;
} tine_device_events;

#endif
