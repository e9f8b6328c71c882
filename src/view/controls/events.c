// Applies device events to the state of each control, one at a time, so that no short tap is missed.
#include "view/controls/state.h"

#include <string.h>

// The gap keeps a trembling trigger from firing twice.
static const float press_level = 0.5f, release_level = 0.4f;
static const float nudge_pixels = 3; // less is a bump of the desk, which should not change the prompts
static const float most_notches_per_event = 16;

static void note_use(tine_controls *controls, int32_t player, tine_device device) {
    controls->players[player].last_device = device;
    controls->last_player = player;
    controls->pointer.by_finger = false;
}

static bool types_text(tine_control key) {
    return tine_key_is_character(key) || key == TINE_KEY_SPACE || key == TINE_KEY_BACKSPACE ||
           (key >= TINE_KEYPAD_DIVIDE && key <= TINE_KEYPAD_PERIOD && key != TINE_KEYPAD_ENTER);
}

// Returns whether this pressed it.
static bool move_control(tine_controls *controls, control_state *state, tine_control control, float value) {
    bool was_down = state->down;
    state->value = tine_clamp(value, 0, 1);
    state->down = was_down ? state->value > release_level : state->value >= press_level;
    if (state->down == was_down)
        return false;
    if (state->down) {
        bool listening = controls->rebind.status == TINE_REBIND_LISTENING;
        state->muted = listening || (controls->mode.typing && types_text(control));
        state->pressed |= !state->muted;
        if (listening)
            tine_controls_hear(controls, control);
    } else {
        state->released |= !state->muted;
        state->muted = false;
    }
    tine_controls_refresh(controls);
    return state->down;
}

static void move_key(tine_controls *controls, tine_control key, float value) {
    if (move_control(controls, &controls->keyboard[key], key, value))
        note_use(controls, 0, TINE_DEVICE_KEYBOARD);
}

static void move_vr_control(tine_controls *controls, tine_control control, float value) {
    if (move_control(controls, &controls->vr[control - TINE_VR_LEFT_TRIGGER], control, value))
        note_use(controls, 0, TINE_DEVICE_VR);
}

void tine_controls_set_vr(tine_controls *controls, tine_vr_style style, bool left_handed) {
    controls->vr_style = style;
    controls->left_handed = left_handed;
}

static int32_t seat_of(const tine_controls *controls, uint32_t pad) {
    for (int32_t seat = 0; seat < TINE_MAX_PLAYERS; seat++)
        if (controls->seats[seat].plugged && controls->seats[seat].pad == pad)
            return seat;
    return -1;
}

static void move_pad_control(tine_controls *controls, int32_t seat, tine_control control, float value) {
    int32_t player = seat < 0 ? NO_PLAYER : seat_player(controls, seat);
    if (player == NO_PLAYER)
        return;
    if (move_control(controls, &controls->seats[seat].controls[control - TINE_PAD_SOUTH], control, value)) {
        note_use(controls, player, TINE_DEVICE_PAD);
        controls->players[player].style = controls->seats[seat].style;
    }
}

static void release_pad(tine_controls *controls, int32_t seat) {
    for (tine_control control = TINE_PAD_SOUTH; control < TINE_VR_LEFT_TRIGGER; control++)
        move_pad_control(controls, seat, control, 0);
}

static void release_everything(tine_controls *controls) {
    controls->gesture = (gesture){0};
    for (tine_control key = TINE_KEY_A; key < TINE_PAD_SOUTH; key++)
        move_key(controls, key, 0);
    for (int32_t seat = 0; seat < TINE_MAX_PLAYERS; seat++)
        release_pad(controls, seat);
}

// A pad goes back to its player; else to a player who never had one; else to one whose pad is away; else it is spare.
static int32_t seat_appeal(const tine_controls *controls, int32_t index, uint64_t identity) {
    const pad_seat *seat = &controls->seats[index];
    if (seat->plugged)
        return 0;
    if (index >= controls->player_count)
        return 1;
    return !seat->ever_used ? 3 : seat->identity == identity ? 4 : 2;
}

static void plug_pad(tine_controls *controls, const tine_device_event *event) {
    int32_t best = 0;
    for (int32_t seat = 1; seat < TINE_MAX_PLAYERS; seat++)
        if (seat_appeal(controls, seat, event->identity) > seat_appeal(controls, best, event->identity))
            best = seat;
    if (controls->seats[best].plugged || seat_of(controls, event->pad) >= 0)
        return;
    controls->seats[best] = (pad_seat){
        .plugged = true, .ever_used = true, .pad = event->pad, .identity = event->identity, .style = event->style};
    if (best < controls->player_count)
        controls->players[best].style = event->style;
}

