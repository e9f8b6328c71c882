#include "view/audio/loopback.h"

#include <AL/alext.h>
#include <stddef.h>

tine_sound_device tine_loopback_open(tine_sound_output output, int32_t sample_rate) {
    if (!alcIsExtensionPresent(NULL, "ALC_SOFT_loopback"))
        return (tine_sound_device){0};
    LPALCLOOPBACKOPENDEVICESOFT open_device =
        (LPALCLOOPBACKOPENDEVICESOFT)alcGetProcAddress(NULL, "alcLoopbackOpenDeviceSOFT");
    tine_sound_device device = {
        .output = output,
        .handle = open_device(NULL),
        .format = {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY,
                   sample_rate},
        .render = (LPALCRENDERSAMPLESSOFT)alcGetProcAddress(NULL, "alcRenderSamplesSOFT"),
    };
    device.context = device.handle ? alcCreateContext(device.handle, device.format) : NULL;
    return device;
}
