#include "tine/window.h"

#include <stdlib.h>
#include <string.h>

#include "platform/sdl/events.h"

struct tine_window {
    SDL_Window *handle;
    SDL_GLContext context;
    tine_graphics_api api;
    tine_buffer events;
    tine_controls_mode mode;
    bool quit_requested;
};

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

static bool start_driver(const char *driver) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, driver, SDL_HINT_OVERRIDE);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO);
    SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    return started;
}

// Left to search, SDL has the Wayland library print errors where there is no Wayland, and may settle on a driver that
// shows nothing.
static bool start_video(void) {
    const char *chosen = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    if (strcmp(SDL_GetPlatform(), "Linux") != 0 || (chosen && chosen[0]) || is_set("WAYLAND_DISPLAY"))
        return SDL_InitSubSystem(SDL_INIT_VIDEO);
    return is_set("DISPLAY") ? start_driver("x11") : SDL_SetError("neither DISPLAY nor WAYLAND_DISPLAY is set");
}

static bool driver_shows_windows(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0;
}

bool tine_display_exists(void) {
    if (SDL_WasInit(SDL_INIT_VIDEO))
        return driver_shows_windows();
    bool exists = start_video() && driver_shows_windows();
    SDL_Quit();
    return exists;
}

static tine_window_size default_size(bool hidden) {
    float scale = 1;
    SDL_DisplayID display = SDL_GetPrimaryDisplay();
    SDL_Rect room;
    if (!hidden && driver_shows_windows() && SDL_GetDisplayUsableBounds(display, &room))
        scale = tine_min(tine_max(SDL_GetDisplayContentScale(display), 1),
                         tine_min((float)room.w / 1280, (float)room.h / 720));
    return (tine_window_size){(int32_t)(1280 * scale), (int32_t)(720 * scale)};
}

// The window's pixel format depends on the API, so each attempt needs a window of its own.
static bool try_api(tine_window *window, const tine_window_options *options, tine_graphics_api api, int major,
                    tine_error *causes) {
    bool es = api == TINE_GRAPHICS_ES;
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    tine_window_size size = default_size(options->hidden);
    SDL_WindowFlags flags = SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE;
    window->api = api;
    window->handle =
        SDL_CreateWindow(options->title ? options->title : "Tine", options->width ? options->width : size.width,
                         options->height ? options->height : size.height,
                         options->hidden ? flags : flags | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (window->context)
        return true;
    tine_fail(causes, es ? "  OpenGL ES %d.0: %s" : "  OpenGL %d.3 core: %s", major, SDL_GetError());
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    window->handle = NULL;
    return false;
}

static bool start(tine_window *window, const tine_window_options *options, tine_error *error) {
    // Nobody polls a hidden window, so a caught Ctrl-C would be lost.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, options->hidden ? "1" : "0");
    bool shared = options->for_headset && is_set("DISPLAY") && start_driver("x11");
    if (!shared && !start_video() && !(options->hidden && start_driver("offscreen")))
        return tine_fail(error, "cannot open a window, since there is no display: %s", SDL_GetError());
    tine_error causes = {0};
    if (shared && try_api(window, options, TINE_GRAPHICS_DESKTOP, 4, &causes))
        return true;
    if (options->api != TINE_GRAPHICS_DESKTOP && try_api(window, options, TINE_GRAPHICS_ES, 3, &causes))
        return true;
    if (options->api != TINE_GRAPHICS_ES && try_api(window, options, TINE_GRAPHICS_DESKTOP, 3, &causes))
        return true;
    return tine_fail(error, "cannot start OpenGL; is a graphics driver installed?\n%s", causes.message);
}

static void show(tine_window *window, const tine_window_options *options) {
    if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD))
        tine_log("pads will not work: %s", SDL_GetError());
    if (options->width && options->height && SDL_GetWindowPixelDensity(window->handle) > 1)
        tine_window_resize(window, (tine_window_size){options->width, options->height});
    if (options->full_screen)
        tine_window_set_full_screen(window, true);
    SDL_ShowWindow(window->handle);
    tine_window_set_vsync(window, true);
}

