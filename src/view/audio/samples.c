#include "view/audio/samples.h"

#include <stdlib.h>

float tine_samples_peak(const tine_samples *samples, int32_t first, int32_t end) {
    int peak = 0;
    for (int32_t i = first * samples->channels; i < end * samples->channels; i++) {
        int magnitude = abs(samples->values[i]);
        peak = magnitude > peak ? magnitude : peak;
    }
    return (float)peak / -(float)INT16_MIN;
}

void tine_samples_fold_to_mono(tine_samples *samples) {
    if (samples->channels == 1)
        return;
    for (int32_t i = 0; i < samples->frames; i++)
        samples->values[i] = (int16_t)((samples->values[2 * i] + samples->values[2 * i + 1]) / 2);
    samples->channels = 1;
}

void tine_samples_upload(const tine_samples *samples, ALuint buffer) {
    alBufferData(buffer, samples->channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples->values,
                 samples->frames * samples->channels * (ALsizei)sizeof(int16_t), samples->rate);
}
