// Appends to a buffer of tine_device_event, for every back end.
#ifndef TINE_PLATFORM_DEVICE_EVENTS_H
#define TINE_PLATFORM_DEVICE_EVENTS_H

#include "tine/devices.h"
#include "tine/memory.h"

static inline void add_event(tine_buffer *events, tine_device_event event) {
    *TINE_PUSH(events, tine_device_event) = event;
}

static inline void add_control(tine_buffer *events, uint32_t pad, tine_control control, float value) {
    if (control != TINE_NO_CONTROL)
        add_event(events,
                  (tine_device_event){.kind = TINE_CONTROL_MOVED, .pad = pad, .control = control, .value = value});
}

static inline void add_stick(tine_buffer *events, uint32_t pad, float tilt, tine_control negative,
                             tine_control positive) {
    add_control(events, pad, tilt < 0 ? positive : negative, 0);
    add_control(events, pad, tilt < 0 ? negative : positive, fabsf(tilt));
}

#endif
