// HRTF, walls and reverb, measured in the mix.
#include "support/yard.h"
#include "view/audio/rig.h"

enum { LOW = 200, HIGH = 5000 };

static void *make_crash(void) {
    int16_t samples[RATE / 10];
    tine_random random = {0};
    for (int32_t i = 0; i < TINE_LENGTH(samples); i++)
        samples[i] = (int16_t)(tine_random_between(&random, -8000, 8000) * expf(-50.0f * (float)i / RATE));
    return make_sound((tine_sound){.channels = 1, .sample_rate = RATE, .frames = TINE_LENGTH(samples)}, samples,
                      sizeof samples);
}

static tine_ref add_hum(test_rig *rig, double hertz) {
    return add_cue(rig, make_tone(0.25, hertz, 1, 1), (tine_cue){.loop = true, .near = 50});
}

static tine_ref add_reverb(test_rig *rig, const char *name, float decay) {
    tine_reverb reverb;
    tine_value_init(&tine_reverb_type, &reverb);
    reverb.decay = decay;
    reverb.treble_decay = 1;
    return tine_data_add(rig->data, &tine_reverb_type, name, &reverb);
}

static void hear_crash(test_rig *rig, tine_ref crash, tine_vec3 position, double seconds) {
    rig->mix.size = 0;
    tine_audio_play_at(rig->audio, crash, position);
    run(rig, seconds);
}

static void run_among(test_rig *rig, const tine_world *world, int32_t frames) {
    for (; frames > 0; frames--) {
        tine_audio_muffle_by_scenery(rig->audio, world);
        run(rig, 1.0 / rig->frame_rate);
    }
}

// A smooth tone's second difference is tiny, and a click's is as large as the click.
static double sharpest_corner(const test_rig *rig) {
    double most = 0;
    for (int32_t i = 2; i < mixed_frames(rig); i++)
        for (int32_t side = LEFT; side <= RIGHT; side++)
            most = fmax(most, fabs(sample(rig, i, side) - 2 * sample(rig, i - 1, side) + sample(rig, i - 2, side)));
    return most;
}

TEST(a_crash_is_louder_in_the_nearer_ear_and_silent_far_away) {
    for (int32_t headphones = 0; headphones < 2; headphones++) {
        test_rig rig = rig_open();
        tine_audio_set_headphones(rig.audio, headphones);
        tine_ref crash = add_cue(&rig, make_crash(), (tine_cue){.far = 48});
        hear_crash(&rig, crash, V(-70, 0, 0), 0.2);
        assert_near(peak(&rig), 0, 0);
        hear_crash(&rig, crash, V(-4, 0, -1), 0.2);
        assert_true(decibels(&rig, 0, 0.1, LEFT) > decibels(&rig, 0, 0.1, RIGHT) + 6);
        hear_crash(&rig, crash, V(4, 0, -1), 0.2);
        assert_true(decibels(&rig, 0, 0.1, RIGHT) > decibels(&rig, 0, 0.1, LEFT) + 6);
        rig_close(&rig);
    }
}

// How much more of a high tone than of a low one reaches the left ear.
static double brightness_from(bool headphones, tine_vec3 position) {
    test_rig rig = rig_open();
    tine_audio_set_headphones(rig.audio, headphones);
    tine_audio_play_at(rig.audio, add_hum(&rig, LOW), position);
    tine_audio_play_at(rig.audio, add_hum(&rig, 4000), position);
    run(&rig, 0.3);
    double ratio = amplitude(&rig, 4000, LEFT) / amplitude(&rig, LOW, LEFT);
    rig_close(&rig);
    return ratio;
}

TEST(only_headphones_make_a_sound_behind_duller_than_one_ahead) {
    assert_near(brightness_from(false, V(0, 0, 3)) / brightness_from(false, V(0, 0, -3)), 1, 0.01);
    assert_true(brightness_from(true, V(0, 0, 3)) < 0.8 * brightness_from(true, V(0, 0, -3)));
}

