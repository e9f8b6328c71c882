#include "view/audio/stream.h"

#include "view/audio/samples.h"
#include "view/audio/splicer.h"
#include "view/audio/vorbis.h"

// Over a second at 48 kHz, which outlasts the loading of a level.
enum { CHUNK_COUNT = 8, CHUNK_FRAMES = 8192 };

struct tine_sound_stream {
    const tine_banked_sound *sound;
    stb_vorbis *decoder; // it has one of these two
    tine_splicer *splicer;
    ALuint source, buffers[CHUNK_COUNT];
    float peaks[CHUNK_COUNT];
    int32_t oldest, queued; // the buffers are a ring
    bool loop, mono;
    int16_t chunk[2 * CHUNK_FRAMES];
};

static tine_sound_stream *open_queue(const tine_banked_sound *sound, ALuint source) {
    tine_sound_stream *stream = tine_alloc(sizeof *stream);
    stream->sound = sound;
    stream->source = source;
    alGenBuffers(CHUNK_COUNT, stream->buffers);
    return stream;
}

tine_sound_stream *tine_sound_stream_open(const tine_banked_sound *sound, ALuint source, bool loop, bool mono) {
    tine_sound_stream *stream = open_queue(sound, source);
    stream->loop = loop;
    stream->mono = mono;
    stream->decoder = tine_banked_sound_open(sound);
    return stream;
}

tine_sound_stream *tine_sound_stream_open_arranged(tine_conductor *conductor, ALuint source) {
    tine_sound_stream *stream = open_queue(conductor->stems[0], source);
    stream->splicer = tine_splicer_open(conductor);
    return stream;
}

void tine_sound_stream_close(tine_sound_stream *stream) {
    alDeleteBuffers(CHUNK_COUNT, stream->buffers);
    if (stream->splicer)
        tine_splicer_close(stream->splicer);
    else
        stb_vorbis_close(stream->decoder);
    tine_free(stream);
}

static int32_t decode_from(tine_sound_stream *stream, int32_t frame) {
    int32_t channels = stream->sound->channels;
    return stb_vorbis_get_samples_short_interleaved(stream->decoder, channels, stream->chunk + frame * channels,
                                                    (CHUNK_FRAMES - frame) * channels);
}

// The end of a loop and its beginning share a chunk, so that chunks keep one size and OpenAL reuses their storage.
static tine_samples decode_chunk(tine_sound_stream *stream) {
    int32_t frames =
        stream->splicer ? tine_splicer_read(stream->splicer, stream->chunk, CHUNK_FRAMES) : decode_from(stream, 0);
    if (frames < CHUNK_FRAMES && stream->loop && stb_vorbis_seek_start(stream->decoder))
        frames += decode_from(stream, frames);
    return (tine_samples){stream->chunk, frames, stream->sound->channels, stream->sound->sample_rate};
}

static void release_played(tine_sound_stream *stream) {
    ALint state = 0, played = 0;
    alGetSourcei(stream->source, AL_SOURCE_STATE, &state);
    alGetSourcei(stream->source, AL_BUFFERS_PROCESSED, &played);
    for (; played > 0; played--) {
        ALuint released = 0;
        alSourceUnqueueBuffers(stream->source, 1, &released);
        stream->peaks[stream->oldest] = 0;
        stream->oldest = (stream->oldest + 1) % CHUNK_COUNT;
        stream->queued--;
    }
    // A stopped source would count whatever is queued next as played too.
    if (state == AL_STOPPED)
        alSourceRewind(stream->source);
}

bool tine_sound_stream_refill(tine_sound_stream *stream) {
    release_played(stream);
    while (stream->queued < CHUNK_COUNT) {
        tine_samples samples = decode_chunk(stream);
        if (samples.frames == 0)
            break;
        if (stream->mono)
            tine_samples_fold_to_mono(&samples);
        int32_t next = (stream->oldest + stream->queued++) % CHUNK_COUNT;
        stream->peaks[next] = tine_samples_peak(&samples, 0, samples.frames);
        tine_samples_upload(&samples, stream->buffers[next]);
        alSourceQueueBuffers(stream->source, 1, &stream->buffers[next]);
    }
    return stream->queued > 0;
}

float tine_sound_stream_peak(const tine_sound_stream *stream) {
    float peak = 0;
    for (int32_t i = 0; i < CHUNK_COUNT; i++)
        peak = tine_max(peak, stream->peaks[i]);
    return peak;
}
