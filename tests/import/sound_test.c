#include <sndfile.h>
#include <string.h>

#include "support/test.h"
#include "tine/file.h"
#include "tine/import.h"

enum { RATE = 32000, FRAMES = 320000 };

// Two tones that drift, so that lossy files are long enough to damage in the middle.
static double wave(int32_t frame, int32_t channel) {
    double time = (double)frame / RATE;
    return (channel ? 0.25 : 0.5) * sin(2 * M_PI * (300 + 200 * channel + 150 * time) * time);
}

static const char *write_samples(const char *name, int format, int channels, const double *samples, int32_t frames) {
    const char *path = test_path(name);
    SNDFILE *file = sf_open(path, SFM_WRITE, &(SF_INFO){.samplerate = RATE, .channels = channels, .format = format});
    require(file && sf_writef_double(file, samples, frames) == frames);
    sf_close(file);
    return path;
}

static const char *write_wave(const char *name, int format, int channels) {
    double *samples = tine_alloc(sizeof(double) * FRAMES * (size_t)channels);
    for (int32_t i = 0; i < FRAMES * channels; i++)
        samples[i] = wave(i / channels, i % channels);
    const char *path = write_samples(name, format, channels, samples, FRAMES);
    tine_free(samples);
    return path;
}

static tine_sound *import(const char *path) {
    tine_error error = {0};
    tine_sound *sound = tine_import_sound(&(tine_importer){0}, path, &error);
    assert_string_equal(error.message, "");
    require(sound);
    return sound;
}

static void assert_refused(const char *path, const char *cause) {
    tine_error error = {0};
    if (tine_import_sound(&(tine_importer){0}, path, &error))
        fail_msg("%s was accepted", path);
    assert_int_equal(error.count, 1);
    assert_memory_equal(error.message, path, strlen(path));
    assert_contains(error.message, cause);
}

TEST(a_wav_written_byte_by_byte_gives_its_samples) {
    const char bytes[] = "RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x22\x56\0\0\x88\x58\1\0\4\0\x10\0"
                         "data\x08\0\0\0\1\0\xff\xff\xff\x7f\0\x80";
    tine_sound *sound = import(test_write_bytes("tiny.wav", bytes, sizeof bytes - 1));
    assert_true(sound->channels == 2 && sound->sample_rate == 22050 && sound->frames == 2);
    const int16_t expected[] = {1, -1, 32767, -32768};
    assert_int_equal(sound->bytes.count, sizeof expected);
    assert_memory_equal(TINE_SPAN(sound, sound->bytes, int16_t), expected, sizeof expected);
    tine_free(sound);
}

TEST(other_formats_become_pcm_at_their_own_level) {
    const struct {
        const char *name;
        int format, channels;
        double tolerance;
    } cases[] = {
        {"8.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1, 0.013},
        {"24.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_24, 2, 1e-4},
        {"float.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, 2, 1e-4},
        {"24.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 1, 1e-4},
        {"lossy.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 2, 0.1},
    };
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        int32_t channels = cases[i].channels;
        tine_sound *sound = import(write_wave(cases[i].name, cases[i].format, channels));
        assert_true(sound->encoding == TINE_SOUND_PCM16 && sound->channels == channels && sound->sample_rate == RATE);
        assert_int_equal(sound->frames, FRAMES);
        const int16_t *samples = TINE_SPAN(sound, sound->bytes, int16_t);
        for (int32_t at = 0; at < FRAMES * channels; at++)
            assert_near(samples[at] / 32768.0, wave(at / channels, at % channels), cases[i].tolerance);
        tine_free(sound);
    }
}

TEST(floats_beyond_full_scale_are_clamped) {
    const double samples[] = {1.5, -7, INFINITY, NAN, 0.25};
    tine_sound *sound = import(write_samples("hot.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, 1, samples, 5));
    const int16_t expected[] = {32767, -32768, 32767, 0, 8192};
    assert_memory_equal(TINE_SPAN(sound, sound->bytes, int16_t), expected, sizeof expected);
    tine_free(sound);
}

TEST(ogg_vorbis_stays_packed) {
    const char *path = write_wave("tune.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2);
    tine_buffer file = {0};
    require(tine_file_read(path, SIZE_MAX, &file, NULL));
    tine_sound *sound = import(path);
    assert_true(sound->encoding == TINE_SOUND_VORBIS && sound->channels == 2 && sound->frames == FRAMES);
    assert_int_equal(sound->bytes.count, file.size);
    assert_memory_equal(TINE_SPAN(sound, sound->bytes, uint8_t), file.bytes, file.size);
    tine_free(sound);
    tine_buffer_free(&file);
}

TEST(unusable_files_are_refused_with_the_cause) {
    assert_refused(test_path("missing.wav"), "No such file");
    assert_refused(test_write("nothing.wav", ""), "cannot read the sound");
    assert_refused(test_write("words.ogg", "These are words, and no sound at all."), "Format not recognised");
    assert_refused(write_samples("empty.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, NULL, 0), "is empty");
    assert_refused(write_wave("surround.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 6), "has 6 channels");
}

TEST(a_file_that_is_cut_short_is_refused) {
    const int formats[] = {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_WAVEX | SF_FORMAT_FLOAT,
                           SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};
    for (int32_t i = 0; i < TINE_LENGTH(formats); i++) {
        tine_buffer file = {0};
        require(tine_file_read(write_wave("whole", formats[i], 1), SIZE_MAX, &file, NULL));
        assert_refused(test_write_bytes("cut", file.bytes, file.size / 2), "cut short");
        assert_refused(test_write_bytes("cut", file.bytes, file.size - 1), "cut short");
        size_t last_page = file.size - 4;
        while (last_page > 0 && memcmp(file.bytes + last_page, "OggS", 4) != 0)
            last_page--;
        if (last_page > 0)
            assert_refused(test_write_bytes("cut", file.bytes, last_page), "cut short");
        tine_buffer_free(&file);
    }
}

TEST(a_wav_written_to_a_pipe_has_the_frames_that_are_there) {
    const char bytes[] = "RIFF\xff\xff\xff\xffWAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xac\0\0\2\0\x10\0"
                         "data\xff\xff\xff\xff\1\0\2\0\3\0";
    tine_sound *sound = import(test_write_bytes("piped.wav", bytes, sizeof bytes - 1));
    assert_int_equal(sound->frames, 3);
    tine_free(sound);
}

TEST(damaged_files_are_refused) {
    const int formats[] = {SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    for (int32_t i = 0; i < TINE_LENGTH(formats); i++) {
        tine_buffer file = {0};
        require(tine_file_read(write_wave("whole", formats[i], 2), SIZE_MAX, &file, NULL));
        assert_refused(test_write_bytes("header", file.bytes, 30), "cannot read the sound");
        memset(file.bytes + file.size / 2, 0x55, 200);
        assert_refused(test_write_bytes("scratched", file.bytes, file.size), "damaged");
        tine_buffer_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wav_written_byte_by_byte_gives_its_samples),
        cmocka_unit_test(other_formats_become_pcm_at_their_own_level),
        cmocka_unit_test(floats_beyond_full_scale_are_clamped),
        cmocka_unit_test(ogg_vorbis_stays_packed),
        cmocka_unit_test(unusable_files_are_refused_with_the_cause),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
        cmocka_unit_test(a_wav_written_to_a_pipe_has_the_frames_that_are_there),
        cmocka_unit_test(damaged_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
