#include "view/audio/bank.h"

#include <string.h>

#include "tine/audio.h"
#include "view/audio/samples.h"
#include "view/audio/vorbis.h"

static int32_t segment_frames(const tine_banked_sound *sound) {
    return sound->frames / TINE_PEAK_SEGMENTS + 1;
}

float tine_banked_sound_peak_from(const tine_banked_sound *sound, int32_t frame) {
    return sound->peak_onward[tine_clamp_int(frame / segment_frames(sound), 0, TINE_PEAK_SEGMENTS - 1)];
}

stb_vorbis *tine_banked_sound_open(const tine_banked_sound *sound) {
    stb_vorbis *decoder = stb_vorbis_open_memory(sound->packed, sound->packed_size, NULL, NULL);
    TINE_ASSERT(decoder, "out of memory, opening a sound that the bank could open");
    return decoder;
}

static void upload(tine_banked_sound *banked, tine_samples *samples) {
    banked->frames = samples->frames;
    float peak = 0;
    for (int32_t segment = TINE_PEAK_SEGMENTS - 1; segment >= 0; segment--) {
        int32_t first = segment * segment_frames(banked);
        int32_t end = tine_clamp_int(first + segment_frames(banked), 0, samples->frames);
        banked->peak_onward[segment] = peak = tine_max(peak, tine_samples_peak(samples, first, end));
    }
    alGenBuffers(1, &banked->buffer);
    tine_samples_upload(samples, banked->buffer);
    banked->mono_buffer = banked->buffer;
    if (samples->channels == 2) {
        tine_samples_fold_to_mono(samples);
        alGenBuffers(1, &banked->mono_buffer);
        tine_samples_upload(samples, banked->mono_buffer);
    }
}

static tine_samples allocate_samples(const tine_sound *sound) {
    int16_t *values = tine_alloc((size_t)sound->frames * (size_t)sound->channels * sizeof(int16_t));
    return (tine_samples){values, sound->frames, sound->channels, sound->sample_rate};
}

// The loaders return the cause of a failure, or NULL.
static const char *load_pcm(tine_banked_sound *banked, const tine_sound *sound) {
    if (sound->bytes.count != (size_t)sound->frames * (size_t)sound->channels * sizeof(int16_t))
        return "its size does not match its length";
    tine_samples samples = allocate_samples(sound);
    memcpy(samples.values, TINE_SPAN(sound, sound->bytes, uint8_t), sound->bytes.count);
    upload(banked, &samples);
    tine_free(samples.values);
    return NULL;
}

static const char *decode_whole(tine_banked_sound *banked, const tine_sound *sound, stb_vorbis *decoder) {
    tine_samples samples = allocate_samples(sound);
    bool whole = stb_vorbis_get_samples_short_interleaved(decoder, samples.channels, samples.values,
                                                          samples.frames * samples.channels) == samples.frames;
    if (whole)
        upload(banked, &samples);
    tine_free(samples.values);
    return whole ? NULL : "its Vorbis data ends early";
}

static const char *load_vorbis(tine_banked_sound *banked, const tine_sound *sound, tine_arena *arena) {
    const uint8_t *packed = TINE_SPAN(sound, sound->bytes, uint8_t);
    stb_vorbis *decoder = stb_vorbis_open_memory(packed, (int)sound->bytes.count, NULL, NULL);
    if (!decoder)
        return "its Vorbis headers are damaged or of an unsupported kind";
    const char *fault = NULL;
    if (sound->frames > (int64_t)TINE_STREAM_SECONDS * sound->sample_rate) {
        banked->frames = sound->frames;
        banked->packed = tine_arena_push(arena, packed, sound->bytes.count);
        banked->packed_size = (int32_t)sound->bytes.count;
    } else {
        fault = decode_whole(banked, sound, decoder);
    }
    stb_vorbis_close(decoder);
    return fault;
}

static const char *load(tine_banked_sound *banked, const tine_sound *sound, tine_arena *arena) {
    *banked =
        (tine_banked_sound){.id = sound->asset.id, .channels = sound->channels, .sample_rate = sound->sample_rate};
    if (sound->channels < 1 || sound->channels > 2)
        return "it is neither mono nor stereo";
    if (sound->frames < 1 || sound->sample_rate < 1)
        return "it is empty";
    return sound->encoding == TINE_SOUND_VORBIS ? load_vorbis(banked, sound, arena) : load_pcm(banked, sound);
}

static tine_banked_sound *find(const tine_sound_bank *bank, uint64_t id) {
    tine_banked_sound **sounds = TINE_ITEMS(&bank->sounds, tine_banked_sound *);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&bank->sounds, tine_banked_sound *); i++)
        if (sounds[i]->id == id)
            return sounds[i];
    return NULL;
}

const tine_banked_sound *tine_sound_bank_get(tine_sound_bank *bank, const tine_data *data, tine_sound_ref ref) {
    const tine_sound *sound = tine_data_sound(data, ref);
    if (!sound)
        return NULL;
    tine_banked_sound *banked = find(bank, sound->asset.id);
    if (!banked) {
        banked = tine_arena_push(&bank->arena, NULL, sizeof *banked);
        *TINE_PUSH(&bank->sounds, tine_banked_sound *) = banked;
        const char *fault = load(banked, sound, &bank->arena);
        if (fault)
            tine_log("%s: cannot play the sound: %s", tine_data_name(data, ref.id), fault);
    }
    return banked->frames > 0 ? banked : NULL;
}

void tine_sound_bank_free(tine_sound_bank *bank) {
    tine_banked_sound **sounds = TINE_ITEMS(&bank->sounds, tine_banked_sound *);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&bank->sounds, tine_banked_sound *); i++) {
        alDeleteBuffers(1, &sounds[i]->buffer);
        if (sounds[i]->mono_buffer != sounds[i]->buffer)
            alDeleteBuffers(1, &sounds[i]->mono_buffer);
    }
    tine_buffer_free(&bank->sounds);
    tine_arena_free(&bank->arena);
}
