// The sounds that a mixer has made ready to play, by asset id. They stay until the mixer closes, and keep nothing of
// the asset, so a sound that is reloaded while it plays does no harm.
#ifndef TINE_VIEW_AUDIO_BANK_H
#define TINE_VIEW_AUDIO_BANK_H

#include <AL/al.h>

#include "tine/data.h"

enum { TINE_PEAK_SEGMENTS = 16 };

typedef struct tine_banked_sound {
    uint64_t id;
    int32_t channels, sample_rate, frames; // no frames if it is damaged
    const uint8_t *packed;                 // the Ogg file of a streamed sound, or NULL
    int32_t packed_size;
    ALuint buffer, mono_buffer;            // of a sound that is not streamed
    float peak_onward[TINE_PEAK_SEGMENTS]; // from the start of each segment to the end of the sound
} tine_banked_sound;

typedef struct tine_sound_bank {
    tine_arena arena;
    tine_buffer sounds; // tine_banked_sound *
} tine_sound_bank;

// NULL if the sound is not imported, or is damaged. Damage is logged the first time.
const tine_banked_sound *tine_sound_bank_get(tine_sound_bank *bank, const tine_data *data, tine_sound_ref ref);
void tine_sound_bank_free(tine_sound_bank *bank);

// A decoder of a packed sound, which the caller closes.
struct stb_vorbis *tine_banked_sound_open(const tine_banked_sound *sound);
float tine_banked_sound_peak_from(const tine_banked_sound *sound, int32_t frame);

#endif
