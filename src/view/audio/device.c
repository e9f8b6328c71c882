#include "view/audio/device.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "tine/error.h"
#include "tine/math.h"

enum { LOWEST_RATE = 8000, HIGHEST_RATE = 192000, DISCARDED_FRAMES = 256 };

// ALSA prints a page of errors where there is no card, and OpenAL offers no way to turn that off.
static ALCdevice *open_speakers_quietly(void) {
    fflush(stderr);
    int original = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0), sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (original >= 0)
        dup2(sink, STDERR_FILENO);
    ALCdevice *handle = alcOpenDevice(NULL);
    fflush(stderr);
    dup2(original, STDERR_FILENO);
    close(original);
    close(sink);
    return handle;
}

static tine_sound_device open_loopback(tine_sound_output output, int32_t sample_rate) {
    const ALCint format[] = {
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, sample_rate, 0};
    ALCdevice *handle = alcLoopbackOpenDeviceSOFT(NULL);
    ALCcontext *context = handle ? alcCreateContext(handle, format) : NULL;
    TINE_ASSERT(context, "OpenAL cannot mix to memory at %d Hz", sample_rate);
    return (tine_sound_device){output, handle, context};
}

tine_sound_device tine_sound_device_open(void) {
    ALCdevice *handle = open_speakers_quietly();
    ALCcontext *context = handle ? alcCreateContext(handle, NULL) : NULL;
    if (context)
        return (tine_sound_device){TINE_OUTPUT_SPEAKERS, handle, context};
    if (handle)
        alcCloseDevice(handle);
    return open_loopback(TINE_OUTPUT_NOWHERE, LOWEST_RATE);
}

tine_sound_device tine_sound_device_open_memory(int32_t sample_rate) {
    TINE_ASSERT(sample_rate >= LOWEST_RATE && sample_rate <= HIGHEST_RATE,
                "tine_audio_open_loopback: sample_rate is %d, and must be from %d to %d", sample_rate, LOWEST_RATE,
                HIGHEST_RATE);
    return open_loopback(TINE_OUTPUT_MEMORY, sample_rate);
}

void tine_sound_device_close(const tine_sound_device *device) {
    alcMakeContextCurrent(NULL);
    alcDestroyContext(device->context);
    alcCloseDevice(device->handle);
}

void tine_sound_device_select(const tine_sound_device *device) {
    if (alcGetCurrentContext() != device->context)
        alcMakeContextCurrent(device->context);
}

void tine_sound_device_render(const tine_sound_device *device, float *samples, int32_t frames) {
    alcRenderSamplesSOFT(device->handle, samples, frames);
}

void tine_sound_device_pass_time(const tine_sound_device *device, float seconds) {
    if (device->output != TINE_OUTPUT_NOWHERE)
        return;
    float discarded[2 * DISCARDED_FRAMES];
    for (int32_t left = (int32_t)lroundf(seconds * LOWEST_RATE); left > 0; left -= DISCARDED_FRAMES)
        tine_sound_device_render(device, discarded, tine_clamp_int(left, 0, DISCARDED_FRAMES));
}
