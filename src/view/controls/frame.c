// The state of actions and devices in this frame.
#include "view/controls/state.h"

static const float dead_zone = 0.2f;

typedef struct reading {
    bool down;
    float value;
} reading;

static void take_stronger(reading *strongest, const control_state *state) {
    if (state->muted)
        return;
    strongest->down |= state->down;
    strongest->value = tine_max(strongest->value, state->value);
}

static const control_state *key_state(const tine_controls *controls, tine_control control) {
    tine_device device = tine_control_device(control);
    TINE_ASSERT(device != TINE_DEVICE_PAD, "a pad is read through actions, which know its player");
    return device == TINE_DEVICE_VR ? &controls->vr[control - TINE_VR_LEFT_TRIGGER] : &controls->keyboard[control];
}

static reading read_action(const tine_controls *controls, int32_t player, int32_t action) {
    reading strongest = {0};
    if (action == NO_ACTION)
        return strongest;
    const binding_list *bindings = &controls->actions[action].bindings;
    for (int32_t i = 0; i < bindings->count; i++) {
        tine_control control = bindings->items[i];
        if (tine_control_device(control) == TINE_DEVICE_PAD) {
            for (int32_t seat = 0; seat < TINE_MAX_PLAYERS; seat++)
                if (player == TINE_ANY_PLAYER || seat_player(controls, seat) == player)
                    take_stronger(&strongest, &controls->seats[seat].controls[control - TINE_PAD_SOUTH]);
        } else if (player == 0 || player == TINE_ANY_PLAYER) {
            take_stronger(&strongest, key_state(controls, control));
        }
    }
    return strongest;
}

void tine_controls_refresh(tine_controls *controls) {
    for (int32_t player = 0; player < controls->player_count; player++) {
        for (int32_t i = 0; i < controls->action_count; i++) {
            action_state *action = &controls->players[player].actions[i];
            if (read_action(controls, player, i).down == action->held)
                continue;
            action->held = !action->held;
            action->pressed |= action->held;
            action->released |= !action->held;
            tine_controls_owe_edge(action);
        }
    }
}

static action_state state_of(const tine_controls *controls, int32_t player, const char *action) {
    int32_t index = tine_controls_index(controls, action);
    if (player != TINE_ANY_PLAYER)
        return controls->players[tine_controls_player(controls, player)].actions[index];
    action_state any = {0};
    for (int32_t i = 0; i < controls->player_count; i++) {
        const action_state *one = &controls->players[i].actions[index];
        any.held |= one->held;
        any.pressed |= one->pressed;
        any.released |= one->released;
        any.repeated |= one->repeated;
    }
    return any;
}

bool tine_action_held(const tine_controls *controls, int32_t player, const char *action) {
    return state_of(controls, player, action).held;
}

bool tine_action_pressed(const tine_controls *controls, int32_t player, const char *action) {
    return state_of(controls, player, action).pressed;
}

bool tine_action_released(const tine_controls *controls, int32_t player, const char *action) {
    return state_of(controls, player, action).released;
}

bool tine_action_repeated(const tine_controls *controls, int32_t player, const char *action) {
    return state_of(controls, player, action).repeated;
}

// Rises from 0 at the edge of the dead zone, so that slow movement stays possible.
static float past_dead_zone(float tilt) {
    return tine_clamp((tilt - dead_zone) / (1 - dead_zone), 0, 1);
}

static int32_t checked(const tine_controls *controls, int32_t player) {
    return player == TINE_ANY_PLAYER ? player : tine_controls_player(controls, player);
}

float tine_action_value(const tine_controls *controls, int32_t player, const char *action) {
    return past_dead_zone(
        read_action(controls, checked(controls, player), tine_controls_index(controls, action)).value);
}

tine_vec2 tine_controls_stick(const tine_controls *controls, int32_t player, const int32_t actions[DIRECTION_COUNT]) {
    float x = read_action(controls, player, actions[1]).value - read_action(controls, player, actions[0]).value;
    float y = read_action(controls, player, actions[3]).value - read_action(controls, player, actions[2]).value;
    float tilt = sqrtf(x * x + y * y);
    if (tilt <= dead_zone)
        return (tine_vec2){0};
    float scale = past_dead_zone(tilt) / tilt;
    return (tine_vec2){x * scale, y * scale};
}

tine_vec2 tine_controls_direction(const tine_controls *controls, int32_t player, tine_directions directions) {
    const char *names[DIRECTION_COUNT] = {directions.left, directions.right, directions.down, directions.up};
    int32_t actions[DIRECTION_COUNT];
    for (int32_t i = 0; i < DIRECTION_COUNT; i++)
        actions[i] = names[i] ? tine_controls_index(controls, names[i]) : NO_ACTION;
    return tine_controls_stick(controls, checked(controls, player), actions);
}

tine_vec2 tine_controls_look(const tine_controls *controls, int32_t player) {
    return controls->players[tine_controls_player(controls, player)].frame_look;
}

bool tine_control_held(const tine_controls *controls, tine_control control) {
    const control_state *state = key_state(controls, control);
    return state->down && !state->muted;
}

bool tine_control_pressed(const tine_controls *controls, tine_control control) {
    return key_state(controls, control)->pressed;
}

bool tine_control_released(const tine_controls *controls, tine_control control) {
    return key_state(controls, control)->released;
}

tine_pointer tine_controls_pointer(const tine_controls *controls) {
    return controls->pointer;
}

const char *tine_controls_text(const tine_controls *controls) {
    return controls->text;
}

tine_device tine_controls_last_device(const tine_controls *controls, int32_t player) {
    return controls->players[tine_controls_player(controls, player)].last_device;
}

bool tine_controls_has_pad(const tine_controls *controls, int32_t player) {
    player = checked(controls, player);
    for (int32_t seat = 0; seat < TINE_MAX_PLAYERS; seat++)
        if (controls->seats[seat].plugged && (player == TINE_ANY_PLAYER || seat_player(controls, seat) == player))
            return true;
    return false;
}
