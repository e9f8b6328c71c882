#include "view/audio/rig.h"

TEST(a_cue_at_its_limit_gives_up_its_oldest_voice) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_constant(0.1, 5), (tine_cue){.max_voices = 3});
    tine_voice voices[5];
    for (int32_t i = 0; i < 5; i++) {
        voices[i] = tine_audio_play_at(rig.audio, cue, AT_LEFT);
        run(&rig, 0.2);
    }
    assert_near(latest(&rig, LEFT), 0.3, 1e-3);
    for (int32_t i = 0; i < 5; i++)
        assert_int_equal(tine_audio_is_playing(rig.audio, voices[i]), i >= 2);
    rig_close(&rig);
}

TEST(plays_are_shared_among_a_sound_and_its_variants) {
    test_rig rig = rig_open();
    tine_cue takes = {.variant_count = 2};
    takes.variants[0].id = tine_data_add_asset(rig.data, TINE_KIND_SOUND, "second", make_constant(0.2, 0.07));
    takes.variants[1].id = tine_data_add_asset(rig.data, TINE_KIND_SOUND, "third", make_constant(0.3, 0.07));
    tine_ref cue = add_cue(&rig, make_constant(0.1, 0.07), takes);
    int32_t heard[3] = {0};
    for (int32_t i = 0; i < 90; i++) {
        tine_audio_play_at(rig.audio, cue, AT_LEFT);
        run(&rig, 0.05);
        long tenths = lround(10 * latest(&rig, LEFT));
        require(tenths >= 1 && tenths <= 3);
        heard[tenths - 1]++;
        run(&rig, 0.05);
    }
    for (int32_t i = 0; i < 3; i++)
        assert_in_range(heard[i], 15, 45);
    rig_close(&rig);
}

TEST(a_stolen_voice_fades_without_a_click) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_constant(1, 0.1), (tine_cue){.max_voices = 1, .loop = true});
    tine_audio_play_at(rig.audio, cue, AT_LEFT);
    run(&rig, 0.5);
    tine_audio_play_at(rig.audio, cue, AT_RIGHT);
    run(&rig, 0.5);
    assert_near(latest(&rig, LEFT), 0, 1e-3);
    assert_true(latest(&rig, RIGHT) > 0.84);
    assert_near(largest_step(&rig, 0), 0, 1.0 / 240);
    rig_close(&rig);
}

TEST(a_far_shot_never_takes_the_voice_of_a_near_one) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_constant(0.2, 5), (tine_cue){.max_voices = 2});
    tine_voice near = tine_audio_play_at(rig.audio, cue, AT_LEFT);
    tine_voice middle = tine_audio_play_at(rig.audio, cue, (tine_vec3){30, 0, 0});
    run(&rig, 0.1);
    assert_int_equal(tine_audio_play_at(rig.audio, cue, (tine_vec3){60, 0, 0}).id, 0);
    assert_int_not_equal(tine_audio_play_at(rig.audio, cue, (tine_vec3){20, 0, 0}).id, 0);
    run(&rig, 0.2);
    assert_true(tine_audio_is_playing(rig.audio, near));
    assert_false(tine_audio_is_playing(rig.audio, middle));
    rig_close(&rig);
}

TEST(the_overall_limit_spares_loops_priority_and_music) {
    test_rig rig = rig_open();
    tine_voice loop = tine_audio_play(rig.audio, add_cue(&rig, make_constant(0, 1), (tine_cue){.loop = true}));
    tine_voice horn = tine_audio_play(rig.audio, add_cue(&rig, make_constant(0, 9), (tine_cue){.priority = 1}));
    tine_audio_set_music(rig.audio, add_cue(&rig, make_tone(0.01, 0, 1, 2), (tine_cue){.priority = -5}));
    for (int32_t i = 0; i < 100; i++) {
        tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.02, 4), (tine_cue){0}), AT_RIGHT);
        run(&rig, 1.0 / 60);
    }
    run(&rig, 0.2);
    assert_true(tine_audio_is_playing(rig.audio, loop) && tine_audio_is_playing(rig.audio, horn));
    assert_near(latest(&rig, RIGHT), (TINE_MAX_VOICES - 2) * 0.02, 1e-3);
    assert_near(latest(&rig, LEFT), 0.01, 1e-3);
    rig_close(&rig);
}

