// OpenAL's device that writes a WAV file stands in for speakers. It counts as unplugged once a write fails.
#include "view/audio/ogg.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "tine/file.h"
#include "tine/system.h"

enum { WAV_HEADER = 128, MOST_UPDATES = 6000 };

static const char *speakers;

#define UPDATE_UNTIL(audio, condition)                                                                                 \
    for (int32_t updates = 0; !(condition); updates++, tine_sleep(0.01))                                               \
    updates < MOST_UPDATES ? tine_audio_update(audio, 0.05f) : test_stop(#condition, __FILE__, __LINE__)

static bool is_heard(void) {
    tine_buffer file = {0};
    tine_file_read(speakers, SIZE_MAX, &file, NULL);
    bool heard = false;
    for (size_t i = WAV_HEADER / sizeof(int16_t); i < file.size / sizeof(int16_t); i++)
        heard |= abs(TINE_ITEMS(&file, int16_t)[i]) > 1000;
    tine_buffer_free(&file);
    return heard;
}

static void unplug_and_plug_in(bool with_music) {
    test_rig rig = {.data = tine_data_create(NULL)};
    tine_ref hum = add_cue(&rig, make_constant(0.5, 0.1), (tine_cue){.loop = true});
    tine_ref shot = add_cue(&rig, make_constant(0.001, 2), (tine_cue){0});
    tine_ref music = add_cue(&rig, make_ogg(400, TINE_STREAM_SECONDS + 1), (tine_cue){.loop = true});
    rig.audio = tine_audio_open(rig.data);
    tine_voice loop = tine_audio_play(rig.audio, with_music ? (tine_ref){0} : hum);
    tine_audio_set_music(rig.audio, with_music ? music : (tine_ref){0});
    UPDATE_UNTIL(rig.audio, is_heard());

    struct rlimit before;
    require(getrlimit(RLIMIT_FSIZE, &before) == 0 && rename(test_path("socket"), test_path("drawer")) == 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, before.rlim_max});
    for (int32_t waited = 0; waited < MOST_UPDATES && tine_audio_has_device(rig.audio); waited++)
        tine_sleep(0.01);
    setrlimit(RLIMIT_FSIZE, &before);
    tine_voice unheard = tine_audio_play(rig.audio, shot);
    for (int32_t frame = 0; frame < 100; frame++)
        tine_audio_update(rig.audio, 0.05f);
    assert_false(tine_audio_has_device(rig.audio) || tine_audio_is_playing(rig.audio, unheard));
    assert_true(with_music || tine_audio_is_playing(rig.audio, loop));

    require(remove(test_path("drawer/out.wav")) == 0 && rename(test_path("drawer"), test_path("socket")) == 0);
    UPDATE_UNTIL(rig.audio, tine_audio_has_device(rig.audio) && is_heard());
    rig_close(&rig);
}

TEST(a_loop_comes_back_with_the_speakers_and_a_shot_does_not) {
    unplug_and_plug_in(false);
}

TEST(music_comes_back_with_the_speakers) {
    unplug_and_plug_in(true);
}

int main(void) {
    char settings[TINE_MAX_PATH];
    speakers = test_path("socket/out.wav");
    snprintf(settings, sizeof settings, "[general]\nsample-type = int16\n[wave]\nfile = %s\n", speakers);
    setenv("ALSOFT_CONF", test_write("alsoft.conf", settings), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    signal(SIGXFSZ, SIG_IGN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_comes_back_with_the_speakers_and_a_shot_does_not),
        cmocka_unit_test(music_comes_back_with_the_speakers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
