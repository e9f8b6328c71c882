// The window is the page's canvas. The page decides its size and its pace, and it stays open until the page is left.
#include "tine/window.h"

#include <emscripten/eventloop.h>
#include <emscripten/html5.h>

#include "platform/web/devices.h"
#include "platform/web/page.h"

struct tine_window {
    tine_web_devices devices;
    const tine_ui *ui;
    tine_window_size pixels;
    bool touch_screen;
    bool pointer_escaped, context_is_new;
};

bool tine_display_exists(void) {
    return true;
}

static void fit(tine_window *window) {
    window->devices.density = tine_page_fit();
    window->touch_screen = tine_page_is_touch_screen();
    emscripten_get_canvas_element_size(TINE_PAGE_CANVAS, &window->pixels.width, &window->pixels.height);
}

tine_window *tine_window_open(const tine_window_options *options, tine_error *error) {
    if (options->hidden || options->api == TINE_GRAPHICS_DESKTOP) {
        tine_fail(error, "cannot open the window: a browser has neither hidden windows nor desktop OpenGL");
        return NULL;
    }
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = false;
    attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(TINE_PAGE_CANVAS, &attributes);
    if (emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS || !context) {
        tine_fail(error, "cannot start WebGL2");
        return NULL;
    }
    tine_window *window = tine_alloc(sizeof *window);
    tine_page_open(options->title ? options->title : "Tine");
    tine_page_set_fullscreen(options->full_screen);
    tine_web_listen_to_keys(&window->devices);
    tine_web_listen_to_pointers(&window->devices);
    fit(window);
    return window;
}

// The browser's events go on arriving, so their place is not freed.
void tine_window_close(tine_window *window) {
    if (window)
        window->ui = NULL;
}

void tine_window_run(tine_window *window, bool (*frame)(void *context), void *context) {
    (void)window;
    tine_page_run(frame, context);
    emscripten_unwind_to_js_event_loop();
}

static void describe(void *context) {
    const tine_window *window = context;
    if (!window->ui)
        return;
    int32_t count = 0;
    const tine_ui_element *elements = tine_ui_elements(window->ui, &count);
    float scale = tine_ui_scale(window->ui) / window->devices.density;
    for (int32_t i = 0; i < count; i++) {
        tine_rect rect = elements[i].visible;
        tine_page_list(elements[i].text, rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale,
                       elements[i].focused);
    }
}

void tine_window_describe_by(tine_window *window, const tine_ui *ui) {
    window->ui = ui;
    tine_page_on_describe(describe, window);
}

void tine_window_poll(tine_window *window, tine_controls *controls, float seconds) {
    tine_web_devices *devices = &window->devices;
    devices->mode = controls ? tine_controls_get_mode(controls) : (tine_controls_mode){0};
    tine_page_follow_pointer(devices->mode.captured, devices->mode.pointer_hidden);
    tine_page_follow_typing(devices->mode.typing);
    window->pointer_escaped = tine_page_pointer_escaped();
    window->context_is_new = tine_page_context_returned();
    fit(window);
    tine_web_poll_pads(devices);
    tine_device_events events = {TINE_ITEMS(&devices->events, tine_device_event),
                                 TINE_ITEM_COUNT(&devices->events, tine_device_event)};
    if (controls)
        tine_controls_update(controls, events, seconds);
    devices->events.size = 0;
}

void tine_window_present(tine_window *window) {
    (void)window;
}

bool tine_window_can_quit(const tine_window *window) {
    (void)window;
    return false;
}

bool tine_window_offers_headset(const tine_window *window) {
    (void)window;
    return true;
}

bool tine_window_quit_requested(const tine_window *window) {
    (void)window;
    return false;
}

bool tine_window_context_is_new(const tine_window *window) {
    return window->context_is_new;
}

// The browser keeps the Escape that frees a captured pointer to itself. As a moment without focus, it still pauses.
bool tine_window_is_focused(const tine_window *window) {
    return tine_page_is_visible() && tine_page_has_focus() && !window->pointer_escaped;
}

bool tine_window_is_visible(const tine_window *window) {
    (void)window;
    return tine_page_is_visible();
}

bool tine_window_is_full_screen(const tine_window *window) {
    (void)window;
    return tine_page_is_fullscreen();
}

tine_graphics_api tine_window_api(const tine_window *window) {
    (void)window;
    return TINE_GRAPHICS_ES;
}

tine_window_size tine_window_pixels(const tine_window *window) {
    return window->pixels;
}

float tine_window_finger_size(const tine_window *window) {
    const float css_pixels = 44;
    return window->touch_screen ? css_pixels * window->devices.density : 0;
}

void tine_window_set_full_screen(tine_window *window, bool full_screen) {
    (void)window;
    tine_page_set_fullscreen(full_screen);
}

void tine_window_resize(tine_window *window, tine_window_size size) {
    (void)window, (void)size;
}

void tine_window_set_hidden(tine_window *window, bool hidden) {
    (void)window, (void)hidden;
}

bool tine_window_set_vsync(tine_window *window, bool vsync) {
    (void)window;
    return vsync;
}
