// What controls are called, in data files and on the screen.
#include "view/controls/state.h"

// clang-format off
const char *const tine_control_names[] = {
    "none", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u",
    "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "enter", "escape", "backspace", "tab",
    "space", "minus", "equals", "left_bracket", "right_bracket", "backslash", "hash", "semicolon", "apostrophe",
    "grave", "comma", "period", "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10",
    "f11", "f12", "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end", "page_down",
    "right", "left", "down", "up", "num_lock", "keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus",
    "keypad_enter", "keypad_1", "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8",
    "keypad_9", "keypad_0", "keypad_period", "iso_backslash", "menu", "left_ctrl", "left_shift", "left_alt",
    "left_super", "right_ctrl", "right_shift", "right_alt", "right_super",
    "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward", "wheel_up", "wheel_down", "wheel_left",
    "wheel_right",
    "pad_south", "pad_east", "pad_west", "pad_north", "pad_back", "pad_guide", "pad_start", "pad_left_stick",
    "pad_right_stick", "pad_left_shoulder", "pad_right_shoulder", "pad_up", "pad_down", "pad_left", "pad_right",
    "pad_left_trigger", "pad_right_trigger", "left_stick_left", "left_stick_right", "left_stick_up", "left_stick_down",
    "right_stick_left", "right_stick_right", "right_stick_up", "right_stick_down",
    "vr_left_trigger", "vr_left_grip", "vr_left_primary", "vr_left_secondary", "vr_left_stick",
    "vr_left_stick_left", "vr_left_stick_right", "vr_left_stick_up", "vr_left_stick_down",
    "vr_right_trigger", "vr_right_grip", "vr_right_primary", "vr_right_secondary", "vr_right_stick",
    "vr_right_stick_left", "vr_right_stick_right", "vr_right_stick_up", "vr_right_stick_down", "vr_menu",
    NULL,
};

static const char *const keyboard_labels[] = {
    "", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V",
    "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Enter", "Esc", "Backspace", "Tab", "Space",
    "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/", "Caps Lock", "F1", "F2", "F3", "F4", "F5", "F6", "F7",
    "F8", "F9", "F10", "F11", "F12", "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete",
    "End", "Page Down", "Right", "Left", "Down", "Up", "Num Lock", "Num /", "Num *", "Num -", "Num +", "Num Enter",
    "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9", "Num 0", "Num .", "<", "Menu",
    "Left Ctrl", "Left Shift", "Left Alt", "Left Super", "Right Ctrl", "Right Shift", "Right Alt", "Right Super",
    "Left Click", "Middle Click", "Right Click", "Mouse Back", "Mouse Forward", "Wheel Up", "Wheel Down", "Wheel Left",
    "Wheel Right",
};

#define PAD_DIRECTIONS "D-pad Up", "D-pad Down", "D-pad Left", "D-pad Right"
static const char *const button_labels[][TINE_LEFT_STICK_LEFT - TINE_PAD_SOUTH] = {
    [TINE_PAD_XBOX] = {"A", "B", "X", "Y", "View", "Guide", "Start", "LS", "RS", "LB", "RB",
                       PAD_DIRECTIONS, "LT", "RT"},
    [TINE_PAD_PLAYSTATION] = {"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1",
                              PAD_DIRECTIONS, "L2", "R2"},
    [TINE_PAD_NINTENDO] = {"B", "A", "Y", "X", "-", "Home", "+", "LS", "RS", "L", "R", PAD_DIRECTIONS, "ZL", "ZR"},
};

static const char *const stick_labels[] = {
    "L-stick Left", "L-stick Right", "L-stick Up", "L-stick Down",
    "R-stick Left", "R-stick Right", "R-stick Up", "R-stick Down",
};

#define VR_STICK(name) name, name " Left", name " Right", name " Up", name " Down"
static const char *const vr_labels[][TINE_CONTROL_COUNT - TINE_VR_LEFT_TRIGGER] = {
    [TINE_VR_TOUCH] = {"L Trigger", "L Grip", "X", "Y", VR_STICK("L-stick"),
                       "R Trigger", "R Grip", "A", "B", VR_STICK("R-stick"), "Menu"},
    [TINE_VR_INDEX] = {"L Trigger", "L Grip", "Left A", "Left B", VR_STICK("L-stick"),
                       "R Trigger", "R Grip", "Right A", "Right B", VR_STICK("R-stick"), "Menu"},
    [TINE_VR_VIVE] = {"L Trigger", "L Grip", "L-pad Centre", "L Menu", VR_STICK("L-pad"),
                      "R Trigger", "R Grip", "R-pad Centre", "R Menu", VR_STICK("R-pad"), "Menu"},
    [TINE_VR_SIMPLE] = {"L Select", "L Select", "", "", "", "", "", "R Menu", "",
                        "R Select", "R Select", "", "", "", "", "", "R Menu", "", "L Menu"},
};
// clang-format on

_Static_assert(TINE_LENGTH(tine_control_names) == TINE_CONTROL_COUNT + 1, "each control has a name");
_Static_assert(TINE_LENGTH(keyboard_labels) == TINE_PAD_SOUTH, "each key has a label");
_Static_assert(TINE_LENGTH(stick_labels) == TINE_VR_LEFT_TRIGGER - TINE_LEFT_STICK_LEFT, "each direction has a label");

const char *tine_control_label(const tine_controls *controls, int32_t player, tine_control control) {
    TINE_ASSERT(control < TINE_CONTROL_COUNT, "there is no control %u", control);
    if (control >= TINE_VR_LEFT_TRIGGER)
        return vr_labels[controls->vr_style][vr_mirrored(controls, control) - TINE_VR_LEFT_TRIGGER];
    if (control >= TINE_LEFT_STICK_LEFT)
        return stick_labels[control - TINE_LEFT_STICK_LEFT];
    if (control >= TINE_PAD_SOUTH)
        return button_labels[controls->players[tine_controls_player(controls, player)].style][control - TINE_PAD_SOUTH];
    if (tine_key_is_character(control) && controls->key_labels[control][0])
        return controls->key_labels[control];
    return keyboard_labels[control];
}

const char *tine_action_prompt(const tine_controls *controls, int32_t player, const char *action) {
    tine_device device = tine_controls_last_device(controls, player);
    tine_control control = tine_action_binding(controls, action, device, 0);
    if (control == TINE_NO_CONTROL)
        control = controls->actions[tine_controls_index(controls, action)].bindings.items[0];
    return tine_control_label(controls, player, control);
}
