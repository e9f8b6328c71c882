// Starting, changing and stopping voices and music.
#include "view/audio/mixer.h"

static const float DEFAULT_FADE = 0.08f, DEFAULT_MUSIC_FADE = 1.5f;
static const float LOWEST_PITCH = 0.25f, HIGHEST_PITCH = 4;

static tine_voice start(tine_audio *audio, tine_channel voice) {
    const tine_cue *cue = TINE_DEF(audio->data, tine_cue, voice.ref);
    if (!cue)
        return (tine_voice){0};
    TINE_ASSERT((uint32_t)cue->bus < TINE_BUS_COUNT, "cue '%s': bus %d does not exist",
                tine_data_name(audio->data, voice.ref.id), cue->bus);
    tine_sound_device_select(&audio->device);
    int32_t take = cue->variant_count ? tine_random_below(&audio->random, cue->variant_count + 1) : 0;
    voice.sound = tine_sound_bank_get(&audio->bank, audio->data, take ? cue->variants[take - 1] : cue->sound);
    if (!voice.sound)
        return (tine_voice){0};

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
        return (tine_voice){0};
    voice.source = channel->source;
    *channel = voice;
    return (tine_voice){voice.voice};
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

static bool sounds_the_same(const tine_channel *channel, const tine_data *before, const tine_data *now) {
    const tine_cue *was = TINE_DEF(before, tine_cue, channel->ref), *is = TINE_DEF(now, tine_cue, channel->ref);
    return tine_data_sound(before, was->sound) == tine_data_sound(now, is->sound) && was->gain == is->gain;
}

void tine_audio_set_data(tine_audio *audio, const tine_data *data) {
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++) {
        channel->music = channel->music && sounds_the_same(channel, audio->data, data);
        if (channel->voice && channel->cue.loop && !channel->music)
            tine_channel_stop(channel);
    }
    audio->data = data;
}

void tine_audio_set_music(tine_audio *audio, tine_ref cue) {
    TINE_ASSERT(!cue.id || tine_data_is(audio->data, &tine_cue_type, cue), "tine_audio_set_music: '%s' is not a cue",
                tine_data_name(audio->data, cue.id));
    audio->music = cue;
}

void tine_mixer_follow_music(tine_audio *audio) {
    bool found = false;
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++) {
        if (!channel->music)
            continue;
        channel->stopping = channel->ref.id != audio->music.id;
        found = found || !channel->stopping;
    }
    if (!found)
        start(audio, (tine_channel){.ref = audio->music, .music = true});
}
