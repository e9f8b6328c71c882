// Where the mix goes: speakers, memory, or nowhere. The only code that uses more than core OpenAL.
#ifndef TINE_VIEW_AUDIO_DEVICE_H
#define TINE_VIEW_AUDIO_DEVICE_H

#include <AL/alc.h>
#include <stdint.h>

typedef enum tine_sound_output { TINE_OUTPUT_SPEAKERS, TINE_OUTPUT_MEMORY, TINE_OUTPUT_NOWHERE } tine_sound_output;

typedef struct tine_sound_device {
    tine_sound_output output;
    ALCdevice *handle;
    ALCcontext *context;
} tine_sound_device;

tine_sound_device tine_sound_device_open(void); // speakers if there are any, or else nowhere
tine_sound_device tine_sound_device_open_memory(int32_t sample_rate);
void tine_sound_device_close(const tine_sound_device *device);

// OpenAL has one current context for the whole program, and there may be several mixers.
void tine_sound_device_select(const tine_sound_device *device);
void tine_sound_device_render(const tine_sound_device *device, float *samples, int32_t frames);
// Moves time on for a device that plays to nowhere, so that its voices end as they would on speakers.
void tine_sound_device_pass_time(const tine_sound_device *device, float seconds);

#endif
