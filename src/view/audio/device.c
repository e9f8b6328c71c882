#include "view/audio/device.h"

#include <AL/alext.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "tine/error.h"
#include "tine/math.h"
#include "tine/memory.h"
#include "view/audio/loopback.h"

enum { LOWEST_RATE = 8000, HIGHEST_RATE = 192000, DISCARDED_FRAMES = 256 };

// Emscripten has the function, and no name for its type.
typedef ALCboolean device_reset(ALCdevice *handle, const ALCint *attributes);
// Of ALC_EXT_disconnect and ALC_SOFT_reopen_device, which its header lacks.
enum { CONNECTED = 0x313 };
typedef ALCboolean device_reopen(ALCdevice *handle, const ALCchar *name, const ALCint *attributes);

// ALSA prints a page of errors where there is no card, and OpenAL offers no way to turn that off.
static int mute_errors(void) {
    fflush(stderr);
    int original = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0), sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (original >= 0)
        dup2(sink, STDERR_FILENO);
    close(sink);
    return original;
}

static void unmute_errors(int original) {
    fflush(stderr);
    dup2(original, STDERR_FILENO);
    close(original);
}

static tine_sound_device open_loopback(tine_sound_output output, int32_t sample_rate) {
    tine_sound_device device = tine_loopback_open(output, sample_rate);
    TINE_ASSERT(device.context, "OpenAL cannot mix to memory at %d Hz", sample_rate);
    return device;
}

tine_sound_device tine_sound_device_open(void) {
    int errors = mute_errors();
    ALCdevice *handle = alcOpenDevice(NULL);
    unmute_errors(errors);
    ALCcontext *context = handle ? alcCreateContext(handle, NULL) : NULL;
    if (context)
        return (tine_sound_device){.output = TINE_OUTPUT_SPEAKERS, .handle = handle, .context = context};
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

static bool offers_hrtf(const tine_sound_device *device) {
    return device->output != TINE_OUTPUT_NOWHERE && alcIsExtensionPresent(device->handle, "ALC_SOFT_HRTF");
}

bool tine_sound_device_uses_hrtf(const tine_sound_device *device) {
    ALCint hrtf = ALC_FALSE;
    if (offers_hrtf(device))
        alcGetIntegerv(device->handle, ALC_HRTF_SOFT, 1, &hrtf);
    return hrtf != ALC_FALSE;
}

void tine_sound_device_set_hrtf(const tine_sound_device *device, bool hrtf) {
    if (!offers_hrtf(device))
        return;
    ALCint attributes[4 + TINE_LENGTH(device->format)] = {ALC_HRTF_SOFT, hrtf}, *end = attributes + 2;
    // An ear doubles some pitches, and headroom for that would make every mix quiet.
    if (alcIsExtensionPresent(device->handle, "ALC_SOFT_output_limiter")) {
        *end++ = alcGetEnumValue(device->handle, "ALC_OUTPUT_LIMITER_SOFT");
        *end++ = hrtf ? ALC_TRUE : ALC_DONT_CARE_SOFT;
    }
    memcpy(end, device->format, sizeof device->format);
    device_reset *reset = (device_reset *)alcGetProcAddress(device->handle, "alcResetDeviceSOFT");
    if (!reset(device->handle, attributes))
        tine_log("the sound device could not turn HRTF %s", hrtf ? "on" : "off");
}

bool tine_sound_device_is_unplugged(const tine_sound_device *device) {
    ALCint connected = ALC_TRUE;
    if (device->output == TINE_OUTPUT_SPEAKERS && alcIsExtensionPresent(device->handle, "ALC_EXT_disconnect"))
        alcGetIntegerv(device->handle, CONNECTED, 1, &connected);
    return !connected;
}

bool tine_sound_device_reopen(const tine_sound_device *device, bool hrtf) {
    if (!alcIsExtensionPresent(device->handle, "ALC_SOFT_reopen_device"))
        return false;
    device_reopen *reopen = (device_reopen *)alcGetProcAddress(device->handle, "alcReopenDeviceSOFT");
    int errors = mute_errors();
    bool reopened = reopen(device->handle, NULL, NULL);
    unmute_errors(errors);
    if (reopened && hrtf != tine_sound_device_uses_hrtf(device))
        tine_sound_device_set_hrtf(device, hrtf);
    return reopened;
}

void tine_sound_device_render(const tine_sound_device *device, float *samples, int32_t frames) {
    device->render(device->handle, samples, frames);
}

void tine_sound_device_pass_time(const tine_sound_device *device, float seconds) {
    if (device->output != TINE_OUTPUT_NOWHERE)
        return;
    float discarded[2 * DISCARDED_FRAMES];
    for (int32_t left = (int32_t)lroundf(seconds * LOWEST_RATE); left > 0; left -= DISCARDED_FRAMES)
        tine_sound_device_render(device, discarded, tine_clamp_int(left, 0, DISCARDED_FRAMES));
}
