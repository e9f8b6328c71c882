// The browser's keyboard, mouse, fingers and pads, as device events.
#ifndef TINE_PLATFORM_WEB_DEVICES_H
#define TINE_PLATFORM_WEB_DEVICES_H

#include "tine/controls.h"

enum { TINE_WEB_PADS = 8, TINE_WEB_PAD_BUTTONS = 17, TINE_WEB_PAD_AXES = 4 };

typedef struct tine_web_devices {
    tine_buffer events; // since the last poll
    tine_controls_mode mode;
    float density; // pixels to one of CSS
    struct tine_web_pad {
        bool plugged;
        float buttons[TINE_WEB_PAD_BUTTONS], axes[TINE_WEB_PAD_AXES];
    } pads[TINE_WEB_PADS];
} tine_web_devices;

// `devices` must stay where it is from then on.
void tine_web_listen_to_keys(tine_web_devices *devices);
void tine_web_listen_to_pointers(tine_web_devices *devices);
void tine_web_poll_pads(tine_web_devices *devices);

#endif