TEST(thirty_shots_at_once_do_not_clip) {
    for (int32_t cue_count = 1; cue_count <= 30; cue_count += 29) {
        test_rig rig = rig_open();
        tine_audio_set_music(rig.audio, add_cue(&rig, make_tone(0.7, 200, 1, 2), (tine_cue){0}));
        run(&rig, 2);
        tine_ref cue = {0};
        for (int32_t shot = 0; shot < 30; shot++) {
            if (shot < cue_count)
                cue = add_cue(&rig, make_tone(1, 1000, 0.3, 1), (tine_cue){.max_voices = 30});
            assert_int_not_equal(tine_audio_play_at(rig.audio, cue, AT_LEFT).id, 0);
        }
        run(&rig, 0.2);
        assert_near(amplitude(&rig, 1000, LEFT), 0.425, 0.01); // they share the ceiling of 0.85 with the music
        run(&rig, 1);
        assert_near(amplitude(&rig, 200, LEFT), 0.7, 1e-3);
        assert_true(peak(&rig) < 1);
        rig_close(&rig);
    }
}

TEST(a_burst_leaves_moderate_music_alone) {
    test_rig rig = rig_open();
    tine_audio_set_music(rig.audio, add_cue(&rig, make_tone(0.4, 200, 1, 2), (tine_cue){0}));
    run(&rig, 2);
    tine_ref cue = add_cue(&rig, make_tone(1, 1000, 0.3, 1), (tine_cue){0});
    for (int32_t shot = 0; shot < 30; shot++)
        tine_audio_play_at(rig.audio, cue, AT_LEFT);
    run(&rig, 0.1);
    assert_near(amplitude(&rig, 200, LEFT), 0.4, 1e-3);
    assert_near(amplitude(&rig, 1000, LEFT), 0.45, 1e-3);
    rig_close(&rig);
}

TEST(loud_voices_do_not_clip_as_the_listener_turns) {
    for (int32_t count = 1; count <= 16; count *= 2) {
        test_rig rig = rig_open();
        tine_ref cue = add_cue(&rig, make_constant(1, 0.1), (tine_cue){.max_voices = 16, .loop = true});
        for (int32_t i = 0; i < count; i++)
            tine_audio_play_at(rig.audio, cue, (tine_vec3){0, 0, -1});
        for (int32_t turn = 0; turn < 24; turn++) {
            float yaw = (float)(turn % 2 * turn) * 15 * TINE_DEGREE;
            tine_audio_set_listener(rig.audio, (tine_vec3){0}, (tine_vec3){sinf(yaw), 0, -cosf(yaw)},
                                    (tine_vec3){0, 1, 0});
            run(&rig, 0.3);
        }
        assert_near(peak(&rig), 0.9, 0.1);
        rig_close(&rig);
    }
}

TEST(a_lasting_hail_of_shots_does_not_clip) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_constant(1, 0.2), (tine_cue){.max_voices = 32, .pitch_spread = 0.1f});
    tine_random random = tine_random_stream(1, 1);
    for (int32_t frame = 0; frame < 300; frame++) {
        for (int32_t shots = frame % 60 < 40 ? tine_random_below(&random, 31) : 0; shots > 0; shots--)
            tine_audio_play_at(rig.audio, cue, (tine_vec3){tine_random_between(&random, -40, -1), 0, 0});
        run(&rig, 1.0 / 60);
    }
    assert_near(peak(&rig), 0.9, 0.1);
    rig_close(&rig);
}

