// Sound: cues played with or without a place, loops, streamed music, buses, walls and reverb.
//
// Metres and seconds; gains are linear. Every change of gain is ramped, so nothing clicks. Where there is no sound
// device the mixer works all the same, silently. Every call takes effect at the next tine_audio_update, and all come
// from one thread. docs/sound.md has the rules for distance, walls, voice limits and headroom.
#ifndef TINE_AUDIO_H
#define TINE_AUDIO_H

#include "tine/data.h"

enum {
    TINE_MAX_VOICES = 32,     // besides the music, and voices that are fading out
    TINE_STREAM_SECONDS = 12, // a longer Ogg Vorbis sound is decoded as it plays
    TINE_MAX_WALLS = 3,       // more than this muffle no further
    TINE_MAX_SECTIONS = 16,   // of a piece of music
    TINE_MAX_STEMS = 3,       // its `sound`, and its layers
};

typedef enum tine_bus {
    TINE_BUS_MASTER,
    TINE_BUS_MUSIC,
    TINE_BUS_EFFECTS,
    TINE_BUS_AMBIENCE,
    TINE_BUS_INTERFACE,
    TINE_BUS_COUNT
} tine_bus;

extern const char *const tine_bus_names[]; // the `choices` of a field that holds a bus

// Makes a short piece of music last. Its sound holds the sections one after another, then the ending, each followed by
// its tail. They are played once as written, and then in shuffled order and in changing mixes, with rests.
typedef struct tine_arrangement {
    float bar;                           // seconds
    int32_t sections[TINE_MAX_SECTIONS]; // in bars; with none, the sound is a plain loop
    int32_t section_count;
    int32_t ending;                            // bars that are played only before a rest
    float tail;                                // seconds that ring on under the next section
    tine_sound_ref layers[TINE_MAX_STEMS - 1]; // laid out as the sound is, and played with it
    int32_t layer_count;
    tine_vec3 mixes[8]; // gains of the sound and its two layers; the first is the piece as written
    int32_t mix_count;
    int32_t run;       // about this many sections between rests; 0 for no rests
    float rest;        // about this many seconds
    int32_t transpose; // after a rest it comes back up to this many semitones away, and faster or slower to match
} tine_arrangement;

// A sound and how to play it. The section "cues".
typedef struct tine_cue {
    tine_sound_ref sound;
    tine_sound_ref variants[7]; // other takes: each play picks evenly among these and `sound`
    int32_t variant_count;
    tine_bus bus;
    float gain;
    float pitch_spread; // each play's pitch is off by up to this share
    float near, far;    // when placed: full gain within `near`, silent beyond `far`
    int32_t max_voices;
    bool loop;
    int32_t priority; // when voices run out, a cue never takes one from a cue of higher priority
    float fade;       // seconds for a loop to come in and for any voice to go out; 0 for 0.08, or 1.5 as music
    float wall_gain, wall_treble; // what each wall leaves of it, and of its treble besides
    float reverb;                 // when placed, the share of it that the reverb gets
    tine_arrangement arrangement; // when it is played as music
} tine_cue;

// How a place rings. The section "reverbs".
typedef struct tine_reverb {
    float gain;
    float decay;        // seconds to fall by 60 dB
    float treble;       // linear, at 5 kHz
    float treble_decay; // as a share of `decay`
    float delay;        // seconds until the first reflections
    float diffusion;    // 0 for distinct echoes, 1 for a smooth tail
    float fade;         // seconds to come in, and to go out
} tine_reverb;

// Turns some buses down while another is loud. Each one in the section "ducking" is always in force.
typedef struct tine_ducking {
    tine_bus by;
    float above; // the peak, as it is heard, beyond which a voice on `by` is loud
    tine_bus buses[TINE_BUS_COUNT];
    int32_t bus_count;
    float gain;
    float attack, release; // seconds down to `gain`, and back
} tine_ducking;

extern const tine_type tine_arrangement_type, tine_cue_type, tine_reverb_type, tine_ducking_type;

typedef struct tine_audio tine_audio;
typedef struct tine_voice {
    uint32_t id;
} tine_voice;

// Plays the cues of `data`, which outlives the mixer. Never fails.
tine_audio *tine_audio_open(const tine_data *data);
void tine_audio_close(tine_audio *audio);
// For data whose handles follow the mixer's (import.h). Stops every loop, but for music that is still the same.
void tine_audio_set_data(tine_audio *audio, const tine_data *data);
bool tine_audio_has_device(const tine_audio *audio);
// Call once a frame.
void tine_audio_update(tine_audio *audio, float seconds);

// From 0 to 1, and 1 at first. The master bus scales all the others.
void tine_audio_set_volume(tine_audio *audio, tine_bus bus, float gain);
// At first the listener is at the origin and faces -Z, as a camera does.
void tine_audio_set_listener(tine_audio *audio, tine_vec3 position, tine_vec3 forward, tine_vec3 up);
// Moves the listener and every placed voice, with the world's origin.
void tine_audio_shift(tine_audio *audio, tine_vec3 offset);
// Places voices by HRTF, for a headset or headphones. Whatever plays dips for about 0.2 s while the mixer changes over.
void tine_audio_set_headphones(tine_audio *audio, bool headphones);
// Cross-fades to the reverb of the listener's place, or to none for null. Asking for the same again changes nothing.
void tine_audio_set_reverb(tine_audio *audio, tine_ref reverb);

// Has the next update muffle placed voices by the bodies of the layer `scenery`. Call it in every frame, from `draw`,
// with a world that has physics and lasts until that update. Only a program that calls it needs the physics library.
struct tine_world;
void tine_audio_muffle_by_scenery(tine_audio *audio, const struct tine_world *world);
// The same, for walls of your own. The update asks about each new voice and two others. Part of a wall is allowed.
typedef float tine_wall_counter(const void *context, tine_vec3 listener, tine_vec3 source);
void tine_audio_muffle_by(tine_audio *audio, tine_wall_counter *count_walls, const void *context);

// A null cue plays nothing, and a cue that finds no room returns a null voice.
// A voice that has ended is safe to use, and ignored.
tine_voice tine_audio_play(tine_audio *audio, tine_ref cue);
tine_voice tine_audio_play_at(tine_audio *audio, tine_ref cue, tine_vec3 position);
void tine_audio_move(tine_audio *audio, tine_voice voice, tine_vec3 position);
// Scales the cue's gain (0 to 1) and pitch (0.25 to 4): for an engine's note, or a blow's strength.
void tine_audio_adjust(tine_audio *audio, tine_voice voice, float gain, float pitch);
void tine_audio_stop(tine_audio *audio, tine_voice voice);
// True from the play until the sound has ended or faded out.
bool tine_audio_is_playing(const tine_audio *audio, tine_voice voice);

// Cross-fades to a looped or arranged track, or to silence for a null cue. Asking for the one that plays changes
// nothing.
void tine_audio_set_music(tine_audio *audio, tine_ref cue);

// A mixer that plays into memory, for tests and recordings. Its time moves only by tine_audio_render.
tine_audio *tine_audio_open_loopback(const tine_data *data, int32_t sample_rate);
// Writes the next `frames` pairs of left and right samples. Full scale is 1; only headphones limit it to that.
void tine_audio_render(tine_audio *audio, float *samples, int32_t frames);

#endif
