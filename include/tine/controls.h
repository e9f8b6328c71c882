// Controls: from device events to named actions, their prompts and their rebinding.
//
// Call tine_controls_update once a frame. Menus and cameras then read the frame's state; the simulation takes one
// tine_controls_latch a tick, which neither loses nor repeats a press at any frame rate. Actions go by their names in
// the section "actions", and an unknown name asserts. Players count from 0; the keyboard and mouse are player 0's, and
// so are a headset's controllers and every pad of a game for one. Triggers and sticks press at 0.5 and release at 0.4.
#ifndef TINE_CONTROLS_H
#define TINE_CONTROLS_H

#include "tine/data.h"
#include "tine/devices.h"
#include "tine/input.h"

enum { TINE_ANY_PLAYER = -1, TINE_MAX_BINDINGS = 8, TINE_MAX_DEFINED_ACTIONS = 96, TINE_MAX_ACTION_NAME = 48 };

// The section "actions". To list them, use tine_data_at and tine_data_name.
typedef struct tine_action {
    char label[64];
    // Actions conflict only if they can be in use together: "menu" with "menu"; "game" with all but "menu"; any other
    // context, such as "flight", with itself and "game".
    char context[24];
    tine_control bindings[TINE_MAX_BINDINGS]; // the defaults
    int32_t binding_count;
} tine_action;

extern const tine_type tine_action_type;

// Four actions that make one stick. All NULL for none.
typedef struct tine_directions {
    const char *left, *right, *down, *up;
} tine_directions;

typedef struct tine_controls_options {
    const char *const *actions; // the bits of tine_input, in order, ending in NULL; may be NULL
    tine_directions move, look;
    int32_t players; // 1 if zero
} tine_controls_options;

typedef struct tine_controls tine_controls;

// Keeps nothing of `data` or `options`. Fails if the data lacks an action that the options name.
tine_controls *tine_controls_create(const tine_data *data, const tine_controls_options *options, tine_error *error);
void tine_controls_destroy(tine_controls *controls);
// Takes the actions of other controls, with their default bindings. Devices stay as they are, and keys stay down.
void tine_controls_take_actions(tine_controls *controls, const tine_controls *from);

// Starts a frame that is `seconds` after the last, with the events since then.
void tine_controls_update(tine_controls *controls, tine_device_events events, float seconds);
// More of the same frame's events, from another source.
void tine_controls_add(tine_controls *controls, tine_device_events events);
// True until the first update, which should bring the keyboard layout and the pads that are already plugged in.
bool tine_controls_are_new(const tine_controls *controls);

// This frame. A tap within it is pressed and released, and not held. `player` may be TINE_ANY_PLAYER.

bool tine_action_held(const tine_controls *controls, int32_t player, const char *action);
bool tine_action_pressed(const tine_controls *controls, int32_t player, const char *action);
bool tine_action_released(const tine_controls *controls, int32_t player, const char *action);
bool tine_action_repeated(const tine_controls *controls, int32_t player, const char *action); // pressed, then on and on
float tine_action_value(const tine_controls *controls, int32_t player, const char *action);   // 0 to 1
// Right and up, at most 1 long, with a round dead zone.
tine_vec2 tine_controls_direction(const tine_controls *controls, int32_t player, tine_directions directions);
// Radians right and up, from the mouse while it is captured and from the look actions.
tine_vec2 tine_controls_look(const tine_controls *controls, int32_t player);
bool tine_controls_has_look(const tine_controls *controls); // whether the options named look actions

// A key, a mouse button or a headset's control itself, whatever it is bound to.
bool tine_control_held(const tine_controls *controls, tine_control control);
bool tine_control_pressed(const tine_controls *controls, tine_control control);
bool tine_control_released(const tine_controls *controls, tine_control control);

typedef struct tine_pointer {
    tine_vec2 position, motion; // pixels from the top left
    tine_vec2 wheel;            // notches right and up

    // On a touch screen the pointer is at the finger, or midway between two, and holds the left button meanwhile.
    bool by_finger; // until the mouse or a key is used
    bool tapped;    // one finger has lifted where it came down
    tine_vec2 drag; // this frame's motion, once the touch is no tap
    float pinch;    // the logarithm of how many times further apart two fingers are than in the last frame
} tine_pointer;

tine_pointer tine_controls_pointer(const tine_controls *controls);
const char *tine_controls_text(const tine_controls *controls); // UTF-8, with '\b' for each Backspace
tine_device tine_controls_last_device(const tine_controls *controls, int32_t player);
bool tine_controls_has_pad(const tine_controls *controls, int32_t player);

