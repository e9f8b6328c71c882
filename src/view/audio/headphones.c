// Turning HRTF on or off. OpenAL drops its filters' state when it does, so the mix is brought to silence first.
#include "view/audio/mixer.h"

// A device mixes on its own thread, and takes a few of its blocks to reach the gains that it was given.
static const float SETTLING_SECONDS = 0.05f;

void tine_audio_set_headphones(tine_audio *audio, bool headphones) {
    audio->wants_headphones = headphones;
}

bool tine_mixer_is_changing_over(const tine_audio *audio) {
    return audio->wants_headphones != audio->headphones;
}

static bool is_sounding(const tine_audio *audio) {
    for (int32_t i = 0; i < TINE_CHANNEL_COUNT; i++)
        if (audio->channels[i].gain > 0)
            return true;
    for (int32_t i = 0; i < TINE_REVERB_SLOTS; i++)
        if (audio->rooms[i].presence > 0)
            return true;
    return false;
}

void tine_mixer_follow_headphones(tine_audio *audio, float seconds) {
    audio->settling = is_sounding(audio) ? SETTLING_SECONDS : tine_max(audio->settling - seconds, 0);
    if (tine_mixer_is_changing_over(audio) && audio->settling == 0) {
        tine_sound_device_set_hrtf(&audio->device, audio->wants_headphones);
        audio->headphones = audio->wants_headphones;
    }
}
