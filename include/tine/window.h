// The window, its OpenGL context, and the devices that feed it.
//
// A program has one window at a time, used from its main thread. The context is current from open to close. The
// window's own framebuffer has 8 bits a channel, no multisampling and no sRGB encoding. Sizes are in pixels, also on
// high-density screens. A hidden window opens even where there is no display; it takes no pads and catches no signals.
#ifndef TINE_WINDOW_H
#define TINE_WINDOW_H

#include "tine/ui.h"

typedef enum tine_graphics_api {
    TINE_GRAPHICS_ANY,     // ES, or desktop where that fails
    TINE_GRAPHICS_ES,      // OpenGL ES 3.0
    TINE_GRAPHICS_DESKTOP, // OpenGL 3.3 core
} tine_graphics_api;

typedef struct tine_window_options {
    const char *title;     // "Tine" if NULL
    int32_t width, height; // if zero, 1280 by 720, adapted to the screen's size and scale
    bool hidden, full_screen;
    tine_graphics_api api;
    bool for_headset; // prefers what its runtimes can share: on a desktop, OpenGL 4.3 under X11
} tine_window_options;

typedef struct tine_window_size {
    int32_t width, height;
} tine_window_size;

typedef struct tine_window tine_window;

// Whether a person could see a window.
bool tine_display_exists(void);

tine_window *tine_window_open(const tine_window_options *options, tine_error *error);
void tine_window_close(tine_window *window);

// Calls `frame` until it returns false or a quit is requested. In a browser the page makes the calls, and this never
// returns, though its callers' variables stay as they are. A page that goes out of sight gets one last frame at once.
void tine_window_run(tine_window *window, bool (*frame)(void *context), void *context);
// False for a page, which the player leaves by the browser.
bool tine_window_can_quit(const tine_window *window);

// Lets a page's scripts read what this interface shows, for as long as the window is open. Nothing on a desktop does.
void tine_window_describe_by(tine_window *window, const tine_ui *ui);

// Call at the start of each frame, `seconds` after the last. Unless `controls` is NULL, it updates them with what has
// happened since, and captures the pointer and takes text as their mode asks.
void tine_window_poll(tine_window *window, tine_controls *controls, float seconds);
void tine_window_present(tine_window *window);

bool tine_window_offers_headset(const tine_window *window); // a page does, by a button; elsewhere the player says --vr
// Whether the last poll found the window's close button pressed, or SIGINT or SIGTERM received.
bool tine_window_quit_requested(const tine_window *window);
// Whether the last poll found a new context in place of one that a browser took away, with all that was in it.
bool tine_window_context_is_new(const tine_window *window);
bool tine_window_is_focused(const tine_window *window);
// False while it is hidden, minimized or covered. Presenting may then not wait for the screen.
bool tine_window_is_visible(const tine_window *window);
bool tine_window_is_full_screen(const tine_window *window);
tine_graphics_api tine_window_api(const tine_window *window);   // ES or desktop
tine_window_size tine_window_pixels(const tine_window *window); // at least 1 by 1; may change at each poll
float tine_window_finger_size(const tine_window *window);       // pixels; 0 unless it is a page on a touch screen

// Requests, which the desktop may grant some frames later.
void tine_window_set_full_screen(tine_window *window, bool full_screen);
void tine_window_resize(tine_window *window, tine_window_size size);
void tine_window_set_hidden(tine_window *window, bool hidden);

// Whether presenting waits for the screen, which it does at first. False if the driver does not allow the choice.
bool tine_window_set_vsync(tine_window *window, bool vsync);

#endif
