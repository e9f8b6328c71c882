#include "view/audio/splicer.h"

#include "view/audio/arrangement.h"
#include "view/audio/vorbis.h"

enum { BLOCK_FRAMES = 512 };

// A section that is sounding. A stem whose gain is 0 is not decoded.
typedef struct player {
    stb_vorbis *decoders[TINE_MAX_STEMS];
    float gains[TINE_MAX_STEMS];
    int32_t frames_left; // with the tail
} player;

struct tine_splicer {
    tine_conductor *conductor;
    int32_t channels, rate;
    player players[2]; // take turns, since no tail outlasts the next section
    int32_t newest, until_next;
    bool ended;
};

tine_splicer *tine_splicer_open(tine_conductor *conductor) {
    tine_splicer *it = tine_alloc(sizeof *it);
    *it = (tine_splicer){conductor, conductor->stems[0]->channels, .rate = conductor->stems[0]->sample_rate};
    for (int32_t i = 0; i < TINE_LENGTH(it->players); i++)
        for (int32_t stem = 0; stem < TINE_MAX_STEMS; stem++)
            if (conductor->stems[stem])
                it->players[i].decoders[stem] = tine_banked_sound_open(conductor->stems[stem]);
    return it;
}

void tine_splicer_close(tine_splicer *it) {
    for (int32_t i = 0; i < TINE_LENGTH(it->players); i++)
        for (int32_t stem = 0; stem < TINE_MAX_STEMS; stem++)
            if (it->players[i].decoders[stem])
                stb_vorbis_close(it->players[i].decoders[stem]);
    tine_free(it);
}

static int32_t frames_in(const tine_splicer *it, double seconds) {
    return (int32_t)lround(seconds * it->rate);
}

static void begin_next(tine_splicer *it) {
    const tine_arrangement *piece = &it->conductor->arrangement;
    tine_passage passage = tine_conductor_next(it->conductor);
    if (passage.section < 0) {
        it->ended = true;
        it->until_next = it->players[it->newest].frames_left;
        return;
    }
    it->newest = 1 - it->newest;
    player *next = &it->players[it->newest];
    it->until_next = frames_in(it, tine_section_length(piece, passage.section));
    next->frames_left = it->until_next + frames_in(it, piece->tail);
    unsigned start = (unsigned)frames_in(it, tine_section_start(piece, passage.section));
    const float gains[TINE_MAX_STEMS] = {passage.mix.x, passage.mix.y, passage.mix.z};
    for (int32_t stem = 0; stem < TINE_MAX_STEMS; stem++) {
        bool heard = gains[stem] > 0 && next->decoders[stem] && stb_vorbis_seek(next->decoders[stem], start);
        next->gains[stem] = heard ? gains[stem] : 0;
    }
}

static void add_player(player *from, int32_t channels, float *sum, int32_t frames) {
    frames = tine_clamp_int(frames, 0, from->frames_left);
    from->frames_left -= frames;
    for (int32_t stem = 0; stem < TINE_MAX_STEMS; stem++) {
        if (frames == 0 || from->gains[stem] == 0)
            continue;
        int16_t block[2 * BLOCK_FRAMES];
        int32_t read =
            stb_vorbis_get_samples_short_interleaved(from->decoders[stem], channels, block, frames * channels);
        for (int32_t i = 0; i < read * channels; i++)
            sum[i] += from->gains[stem] * (float)block[i];
    }
}

int32_t tine_splicer_read(tine_splicer *it, int16_t *samples, int32_t frames) {
    int32_t done = 0;
    while (done < frames) {
        if (it->until_next == 0 && !it->ended)
            begin_next(it);
        int32_t count = tine_clamp_int(tine_clamp_int(frames - done, 0, BLOCK_FRAMES), 0, it->until_next);
        if (count == 0)
            break;
        float sum[2 * BLOCK_FRAMES] = {0};
        for (int32_t i = 0; i < TINE_LENGTH(it->players); i++)
            add_player(&it->players[i], it->channels, sum, count);
        for (int32_t i = 0; i < count * it->channels; i++)
            samples[done * it->channels + i] = (int16_t)tine_clamp(sum[i], INT16_MIN, INT16_MAX);
        done += count;
        it->until_next -= count;
    }
    return done;
}
