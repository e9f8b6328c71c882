// Where the mix goes: speakers, memory, or nowhere.
#ifndef TINE_VIEW_AUDIO_DEVICE_H
#define TINE_VIEW_AUDIO_DEVICE_H

#include <AL/alc.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum tine_sound_output { TINE_OUTPUT_SPEAKERS, TINE_OUTPUT_MEMORY, TINE_OUTPUT_NOWHERE } tine_sound_output;

typedef struct tine_sound_device {
    tine_sound_output output;
    ALCdevice *handle;
    ALCcontext *context;
    // Of a loopback device. The attributes end in 0.
    ALCint format[7];
    void (*render)(ALCdevice *handle, ALCvoid *samples, ALCsizei frames);
} tine_sound_device;

tine_sound_device tine_sound_device_open(void); // speakers if there are any, or else nowhere
tine_sound_device tine_sound_device_open_memory(int32_t sample_rate);
void tine_sound_device_close(const tine_sound_device *device);

// OpenAL has one current context for the whole program, and there may be several mixers.
void tine_sound_device_select(const tine_sound_device *device);
// Through the extension ALC_SOFT_HRTF. Without it, or with no sound to hear, setting does nothing.
bool tine_sound_device_uses_hrtf(const tine_sound_device *device);
void tine_sound_device_set_hrtf(const tine_sound_device *device, bool hrtf);
// Speakers that have gone stop every source. Reopening moves to the default device, if there is one by now.
bool tine_sound_device_is_unplugged(const tine_sound_device *device);
bool tine_sound_device_reopen(const tine_sound_device *device, bool hrtf);
void tine_sound_device_render(const tine_sound_device *device, float *samples, int32_t frames);
// Moves time on for a device that plays to nowhere, so that its voices end as they would on speakers.
void tine_sound_device_pass_time(const tine_sound_device *device, float seconds);

#endif
