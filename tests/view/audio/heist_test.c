// Heist's own cues and sounds, heard in a headset. Its chambers are 14 m apart, and its pyramid is 70 m across.
#include <string.h>

#include "tine/file.h"
#include "tine/import.h"
#include "tine/world.h"
#include "view/audio/rig.h"

static int load_cues(void **state) {
    tine_error error = {0};
    tine_buffer text = {0};
    require(tine_file_read(TEST_SOURCE_FOLDER "/games/heist/data/looks/cues.yaml", 1 << 20, &text, &error));
    test_write_bytes("data/cues.yaml", text.bytes, text.size);
    tine_buffer_free(&text);
    tine_data_source source = {.types = TINE_TYPES(&tine_cue_type, &tine_reverb_type, &tine_ducking_type),
                               .folders = TINE_CHOICES(test_path("data")),
                               .asset_folders = TINE_CHOICES(TEST_SOURCE_FOLDER "/games/heist/assets"),
                               .importer = &(tine_importer){0}};
    static test_rig rig = {.frame_rate = 60};
    rig.data = tine_import_data(&source, &error);
    assert_string_equal(error.message, "");
    rig.audio = tine_audio_open_loopback(rig.data, RATE);
    tine_audio_set_headphones(rig.audio, true);
    *state = &rig;
    return 0;
}

static int close_rig(void **state) {
    rig_close(*state);
    return 0;
}

static float given_walls(const void *context, tine_vec3 listener, tine_vec3 source) {
    (void)listener, (void)source;
    return *(const float *)context;
}

// Decibels in the left ear.
static double hear_at_left(test_rig *rig, tine_ref cue, float distance, float walls) {
    rig->mix.size = 0;
    tine_voice voice = tine_audio_play_at(rig->audio, cue, (tine_vec3){-distance, 0, 0});
    for (int32_t frame = 0; frame < 18; frame++) {
        if (frame == 9)
            tine_audio_stop(rig->audio, voice);
        tine_audio_muffle_by(rig->audio, given_walls, &walls);
        run(rig, 1.0 / 60);
    }
    return decibels(rig, 0, 0.15, LEFT);
}

TEST(every_crash_has_a_side_carries_two_chambers_and_is_silent_across_the_pyramid) {
    test_rig *rig = *state;
    int32_t crashes = 0;
    for (int32_t i = 0; i < tine_data_count(rig->data, &tine_cue_type); i++) {
        tine_ref cue = tine_data_at(rig->data, &tine_cue_type, i);
        const char *name = tine_data_name(rig->data, cue.id);
        if (strncmp(name, "hit_", 4) != 0 && strcmp(name, "shatter") != 0)
            continue;
        crashes++;
        assert_true(hear_at_left(rig, cue, 70, 0) < -150);
        assert_true(hear_at_left(rig, cue, 28, 2) > -60);
        double muffled = hear_at_left(rig, cue, 5, 1), clear = hear_at_left(rig, cue, 5, 0);
        assert_true(clear > muffled + 1.5);
        assert_true(clear > decibels(rig, 0, 0.15, RIGHT) + 3);
    }
    assert_int_equal(crashes, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_crash_has_a_side_carries_two_chambers_and_is_silent_across_the_pyramid),
    };
    return cmocka_run_group_tests(tests, load_cues, close_rig);
}