TEST(headphones_go_on_and_off_in_mid_play_without_a_click) {
    test_rig rig = rig_open();
    tine_audio_set_reverb(rig.audio, add_reverb(&rig, "hall", 1));
    tine_audio_play_at(rig.audio, add_hum(&rig, LOW), AT_LEFT);
    run(&rig, 1.5);
    tine_audio_set_headphones(rig.audio, true);
    run(&rig, 0.5);
    tine_audio_set_reverb(rig.audio, (tine_ref){0});
    run(&rig, 1.2);
    assert_true(amplitude(&rig, LOW, RIGHT) > 0.3 * amplitude(&rig, LOW, LEFT)); // bass bends round a head
    assert_true(amplitude(&rig, LOW, LEFT) > 0.1);
    tine_audio_set_headphones(rig.audio, false);
    run(&rig, 0.3);
    assert_near(amplitude(&rig, LOW, LEFT), 0.25, 0.002);
    assert_near(amplitude(&rig, LOW, RIGHT), 0, 0.002);
    assert_near(sharpest_corner(&rig), 0, 1.0 / 240);
    rig_close(&rig);
}

TEST(a_full_mix_does_not_clip_in_headphones) {
    test_rig rig = rig_open();
    tine_audio_set_headphones(rig.audio, true);
    tine_random random = {0};
    for (int32_t trial = 0; trial < 120; trial++) {
        double hertz = 100 * pow(2, tine_random_between(&random, 0, 7));
        tine_ref cue = add_cue(&rig, make_tone(1, hertz, 0.04, 1), (tine_cue){0});
        tine_vec3 position = V(tine_random_between(&random, -1, 1), tine_random_between(&random, -0.5f, 0.5f),
                               tine_random_between(&random, -1, 1));
        tine_audio_play_at(rig.audio, cue, position);
        run(&rig, 0.1);
    }
    assert_near(peak(&rig), 0.9, 0.101);
    rig_close(&rig);
}

// Walls across the way to the left, every 4 m.
static tine_world *yard_with_walls(int32_t count) {
    tine_world *world = yard_with_floor();
    for (int32_t i = 1; i <= count; i++)
        yard_block(world, V(-4 * i - 0.5, 0, -20), V(-4 * i, 5, 20));
    tine_sync_physics(world);
    return world;
}

// The share of a low tone that reaches a listener who stands at the origin.
static double share_heard(tine_world *world, tine_vec3 source) {
    tine_sync_physics(world);
    double levels[2];
    for (int32_t muffled = 0; muffled < 2; muffled++) {
        test_rig rig = rig_open();
        tine_audio_set_listener(rig.audio, V(0, 1.6, 0), V(0, 0, -1), V(0, 1, 0));
        tine_audio_play_at(rig.audio, add_cue(&rig, make_tone(0.25, LOW, 0.2, 1), (tine_cue){0}), source);
        if (muffled)
            run_among(&rig, world, 6);
        else
            run(&rig, 0.1);
        levels[muffled] = amplitude(&rig, LOW, LEFT);
        rig_close(&rig);
    }
    return levels[1] / levels[0];
}

TEST(each_wall_halves_a_sound_up_to_three) {
    tine_world *world = yard_with_walls(4);
    const double shares[] = {1, 0.5, 0.25, 0.125, 0.125};
    for (int32_t walls = 0; walls < TINE_LENGTH(shares); walls++)
        assert_near(share_heard(world, V(-4 * walls - 2, 1, 0)) / shares[walls], 1, 0.03);
    tine_world_destroy(world);
}

TEST(a_crash_against_a_wall_is_muffled_only_from_its_other_side) {
    tine_world *world = yard_with_walls(1);
    assert_near(share_heard(world, V(-4.02, 1, 0)), 1, 0.01);
    assert_near(share_heard(world, V(-4.48, 1, 0)), 0.5, 0.01);
    assert_near(share_heard(world, V(-3, -0.01, 15)), 1, 0.01); // on the floor, at a grazing angle
    tine_world_destroy(world);
}

