// The input record: all that one player tells one tick. Devices, bots and replays all speak through it.
#ifndef TINE_INPUT_H
#define TINE_INPUT_H

#include "tine/fields.h"

enum { TINE_MAX_PLAYERS = 4, TINE_MAX_ACTIONS = 32 };

// A menu's order to the rules, such as build or equip. The game defines the kinds; 0 is none.
typedef struct tine_command {
    int32_t kind;
    int32_t x, y;
    int32_t value;
    tine_entity entity;
    tine_ref subject; // a definition of any type: check it with tine_data_is
} tine_command;

typedef struct tine_pose {
    tine_vec3 position;
    tine_quat rotation;
} tine_pose;

// Zero is "nothing touched".
typedef struct tine_input {
    uint32_t held, pressed, released; // one bit an action; `pressed` and `released` are since the last tick
    tine_vec2 move;                   // right and forward, at most 1 long
    tine_vec2 look; // the turn since the last tick, right and up; or what the view's `input` puts in its place
    tine_vec3 aim_origin, aim_direction;
    tine_pose head, left_hand, right_hand;
    tine_command command;
} tine_input;

extern const tine_type tine_input_type, tine_pose_type;

static inline bool tine_held(const tine_input *input, int32_t action) {
    return input->held >> action & 1;
}
static inline bool tine_pressed(const tine_input *input, int32_t action) {
    return input->pressed >> action & 1;
}
static inline bool tine_released(const tine_input *input, int32_t action) {
    return input->released >> action & 1;
}

#endif
