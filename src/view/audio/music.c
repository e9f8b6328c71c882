// Which track plays, and the rests of an arranged one.
#include <string.h>

#include "view/audio/mixer.h"

static bool is_same_arrangement(const void *a, const void *b) {
    return memcmp(a, b, sizeof(tine_arrangement)) == 0;
}

static bool sounds_the_same(const tine_channel *channel, const tine_data *before, const tine_data *now) {
    const tine_cue *was = TINE_DEF(before, tine_cue, channel->ref), *is = TINE_DEF(now, tine_cue, channel->ref);
    bool same = tine_data_sound(before, was->sound) == tine_data_sound(now, is->sound) && was->gain == is->gain &&
                is_same_arrangement(&was->arrangement, &is->arrangement);
    for (int32_t i = 0; same && i < is->arrangement.layer_count; i++)
        same = tine_data_sound(before, was->arrangement.layers[i]) == tine_data_sound(now, is->arrangement.layers[i]);
    return same;
}

void tine_audio_set_data(tine_audio *audio, const tine_data *data) {
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++) {
        if (channel->music && !sounds_the_same(channel, audio->data, data)) {
            channel->music = false;
            audio->rest = 0;
        }
        if (channel->voice && channel->cue.loop && !channel->music)
            tine_channel_stop(channel);
    }
    audio->data = data;
}

void tine_audio_set_music(tine_audio *audio, tine_ref cue) {
    TINE_ASSERT(!cue.id || tine_data_is(audio->data, &tine_cue_type, cue), "tine_audio_set_music: '%s' is not a cue",
                tine_data_name(audio->data, cue.id));
    if (cue.id != audio->music.id)
        audio->rest = 0;
    audio->music = cue;
}

static tine_conductor *conductor_for(tine_audio *audio, const tine_channel *track) {
    const tine_arrangement *piece = &track->cue.arrangement;
    for (tine_conductor *known = audio->conductors; known < audio->conductors + TINE_REMEMBERED_PIECES; known++)
        if (known->cue.id == track->ref.id && is_same_arrangement(&known->arrangement, piece))
            return known;
    tine_conductor *fresh = &audio->conductors[audio->next_conductor];
    audio->next_conductor = (audio->next_conductor + 1) % TINE_REMEMBERED_PIECES;
    *fresh = (tine_conductor){track->ref, *piece, .random = {tine_random_bits(&audio->random)}};
    return fresh;
}

static void arrange(tine_audio *audio, tine_channel *track) {
    tine_conductor *conductor = track->conductor = conductor_for(audio, track);
    conductor->stems[0] = track->sound;
    for (int32_t i = 0; i < conductor->arrangement.layer_count; i++) {
        const tine_banked_sound *layer =
            tine_sound_bank_get(&audio->bank, audio->data, conductor->arrangement.layers[i]);
        conductor->stems[1 + i] = layer && layer->packed ? layer : NULL;
    }
    tine_run run = tine_conductor_begin_run(conductor);
    track->detune *= run.pitch;
    track->rest = run.rest;
}

void tine_mixer_follow_music(tine_audio *audio, float seconds) {
    bool found = false;
    for (tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++) {
        if (!channel->music)
            continue;
        channel->stopping = channel->ref.id != audio->music.id;
        if (!channel->stopping) {
            found = true;
            audio->rest = channel->rest;
        }
    }
    if (found)
        return;
    bool rested = audio->rest > 0;
    audio->rest = tine_max(audio->rest - seconds, 0);
    tine_channel *track =
        audio->rest > 0 ? NULL : tine_mixer_start(audio, (tine_channel){.ref = audio->music, .music = true});
    if (track && track->sound->packed && track->cue.arrangement.section_count > 0)
        arrange(audio, track);
    if (track && rested) // there is nothing to cross, and a fade would swallow the first notes
        track->presence = 1;
}