TEST(its_own_body_a_pedestal_and_props_do_not_muffle_a_sound) {
    tine_world *world = yard_with_floor();
    yard_block(world, V(-6.6, 0, -1), V(-5.4, 3, 1));
    assert_near(share_heard(world, V(-6, 1.5, 0)), 1, 0.01);
    assert_near(share_heard(world, V(-9, 1.5, 0)), 0.5, 0.01);

    yard_block(world, V(-0.6, 0, -3.6), V(0.6, 2.2, -2.4));
    assert_near(share_heard(world, V(0, 2.25, -3.2)), 1, 0.01);

    body_of(world, yard_block(world, V(-20, 0, 4), V(20, 5, 4.5)))->layer = TINE_LAYER_PROP;
    assert_near(share_heard(world, V(0, 1, 8)), 1, 0.01);
    tine_world_destroy(world);
}

TEST(a_voice_that_starts_behind_a_wall_is_quiet_and_dull_from_its_first_sample) {
    tine_world *world = yard_with_walls(1);
    test_rig rig = rig_open();
    tine_audio_set_listener(rig.audio, V(0, 1, 0), V(0, 0, -1), V(0, 1, 0));
    for (int32_t i = 0; i < 8; i++) // more than an update recounts
        tine_audio_play_at(rig.audio, add_cue(&rig, make_tone(0.1, HIGH, 1, 1), (tine_cue){0}), V(-6, 1, 0));
    run_among(&rig, world, 3);
    assert_near(amplitude(&rig, HIGH, LEFT), 8 * 0.1 * 0.5 * 0.25, 0.003);
    assert_true(peak(&rig) < 8 * 0.1 * 0.5 * 0.5);
    rig_close(&rig);
    tine_world_destroy(world);
}

TEST(passing_behind_walls_and_back_never_clicks) {
    tine_world *world = yard_with_walls(3);
    test_rig rig = rig_open();
    tine_audio_set_listener(rig.audio, V(0, 1, 0), V(0, 0, -1), V(0, 1, 0));
    tine_ref cue = add_cue(&rig, make_tone(0.8, LOW, 1, 1), (tine_cue){.loop = true, .near = 50});
    tine_voice voice = tine_audio_play_at(rig.audio, cue, V(-2, 1, 0));
    run_among(&rig, world, 20);
    tine_audio_move(rig.audio, voice, V(-14, 1, 0));
    run_among(&rig, world, 60);
    assert_near(amplitude(&rig, LOW, LEFT), 0.1, 0.003);
    run(&rig, 1.5); // with no word of walls, there are none
    assert_near(amplitude(&rig, LOW, LEFT), 0.8, 0.003);
    assert_near(sharpest_corner(&rig), 0, 1.0 / 240);
    rig_close(&rig);
    tine_world_destroy(world);
}

static float count_asking(const void *context, tine_vec3 listener, tine_vec3 source) {
    (void)listener, (void)source;
    ++**(int32_t *const *)context;
    return 1;
}

TEST(an_update_asks_about_new_voices_and_two_others_within_range) {
    test_rig rig = rig_open();
    int32_t asked = 0, *counter = &asked;
    for (int32_t i = 0; i < 10; i++)
        tine_audio_play_at(rig.audio, add_hum(&rig, LOW), V(i < 7 ? 5 : 500, 0, 0));
    tine_audio_play(rig.audio, add_hum(&rig, LOW));
    for (int32_t frame = 0; frame < 4; frame++) {
        tine_audio_muffle_by(rig.audio, count_asking, &counter);
        tine_audio_update(rig.audio, 0.01f);
        assert_int_equal(asked, 7 + 2 * frame);
    }
    rig_close(&rig);
}

