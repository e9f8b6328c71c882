// Packed test sounds, encoded by libvorbis and so independently of the mixer's decoder.
#ifndef TESTS_VIEW_AUDIO_OGG_H
#define TESTS_VIEW_AUDIO_OGG_H

#include <sndfile.h>

#include "tine/import.h"
#include "view/audio/rig.h"

// A stereo file with a cosine of amplitude 0.4 in its left channel.
static inline tine_sound *make_ogg(double hertz, double seconds) {
    const char *path = test_path("tone.ogg");
    SF_INFO info = {.samplerate = RATE, .channels = 2, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    require(file);
    double quality = 0.9;
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    for (int32_t i = 0; i < lround(seconds * RATE); i++)
        sf_writef_double(file, (double[]){0.4 * cos(2 * M_PI * hertz * i / RATE), 0}, 1);
    sf_close(file);
    tine_sound *sound = tine_import_sound(&(tine_importer){0}, path, NULL);
    require(sound && sound->encoding == TINE_SOUND_VORBIS);
    return sound;
}

#endif