static void unplug_pad(tine_controls *controls, uint32_t pad) {
    int32_t seat = seat_of(controls, pad);
    if (seat < 0)
        return;
    release_pad(controls, seat);
    controls->seats[seat].plugged = false;
    if (!tine_controls_has_pad(controls, 0))
        controls->players[0].last_device = TINE_DEVICE_KEYBOARD;
}

// A touchpad sends parts of notches, and each whole one is a tap.
static void turn_wheel(tine_controls *controls, float *remainder, float notches, tine_control back, tine_control on) {
    float total = *remainder + tine_clamp(notches, -most_notches_per_event, most_notches_per_event);
    int32_t whole = (int32_t)fabsf(total);
    *remainder = fmodf(total, 1);
    for (int32_t i = 0; i < whole; i++) {
        move_key(controls, total > 0 ? on : back, 1);
        move_key(controls, total > 0 ? on : back, 0);
    }
}

static void apply_wheel(tine_controls *controls, tine_vec2 notches) {
    if (controls->rebind.status != TINE_REBIND_LISTENING)
        controls->pointer.wheel = sum(controls->pointer.wheel, notches);
    turn_wheel(controls, &controls->wheel_remainder.x, notches.x, TINE_WHEEL_LEFT, TINE_WHEEL_RIGHT);
    turn_wheel(controls, &controls->wheel_remainder.y, notches.y, TINE_WHEEL_DOWN, TINE_WHEEL_UP);
}

static void move_pointer(tine_controls *controls, const tine_device_event *event) {
    controls->pointer.position = event->position;
    controls->pointer.motion = sum(controls->pointer.motion, event->motion);
    if (fabsf(controls->pointer.motion.x) + fabsf(controls->pointer.motion.y) >= nudge_pixels)
        note_use(controls, 0, TINE_DEVICE_KEYBOARD);
}

static void move_finger(tine_controls *controls, const tine_device_event *event) {
    move_key(controls, TINE_MOUSE_LEFT, tine_controls_follow_finger(controls, event));
    controls->pointer.by_finger = true;
}

// A key that was down before typing began, as for walking, goes on repeating until another is pressed.
static bool only_repeats(const tine_controls *controls) {
    bool held_over = false;
    for (tine_control key = 0; key < TINE_PAD_SOUTH; key++) {
        if (controls->keyboard[key].muted)
            return false;
        held_over |= controls->keyboard[key].down && types_text(key);
    }
    return held_over;
}

static void add_text(tine_controls *controls, const tine_device_event *event) {
    size_t used = strlen(controls->text), length = strnlen(event->character, sizeof event->character);
    if (used + length >= sizeof controls->text || only_repeats(controls))
        return;
    memcpy(controls->text + used, event->character, length);
    controls->text[used + length] = '\0';
}

void tine_controls_apply(tine_controls *controls, const tine_device_event *event) {
    TINE_ASSERT(event->control < TINE_CONTROL_COUNT, "there is no control %u", event->control);
    switch (event->kind) {
    case TINE_CONTROL_MOVED:
        if (tine_control_device(event->control) == TINE_DEVICE_PAD)
            move_pad_control(controls, seat_of(controls, event->pad), event->control, event->value);
        else if (tine_control_device(event->control) == TINE_DEVICE_VR)
            move_vr_control(controls, vr_mirrored(controls, event->control), event->value);
        else if (event->control != TINE_NO_CONTROL)
            move_key(controls, event->control, event->value);
        break;
    case TINE_POINTER_MOVED: move_pointer(controls, event); break;
    case TINE_FINGER_MOVED: move_finger(controls, event); break;
    case TINE_WHEEL_TURNED: apply_wheel(controls, event->motion); break;
    case TINE_TEXT_TYPED: add_text(controls, event); break;
    case TINE_KEY_LABELLED:
        if (tine_key_is_character(event->control))
            memcpy(controls->key_labels[event->control], event->character, sizeof event->character - 1);
        break;
    case TINE_FOCUS_LOST: release_everything(controls); break;
    case TINE_PAD_PLUGGED: plug_pad(controls, event); break;
    case TINE_PAD_UNPLUGGED: unplug_pad(controls, event->pad); break;
    }
}
