// The inside of tine_controls.
#ifndef TINE_VIEW_CONTROLS_STATE_H
#define TINE_VIEW_CONTROLS_STATE_H

#include "tine/controls.h"

enum { NO_ACTION = -1, NO_PLAYER = -2, DIRECTION_COUNT = 4 };

typedef struct binding_list {
    tine_control items[TINE_MAX_BINDINGS];
    int32_t count;
} binding_list;

typedef struct action_entry {
    tine_ref ref;
    char name[TINE_MAX_ACTION_NAME];
    char context[sizeof(((tine_action *)0)->context)];
    binding_list defaults, bindings;
} action_entry;

typedef struct control_state {
    float value;
    bool down;
    bool muted; // its press went to rebinding or to typing, so it counts as at rest until it is let go
    bool pressed, released;
} control_state;

// A place for one pad. It remembers the pad that left, which gets it back.
typedef struct pad_seat {
    bool plugged, ever_used;
    uint32_t pad;
    uint64_t identity;
    tine_pad_style style;
    control_state controls[TINE_VR_LEFT_TRIGGER - TINE_PAD_SOUTH];
} pad_seat;

typedef struct action_state {
    bool held, pressed, released, repeated;
    float until_repeat;
    bool tick_held;     // as the last tick knew it
    bool press_dropped; // so the release that follows is dropped too
    bool kept;          // the ticks hear of no release
    int32_t owed_edges; // presses and releases, in turn, that no tick has taken yet
} action_state;

typedef struct player_state {
    action_state actions[TINE_MAX_DEFINED_ACTIONS];
    tine_vec2 frame_look, owed_look;
    tine_device last_device;
    tine_pad_style style;
} player_state;

// From the first finger down to the last one up. A third finger is ignored.
typedef struct gesture {
    struct finger {
        uint32_t id;
        tine_vec2 position;
    } fingers[2];
    int32_t count;
    tine_vec2 start;
    bool roamed; // so it is no tap
} gesture;

struct tine_controls {
    action_entry actions[TINE_MAX_DEFINED_ACTIONS];
    int32_t action_count;
    int32_t bits[TINE_MAX_ACTIONS], bit_count;            // indices into `actions`
    int32_t move[DIRECTION_COUNT], look[DIRECTION_COUNT]; // the same, in the order of tine_directions

    player_state players[TINE_MAX_PLAYERS];
    int32_t player_count, last_player;

    control_state keyboard[TINE_PAD_SOUTH];
    pad_seat seats[TINE_MAX_PLAYERS];
    control_state vr[TINE_CONTROL_COUNT - TINE_VR_LEFT_TRIGGER]; // as bindings name them, so after mirroring
    tine_vr_style vr_style;
    bool left_handed;
    tine_pointer pointer;
    gesture gesture;
    tine_vec2 wheel_remainder;
    char text[256];
    char key_labels[TINE_MOUSE_LEFT][sizeof(((tine_device_event *)0)->character)];

    bool updated;
    struct tine_controls *relay; // or NULL
    bool relays_keys;
    tine_controls_mode mode;
    float look_speed;
    bool look_inverted;

    tine_rebind rebind;
    struct {
        int32_t action, slot;
        tine_device device;
    } listening;
};

// With one player, any pad that is picked up should work.
static inline int32_t seat_player(const tine_controls *controls, int32_t seat) {
    return controls->player_count == 1 ? 0 : seat < controls->player_count ? seat : NO_PLAYER;
}

// From a headset's control as it is held to the one that bindings name, and back.
static inline tine_control vr_mirrored(const tine_controls *controls, tine_control control) {
    enum { A_HAND = TINE_VR_RIGHT_TRIGGER - TINE_VR_LEFT_TRIGGER };
    if (controls->left_handed && control >= TINE_VR_LEFT_PRIMARY && control <= TINE_VR_LEFT_STICK_DOWN)
        return control + A_HAND;
    if (controls->left_handed && control >= TINE_VR_RIGHT_PRIMARY && control <= TINE_VR_RIGHT_STICK_DOWN)
        return control - A_HAND;
    return control;
}

static inline tine_vec2 sum(tine_vec2 a, tine_vec2 b) {
    return (tine_vec2){a.x + b.x, a.y + b.y};
}

int32_t tine_controls_find(const tine_controls *controls, const char *action); // or NO_ACTION
int32_t tine_controls_index(const tine_controls *controls, const char *action);
// A player's index, with TINE_ANY_PLAYER standing for the one who was active last.
int32_t tine_controls_player(const tine_controls *controls, int32_t player);

void tine_controls_apply(tine_controls *controls, const tine_device_event *event);
// Brings every action in line with the controls and bindings, noting each press and release.
void tine_controls_refresh(tine_controls *controls);
tine_vec2 tine_controls_stick(const tine_controls *controls, int32_t player, const int32_t actions[DIRECTION_COUNT]);
void tine_controls_owe_edge(action_state *action);
// Moves the pointer by a finger, and returns whether any still touches.
bool tine_controls_follow_finger(tine_controls *controls, const tine_device_event *event);
// Gives a press to the rebinding that is listening.
void tine_controls_hear(tine_controls *controls, tine_control control);

#endif
