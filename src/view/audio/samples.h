// Interleaved 16-bit samples of one or two channels.
#ifndef TINE_VIEW_AUDIO_SAMPLES_H
#define TINE_VIEW_AUDIO_SAMPLES_H

#include <AL/al.h>
#include <stdint.h>

typedef struct tine_samples {
    int16_t *values;
    int32_t frames, channels, rate;
} tine_samples;

// The largest magnitude in the frames from `first` up to `end`; full scale is 1.
float tine_samples_peak(const tine_samples *samples, int32_t first, int32_t end);
// OpenAL gives a direction only to mono sounds.
void tine_samples_fold_to_mono(tine_samples *samples);
void tine_samples_upload(const tine_samples *samples, ALuint buffer);

#endif
