// The window and its OpenGL context.
//
// A program has one window at a time, used from its main thread. The context is current from open to close. The
// window's own framebuffer has 8 bits a channel, no multisampling and no sRGB encoding. Sizes are in pixels, also on
// high-density screens. A hidden window opens even where there is no display.
#ifndef TINE_WINDOW_H
#define TINE_WINDOW_H

#include "tine/error.h"

typedef enum tine_graphics_api {
    TINE_GRAPHICS_ANY,     // ES, or desktop where that fails
    TINE_GRAPHICS_ES,      // OpenGL ES 3.0
    TINE_GRAPHICS_DESKTOP, // OpenGL 3.3 core
} tine_graphics_api;

typedef struct tine_window_options {
    const char *title;     // "Tine" if NULL
    int32_t width, height; // 1280 by 720 if zero
    bool hidden;
    tine_graphics_api api;
} tine_window_options;

typedef struct tine_window_size {
    int32_t width, height;
} tine_window_size;

typedef struct tine_window tine_window;

tine_window *tine_window_open(const tine_window_options *options, tine_error *error);
void tine_window_close(tine_window *window);

tine_graphics_api tine_window_api(const tine_window *window); // ES or desktop
tine_window_size tine_window_pixels(const tine_window *window);
void tine_window_present(tine_window *window);

#endif
