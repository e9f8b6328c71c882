// Sound: cues played with or without a place, loops, streamed music, and buses.
//
// Metres and seconds; gains are linear. Every change of gain is ramped, so nothing clicks. Where there is no sound
// device the mixer works all the same, silently.
#ifndef TINE_AUDIO_H
#define TINE_AUDIO_H

#include "tine/data.h"

typedef enum tine_bus {
    TINE_BUS_MASTER,
    TINE_BUS_MUSIC,
    TINE_BUS_EFFECTS,
    TINE_BUS_AMBIENCE,
    TINE_BUS_INTERFACE,
    TINE_BUS_COUNT
} tine_bus;

// A sound and how to play it. The section "cues".
typedef struct tine_cue {
    tine_sound_ref sound;
    tine_bus bus;
    float gain;
    float pitch_spread; // each play's pitch is off by up to this share
    float near, far;    // when placed: full gain within `near`, silent beyond `far`
    int32_t max_voices;
    bool loop;
} tine_cue;

extern const tine_type tine_cue_type;

typedef struct tine_audio tine_audio;
typedef struct tine_voice {
    uint32_t id;
} tine_voice;

// Plays the cues of `data`, which outlives the mixer. Never fails.
tine_audio *tine_audio_open(const tine_data *data);
void tine_audio_close(tine_audio *audio);
// Call once a frame.
void tine_audio_update(tine_audio *audio, float seconds);

void tine_audio_set_volume(tine_audio *audio, tine_bus bus, float gain);
void tine_audio_set_listener(tine_audio *audio, tine_vec3 position, tine_vec3 forward, tine_vec3 up);

// A null cue plays nothing. A voice that has ended is safe to use, and ignored.
tine_voice tine_audio_play(tine_audio *audio, tine_ref cue);
tine_voice tine_audio_play_at(tine_audio *audio, tine_ref cue, tine_vec3 position);
void tine_audio_move(tine_audio *audio, tine_voice voice, tine_vec3 position);
void tine_audio_stop(tine_audio *audio, tine_voice voice);

// Cross-fades to a looping track, or to silence for a null cue. Asking for the one that plays changes nothing.
void tine_audio_set_music(tine_audio *audio, tine_ref cue);

#endif