tine_window *tine_window_open(const tine_window_options *options, tine_error *error) {
    TINE_ASSERT(options->width >= 0 && options->height >= 0, "options.width and options.height cannot be negative");
    tine_window *window = tine_alloc(sizeof *window);
    if (!start(window, options, error)) {
        tine_window_close(window);
        return NULL;
    }
    if (!options->hidden)
        show(window, options);
    return window;
}

void tine_window_close(tine_window *window) {
    if (!window)
        return;
    if (window->context) {
        SDL_GL_DestroyContext(window->context);
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    tine_buffer_free(&window->events);
    tine_free(window);
}

void tine_window_run(tine_window *window, bool (*frame)(void *context), void *context) {
    while (frame(context) && !window->quit_requested)
        continue;
}

bool tine_window_can_quit(const tine_window *window) {
    (void)window;
    return true;
}

void tine_window_describe_by(tine_window *window, const tine_ui *ui) {
    (void)window, (void)ui;
}

bool tine_window_context_is_new(const tine_window *window) {
    (void)window;
    return false;
}

static void follow_mode(tine_window *window, tine_controls_mode mode) {
    if (mode.captured != window->mode.captured)
        SDL_SetWindowRelativeMouseMode(window->handle, mode.captured);
    if (mode.pointer_hidden && !window->mode.pointer_hidden)
        SDL_HideCursor();
    if (!mode.pointer_hidden && window->mode.pointer_hidden)
        SDL_ShowCursor();
    if (mode.typing && !window->mode.typing)
        SDL_StartTextInput(window->handle);
    if (!mode.typing && window->mode.typing)
        SDL_StopTextInput(window->handle);
    window->mode = mode;
}

void tine_window_poll(tine_window *window, tine_controls *controls, float seconds) {
    follow_mode(window, controls ? tine_controls_get_mode(controls) : (tine_controls_mode){0});
    window->events.size = 0;
    if (controls && tine_controls_are_new(controls))
        tine_sdl_describe_devices(&window->events);
    window->quit_requested = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        window->quit_requested |= event.type == SDL_EVENT_QUIT;
        tine_sdl_translate(window->handle, &event, &window->events);
    }
    tine_device_events events = {TINE_ITEMS(&window->events, tine_device_event),
                                 TINE_ITEM_COUNT(&window->events, tine_device_event)};
    if (controls)
        tine_controls_update(controls, events, seconds);
}

void tine_window_present(tine_window *window) {
    SDL_GL_SwapWindow(window->handle);
}

bool tine_window_offers_headset(const tine_window *window) {
    (void)window;
    return false;
}

bool tine_window_quit_requested(const tine_window *window) {
    return window->quit_requested;
}

bool tine_window_is_focused(const tine_window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_INPUT_FOCUS;
}

bool tine_window_is_visible(const tine_window *window) {
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED));
}

bool tine_window_is_full_screen(const tine_window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

tine_graphics_api tine_window_api(const tine_window *window) {
    return window->api;
}

tine_window_size tine_window_pixels(const tine_window *window) {
    int width = 1, height = 1;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    return (tine_window_size){SDL_max(width, 1), SDL_max(height, 1)};
}

float tine_window_finger_size(const tine_window *window) {
    (void)window;
    return 0;
}

void tine_window_set_full_screen(tine_window *window, bool full_screen) {
    SDL_SetWindowFullscreen(window->handle, full_screen);
}

void tine_window_resize(tine_window *window, tine_window_size size) {
    float density = tine_max(SDL_GetWindowPixelDensity(window->handle), 1);
    SDL_SetWindowSize(window->handle, (int)((float)size.width / density), (int)((float)size.height / density));
}

void tine_window_set_hidden(tine_window *window, bool hidden) {
    if (hidden)
        SDL_HideWindow(window->handle);
    else
        SDL_ShowWindow(window->handle);
}

bool tine_window_set_vsync(tine_window *window, bool vsync) {
    return SDL_GL_MakeCurrent(window->handle, window->context) && SDL_GL_SetSwapInterval(vsync);
}
