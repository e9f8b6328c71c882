// Starting, changing and stopping voices.
#include "view/audio/mixer.h"

static const float DEFAULT_FADE = 0.08f, DEFAULT_MUSIC_FADE = 1.5f;
static const float LOWEST_PITCH = 0.25f, HIGHEST_PITCH = 4;

tine_channel *tine_mixer_start(tine_audio *audio, tine_channel voice) {
    const tine_cue *cue = TINE_DEF(audio->data, tine_cue, voice.ref);
    if (!cue)
        return NULL;
    TINE_ASSERT((uint32_t)cue->bus < TINE_BUS_COUNT, "cue '%s': bus %d does not exist",
                tine_data_name(audio->data, voice.ref.id), cue->bus);
    tine_sound_device_select(&audio->device);
    int32_t take = cue->variant_count ? tine_random_below(&audio->random, cue->variant_count + 1) : 0;
    voice.sound = tine_sound_bank_get(&audio->bank, audio->data, take ? cue->variants[take - 1] : cue->sound);
    if (!voice.sound)
        return NULL;

    voice.voice = ++audio->last_voice;
    voice.cue = *cue;
    voice.cue.loop = cue->loop || voice.music;
    if (cue->fade <= 0)
        voice.cue.fade = voice.music ? DEFAULT_MUSIC_FADE : DEFAULT_FADE;
    voice.gain_scale = voice.pitch_scale = 1;
    voice.detune = 1 + tine_random_between(&audio->random, -cue->pitch_spread, cue->pitch_spread);
    voice.presence = voice.cue.loop ? 0 : 1;
    voice.peak = tine_banked_sound_peak_from(voice.sound, 0);

    tine_channel *channel = tine_mixer_make_room(audio, &voice);
    if (!channel)
        return NULL;
    voice.source = channel->source;
    *channel = voice;
    return channel;
}

static tine_voice start(tine_audio *audio, tine_channel voice) {
    const tine_channel *channel = tine_mixer_start(audio, voice);
    return (tine_voice){channel ? channel->voice : 0};
}

tine_voice tine_audio_play(tine_audio *audio, tine_ref cue) {
    return start(audio, (tine_channel){.ref = cue});
}

tine_voice tine_audio_play_at(tine_audio *audio, tine_ref cue, tine_vec3 position) {
    return start(audio, (tine_channel){.ref = cue, .placed = true, .position = position});
}

static int32_t channel_index(const tine_audio *audio, tine_voice voice) {
    for (int32_t i = 0; voice.id && i < TINE_CHANNEL_COUNT; i++)
        if (audio->channels[i].voice == voice.id)
            return i;
    return -1;
}

bool tine_audio_is_playing(const tine_audio *audio, tine_voice voice) {
    return channel_index(audio, voice) >= 0;
}

void tine_audio_move(tine_audio *audio, tine_voice voice, tine_vec3 position) {
    int32_t index = channel_index(audio, voice);
    if (index >= 0)
        audio->channels[index].position = position;
}

void tine_audio_adjust(tine_audio *audio, tine_voice voice, float gain, float pitch) {
    int32_t index = channel_index(audio, voice);
    if (index < 0)
        return;
    audio->channels[index].gain_scale = tine_clamp(gain, 0, 1);
    audio->channels[index].pitch_scale = tine_clamp(pitch, LOWEST_PITCH, HIGHEST_PITCH);
}

void tine_audio_stop(tine_audio *audio, tine_voice voice) {
    int32_t index = channel_index(audio, voice);
    if (index >= 0)
        tine_channel_stop(&audio->channels[index]);
}
