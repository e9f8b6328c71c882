#include "platform/sdl/events.h"

#include <string.h>

#include "platform/device_events.h"

_Static_assert(SDL_SCANCODE_APPLICATION - SDL_SCANCODE_A == TINE_KEY_MENU - TINE_KEY_A, "keys are in USB order");
_Static_assert(SDL_SCANCODE_RGUI - SDL_SCANCODE_LCTRL == TINE_KEY_RIGHT_SUPER - TINE_KEY_LEFT_CTRL, "so are modifiers");
_Static_assert(SDL_BUTTON_X2 - SDL_BUTTON_LEFT == TINE_MOUSE_FORWARD - TINE_MOUSE_LEFT, "buttons are in SDL's order");
_Static_assert(SDL_GAMEPAD_BUTTON_DPAD_RIGHT == TINE_PAD_RIGHT - TINE_PAD_SOUTH, "so are those of pads");

static tine_control key_at(SDL_Scancode code) {
    if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_APPLICATION)
        return TINE_KEY_A + (code - SDL_SCANCODE_A);
    if (code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI)
        return TINE_KEY_LEFT_CTRL + (code - SDL_SCANCODE_LCTRL);
    return TINE_NO_CONTROL;
}

static void add_key_labels(tine_buffer *events) {
    for (SDL_Scancode code = SDL_SCANCODE_A; code <= SDL_SCANCODE_APPLICATION; code++) {
        if (!tine_key_is_character(key_at(code)))
            continue;
        // As in key events, so that the French number row reads 1, 2, 3 and a Cyrillic keyboard by its Latin letters.
        const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(code, SDL_KMOD_NONE, true));
        tine_device_event event = {.kind = TINE_KEY_LABELLED, .control = key_at(code)};
        if (SDL_utf8strlen(name) == 1)
            SDL_strlcpy(event.character, name, sizeof event.character);
        add_event(events, event);
    }
}

static void add_text(tine_buffer *events, const char *text) {
    for (Uint32 codepoint = SDL_StepUTF8(&text, NULL); codepoint; codepoint = SDL_StepUTF8(&text, NULL)) {
        tine_device_event event = {.kind = TINE_TEXT_TYPED};
        SDL_UCS4ToUTF8(codepoint, event.character);
        add_event(events, event);
    }
}

static void add_key(SDL_Window *window, const SDL_KeyboardEvent *key, tine_buffer *events) {
    if (!key->repeat)
        add_control(events, 0, key_at(key->scancode), key->down);
    if (key->down && key->key == SDLK_BACKSPACE && SDL_TextInputActive(window))
        add_text(events, "\b");
}

// A captured mouse reports its own counts, which the screen's density should not speed up.
static void add_pointer(SDL_Window *window, tine_vec2 place, tine_vec2 motion, tine_buffer *events) {
    float density = SDL_GetWindowPixelDensity(window);
    float motion_scale = SDL_GetWindowRelativeMouseMode(window) ? 1 : density;
    add_event(events, (tine_device_event){.kind = TINE_POINTER_MOVED,
                                          .position = {place.x * density, place.y * density},
                                          .motion = {motion.x * motion_scale, motion.y * motion_scale}});
}

static void add_click(SDL_Window *window, const SDL_MouseButtonEvent *click, tine_buffer *events) {
    add_pointer(window, (tine_vec2){click->x, click->y}, (tine_vec2){0}, events);
    if (click->button >= SDL_BUTTON_LEFT && click->button <= SDL_BUTTON_X2)
        add_control(events, 0, TINE_MOUSE_LEFT + click->button - SDL_BUTTON_LEFT, click->down);
}

static tine_pad_style style_of(SDL_Gamepad *pad) {
    switch (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_SOUTH)) {
    case SDL_GAMEPAD_BUTTON_LABEL_CROSS: return TINE_PAD_PLAYSTATION;
    case SDL_GAMEPAD_BUTTON_LABEL_B: return TINE_PAD_NINTENDO;
    default: return TINE_PAD_XBOX;
    }
}

