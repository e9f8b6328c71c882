// From SDL's events to device events.
#ifndef TINE_PLATFORM_SDL_EVENTS_H
#define TINE_PLATFORM_SDL_EVENTS_H

#include <SDL3/SDL.h>

#include "tine/devices.h"
#include "tine/memory.h"

// Each appends tine_device_event items to `events`. Translating also opens and closes pads as they come and go.
void tine_sdl_translate(SDL_Window *window, const SDL_Event *event, tine_buffer *events);
// The keyboard layout and the pads that are open, for controls that have heard of neither.
void tine_sdl_describe_devices(tine_buffer *events);

#endif
