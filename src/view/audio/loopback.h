// Devices that mix into memory, through the extension ALC_SOFT_loopback.
#ifndef TINE_VIEW_AUDIO_LOOPBACK_H
#define TINE_VIEW_AUDIO_LOOPBACK_H

#include "view/audio/device.h"

// Stereo floats. It has no context where OpenAL lacks the extension.
tine_sound_device tine_loopback_open(tine_sound_output output, int32_t sample_rate);

#endif