static void add_pad(SDL_Gamepad *pad, tine_buffer *events) {
    if (!pad)
        return;
    SDL_JoystickID id = SDL_GetGamepadID(pad);
    SDL_GUID model = SDL_GetGamepadGUIDForID(id);
    const char *serial = SDL_GetGamepadSerial(pad);
    uint64_t identity = tine_hash(&model, sizeof model, serial ? tine_hash(serial, strlen(serial), 0) : 0);
    add_event(events,
              (tine_device_event){.kind = TINE_PAD_PLUGGED, .pad = id, .identity = identity, .style = style_of(pad)});
}

static void remove_pad(SDL_JoystickID id, tine_buffer *events) {
    SDL_Gamepad *pad = SDL_GetGamepadFromID(id);
    if (pad)
        SDL_CloseGamepad(pad);
    add_event(events, (tine_device_event){.kind = TINE_PAD_UNPLUGGED, .pad = id});
}

static void add_axis(const SDL_GamepadAxisEvent *axis, tine_buffer *events) {
    float tilt = tine_max((float)axis->value / SDL_JOYSTICK_AXIS_MAX, -1);
    uint32_t pad = axis->which;
    switch (axis->axis) {
    case SDL_GAMEPAD_AXIS_LEFTX: add_stick(events, pad, tilt, TINE_LEFT_STICK_LEFT, TINE_LEFT_STICK_RIGHT); break;
    case SDL_GAMEPAD_AXIS_LEFTY: add_stick(events, pad, tilt, TINE_LEFT_STICK_UP, TINE_LEFT_STICK_DOWN); break;
    case SDL_GAMEPAD_AXIS_RIGHTX: add_stick(events, pad, tilt, TINE_RIGHT_STICK_LEFT, TINE_RIGHT_STICK_RIGHT); break;
    case SDL_GAMEPAD_AXIS_RIGHTY: add_stick(events, pad, tilt, TINE_RIGHT_STICK_UP, TINE_RIGHT_STICK_DOWN); break;
    case SDL_GAMEPAD_AXIS_LEFT_TRIGGER: add_control(events, pad, TINE_PAD_LEFT_TRIGGER, tilt); break;
    case SDL_GAMEPAD_AXIS_RIGHT_TRIGGER: add_control(events, pad, TINE_PAD_RIGHT_TRIGGER, tilt); break;
    default: break;
    }
}

void tine_sdl_translate(SDL_Window *window, const SDL_Event *event, tine_buffer *events) {
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: add_key(window, &event->key, events); break;
    case SDL_EVENT_TEXT_INPUT: add_text(events, event->text.text); break;
    case SDL_EVENT_KEYMAP_CHANGED: add_key_labels(events); break;
    case SDL_EVENT_MOUSE_MOTION:
        add_pointer(window, (tine_vec2){event->motion.x, event->motion.y},
                    (tine_vec2){event->motion.xrel, event->motion.yrel}, events);
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: add_click(window, &event->button, events); break;
    case SDL_EVENT_MOUSE_WHEEL:
        add_event(events, (tine_device_event){.kind = TINE_WHEEL_TURNED, .motion = {event->wheel.x, event->wheel.y}});
        break;
    case SDL_EVENT_WINDOW_FOCUS_LOST: add_event(events, (tine_device_event){.kind = TINE_FOCUS_LOST}); break;
    case SDL_EVENT_GAMEPAD_ADDED: add_pad(SDL_OpenGamepad(event->gdevice.which), events); break;
    case SDL_EVENT_GAMEPAD_REMOVED: remove_pad(event->gdevice.which, events); break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: add_axis(&event->gaxis, events); break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        if (event->gbutton.button <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT)
            add_control(events, event->gbutton.which, TINE_PAD_SOUTH + event->gbutton.button, event->gbutton.down);
        break;
    default: break;
    }
}

void tine_sdl_describe_devices(tine_buffer *events) {
    add_key_labels(events);
    SDL_JoystickID *ids = SDL_WasInit(SDL_INIT_GAMEPAD) ? SDL_GetGamepads(NULL) : NULL;
    for (const SDL_JoystickID *id = ids; id && *id; id++)
        add_pad(SDL_GetGamepadFromID(*id), events);
    SDL_free(ids);
}
