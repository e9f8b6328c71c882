#include "tine/import.h"

#include <sndfile.h>

static const struct known_coding {
    int subtype;
    tine_sound_coding coding;
} known_codings[] = {
    {SF_FORMAT_PCM_U8, {"Unsigned Integer PCM", 8}},
    {SF_FORMAT_PCM_S8, {"Signed Integer PCM", 8}},
    {SF_FORMAT_PCM_16, {"Signed Integer PCM", 16}},
    {SF_FORMAT_PCM_24, {"Signed Integer PCM", 24}},
    {SF_FORMAT_PCM_32, {"Signed Integer PCM", 32}},
    {SF_FORMAT_FLOAT, {"Floating Point PCM", 32}},
    {SF_FORMAT_DOUBLE, {"Floating Point PCM", 64}},
    {SF_FORMAT_VORBIS, {"Vorbis", 0}},
    {SF_FORMAT_OPUS, {"Opus", 0}},
    {SF_FORMAT_MPEG_LAYER_III, {"MP3", 0}},
    {SF_FORMAT_IMA_ADPCM, {"IMA ADPCM", 4}},
    {SF_FORMAT_MS_ADPCM, {"MS ADPCM", 4}},
    {SF_FORMAT_ULAW, {"u-law", 8}},
    {SF_FORMAT_ALAW, {"A-law", 8}},
};

tine_sound_coding tine_sound_coding_of(const char *path) {
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    tine_sound_coding coding = {"unknown", 0};
    if (!file)
        return coding;
    sf_close(file);
    for (int32_t i = 0; i < TINE_LENGTH(known_codings); i++)
        if (known_codings[i].subtype == (info.format & SF_FORMAT_SUBMASK))
            coding = known_codings[i].coding;
    if ((info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC)
        coding.name = "FLAC";
    return coding;
}
