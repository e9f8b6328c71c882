#include "tine/window.h"

#include <SDL3/SDL.h>

#include "tine/memory.h"

struct tine_window {
    SDL_Window *handle;
    SDL_GLContext context;
    tine_graphics_api api;
};

static bool start_video(bool hidden, tine_error *error) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO))
        return true;
    if (!hidden)
        return tine_fail(error, "cannot open a window, since there is no display: %s", SDL_GetError());
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO);
    SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    return started || tine_fail(error, "cannot draw without a display: %s", SDL_GetError());
}

// The window's pixel format depends on the API, so each attempt needs a window of its own.
static bool try_api(tine_window *window, const tine_window_options *options, tine_graphics_api api,
                    tine_error *causes) {
    bool es = api == TINE_GRAPHICS_ES;
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    window->api = api;
    window->handle = SDL_CreateWindow(options->title ? options->title : "Tine", options->width ? options->width : 1280,
                                      options->height ? options->height : 720,
                                      SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (window->context)
        return true;
    tine_fail(causes, "  %s: %s", es ? "OpenGL ES 3.0" : "OpenGL 3.3 core", SDL_GetError());
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    window->handle = NULL;
    return false;
}

tine_window *tine_window_open(const tine_window_options *options, tine_error *error) {
    if (!start_video(options->hidden, error))
        return NULL;
    tine_window *window = tine_alloc(sizeof *window);
    tine_error causes = {0};
    if (!(options->api != TINE_GRAPHICS_DESKTOP && try_api(window, options, TINE_GRAPHICS_ES, &causes)) &&
        !(options->api != TINE_GRAPHICS_ES && try_api(window, options, TINE_GRAPHICS_DESKTOP, &causes))) {
        tine_fail(error, "cannot start OpenGL; is a graphics driver installed?\n%s", causes.message);
        tine_window_close(window);
        return NULL;
    }
    if (!options->hidden)
        SDL_ShowWindow(window->handle);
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
    tine_free(window);
}

tine_graphics_api tine_window_api(const tine_window *window) {
    return window->api;
}

tine_window_size tine_window_pixels(const tine_window *window) {
    int width = 1, height = 1;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    return (tine_window_size){SDL_max(width, 1), SDL_max(height, 1)};
}

void tine_window_present(tine_window *window) {
    SDL_GL_SwapWindow(window->handle);
}
