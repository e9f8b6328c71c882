#include "view/audio/rig.h"

static const double CLICK = 1.0 / 240;

TEST(a_shot_starts_at_full_gain_and_lasts_its_length) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_constant(0.8, 0.25), (tine_cue){.gain = 0.5f});
    tine_voice voice = tine_audio_play_at(rig.audio, cue, AT_LEFT);
    assert_true(tine_audio_is_playing(rig.audio, voice));
    run(&rig, 0.5);
    assert_near(sample(&rig, 0, LEFT), 0.4, 1e-3);
    assert_near(sample(&rig, 11990, LEFT), 0.4, 1e-3);
    assert_near(sample(&rig, 6000, RIGHT), 0, 1e-3);
    assert_near(sample(&rig, 12100, LEFT), 0, 1e-6);
    assert_false(tine_audio_is_playing(rig.audio, voice));
    rig_close(&rig);
}

TEST(an_unplaced_sound_is_central_wherever_the_listener_is) {
    test_rig rig = rig_open();
    tine_audio_play(rig.audio, add_cue(&rig, make_constant(0.5, 1), (tine_cue){0}));
    run(&rig, 0.1);
    double before = latest(&rig, LEFT);
    assert_true(before >= 0.5 * 0.5 && before <= 0.5 * M_SQRT1_2); // between the linear and equal-power pan laws
    tine_audio_set_listener(rig.audio, (tine_vec3){900, 0, 0}, (tine_vec3){1, 0, 0}, (tine_vec3){0, 1, 0});
    run(&rig, 0.3);
    assert_near(latest(&rig, LEFT), before, 1e-5);
    assert_near(latest(&rig, RIGHT), before, 1e-5);
    rig_close(&rig);
}

TEST(stereo_keeps_its_sides_unless_it_is_placed) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_tone(0.6, 0, 0.2, 2), (tine_cue){0});
    tine_audio_play(rig.audio, cue);
    run(&rig, 0.3);
    assert_near(sample(&rig, 4800, LEFT), 0.6, 1e-3);
    assert_near(sample(&rig, 4800, RIGHT), 0, 1e-3);
    tine_audio_play_at(rig.audio, cue, AT_RIGHT);
    run(&rig, 0.1);
    assert_near(latest(&rig, LEFT), 0, 1e-3);
    assert_near(latest(&rig, RIGHT), 0.3, 1e-3);
    rig_close(&rig);
}

TEST(gain_falls_with_distance_to_silence_at_far) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_constant(0.8, 0.1), (tine_cue){.near = 2, .far = 10, .loop = true});
    tine_voice voice = tine_audio_play_at(rig.audio, cue, AT_RIGHT);
    // 0.8 x 2/4 x 6/8 and 0.8 x 2/8 x 2/8.
    const struct {
        float distance, level;
    } cases[] = {{1, 0.8f}, {2, 0.8f}, {4, 0.3f}, {8, 0.05f}, {10, 0}, {500, 0}, {2, 0.8f}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        tine_audio_move(rig.audio, voice, (tine_vec3){cases[i].distance, 0, 0});
        run(&rig, 0.2);
        assert_near(latest(&rig, RIGHT), cases[i].level, 1e-3);
    }
    rig_close(&rig);
}

TEST(sides_follow_the_listener) {
    test_rig rig = rig_open();
    tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.5, 2), (tine_cue){0}), (tine_vec3){50, 0, 3});
    tine_vec3 place = {50, 0, 0}, up = {0, 1, 0};
    tine_audio_set_listener(rig.audio, place, (tine_vec3){2, -2, 0}, up); // facing +X, the right is +Z
    run(&rig, 0.3);
    assert_near(latest(&rig, RIGHT), 0.5, 1e-3);
    tine_audio_set_listener(rig.audio, place, (tine_vec3){-1, 0, 0}, up);
    run(&rig, 0.3);
    assert_near(latest(&rig, LEFT), 0.5, 1e-3);
    tine_audio_set_listener(rig.audio, place, (tine_vec3){0, -1, 0}, up);
    run(&rig, 0.3);
    assert_near(latest(&rig, LEFT), 0.5, 1e-3);
    rig_close(&rig);
}

TEST(each_bus_has_its_own_volume_under_the_master) {
    test_rig rig = rig_open();
    for (tine_bus bus = TINE_BUS_MUSIC; bus < TINE_BUS_COUNT; bus++) {
        tine_audio_play_at(rig.audio, add_cue(&rig, make_tone(0.2, 200 * bus, 1, 1), (tine_cue){.bus = bus}), AT_LEFT);
        tine_audio_set_volume(rig.audio, bus, 0.25f * (float)(bus - 1));
    }
    tine_audio_set_volume(rig.audio, TINE_BUS_MASTER, 0.5f);
    run(&rig, 0.2);
    assert_near(amplitude(&rig, 200, LEFT), 0, 1e-4);
    assert_near(amplitude(&rig, 400, LEFT), 0.025, 1e-4);
    assert_near(amplitude(&rig, 600, LEFT), 0.05, 1e-4);
    assert_near(amplitude(&rig, 800, LEFT), 0.075, 1e-4);
    rig_close(&rig);
}

