// Keys by position, what the layout prints on them, and typed text.
#include <ctype.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <string.h>

#include "platform/device_events.h"
#include "platform/web/devices.h"
#include "platform/web/page.h"

// A KeyboardEvent's `code` for each key after the letters, in the order of tine_control. The key beside an ISO
// keyboard's Enter is "Backslash" too, so none is TINE_KEY_HASH.
// clang-format off
static const char *const codes[] = {
    "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9", "Digit0",
    "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash", NULL,
    "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown",
    "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp",
    "NumLock", "NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd", "NumpadEnter",
    "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9", "Numpad0",
    "NumpadDecimal", "IntlBackslash", "ContextMenu",
    "ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft", "ControlRight", "ShiftRight", "AltRight", "MetaRight"};
// clang-format on
_Static_assert(TINE_LENGTH(codes) == TINE_MOUSE_LEFT - TINE_KEY_1, "each key has its code");

static tine_control key_at(const char *code) {
    if (strncmp(code, "Key", 3) == 0 && isupper((unsigned char)code[3]) && !code[4])
        return (tine_control)(TINE_KEY_A + code[3] - 'A');
    for (int32_t i = 0; i < TINE_LENGTH(codes); i++)
        if (codes[i] && strcmp(code, codes[i]) == 0)
            return (tine_control)(TINE_KEY_1 + i);
    return TINE_NO_CONTROL;
}

// In UTF-8 the Latin letters, with all their accents, end among the characters that begin with the byte 0xC9.
static bool is_one_latin_character(const char *text) {
    unsigned char first = (unsigned char)text[0];
    return first <= 0xC9 && strlen(text) == (first < 0x80 ? 1 : 2);
}

// As on the desktop, the French number row reads 1, 2, 3 and a Cyrillic keyboard goes by its Latin letters.
static void label_key(void *context, const char *code, const char *printed) {
    tine_control key = key_at(code);
    if (!tine_key_is_character(key) || (key >= TINE_KEY_1 && key <= TINE_KEY_0) || !is_one_latin_character(printed))
        return;
    add_event(&((tine_web_devices *)context)->events,
              (tine_device_event){TINE_KEY_LABELLED, key,
                                  .character = {(char)toupper((unsigned char)printed[0]), printed[1]}});
}

static void add_character(void *context, const char *character) {
    tine_device_event event = {.kind = TINE_TEXT_TYPED};
    snprintf(event.character, sizeof event.character, "%s", character);
    add_event(&((tine_web_devices *)context)->events, event);
}

static bool is_left_to_browser(const tine_web_devices *devices, tine_control key,
                               const EmscriptenKeyboardEvent *event) {
    if (key == TINE_NO_CONTROL || key == TINE_KEY_F5 || key == TINE_KEY_F11 || key == TINE_KEY_F12)
        return true;
    if (devices->mode.typing) // the text comes from the browser's own field
        return key != TINE_KEY_TAB && !(key >= TINE_KEY_HOME && key <= TINE_KEY_UP);
    return !devices->mode.captured && (event->ctrlKey || event->metaKey || event->altKey);
}

static bool on_key(int type, const EmscriptenKeyboardEvent *event, void *context) {
    tine_web_devices *devices = context;
    tine_control key = key_at(event->code);
    // Only some browsers tell the layout. In the others each key tells of itself.
    if (!event->shiftKey && !event->ctrlKey && !event->altKey)
        label_key(devices, event->code, event->key);
    if (!event->repeat)
        add_control(&devices->events, 0, key, type == EMSCRIPTEN_EVENT_KEYDOWN ? 1 : 0);
    return !is_left_to_browser(devices, key, event);
}

static bool on_blur(int type, const EmscriptenFocusEvent *event, void *context) {
    (void)type, (void)event;
    add_event(&((tine_web_devices *)context)->events, (tine_device_event){.kind = TINE_FOCUS_LOST});
    return false;
}

void tine_web_listen_to_keys(tine_web_devices *devices) {
    emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_key);
    emscripten_set_keyup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_key);
    emscripten_set_blur_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_blur);
    tine_page_open_text(add_character, label_key, devices);
}