// Decibels lost between 0.3 s and 0.8 s after a crash.
static double fall_of_tail(test_rig *rig, tine_ref crash) {
    hear_crash(rig, crash, AT_LEFT, 1);
    return decibels(rig, 0.3, 0.5, LEFT) - decibels(rig, 0.8, 1, LEFT);
}

TEST(a_reverb_gives_placed_voices_a_tail_of_its_length) {
    test_rig rig = rig_open();
    tine_ref crash = add_cue(&rig, make_crash(), (tine_cue){0});
    hear_crash(&rig, crash, AT_LEFT, 0.5);
    assert_true(decibels(&rig, 0.3, 0.5, LEFT) < -150);

    tine_audio_set_reverb(rig.audio, add_reverb(&rig, "hall", 2));
    rig.mix.size = 0;
    tine_audio_play(rig.audio, crash);
    run(&rig, 1);
    assert_true(decibels(&rig, 0.3, 0.5, LEFT) < -150);
    assert_near(fall_of_tail(&rig, crash), 60 * 0.5 / 2, 3);
    assert_true(decibels(&rig, 0.3, 0.5, LEFT) > -75);

    tine_audio_set_reverb(rig.audio, add_reverb(&rig, "closet", 1));
    run(&rig, 1.1);
    assert_near(fall_of_tail(&rig, crash), 60 * 0.5 / 1, 5);

    tine_audio_set_reverb(rig.audio, (tine_ref){0});
    run(&rig, 1.1);
    hear_crash(&rig, crash, AT_LEFT, 0.5);
    assert_true(decibels(&rig, 0.3, 0.5, LEFT) < -150);
    rig_close(&rig);
}

TEST(hurrying_through_places_never_clicks_and_ends_in_the_last) {
    test_rig rig = rig_open();
    const tine_ref reverbs[] = {add_reverb(&rig, "a", 4), add_reverb(&rig, "b", 3), add_reverb(&rig, "c", 5), {0}};
    tine_voice hum = tine_audio_play_at(rig.audio, add_hum(&rig, LOW), AT_LEFT);
    tine_random random = {0};
    for (int32_t i = 0; i < 20; i++) {
        tine_audio_set_reverb(rig.audio, reverbs[tine_random_below(&random, TINE_LENGTH(reverbs))]);
        run(&rig, tine_random_between(&random, 0.02f, 0.8f));
    }
    assert_near(sharpest_corner(&rig), 0, 1.0 / 240);
    tine_audio_stop(rig.audio, hum);
    tine_audio_set_reverb(rig.audio, add_reverb(&rig, "closet", 1));
    run(&rig, 2);
    assert_near(fall_of_tail(&rig, add_cue(&rig, make_crash(), (tine_cue){0})), 30, 5);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_is_louder_in_the_nearer_ear_and_silent_far_away),
        cmocka_unit_test(only_headphones_make_a_sound_behind_duller_than_one_ahead),
        cmocka_unit_test(headphones_go_on_and_off_in_mid_play_without_a_click),
        cmocka_unit_test(a_full_mix_does_not_clip_in_headphones),
        cmocka_unit_test(each_wall_halves_a_sound_up_to_three),
        cmocka_unit_test(a_crash_against_a_wall_is_muffled_only_from_its_other_side),
        cmocka_unit_test(its_own_body_a_pedestal_and_props_do_not_muffle_a_sound),
        cmocka_unit_test(a_voice_that_starts_behind_a_wall_is_quiet_and_dull_from_its_first_sample),
        cmocka_unit_test(passing_behind_walls_and_back_never_clicks),
        cmocka_unit_test(an_update_asks_about_new_voices_and_two_others_within_range),
        cmocka_unit_test(a_reverb_gives_placed_voices_a_tail_of_its_length),
        cmocka_unit_test(hurrying_through_places_never_clicks_and_ends_in_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
