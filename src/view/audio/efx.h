// Filters and reverb, through the extension ALC_EXT_EFX. Every call acts on the current context.
#ifndef TINE_VIEW_AUDIO_EFX_H
#define TINE_VIEW_AUDIO_EFX_H

#include <AL/al.h>
#include <AL/alc.h>

#include "tine/audio.h"

enum { TINE_REVERB_SLOTS = 2 };

typedef struct tine_efx tine_efx;

tine_efx *tine_efx_open(ALCdevice *device); // NULL where the device lacks the extension
void tine_efx_close(tine_efx *efx);         // once the sources are gone; takes NULL

// Sets a source's gain at 5 kHz, and the share of it that each reverb gets.
void tine_efx_route(tine_efx *efx, ALuint source, float treble, float reverb);
// NULL empties the slot, which drops its tail and then costs nothing to mix.
void tine_efx_load_reverb(tine_efx *efx, int32_t slot, const tine_reverb *reverb);
void tine_efx_set_reverb_gain(tine_efx *efx, int32_t slot, float gain);

#endif
