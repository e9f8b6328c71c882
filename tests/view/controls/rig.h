// A small game's actions, and shorthands for feeding it events.
#ifndef TESTS_VIEW_CONTROLS_RIG_H
#define TESTS_VIEW_CONTROLS_RIG_H

#include "support/test.h"

#include "tine/controls.h"

enum { JUMP, FIRE, FORWARD };

#define FRAME_SECONDS (1.0f / 60)
#define EVENTS(...)                                                                                                    \
    (tine_device_events) {                                                                                             \
        (tine_device_event[]){__VA_ARGS__}, TINE_LENGTH(((tine_device_event[]){__VA_ARGS__}))                          \
    }
#define FEED(controls, ...) tine_controls_update(controls, EVENTS(__VA_ARGS__), FRAME_SECONDS)

static inline tine_data *rig_data(void) {
    static const tine_action actions[] = {
        {"jump", "game", {TINE_KEY_SPACE, TINE_PAD_SOUTH}, 2},
        {"fire", "game", {TINE_MOUSE_LEFT, TINE_KEY_F, TINE_WHEEL_UP, TINE_PAD_RIGHT_TRIGGER}, 4},
        {"left", "game", {TINE_KEY_A, TINE_LEFT_STICK_LEFT}, 2},
        {"right", "game", {TINE_KEY_D, TINE_LEFT_STICK_RIGHT}, 2},
        {"back", "game", {TINE_KEY_S, TINE_LEFT_STICK_DOWN}, 2},
        {"forward", "game", {TINE_KEY_W, TINE_LEFT_STICK_UP}, 2},
        {"look_right", "game", {TINE_RIGHT_STICK_RIGHT}, 1},
        {"look_up", "game", {TINE_RIGHT_STICK_UP}, 1},
        {"pause", "game", {TINE_KEY_ESCAPE, TINE_PAD_START}, 2},
        {"crouch", "foot", {TINE_KEY_C}, 1},
        {"boost", "flight", {TINE_KEY_B}, 1},
        {"menu_accept", "menu", {TINE_KEY_ENTER, TINE_KEY_SPACE, TINE_PAD_SOUTH}, 3},
    };
    tine_data *data = tine_data_create(NULL);
    for (int32_t i = 0; i < TINE_LENGTH(actions); i++)
        tine_data_add(data, &tine_action_type, actions[i].label, &actions[i]);
    return data;
}

static inline tine_controls *rig_controls(int32_t players) {
    tine_data *data = rig_data();
    tine_controls_options options = {.actions = TINE_CHOICES("jump", "fire", "forward"),
                                     .move = {"left", "right", "back", "forward"},
                                     .look = {.right = "look_right", .up = "look_up"},
                                     .players = players};
    tine_controls *controls = tine_controls_create(data, &options, NULL);
    require(controls);
    tine_data_destroy(data);
    return controls;
}

static inline tine_device_event down(tine_control key) {
    return (tine_device_event){.kind = TINE_CONTROL_MOVED, .control = key, .value = 1};
}

static inline tine_device_event up(tine_control key) {
    return (tine_device_event){.kind = TINE_CONTROL_MOVED, .control = key};
}

static inline tine_device_event tilt(uint32_t pad, tine_control control, float value) {
    return (tine_device_event){.kind = TINE_CONTROL_MOVED, .pad = pad, .control = control, .value = value};
}

static inline tine_device_event plug(uint32_t pad, uint64_t identity) {
    return (tine_device_event){.kind = TINE_PAD_PLUGGED, .pad = pad, .identity = identity};
}

static inline tine_device_event unplug(uint32_t pad) {
    return (tine_device_event){.kind = TINE_PAD_UNPLUGGED, .pad = pad};
}

static inline void idle(tine_controls *controls) {
    tine_controls_update(controls, (tine_device_events){0}, FRAME_SECONDS);
}

typedef struct tally {
    int32_t presses, releases;
    tine_input last;
} tally;

// Runs one tick for player 0, and counts what it says of one action.
static inline void count_tick(tine_controls *controls, int32_t action, tally *sum) {
    sum->last = tine_controls_latch(controls, 0);
    sum->presses += tine_pressed(&sum->last, action);
    sum->releases += tine_released(&sum->last, action);
}

#endif
