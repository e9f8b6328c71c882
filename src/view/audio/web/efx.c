// The browser's OpenAL has neither EFX nor its header, so there is never a tine_efx to act on.
#include "view/audio/efx.h"

tine_efx *tine_efx_open(ALCdevice *device) {
    (void)device;
    return NULL;
}

void tine_efx_close(tine_efx *efx) {
    (void)efx;
}

void tine_efx_route(tine_efx *efx, ALuint source, float treble, float reverb) {
    (void)efx, (void)source, (void)treble, (void)reverb;
}

void tine_efx_load_reverb(tine_efx *efx, int32_t slot, const tine_reverb *reverb) {
    (void)efx, (void)slot, (void)reverb;
}

void tine_efx_set_reverb_gain(tine_efx *efx, int32_t slot, float gain) {
    (void)efx, (void)slot, (void)gain;
}
