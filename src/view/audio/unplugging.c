// While the speakers are unplugged, loops and music wait, other voices are dropped, and the default device is tried.
#include "view/audio/mixer.h"

static const float SECONDS_BETWEEN_TRIES = 2;

bool tine_mixer_follow_plug(tine_audio *audio, float seconds) {
    if (!tine_sound_device_is_unplugged(&audio->device))
        return true;
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++) {
        if (channel->voice && (channel->stopping || !channel->cue.loop))
            tine_channel_free(channel);
        channel->started = false;
        channel->gain = 0;
    }
    audio->until_next_try -= seconds;
    if (audio->until_next_try > 0)
        return false;
    audio->until_next_try = SECONDS_BETWEEN_TRIES;
    return tine_sound_device_reopen(&audio->device, audio->headphones);
}