TEST(null_and_ended_handles_touch_nothing) {
    test_rig rig = rig_open();
    assert_int_equal(tine_audio_play(rig.audio, (tine_ref){0}).id, 0);
    assert_int_equal(tine_audio_play(rig.audio, add_cue(&rig, NULL, (tine_cue){0})).id, 0);
    tine_voice ended = tine_audio_play(rig.audio, add_cue(&rig, make_constant(0.5, 0.05), (tine_cue){0}));
    run(&rig, 0.2);
    tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.5, 1), (tine_cue){0}), AT_LEFT);
    const tine_voice harmless[] = {ended, {0}};
    for (int32_t i = 0; i < TINE_LENGTH(harmless); i++) {
        tine_audio_move(rig.audio, harmless[i], AT_RIGHT);
        tine_audio_adjust(rig.audio, harmless[i], 0, 1);
        tine_audio_stop(rig.audio, harmless[i]);
        assert_false(tine_audio_is_playing(rig.audio, harmless[i]));
    }
    run(&rig, 0.3);
    assert_near(latest(&rig, LEFT), 0.5, 1e-3);
    rig_close(&rig);
}

TEST(a_voice_stopped_in_the_frame_of_its_play_is_never_heard) {
    test_rig rig = rig_open();
    tine_audio_stop(rig.audio, tine_audio_play(rig.audio, add_cue(&rig, make_constant(1, 1), (tine_cue){0})));
    run(&rig, 0.1);
    assert_near(peak(&rig), 0, 0);
    rig_close(&rig);
}

TEST(a_replaced_sound_is_heard_from_the_next_play) {
    test_rig rig = rig_open();
    tine_ref cue = add_cue(&rig, make_constant(0.2, 1), (tine_cue){0});
    tine_audio_play_at(rig.audio, cue, AT_LEFT);
    run(&rig, 0.1);
    tine_data_add_asset(rig.data, TINE_KIND_SOUND, "sound-1", make_constant(0.4, 1));
    tine_audio_play_at(rig.audio, cue, AT_RIGHT);
    run(&rig, 0.1);
    assert_near(latest(&rig, LEFT), 0.2, 1e-3);
    assert_near(latest(&rig, RIGHT), 0.4, 1e-3);
    rig_close(&rig);
}

TEST(two_mixers_keep_apart) {
    test_rig first = rig_open(), second = rig_open();
    tine_audio_play_at(first.audio, add_cue(&first, make_constant(0.2, 1), (tine_cue){0}), AT_LEFT);
    tine_audio_play_at(second.audio, add_cue(&second, make_constant(0.6, 1), (tine_cue){0}), AT_LEFT);
    run(&first, 0.1);
    run(&second, 0.1);
    assert_near(latest(&second, LEFT), 0.6, 1e-3);
    rig_close(&second);
    run(&first, 0.1);
    assert_near(latest(&first, LEFT), 0.2, 1e-3);
    rig_close(&first);
}

TEST(a_cue_must_reach_further_than_near) {
    tine_type_assert_complete(&tine_cue_type);
    test_rig rig = rig_open();
    add_cue(&rig, NULL, (tine_cue){0});
    tine_error error = {0};
    assert_true(tine_data_set(rig.data, "cues.sound-1.bus=ambience", &error));
    assert_false(tine_data_set(rig.data, "cues.sound-1.far=5", &error));
    assert_contains(error.message, "far (5) must be more than near (10)");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_at_its_limit_gives_up_its_oldest_voice),
        cmocka_unit_test(plays_are_shared_among_a_sound_and_its_variants),
        cmocka_unit_test(a_stolen_voice_fades_without_a_click),
        cmocka_unit_test(a_far_shot_never_takes_the_voice_of_a_near_one),
        cmocka_unit_test(the_overall_limit_spares_loops_priority_and_music),
        cmocka_unit_test(thirty_shots_at_once_do_not_clip),
        cmocka_unit_test(a_burst_leaves_moderate_music_alone),
        cmocka_unit_test(loud_voices_do_not_clip_as_the_listener_turns),
        cmocka_unit_test(a_lasting_hail_of_shots_does_not_clip),
        cmocka_unit_test(null_and_ended_handles_touch_nothing),
        cmocka_unit_test(a_voice_stopped_in_the_frame_of_its_play_is_never_heard),
        cmocka_unit_test(a_replaced_sound_is_heard_from_the_next_play),
        cmocka_unit_test(two_mixers_keep_apart),
        cmocka_unit_test(a_cue_must_reach_further_than_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
