// Pads, which a browser lets a page sample once a button has been pressed. Only its standard layout is known here.
#include <emscripten/html5.h>
#include <string.h>

#include "platform/device_events.h"
#include "platform/web/devices.h"

static const tine_control buttons[TINE_WEB_PAD_BUTTONS] = {
    TINE_PAD_SOUTH,        TINE_PAD_EAST,          TINE_PAD_WEST,
    TINE_PAD_NORTH,        TINE_PAD_LEFT_SHOULDER, TINE_PAD_RIGHT_SHOULDER,
    TINE_PAD_LEFT_TRIGGER, TINE_PAD_RIGHT_TRIGGER, TINE_PAD_BACK,
    TINE_PAD_START,        TINE_PAD_LEFT_STICK,    TINE_PAD_RIGHT_STICK,
    TINE_PAD_UP,           TINE_PAD_DOWN,          TINE_PAD_LEFT,
    TINE_PAD_RIGHT,        TINE_PAD_GUIDE};
static const tine_control axes[TINE_WEB_PAD_AXES][2] = {{TINE_LEFT_STICK_LEFT, TINE_LEFT_STICK_RIGHT},
                                                        {TINE_LEFT_STICK_UP, TINE_LEFT_STICK_DOWN},
                                                        {TINE_RIGHT_STICK_LEFT, TINE_RIGHT_STICK_RIGHT},
                                                        {TINE_RIGHT_STICK_UP, TINE_RIGHT_STICK_DOWN}};

// Chromium and Firefox put the maker's USB number in a pad's name, and Safari only the model.
static tine_pad_style style_of(const char *name) {
    if (strstr(name, "054c") || strstr(name, "DualSense") || strstr(name, "DUALSHOCK"))
        return TINE_PAD_PLAYSTATION;
    return strstr(name, "057e") ? TINE_PAD_NINTENDO : TINE_PAD_XBOX;
}

static bool changes(float *known, double now) {
    bool changed = *known != (float)now;
    *known = (float)now;
    return changed;
}

void tine_web_poll_pads(tine_web_devices *devices) {
    int count = emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS ? emscripten_get_num_gamepads() : 0;
    for (uint32_t index = 0; index < TINE_WEB_PADS; index++) {
        struct tine_web_pad *pad = &devices->pads[index];
        EmscriptenGamepadEvent now;
        if ((int)index >= count || emscripten_get_gamepad_status((int)index, &now) != EMSCRIPTEN_RESULT_SUCCESS ||
            !now.connected || strcmp(now.mapping, "standard") != 0) {
            if (pad->plugged)
                add_event(&devices->events, (tine_device_event){.kind = TINE_PAD_UNPLUGGED, .pad = index});
            *pad = (struct tine_web_pad){0};
            continue;
        }
        if (!pad->plugged)
            add_event(&devices->events, (tine_device_event){.kind = TINE_PAD_PLUGGED,
                                                            .pad = index,
                                                            .identity = tine_hash(now.id, strlen(now.id), 0),
                                                            .style = style_of(now.id)});
        pad->plugged = true;
        for (int i = 0; i < TINE_WEB_PAD_BUTTONS && i < now.numButtons; i++)
            if (changes(&pad->buttons[i], now.analogButton[i]))
                add_control(&devices->events, index, buttons[i], pad->buttons[i]);
        for (int i = 0; i < TINE_WEB_PAD_AXES && i < now.numAxes; i++)
            if (changes(&pad->axes[i], now.axis[i]))
                add_stick(&devices->events, index, pad->axes[i], axes[i][0], axes[i][1]);
    }
}
