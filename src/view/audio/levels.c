// Each voice's gain and direction for this frame.
#include "view/audio/mixer.h"

// OpenAL spreads a change over only 64 samples, so 0.2 at a time moves a full-scale sample by 1/320 at most. The rate
// keeps two updates that fall in one of the device's 11 ms blocks under 1/240 together.
static const float LARGEST_CHANGE = 0.2f, CHANGE_PER_SECOND = 12;
// The most that a speaker's share of a voice changes as the voice turns by a radian.
static const float PAN_SLOPE = 0.8f;
// The most that one speaker gets of a voice straight ahead, and how that grows toward the side.
static const float CENTRE_SHARE = 0.71f, SIDE_SHARE = 0.45f;
// Resampling overshoots a sharp edge by 13%.
static const float CEILING = 0.85f;
static const float DUCKING_RECOVERY_PER_SECOND = 2;

static const tine_vec3 AHEAD = {0, 0, -1};

static float distance_gain(const tine_cue *cue, float distance) {
    if (distance <= cue->near)
        return 1;
    return distance < cue->far ? cue->near / distance * (cue->far - distance) / (cue->far - cue->near) : 0;
}

float tine_mixer_full_gain(const tine_audio *audio, const tine_channel *channel) {
    const tine_cue *cue = &channel->cue;
    float gain = cue->gain * channel->gain_scale * audio->volumes[TINE_BUS_MASTER];
    if (cue->bus != TINE_BUS_MASTER)
        gain *= audio->volumes[cue->bus];
    if (channel->placed)
        gain *= distance_gain(cue, tine_vec3_distance(channel->position, audio->listener.position)) *
                powf(cue->wall_gain, channel->walls);
    return gain;
}

static float faded_gain(const tine_audio *audio, const tine_channel *channel) {
    if (tine_mixer_is_changing_over(audio))
        return 0;
    float bus_gain = 1 - audio->dips[channel->cue.bus].depth;
    return tine_mixer_full_gain(audio, channel) * bus_gain * tine_fade_gain(channel->presence);
}

static tine_vec3 wanted_direction(const tine_listener *listener, const tine_channel *channel) {
    tine_vec3 offset = tine_vec3_sub(channel->position, listener->position);
    tine_vec3 local = {tine_vec3_dot(offset, listener->right), tine_vec3_dot(offset, listener->up),
                       tine_vec3_dot(offset, listener->back)};
    float distance = tine_vec3_length(local);
    return channel->placed && distance > 1e-3f && isfinite(distance) ? tine_vec3_scale(local, 1 / distance) : AHEAD;
}

// The most that the voice can add to one speaker at a gain of 1, when the X of its direction is within `sideways`.
static float reach(const tine_channel *channel, float sideways) {
    bool panned = channel->placed || channel->sound->channels == 1;
    return channel->peak * (panned ? tine_min(CENTRE_SHARE + SIDE_SHARE * sideways, 1) : 1);
}

static float angle_between(tine_vec3 a, tine_vec3 b) {
    return atan2f(tine_vec3_length(tine_vec3_cross(a, b)), tine_vec3_dot(a, b));
}

static tine_vec3 turned_toward(tine_vec3 from, tine_vec3 to, float angle) {
    tine_vec3 axis = tine_vec3_cross(from, to);
    if (tine_vec3_length(axis) < 1e-4f) // opposite directions: any way round will do
        axis = tine_vec3_cross(from, fabsf(from.z) < 0.9f ? AHEAD : (tine_vec3){1, 0, 0});
    return tine_vec3_normalize(tine_quat_rotate(tine_quat_about(tine_vec3_normalize(axis), angle), from));
}

static float share_that_fits(float load, float room) {
    return load > room ? room / load : 1;
}

// Gain and direction share one allowance, since a speaker hears their changes added up. Gain goes first, so that a
// voice is ducked before it swings past a speaker.
static void ramp(tine_channel *channel, float gain, tine_vec3 direction, float allowance) {
    float before = channel->gain;
    channel->gain = tine_clamp(gain, before - allowance, before + allowance);
    float left = tine_max(allowance - fabsf(channel->gain - before), 0);
    float angle = angle_between(channel->direction, direction);
    float share = share_that_fits(tine_max(before, channel->gain) * PAN_SLOPE * angle, left);
    channel->direction = share < 1 ? turned_toward(channel->direction, direction, angle * share) : direction;
}

static void advance_fade(tine_channel *channel, float seconds) {
    float step = (channel->stopping ? -seconds : seconds) / channel->cue.fade;
    channel->presence = tine_clamp(channel->presence + step, 0, 1);
}

static float recovered(float ducking, float limit, float seconds) {
    return tine_min(ducking + seconds * DUCKING_RECOVERY_PER_SECOND, limit);
}

// Loops keep up to half of the room whatever else plays, so that a battle does not make the music pump.
static void duck(tine_audio *audio, float loop_load, float shot_load, float seconds) {
    float loop_room = tine_max(CEILING - shot_load, CEILING / 2);
    audio->loop_ducking = recovered(audio->loop_ducking, share_that_fits(loop_load, loop_room), seconds);
    float shot_room = tine_max(CEILING - loop_load * audio->loop_ducking, 0);
    audio->shot_ducking = recovered(audio->shot_ducking, share_that_fits(shot_load, shot_room), seconds);
}

static void advance_fades_and_ducking(tine_audio *audio, float seconds) {
    float loop_load = 0, shot_load = 0;
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++) {
        if (!channel->voice)
            continue;
        advance_fade(channel, seconds);
        tine_vec3 direction = wanted_direction(&audio->listener, channel);
        float turn_ahead = channel->started ? angle_between(channel->direction, direction) : 0;
        float load = faded_gain(audio, channel) * reach(channel, fabsf(direction.x) + turn_ahead);
        *(channel->cue.loop ? &loop_load : &shot_load) += load;
    }
    duck(audio, loop_load, shot_load, seconds);
}

void tine_mixer_set_levels(tine_audio *audio, float seconds) {
    advance_fades_and_ducking(audio, seconds);
    float allowance = tine_min(LARGEST_CHANGE, seconds * CHANGE_PER_SECOND);
    float before[TINE_CHANNEL_COUNT] = {0}, held_load = 0, rising_load = 0;
    for (int32_t i = 0; i < TINE_CHANNEL_COUNT; i++) {
        tine_channel *channel = &audio->channels[i];
        if (!channel->voice)
            continue;
        float gain = faded_gain(audio, channel) * (channel->cue.loop ? audio->loop_ducking : audio->shot_ducking);
        tine_vec3 direction = wanted_direction(&audio->listener, channel);
        before[i] = channel->gain;
        if (channel->started) {
            ramp(channel, gain, direction, allowance);
        } else { // a shot keeps its attack, but a loop may begin in the middle of a wave
            channel->gain = channel->cue.loop ? 0 : gain;
            channel->direction = direction;
        }
        held_load += before[i] * reach(channel, fabsf(channel->direction.x));
        rising_load += tine_max(channel->gain - before[i], 0) * reach(channel, fabsf(channel->direction.x));
    }
    // Ducked voices take a few frames to come down, so others rise only into the room that is free already.
    float rise = share_that_fits(rising_load, tine_max(CEILING - held_load, 0));
    for (int32_t i = 0; i < TINE_CHANNEL_COUNT; i++)
        if (audio->channels[i].gain > before[i])
            audio->channels[i].gain = tine_lerp(before[i], audio->channels[i].gain, rise);
}
