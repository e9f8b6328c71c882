// Sounds, through libsndfile. Ogg Vorbis is decoded only to check it, and stays packed; the rest becomes 16-bit PCM.
#include "import/formats.h"

#include <sndfile.h>

#include "import/sound_ends.h"

enum { BLOCK_FRAMES = 2048, MAX_CHANNELS = 2, MAX_FRAMES = TINE_MAX_ASSET_FILE / (MAX_CHANNELS * sizeof(int16_t)) };

// Read as floats, because libsndfile does not scale float files to the range of shorts, and wraps overshoots.
static void append_pcm(tine_buffer *pcm, const float *samples, size_t count) {
    int16_t *out = tine_buffer_append(pcm, NULL, count * sizeof *out);
    for (size_t i = 0; i < count; i++)
        out[i] = (int16_t)(isnan(samples[i]) ? 0 : lrintf(tine_clamp(samples[i] * 32768, INT16_MIN, INT16_MAX)));
}

static bool decode(const tine_import_job *job, SNDFILE *file, const SF_INFO *info, tine_sound *sound,
                   tine_buffer *pcm) {
    if (info->channels > MAX_CHANNELS)
        return tine_fail(job->error, "%s: the sound has %d channels, and must be mono or stereo", job->path,
                         info->channels);
    if (tine_sound_is_cut_short(job->contents, info->format & SF_FORMAT_TYPEMASK))
        return tine_fail(job->error, "%s: the sound is damaged or cut short: the file stops before its end", job->path);
    sf_count_t announced = info->frames < SF_COUNT_MAX ? info->frames : 0;
    float block[BLOCK_FRAMES * MAX_CHANNELS];
    for (sf_count_t count = BLOCK_FRAMES; count > 0;) {
        count = sf_readf_float(file, block, BLOCK_FRAMES);
        if (sf_error(file))
            return tine_fail(job->error, "%s: the sound is damaged: %s", job->path, sf_strerror(file));
        if (announced > MAX_FRAMES || sound->frames + count > MAX_FRAMES)
            return tine_fail(job->error, "%s: the sound has more than %d frames", job->path, MAX_FRAMES);
        sound->frames += (int32_t)count;
        if (sound->encoding == TINE_SOUND_PCM16)
            append_pcm(pcm, block, (size_t)(count * info->channels));
    }
    bool length_is_estimate = (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
    if (sound->frames < info->frames && !length_is_estimate)
        return tine_fail(job->error, "%s: the sound is damaged or cut short: only %d frames of it can be read",
                         job->path, sound->frames);
    return sound->frames > 0 || tine_fail(job->error, "%s: the sound is empty", job->path);
}

static void *convert_sound(const tine_import_job *job) {
    SF_INFO info = {0};
    SNDFILE *file = sf_open(job->path, SFM_READ, &info);
    if (!file) {
        tine_fail(job->error, "%s: cannot read the sound: %s", job->path, sf_strerror(NULL));
        return NULL;
    }
    bool packed = (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_VORBIS;
    tine_sound sound = {.channels = info.channels,
                        .sample_rate = info.samplerate,
                        .encoding = packed ? TINE_SOUND_VORBIS : TINE_SOUND_PCM16};
    tine_buffer pcm = {0}, builder = {0};
    void *asset = NULL;
    if (decode(job, file, &info, &sound, &pcm)) {
        const tine_buffer *bytes = packed ? job->contents : &pcm;
        tine_asset_begin(&builder, sizeof sound);
        sound.bytes = tine_asset_append(&builder, bytes->bytes, bytes->size, 1);
        asset = tine_asset_finish(&builder, TINE_KIND_SOUND, &sound, sizeof sound);
    }
    tine_buffer_free(&pcm);
    sf_close(file);
    return asset;
}

tine_sound *tine_import_sound(tine_importer *importer, const char *path, tine_error *error) {
    static const tine_format format = {TINE_KIND_SOUND, 2, convert_sound};
    return tine_import_with(importer, &format, path, error);
}
