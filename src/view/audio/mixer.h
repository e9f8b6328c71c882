// The inside of a tine_audio. OpenAL resamples, pans and filters: distance, fades and headroom are worked out here,
// so that each change can be ramped and every implementation sounds the same.
#ifndef TINE_VIEW_AUDIO_MIXER_H
#define TINE_VIEW_AUDIO_MIXER_H

#include "tine/audio.h"
#include "view/audio/conductor.h"
#include "view/audio/device.h"
#include "view/audio/efx.h"
#include "view/audio/stream.h"

// The spare ones hold music, and stolen voices while they fade.
enum { TINE_CHANNEL_COUNT = 2 * TINE_MAX_VOICES };
enum { TINE_REMEMBERED_PIECES = 16 };

// An OpenAL source, and the voice that it plays.
typedef struct tine_channel {
    ALuint source;
    uint32_t voice; // 0 when the channel is free; rises with each play
    tine_ref ref;
    tine_cue cue;
    const tine_banked_sound *sound;
    tine_sound_stream *stream;
    tine_conductor *conductor; // of arranged music, or NULL
    float rest;                // seconds of silence after its run of sections
    bool placed, music, started, stopping;
    tine_vec3 position;
    float gain_scale, pitch_scale; // from tine_audio_adjust
    float detune;
    float presence; // how far it has faded in, from 0 to 1
    float peak;     // of the samples still to come
    bool walls_known;
    float counted_walls, walls; // the second follows the first

    // What the source was last given. The direction is a unit vector from the listener: X right, Y up, -Z ahead.
    float gain, treble_notch;
    tine_vec3 direction;
} tine_channel;

typedef struct tine_listener {
    tine_vec3 position, right, up, back;
} tine_listener;

typedef struct tine_bus_dip {
    float depth; // 0 at full gain
    float recovery_per_second;
} tine_bus_dip;

// What one of the reverb slots holds.
typedef struct tine_reverb_slot {
    tine_ref reverb;
    float fade, presence;
} tine_reverb_slot;

struct tine_audio {
    const tine_data *data;
    tine_sound_device device;
    tine_sound_bank bank;
    tine_channel channels[TINE_CHANNEL_COUNT];
    uint32_t last_voice;
    tine_ref music;
    float rest; // seconds left until it starts again
    tine_conductor conductors[TINE_REMEMBERED_PIECES];
    int32_t next_conductor;
    tine_listener listener;
    float volumes[TINE_BUS_COUNT];
    float loop_ducking, shot_ducking; // scale the voices, to keep their sum under full scale
    tine_random random;
    tine_bus_dip dips[TINE_BUS_COUNT];

    tine_wall_counter *count_walls; // for the next update only
    const void *wall_context;
    int32_t last_recounted;

    tine_efx *efx; // or NULL
    tine_ref reverb;
    tine_reverb_slot rooms[TINE_REVERB_SLOTS];

    bool headphones, wants_headphones;
    float settling; // seconds until the device is sure to be silent

    float until_next_try; // seconds, while the speakers are unplugged
};

// A sine keeps the power of two crossing fades constant.
static inline float tine_fade_gain(float presence) {
    return sinf(presence * TINE_PI / 2);
}

// walls.c, reverb.c, ducking.c and headphones.c: each one's part of an update.
void tine_mixer_follow_walls(tine_audio *audio, float seconds);
void tine_mixer_follow_reverb(tine_audio *audio, float seconds);
void tine_mixer_duck_buses(tine_audio *audio, float seconds);
void tine_mixer_follow_headphones(tine_audio *audio, float seconds);
bool tine_mixer_is_changing_over(const tine_audio *audio); // to or from HRTF, for which all must fall silent

// unplugging.c: false while there is nothing to play on.
bool tine_mixer_follow_plug(tine_audio *audio, float seconds);

// play.c: the voice's channel, or NULL if its cue is null or it finds no room.
tine_channel *tine_mixer_start(tine_audio *audio, tine_channel voice);

// music.c: fades out every track but the wanted one, and starts that one.
void tine_mixer_follow_music(tine_audio *audio, float seconds);

// stealing.c: a free channel for the voice, once room is made within the limits; NULL if it matters too little.
tine_channel *tine_mixer_make_room(tine_audio *audio, const tine_channel *newcomer);

// levels.c
float tine_mixer_full_gain(const tine_audio *audio, const tine_channel *channel); // before fades and ducking
void tine_mixer_set_levels(tine_audio *audio, float seconds);

// channel.c
void tine_channel_feed(tine_channel *channel); // frees it if its sound has ended
void tine_channel_apply(tine_channel *channel, tine_efx *efx);
void tine_channel_stop(tine_channel *channel);
void tine_channel_free(tine_channel *channel);

#endif
