#include "view/audio/mixer.h"

// A stall longer than this is not caught up with.
static const float LONGEST_FRAME = 10;

static tine_audio *open_on(const tine_data *data, tine_sound_device device) {
    tine_audio *audio = tine_alloc(sizeof *audio);
    audio->data = data;
    audio->device = device;
    audio->loop_ducking = audio->shot_ducking = 1;
    for (int32_t bus = 0; bus < TINE_BUS_COUNT; bus++)
        audio->volumes[bus] = 1;
    tine_audio_set_listener(audio, (tine_vec3){0, 0, 0}, (tine_vec3){0, 0, -1}, (tine_vec3){0, 1, 0});

    tine_sound_device_select(&device);
    alDistanceModel(AL_NONE);
    audio->efx = device.output == TINE_OUTPUT_NOWHERE ? NULL : tine_efx_open(device.handle);
    audio->headphones = audio->wants_headphones = tine_sound_device_uses_hrtf(&device);
    for (int32_t i = 0; i < TINE_CHANNEL_COUNT; i++)
        alGenSources(1, &audio->channels[i].source);
    for (int32_t i = 0; i < tine_data_count(data, &tine_cue_type); i++) {
        const tine_cue *cue = TINE_DEF(data, tine_cue, tine_data_at(data, &tine_cue_type, i));
        tine_sound_bank_get(&audio->bank, data, cue->sound);
        for (int32_t variant = 0; variant < cue->variant_count; variant++)
            tine_sound_bank_get(&audio->bank, data, cue->variants[variant]);
        for (int32_t layer = 0; layer < cue->arrangement.layer_count; layer++)
            tine_sound_bank_get(&audio->bank, data, cue->arrangement.layers[layer]);
    }
    return audio;
}

tine_audio *tine_audio_open(const tine_data *data) {
    return open_on(data, tine_sound_device_open());
}

tine_audio *tine_audio_open_loopback(const tine_data *data, int32_t sample_rate) {
    return open_on(data, tine_sound_device_open_memory(sample_rate));
}

void tine_audio_close(tine_audio *audio) {
    if (!audio)
        return;
    tine_sound_device_select(&audio->device);
    for (int32_t i = 0; i < TINE_CHANNEL_COUNT; i++) {
        tine_channel_free(&audio->channels[i]);
        alDeleteSources(1, &audio->channels[i].source);
    }
    tine_efx_close(audio->efx);
    tine_sound_bank_free(&audio->bank);
    tine_sound_device_close(&audio->device);
    tine_free(audio);
}

bool tine_audio_has_device(const tine_audio *audio) {
    return audio->device.output == TINE_OUTPUT_SPEAKERS && !tine_sound_device_is_unplugged(&audio->device);
}

void tine_audio_update(tine_audio *audio, float seconds) {
    seconds = tine_clamp(seconds, 0, LONGEST_FRAME);
    tine_sound_device_select(&audio->device);
    tine_sound_device_pass_time(&audio->device, seconds);
    if (!tine_mixer_follow_plug(audio, seconds)) {
        tine_audio_muffle_by(audio, NULL, NULL); // it was for this update only
        return;
    }
    tine_mixer_follow_headphones(audio, seconds);
    tine_mixer_follow_reverb(audio, seconds);
    tine_mixer_follow_music(audio, seconds);
    for (int32_t i = 0; i < TINE_CHANNEL_COUNT; i++)
        if (audio->channels[i].voice)
            tine_channel_feed(&audio->channels[i]);
    tine_mixer_follow_walls(audio, seconds);
    tine_mixer_duck_buses(audio, seconds);
    tine_mixer_set_levels(audio, seconds);
    for (int32_t i = 0; i < TINE_CHANNEL_COUNT; i++)
        if (audio->channels[i].voice)
            tine_channel_apply(&audio->channels[i], audio->efx);
}

void tine_audio_render(tine_audio *audio, float *samples, int32_t frames) {
    TINE_ASSERT(audio->device.output == TINE_OUTPUT_MEMORY,
                "tine_audio_render: the mixer was not opened by tine_audio_open_loopback");
    tine_sound_device_render(&audio->device, samples, frames);
}

void tine_audio_set_volume(tine_audio *audio, tine_bus bus, float gain) {
    TINE_ASSERT((uint32_t)bus < TINE_BUS_COUNT, "tine_audio_set_volume: bus %d does not exist", bus);
    audio->volumes[bus] = tine_clamp(gain, 0, 1);
}

void tine_audio_set_listener(tine_audio *audio, tine_vec3 position, tine_vec3 forward, tine_vec3 up) {
    tine_vec3 back = tine_vec3_normalize(tine_vec3_scale(forward, -1));
    tine_vec3 right = tine_vec3_normalize(tine_vec3_cross(up, back));
    if (tine_vec3_length(right) == 0) // looking straight along `up` says nothing about left and right
        right = audio->listener.right;
    audio->listener = (tine_listener){position, right, tine_vec3_cross(back, right), back};
}

void tine_audio_shift(tine_audio *audio, tine_vec3 offset) {
    audio->listener.position = tine_vec3_add(audio->listener.position, offset);
    for (int32_t i = 0; i < TINE_CHANNEL_COUNT; i++)
        audio->channels[i].position = tine_vec3_add(audio->channels[i].position, offset);
}
