// Which voice gives way when a limit is reached.
#include "view/audio/mixer.h"

// A stream's peak is unknown until it starts, and says little about the rest of it.
static float loudness_left(const tine_audio *audio, const tine_channel *channel) {
    return tine_mixer_full_gain(audio, channel) * (channel->sound->packed ? 1 : channel->peak);
}

// Loops outrank shots because a stolen loop is missed for good.
static bool matters_less(const tine_audio *audio, const tine_channel *a, const tine_channel *b) {
    if (a->cue.priority != b->cue.priority)
        return a->cue.priority < b->cue.priority;
    if (a->cue.loop != b->cue.loop)
        return b->cue.loop;
    float a_loudness = loudness_left(audio, a), b_loudness = loudness_left(audio, b);
    return a_loudness != b_loudness ? a_loudness < b_loudness : a->voice < b->voice;
}

// The voice that matters least among those of a cue (of all cues, if null), or NULL if they are under their limit.
static tine_channel *least_of_full_group(tine_audio *audio, tine_ref cue, int32_t limit) {
    tine_channel *least = NULL;
    int32_t count = 0;
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++) {
        if (!channel->voice || channel->stopping || channel->music || (cue.id && channel->ref.id != cue.id))
            continue;
        count++;
        if (!least || matters_less(audio, channel, least))
            least = channel;
    }
    return count >= limit ? least : NULL;
}

static tine_channel *free_channel(tine_audio *audio) {
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++)
        if (!channel->voice)
            return channel;
    return NULL;
}

tine_channel *tine_mixer_make_room(tine_audio *audio, const tine_channel *newcomer) {
    if (newcomer->music)
        return free_channel(audio);
    tine_channel *victim = least_of_full_group(audio, newcomer->ref, newcomer->cue.max_voices);
    if (!victim)
        victim = least_of_full_group(audio, (tine_ref){0}, TINE_MAX_VOICES);
    if (victim) {
        bool needs_spare_channel = victim->started;
        if (matters_less(audio, newcomer, victim) || (needs_spare_channel && !free_channel(audio)))
            return NULL;
        tine_channel_stop(victim);
    }
    return free_channel(audio);
}
