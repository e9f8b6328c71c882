#include "support/pad.h"

#include "support/test.h"

void use_only_virtual_pads(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Keeps out any real pad of whoever runs this.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1209/0x0001,0x1209/0x0002");
}

SDL_Joystick *attach_pad(Uint16 product) {
    SDL_VirtualJoystickDesc pad;
    SDL_INIT_INTERFACE(&pad);
    pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    pad.vendor_id = 0x1209;
    pad.product_id = product;
    pad.naxes = SDL_GAMEPAD_AXIS_COUNT;
    pad.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    SDL_Joystick *joystick = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&pad));
    require(joystick);
    return joystick;
}
