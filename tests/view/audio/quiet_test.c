// What the mixer writes to standard error, in a program that has no sound device.
#include "view/audio/ogg.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "tine/file.h"

static int capture_errors(void) {
    int original = dup(STDERR_FILENO), file = open(test_path("errors.txt"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(file, STDERR_FILENO);
    close(file);
    return original;
}

static void assert_errors_were(int original, const char *expected) {
    dup2(original, STDERR_FILENO);
    close(original);
    tine_buffer text = {0};
    require(tine_file_read(test_path("errors.txt"), 1 << 16, &text, NULL));
    assert_string_equal((const char *)text.bytes, expected);
    tine_buffer_free(&text);
}

TEST(with_no_device_voices_run_their_course_and_nothing_is_printed) {
    test_rig rig = {.data = tine_data_create(NULL)};
    tine_ref shot = add_cue(&rig, make_constant(0.5, 1), (tine_cue){0});
    tine_ref music = add_cue(&rig, make_ogg(400, TINE_STREAM_SECONDS + 1), (tine_cue){0});
    int original = capture_errors();
    rig.audio = tine_audio_open(rig.data);
    bool has_device = tine_audio_has_device(rig.audio);
    tine_audio_set_music(rig.audio, music);
    tine_voice voice = tine_audio_play(rig.audio, shot);
    int32_t frames = 0;
    for (; frames < 200 && tine_audio_is_playing(rig.audio, voice); frames++)
        tine_audio_update(rig.audio, 0.02f);
    rig_close(&rig);
    tine_log("still heard");
    assert_errors_were(original, "still heard\n");
    assert_false(has_device);
    assert_in_range(frames, 50, 53);
}

TEST(a_damaged_sound_is_named_once_and_plays_nothing) {
    tine_sound *whole = make_ogg(400, 5);
    const uint8_t *bytes = TINE_SPAN(whole, whole->bytes, uint8_t);
    test_rig rig = rig_open();
    void *sounds[] = {
        make_sound(*whole, bytes, 100),
        make_sound(*whole, bytes, whole->bytes.count * 3 / 4),
        make_sound((tine_sound){.channels = 1, .sample_rate = RATE, .frames = 9}, bytes, 4),
        make_tone(1, 0, 0.1, 6),
        make_constant(1, 0),
    };
    tine_free(whole);
    int original = capture_errors();
    uint32_t voices = 0;
    for (int32_t i = 0; i < TINE_LENGTH(sounds); i++) {
        tine_ref cue = add_cue(&rig, sounds[i], (tine_cue){0});
        voices |= tine_audio_play(rig.audio, cue).id;
        tine_audio_set_music(rig.audio, cue);
        run(&rig, 0.1);
    }
    assert_errors_were(original,
                       "sound-1: cannot play the sound: its Vorbis headers are damaged or of an unsupported kind\n"
                       "sound-2: cannot play the sound: its Vorbis data ends early\n"
                       "sound-3: cannot play the sound: its size does not match its length\n"
                       "sound-4: cannot play the sound: it is neither mono nor stereo\n"
                       "sound-5: cannot play the sound: it is empty\n");
    assert_int_equal(voices, 0);
    assert_near(peak(&rig), 0, 0);
    rig_close(&rig);
}

static void render_without_loopback(void) {
    float samples[2];
    tine_audio_render(tine_audio_open(tine_data_create(NULL)), samples, 1);
}

TEST(rendering_needs_a_loopback_mixer) {
    assert_panics(render_without_loopback, "tine_audio_open_loopback");
}

int main(void) {
    // ALSA, the noisy driver, with a configuration that names no card: the same on a machine that has speakers.
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", test_write("alsa.conf", ""), 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_voices_run_their_course_and_nothing_is_printed),
        cmocka_unit_test(a_damaged_sound_is_named_once_and_plays_nothing),
        cmocka_unit_test(rendering_needs_a_loopback_mixer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
