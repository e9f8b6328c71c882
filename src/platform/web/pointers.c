// The mouse, its wheel, and fingers.
#include <emscripten/html5.h>

#include "platform/device_events.h"
#include "platform/web/devices.h"
#include "platform/web/page.h"

static tine_vec2 in_pixels(const tine_web_devices *devices, int x, int y) {
    return (tine_vec2){(float)x * devices->density, (float)y * devices->density};
}

// A captured mouse reports its own counts, which the screen's density should not speed up.
static void add_pointer(tine_web_devices *devices, const EmscriptenMouseEvent *event, int right, int down) {
    tine_vec2 motion =
        devices->mode.captured ? (tine_vec2){(float)right, (float)down} : in_pixels(devices, right, down);
    add_event(&devices->events, (tine_device_event){.kind = TINE_POINTER_MOVED,
                                                    .position = in_pixels(devices, event->targetX, event->targetY),
                                                    .motion = motion});
}

static bool on_move(int type, const EmscriptenMouseEvent *event, void *devices) {
    (void)type;
    add_pointer(devices, event, event->movementX, event->movementY);
    return false;
}

static bool on_button(int type, const EmscriptenMouseEvent *event, void *context) {
    tine_web_devices *devices = context;
    bool down = type == EMSCRIPTEN_EVENT_MOUSEDOWN;
    if (down)
        add_pointer(devices, event, 0, 0);
    if (event->button <= TINE_MOUSE_FORWARD - TINE_MOUSE_LEFT) // the browser's order is ours
        add_control(&devices->events, 0, TINE_MOUSE_LEFT + event->button, down);
    return event->button != 0; // the first is how a page in a frame gets the keyboard
}

static bool on_wheel(int type, const EmscriptenWheelEvent *event, void *devices) {
    (void)type;
    double notch = event->deltaMode == DOM_DELTA_PIXEL ? 100 : event->deltaMode == DOM_DELTA_LINE ? 3 : 1;
    add_event(&((tine_web_devices *)devices)->events,
              (tine_device_event){.kind = TINE_WHEEL_TURNED,
                                  .motion = {(float)(event->deltaX / notch), (float)(-event->deltaY / notch)}});
    return true;
}

static bool on_touch(int type, const EmscriptenTouchEvent *event, void *context) {
    tine_web_devices *devices = context;
    if (type == EMSCRIPTEN_EVENT_TOUCHCANCEL) {
        add_event(&devices->events, (tine_device_event){.kind = TINE_FOCUS_LOST});
        return false;
    }
    for (const EmscriptenTouchPoint *touch = event->touches; touch < event->touches + event->numTouches; touch++)
        if (touch->isChanged)
            add_event(&devices->events,
                      (tine_device_event){.kind = TINE_FINGER_MOVED,
                                          .value = type == EMSCRIPTEN_EVENT_TOUCHEND ? 0 : 1,
                                          .position = in_pixels(devices, touch->targetX, touch->targetY),
                                          .finger = (uint32_t)touch->identifier,
                                          .density = devices->density});
    return true; // or the browser would make clicks of them as well
}

void tine_web_listen_to_pointers(tine_web_devices *devices) {
    emscripten_set_mousemove_callback(TINE_PAGE_CANVAS, devices, false, on_move);
    emscripten_set_mousedown_callback(TINE_PAGE_CANVAS, devices, false, on_button);
    emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_button);
    emscripten_set_wheel_callback(TINE_PAGE_CANVAS, devices, false, on_wheel);
    emscripten_set_touchstart_callback(TINE_PAGE_CANVAS, devices, false, on_touch);
    emscripten_set_touchmove_callback(TINE_PAGE_CANVAS, devices, false, on_touch);
    emscripten_set_touchend_callback(TINE_PAGE_CANVAS, devices, false, on_touch);
    emscripten_set_touchcancel_callback(TINE_PAGE_CANVAS, devices, false, on_touch);
}
