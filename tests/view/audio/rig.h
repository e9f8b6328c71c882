// A mixer that plays into memory at 48 kHz, sounds whose samples are known, and ways to measure the mix.
#ifndef TESTS_VIEW_AUDIO_RIG_H
#define TESTS_VIEW_AUDIO_RIG_H

#include <stdio.h>

#include "support/test.h"
#include "tine/audio.h"

#ifdef __SANITIZE_ADDRESS__
// GCC 12's leak checker guesses the size of OpenAL's thread-local storage, and crashes when it guesses wrong.
__attribute__((weak)) const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0";
}
#endif

enum { RATE = 48000, LEFT = 0, RIGHT = 1 };

// OpenAL Soft gives all of a voice at the side to that speaker, so a level can be read off the mix.
#define AT_LEFT ((tine_vec3){-1, 0, 0})
#define AT_RIGHT ((tine_vec3){1, 0, 0})

typedef struct test_rig {
    tine_data *data;
    tine_audio *audio;
    int32_t frame_rate, names;
    tine_buffer mix;
} test_rig;

static inline test_rig rig_open(void) {
    tine_data *data = tine_data_create(NULL);
    return (test_rig){.data = data, .audio = tine_audio_open_loopback(data, RATE), .frame_rate = 60};
}

static inline void rig_close(test_rig *rig) {
    tine_audio_close(rig->audio);
    tine_data_destroy(rig->data);
    tine_buffer_free(&rig->mix);
}

static inline void *make_sound(tine_sound sound, const void *bytes, size_t size) {
    tine_buffer builder = {0};
    tine_asset_begin(&builder, sizeof sound);
    sound.bytes = tine_asset_append(&builder, bytes, size, 1);
    return tine_asset_finish(&builder, TINE_KIND_SOUND, &sound, sizeof sound);
}

// A cosine, or a constant where `hertz` is 0. In stereo it is in the left channel only.
static inline void *make_tone(double amplitude, double hertz, double seconds, int32_t channels) {
    int32_t frames = (int32_t)lround(seconds * RATE);
    size_t size = (size_t)(frames * channels) * sizeof(int16_t);
    int16_t *samples = tine_alloc(size);
    for (int32_t i = 0; i < frames; i++)
        samples[i * channels] = (int16_t)lround(INT16_MAX * amplitude * cos(2 * M_PI * hertz * i / RATE));
    void *sound = make_sound((tine_sound){.channels = channels, .sample_rate = RATE, .frames = frames}, samples, size);
    tine_free(samples);
    return sound;
}

static inline void *make_constant(double value, double seconds) {
    return make_tone(value, 0, seconds, 1);
}

// The cue has its defaults, then the settings in `changes` that are not zero. Its sound is called "sound-N".
static inline tine_ref add_cue(test_rig *rig, void *sound, tine_cue changes) {
    char name[32];
    snprintf(name, sizeof name, "sound-%d", ++rig->names);
    tine_cue defaults;
    tine_value_init(&tine_cue_type, &defaults);
    changes.sound.id = tine_data_add_asset(rig->data, TINE_KIND_SOUND, name, sound);
    changes.bus = changes.bus ? changes.bus : defaults.bus;
    changes.gain = changes.gain > 0 ? changes.gain : defaults.gain;
    changes.near = changes.near > 0 ? changes.near : defaults.near;
    changes.far = changes.far > 0 ? changes.far : defaults.far;
    changes.max_voices = changes.max_voices ? changes.max_voices : defaults.max_voices;
    changes.wall_gain = changes.wall_gain > 0 ? changes.wall_gain : defaults.wall_gain;
    changes.wall_treble = changes.wall_treble > 0 ? changes.wall_treble : defaults.wall_treble;
    changes.reverb = changes.reverb > 0 ? changes.reverb : defaults.reverb;
    return tine_data_add(rig->data, &tine_cue_type, name, &changes);
}

static inline int32_t mixed_frames(const test_rig *rig) {
    return TINE_ITEM_COUNT(&rig->mix, float) / 2;
}

static inline void render(test_rig *rig, int32_t frames) {
    tine_audio_render(rig->audio, tine_buffer_append(&rig->mix, NULL, (size_t)frames * 2 * sizeof(float)), frames);
}

static inline void run(test_rig *rig, double seconds) {
    for (long left = lround(seconds * rig->frame_rate); left > 0; left--) {
        tine_audio_update(rig->audio, 1 / (float)rig->frame_rate);
        render(rig, RATE / rig->frame_rate);
    }
}

static inline double sample(const test_rig *rig, int32_t frame, int32_t side) {
    require(frame >= 0 && frame < mixed_frames(rig));
    return TINE_ITEMS(&rig->mix, float)[2 * frame + side];
}

static inline double latest(const test_rig *rig, int32_t side) {
    return sample(rig, mixed_frames(rig) - 1, side);
}

static inline double peak(const test_rig *rig) {
    double most = 0;
    for (int32_t i = 0; i < 2 * mixed_frames(rig); i++) {
        require(isfinite(sample(rig, i / 2, i % 2)));
        most = fmax(most, fabs(sample(rig, i / 2, i % 2)));
    }
    return most;
}

// The mean power between two times, against full scale.
static inline double decibels(const test_rig *rig, double from, double to, int32_t side) {
    double energy = 0;
    for (int32_t i = (int32_t)lround(from * RATE); i < lround(to * RATE); i++)
        energy += sample(rig, i, side) * sample(rig, i, side);
    return 10 * log10(energy / ((to - from) * RATE) + 1e-20);
}

// From frame 0, it counts the step out of the silence before.
static inline double largest_step(const test_rig *rig, int32_t first) {
    double most = 0;
    for (int32_t i = first; i < mixed_frames(rig); i++)
        for (int32_t side = LEFT; side <= RIGHT; side++)
            most = fmax(most, fabs(sample(rig, i, side) - (i ? sample(rig, i - 1, side) : 0)));
    return most;
}

// The amplitude of one frequency in the last 50 ms, which hold whole cycles of any multiple of 20 Hz.
static inline double amplitude(const test_rig *rig, double hertz, int32_t side) {
    const int32_t window = RATE / 20;
    double in_phase = 0, quadrature = 0;
    for (int32_t i = 0; i < window; i++) {
        double value = sample(rig, mixed_frames(rig) - window + i, side);
        in_phase += value * cos(2 * M_PI * hertz * i / RATE);
        quadrature += value * sin(2 * M_PI * hertz * i / RATE);
    }
    return 2 * hypot(in_phase, quadrature) / window;
}

#endif
