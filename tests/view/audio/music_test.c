#include "view/audio/ogg.h"

// Whole cycles of every test tone, and no whole number of the decoder's blocks.
static const double LONG = TINE_STREAM_SECONDS + 0.35;

TEST(packed_music_loops_without_losing_a_sample) {
    const double lengths[] = {1.35, LONG};
    for (int32_t i = 0; i < TINE_LENGTH(lengths); i++) {
        test_rig rig = rig_open();
        tine_audio_set_music(rig.audio, add_cue(&rig, make_ogg(1000, lengths[i]), (tine_cue){0}));
        run(&rig, 2 * lengths[i] + 1);
        // One sample lost or gained would put the wave off by 0.4 x 2 pi / 48 = 0.052.
        for (int32_t frame = 2 * RATE; frame < mixed_frames(&rig); frame++)
            assert_near(sample(&rig, frame, LEFT), 0.4 * cos(2 * M_PI * 1000 * frame / RATE), 0.025);
        rig_close(&rig);
    }
}

TEST(tracks_cross_at_constant_power) {
    test_rig rig = rig_open();
    tine_audio_set_music(rig.audio, add_cue(&rig, make_ogg(400, LONG), (tine_cue){0}));
    run(&rig, 2);
    tine_audio_set_music(rig.audio, add_cue(&rig, make_ogg(1000, LONG), (tine_cue){0}));
    for (int32_t step = 1; step <= 20; step++) {
        run(&rig, 0.1);
        double leaving = amplitude(&rig, 400, LEFT), coming = amplitude(&rig, 1000, LEFT);
        assert_near(hypot(leaving, coming), 0.4, 0.01);
        assert_near(coming, 0.4 * sin(M_PI / 2 * fmin(step * 0.1 / 1.5, 1)), 0.015);
    }
    assert_near(amplitude(&rig, 400, LEFT), 0, 1e-3);
    tine_audio_set_music(rig.audio, (tine_ref){0});
    run(&rig, 1.6);
    assert_near(latest(&rig, LEFT), 0, 0);
    rig_close(&rig);
}

TEST(asking_again_for_a_track_never_restarts_it) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_tone(0.5, 0.1, 10, 2), (tine_cue){.fade = 0.5f});
    for (int32_t frame = 0; frame < 120; frame++) {
        tine_audio_set_music(rig.audio, frame >= 60 && frame < 75 ? (tine_ref){0} : cue);
        run(&rig, 1.0 / 60);
    }
    assert_near(latest(&rig, LEFT), 0.5 * cos(2 * M_PI * 0.1 * 2), 1e-3);
    rig_close(&rig);
}

TEST(a_stream_comes_back_softly_after_a_stall) {
    test_rig rig = rig_open();
    tine_audio_set_music(rig.audio, add_cue(&rig, make_ogg(20, LONG), (tine_cue){0}));
    run(&rig, 2);
    render(&rig, RATE);
    assert_near(amplitude(&rig, 20, LEFT), 0.4, 0.02);
    render(&rig, 2 * RATE);
    assert_near(latest(&rig, LEFT), 0, 0);
    int32_t resumed = mixed_frames(&rig);
    run(&rig, 0.5);
    assert_near(amplitude(&rig, 20, LEFT), 0.4, 0.02);
    assert_near(largest_step(&rig, resumed), 0, 1.0 / 240);
    rig_close(&rig);
}

TEST(a_long_cue_streams_in_several_places_and_ends) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_ogg(400, LONG), (tine_cue){0});
    tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.1, 0.1), (tine_cue){0}), AT_LEFT);
    run(&rig, 0.2); // the first stream gets a source that has played before
    tine_voice first = tine_audio_play_at(rig.audio, cue, AT_LEFT);
    run(&rig, 1);
    tine_voice second = tine_audio_play_at(rig.audio, cue, AT_RIGHT);
    run(&rig, LONG - 1.05);
    assert_near(amplitude(&rig, 400, LEFT), 0.2, 0.01);
    run(&rig, 0.15);
    assert_near(amplitude(&rig, 400, LEFT), 0, 1e-4);
    assert_near(amplitude(&rig, 400, RIGHT), 0.2, 0.01);
    assert_false(tine_audio_is_playing(rig.audio, first));
    assert_true(tine_audio_is_playing(rig.audio, second));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packed_music_loops_without_losing_a_sample),
        cmocka_unit_test(tracks_cross_at_constant_power),
        cmocka_unit_test(asking_again_for_a_track_never_restarts_it),
        cmocka_unit_test(a_stream_comes_back_softly_after_a_stall),
        cmocka_unit_test(a_long_cue_streams_in_several_places_and_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
