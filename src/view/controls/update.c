// The start of a frame: last frame's edges go, its events are applied or relayed, and repeats and looking move on.
#include "view/controls/state.h"

#include "view/controls/relay.h"

static const float first_repeat_seconds = 0.4f, repeat_seconds = 0.09f;
static const float mouse_radians_per_count = 0.0025f, stick_radians_per_second = 3;

static void forget_last_frame(tine_controls *controls) {
    for (tine_control key = TINE_KEY_A; key < TINE_PAD_SOUTH; key++)
        controls->keyboard[key].pressed = controls->keyboard[key].released = false;
    for (int32_t i = 0; i < TINE_LENGTH(controls->vr); i++)
        controls->vr[i].pressed = controls->vr[i].released = false;
    for (int32_t player = 0; player < controls->player_count; player++) {
        for (int32_t i = 0; i < controls->action_count; i++) {
            action_state *action = &controls->players[player].actions[i];
            action->pressed = action->released = false;
        }
    }
    controls->pointer =
        (tine_pointer){.position = controls->pointer.position, .by_finger = controls->pointer.by_finger};
    controls->text[0] = '\0';
    if (controls->rebind.status != TINE_REBIND_LISTENING)
        controls->rebind = (tine_rebind){0};
}

static void advance_repeat(action_state *action, float seconds) {
    action->until_repeat = action->pressed || !action->held ? first_repeat_seconds : action->until_repeat - seconds;
    action->repeated = action->pressed || action->until_repeat <= 0;
    if (action->until_repeat <= 0)
        action->until_repeat = tine_max(action->until_repeat + repeat_seconds, 0);
}

static void advance_look(tine_controls *controls, int32_t index, float seconds) {
    tine_vec2 stick = tine_controls_stick(controls, index, controls->look);
    tine_vec2 mouse = index == 0 && controls->mode.captured ? controls->pointer.motion : (tine_vec2){0};
    float right = stick.x * stick_radians_per_second * seconds + mouse.x * mouse_radians_per_count;
    float up = stick.y * stick_radians_per_second * seconds - mouse.y * mouse_radians_per_count;
    player_state *player = &controls->players[index];
    player->frame_look =
        (tine_vec2){right * controls->look_speed, (controls->look_inverted ? -up : up) * controls->look_speed};
    player->owed_look = sum(player->owed_look, player->frame_look);
}

void tine_controls_relay(tine_controls *controls, tine_controls *to, bool with_keys) {
    controls->relay = to;
    controls->relays_keys = with_keys;
}

static bool is_relayed(const tine_controls *by, const tine_device_event *event) {
    switch (event->kind) {
    case TINE_CONTROL_MOVED:
        return event->value == 0 || tine_control_device(event->control) != TINE_DEVICE_KEYBOARD ||
               (by->relays_keys && event->control < TINE_MOUSE_LEFT);
    case TINE_TEXT_TYPED: return by->relays_keys;
    case TINE_POINTER_MOVED:
    case TINE_FINGER_MOVED:
    case TINE_WHEEL_TURNED: return false;
    default: return true;
    }
}

static void update(tine_controls *controls, const tine_controls *relayed_by, tine_device_events events, float seconds) {
    controls->updated = true;
    forget_last_frame(controls);
    for (int32_t i = 0; i < events.count; i++)
        if (!relayed_by || is_relayed(relayed_by, &events.items[i]))
            tine_controls_apply(controls, &events.items[i]);
    for (int32_t player = 0; player < controls->player_count; player++) {
        for (int32_t i = 0; i < controls->action_count; i++)
            advance_repeat(&controls->players[player].actions[i], seconds);
        advance_look(controls, player, seconds);
    }
}

void tine_controls_update(tine_controls *controls, tine_device_events events, float seconds) {
    update(controls, NULL, events, seconds);
    if (controls->relay)
        update(controls->relay, controls, events, seconds);
}

void tine_controls_add(tine_controls *controls, tine_device_events events) {
    for (int32_t i = 0; i < events.count; i++)
        tine_controls_apply(controls, &events.items[i]);
    for (int32_t player = 0; player < controls->player_count; player++)
        for (int32_t i = 0; i < controls->action_count; i++)
            controls->players[player].actions[i].repeated |= controls->players[player].actions[i].pressed;
}

bool tine_controls_are_new(const tine_controls *controls) {
    return !controls->updated;
}
