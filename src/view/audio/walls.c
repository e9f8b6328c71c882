// How many walls each placed voice is heard through.
#include "view/audio/mixer.h"

enum { RECOUNTS_PER_UPDATE = 2 };
static const float WALLS_PER_SECOND = 4, LARGEST_CHANGE = 0.1f;

void tine_audio_muffle_by(tine_audio *audio, tine_wall_counter *count_walls, const void *context) {
    audio->count_walls = count_walls;
    audio->wall_context = context;
}

static bool is_placed_in_range(const tine_audio *audio, const tine_channel *channel) {
    return channel->placed && tine_vec3_distance(channel->position, audio->listener.position) < channel->cue.far;
}

static void count(const tine_audio *audio, tine_channel *channel) {
    float walls = audio->count_walls(audio->wall_context, audio->listener.position, channel->position);
    channel->counted_walls = tine_clamp(walls, 0, TINE_MAX_WALLS);
}

static void recount_in_turn(tine_audio *audio) {
    for (int32_t tried = 0, counted = 0; tried < TINE_CHANNEL_COUNT && counted < RECOUNTS_PER_UPDATE; tried++) {
        audio->last_recounted = (audio->last_recounted + 1) % TINE_CHANNEL_COUNT;
        tine_channel *channel = &audio->channels[audio->last_recounted];
        if (channel->walls_known && is_placed_in_range(audio, channel)) {
            count(audio, channel);
            counted++;
        }
    }
}

void tine_mixer_follow_walls(tine_audio *audio, float seconds) {
    if (audio->count_walls)
        recount_in_turn(audio);
    float step = tine_min(seconds * WALLS_PER_SECOND, LARGEST_CHANGE);
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++) {
        bool in_range = is_placed_in_range(audio, channel);
        if (!audio->count_walls) {
            channel->counted_walls = 0;
        } else if (in_range && !channel->walls_known) { // nothing of it has been heard, so there is nothing to ramp
            count(audio, channel);
            channel->walls = channel->counted_walls;
        }
        channel->walls_known = in_range;
        channel->walls = tine_clamp(channel->counted_walls, channel->walls - step, channel->walls + step);
    }
    tine_audio_muffle_by(audio, NULL, NULL);
}