// All are off at first, and tine_window_poll has the window follow them.
typedef struct tine_controls_mode {
    bool typing;         // text arrives, and the keys that type it fire no actions
    bool captured;       // the pointer is hidden and held in the window, and the mouse turns the view
    bool pointer_hidden; // it moves freely, and the game draws its own
} tine_controls_mode;

tine_controls_mode tine_controls_get_mode(const tine_controls *controls);
void tine_controls_set_mode(tine_controls *controls, tine_controls_mode mode);
// `speed` multiplies the usual rate of turning.
void tine_controls_set_look(tine_controls *controls, float speed, bool inverted);
// The style decides the labels. For the left-handed, the two controllers swap their sticks and face buttons.
void tine_controls_set_vr(tine_controls *controls, tine_vr_style style, bool left_handed);

// Each tick.

// Fills the action bits, `move`, and `look` with the turn since the last tick. A tap between two ticks is pressed, held
// and released at once; further taps wait for the following ticks.
tine_input tine_controls_latch(tine_controls *controls, int32_t player);
// Call on each frame in which a menu has the input. What was pressed there never reaches a tick, even if it is still
// down, and what the ticks knew as held and has been let go is released once.
void tine_controls_drop_latched(tine_controls *controls);
// Call before that while a headset's wearer is away or in a menu. Each action that is bound to a grip and that the
// ticks know as held stays so, whatever the hand does, until a tick finds it held in earnest.
void tine_controls_keep_grips(tine_controls *controls);
void tine_controls_let_go(tine_controls *controls); // ends that at once

// Prompts. The texts last until the next update.

// The label of the action's first binding on the device that the player used last, or else on another. May be empty.
const char *tine_action_prompt(const tine_controls *controls, int32_t player, const char *action);
// What is printed on it: "Z" for TINE_KEY_W on a French keyboard, "Cross" or "A" for TINE_PAD_SOUTH. Empty for none.
const char *tine_control_label(const tine_controls *controls, int32_t player, tine_control control);

// Rebinding, which all players share. A slot counts an action's bindings on one device, from 0.

tine_control tine_action_binding(const tine_controls *controls, const char *action, tine_device device, int32_t slot);

typedef enum tine_rebind_status {
    TINE_REBIND_IDLE,
    TINE_REBIND_LISTENING,
    TINE_REBIND_CANCELLED,
    TINE_REBIND_BOUND,
    TINE_REBIND_SWAPPED, // bound; `other` had the control, and now has the one that it replaced
    TINE_REBIND_TAKEN,   // bound; `other` had the control, and keeps its other bindings
    TINE_REBIND_REFUSED, // `other`, which may be the action itself, would be out of reach or has no free slot
} tine_rebind_status;

typedef struct tine_rebind {
    tine_rebind_status status;
    tine_control control;
    tine_ref other;
} tine_rebind;

// Replaces the binding in that slot, or adds one if it is empty. TINE_NO_CONTROL is not allowed: see
// tine_action_unbind.
tine_rebind tine_action_bind(tine_controls *controls, const char *action, int32_t slot, tine_control control);
// False, changing nothing, if the slot is empty or is the action's last on that device.
bool tine_action_unbind(tine_controls *controls, const char *action, tine_device device, int32_t slot);
void tine_controls_reset_bindings(tine_controls *controls);

// Binds the next control pressed on `device`. Nothing else sees that press. Another device cancels, and so do Escape
// and the pad's Start, unless they are among the action's defaults.
void tine_controls_listen(tine_controls *controls, const char *action, tine_device device, int32_t slot);
void tine_controls_cancel_listening(tine_controls *controls);
// LISTENING, then the outcome until the next update, then IDLE.
tine_rebind tine_controls_rebind(const tine_controls *controls);

// The actions whose bindings differ from their defaults, to keep with the user's settings.
typedef struct tine_user_binding {
    char action[TINE_MAX_ACTION_NAME];
    char controls[TINE_MAX_BINDINGS][24];
    int32_t control_count;
} tine_user_binding;

typedef struct tine_user_bindings {
    tine_user_binding changed[TINE_MAX_DEFINED_ACTIONS];
    int32_t changed_count;
} tine_user_bindings;

extern const tine_type tine_user_bindings_type;

void tine_controls_get_bindings(const tine_controls *controls, tine_user_bindings *out);
// Unknown actions and controls are skipped, and an action left with nothing on a device gets its defaults there.
void tine_controls_set_bindings(tine_controls *controls, const tine_user_bindings *bindings);

#endif
