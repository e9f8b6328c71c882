// The browser's OpenAL cannot mix into memory, and its header lacks the extension's names.
#include "view/audio/loopback.h"

tine_sound_device tine_loopback_open(tine_sound_output output, int32_t sample_rate) {
    (void)output, (void)sample_rate;
    return (tine_sound_device){0};
}
