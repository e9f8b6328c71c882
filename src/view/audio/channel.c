// Keeps an OpenAL source in step with its channel.
#include "view/audio/mixer.h"

// OpenAL Soft glides only to a filter that differs enough, and jumps to a closer one, which ticks. So treble moves in
// notches, spaced by this power so that each is just far enough from the next.
enum { TREBLE_NOTCHES = 48 };
static const float NOTCH_POWER = 1.5f, LEAST_TREBLE = 0.02f;
// A voice of this level may move a notch in an update, and a fainter one more.
static const float LEVEL_FOR_ONE_NOTCH = 0.7f;

static ALint source_value(const tine_channel *channel, ALenum name) {
    ALint value = 0;
    alGetSourcei(channel->source, name, &value);
    return value;
}

static bool feed_stream(tine_channel *channel) {
    if (!channel->stream) {
        alSourcei(channel->source, AL_LOOPING, AL_FALSE);
        channel->stream = channel->conductor ? tine_sound_stream_open_arranged(channel->conductor, channel->source)
                                             : tine_sound_stream_open(channel->sound, channel->source,
                                                                      channel->cue.loop, channel->placed);
    }
    bool more = tine_sound_stream_refill(channel->stream);
    channel->peak = tine_sound_stream_peak(channel->stream);
    return more;
}

static bool feed_buffer(tine_channel *channel) {
    if (!channel->started) {
        const tine_banked_sound *sound = channel->sound;
        alSourcei(channel->source, AL_BUFFER, (ALint)(channel->placed ? sound->mono_buffer : sound->buffer));
        alSourcei(channel->source, AL_LOOPING, channel->cue.loop);
    }
    int32_t frame = channel->cue.loop ? 0 : source_value(channel, AL_SAMPLE_OFFSET);
    channel->peak = tine_banked_sound_peak_from(channel->sound, frame);
    return !channel->started || source_value(channel, AL_SOURCE_STATE) == AL_PLAYING;
}

void tine_channel_feed(tine_channel *channel) {
    bool faded_out = channel->stopping && channel->gain == 0;
    if (faded_out || !(channel->sound->packed ? feed_stream(channel) : feed_buffer(channel)))
        tine_channel_free(channel);
}

static void route(tine_channel *channel, tine_efx *efx) {
    float notch = roundf(TREBLE_NOTCHES * powf(channel->cue.wall_treble, NOTCH_POWER * channel->walls));
    float level = channel->gain * channel->peak;
    if (channel->started && level > 0) {
        float allowance = tine_max(floorf(LEVEL_FOR_ONE_NOTCH / level), 1);
        notch = tine_clamp(notch, channel->treble_notch - allowance, channel->treble_notch + allowance);
    }
    if (channel->started && notch == channel->treble_notch)
        return;
    channel->treble_notch = notch;
    float treble = tine_max(powf(notch / TREBLE_NOTCHES, 1 / NOTCH_POWER), LEAST_TREBLE);
    tine_efx_route(efx, channel->source, treble, channel->placed ? channel->cue.reverb : 0);
}

void tine_channel_apply(tine_channel *channel, tine_efx *efx) {
    if (efx)
        route(channel, efx);
    bool ran_dry = channel->started && channel->stream && source_value(channel, AL_SOURCE_STATE) == AL_INITIAL;
    if (ran_dry) // it resumes in the middle of a wave
        channel->gain = 0;
    alSourcef(channel->source, AL_GAIN, channel->gain);
    alSourcef(channel->source, AL_PITCH, channel->detune * channel->pitch_scale);
    alSource3f(channel->source, AL_POSITION, channel->direction.x, channel->direction.y, channel->direction.z);
    if (!channel->started || ran_dry)
        alSourcePlay(channel->source);
    channel->started = true;
}

void tine_channel_stop(tine_channel *channel) {
    channel->stopping = true;
    if (!channel->started)
        *channel = (tine_channel){.source = channel->source};
}

void tine_channel_free(tine_channel *channel) {
    // Rewinding, unlike stopping, leaves a source that counts nothing queued on it as played.
    alSourceRewind(channel->source);
    alSourcei(channel->source, AL_BUFFER, 0);
    if (channel->stream)
        tine_sound_stream_close(channel->stream);
    *channel = (tine_channel){.source = channel->source};
}
