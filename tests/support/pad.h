// SDL's virtual gamepads.
#ifndef TESTS_SUPPORT_PAD_H
#define TESTS_SUPPORT_PAD_H

#include <SDL3/SDL.h>

void use_only_virtual_pads(void);         // before the window opens
SDL_Joystick *attach_pad(Uint16 product); // 1 or 2

#endif