TEST(panning_and_stopping_a_full_scale_signal_never_clicks) {
    const int32_t frame_rates[] = {10, 30, 60, 150, 240};
    const tine_vec3 places[] = {{1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, 0, 0}, {-200, 0, 0}, {-1, 0, -2}};
    for (int32_t i = 0; i < TINE_LENGTH(frame_rates); i++) {
        test_rig rig = rig_open();
        rig.frame_rate = frame_rates[i];
        tine_ref cue = add_cue(&rig, make_constant(1, 0.1), (tine_cue){.loop = true});
        tine_voice voice = tine_audio_play_at(rig.audio, cue, AT_LEFT);
        run(&rig, 1);
        assert_true(latest(&rig, LEFT) > 0.84);
        for (int32_t place = 0; place < TINE_LENGTH(places); place++) {
            tine_audio_move(rig.audio, voice, places[place]);
            run(&rig, 1.5);
            assert_true(place > 0 || latest(&rig, RIGHT) > 0.84);
        }
        tine_audio_move(rig.audio, voice, AT_RIGHT);
        tine_audio_stop(rig.audio, voice);
        run(&rig, 1.5);
        assert_near(latest(&rig, RIGHT), 0, 0);
        assert_false(tine_audio_is_playing(rig.audio, voice));
        assert_near(largest_step(&rig, 0), 0, CLICK);
        rig_close(&rig);
    }
}

TEST(ramps_hold_when_the_device_mixes_in_blocks_longer_than_a_frame) {
    for (int32_t frame_rate = 60; frame_rate <= 500; frame_rate += 17) {
        test_rig rig = rig_open();
        tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(1, 0.1), (tine_cue){.loop = true}), AT_LEFT);
        for (int32_t frame = 0; frame < 2 * frame_rate; frame++) {
            tine_audio_set_volume(rig.audio, TINE_BUS_EFFECTS, (float)(frame * 8 / frame_rate % 2));
            tine_audio_update(rig.audio, 1 / (float)frame_rate);
            while (mixed_frames(&rig) + 512 <= frame * RATE / frame_rate)
                render(&rig, 512);
        }
        assert_true(peak(&rig) > 0.84);
        assert_near(largest_step(&rig, 0), 0, CLICK);
        rig_close(&rig);
    }
}

TEST(a_voice_that_starts_out_of_range_is_silent_from_its_first_sample) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_constant(1, 0.1), (tine_cue){.near = 1, .far = 20});
    tine_audio_play_at(rig.audio, cue, AT_LEFT); // so that the source has been loud before
    run(&rig, 0.2);
    rig.mix.size = 0;
    tine_audio_play_at(rig.audio, cue, (tine_vec3){0, 0, -20.5f});
    tine_audio_play_at(rig.audio, cue, (tine_vec3){NAN, 0, INFINITY});
    run(&rig, 0.2);
    assert_near(peak(&rig), 0, 0);
    rig_close(&rig);
}

TEST(adjusting_scales_gain_and_pitch) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_tone(0.8, 400, 0.1, 1), (tine_cue){.loop = true});
    tine_audio_adjust(rig.audio, tine_audio_play_at(rig.audio, cue, AT_LEFT), 0.25f, 1.5f);
    run(&rig, 0.5);
    assert_near(amplitude(&rig, 600, LEFT), 0.2, 2e-3);
    rig_close(&rig);
}

TEST(pitch_varies_within_its_spread) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_tone(0.5, 2000, 0.14, 1), (tine_cue){.pitch_spread = 0.2f});
    double lowest = 9, highest = 0;
    for (int32_t play = 0; play < 100; play++) {
        rig.mix.size = 0;
        tine_audio_play_at(rig.audio, cue, AT_LEFT);
        run(&rig, 0.25);
        int32_t cycles = 0; // 200 in a tenth of a second, at its own pitch
        for (int32_t i = 0; i < RATE / 10; i++)
            cycles += sample(&rig, i, LEFT) < 0 && sample(&rig, i + 1, LEFT) >= 0;
        lowest = fmin(lowest, cycles / 200.0);
        highest = fmax(highest, cycles / 200.0);
    }
    assert_near(lowest, 0.81, 0.02);
    assert_near(highest, 1.19, 0.02);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_starts_at_full_gain_and_lasts_its_length),
        cmocka_unit_test(an_unplaced_sound_is_central_wherever_the_listener_is),
        cmocka_unit_test(stereo_keeps_its_sides_unless_it_is_placed),
        cmocka_unit_test(gain_falls_with_distance_to_silence_at_far),
        cmocka_unit_test(sides_follow_the_listener),
        cmocka_unit_test(each_bus_has_its_own_volume_under_the_master),
        cmocka_unit_test(panning_and_stopping_a_full_scale_signal_never_clicks),
        cmocka_unit_test(ramps_hold_when_the_device_mixes_in_blocks_longer_than_a_frame),
        cmocka_unit_test(a_voice_that_starts_out_of_range_is_silent_from_its_first_sample),
        cmocka_unit_test(adjusting_scales_gain_and_pitch),
        cmocka_unit_test(pitch_varies_within_its_spread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
