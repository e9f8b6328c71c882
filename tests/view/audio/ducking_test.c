#include "tine/import.h"
#include "tine/world.h"
#include "view/audio/rig.h"

static void add_rule(test_rig *rig, const char *name, tine_bus by, float gain) {
    tine_data_add(rig->data, &tine_ducking_type, name,
                  &(tine_ducking){.by = by,
                                  .above = 0.1f,
                                  .buses = {TINE_BUS_MUSIC},
                                  .bus_count = 1,
                                  .gain = gain,
                                  .attack = 0.1f,
                                  .release = 1});
}

// The music is a constant 0.2 in the right speaker. All else is put at the left.
static test_rig rig_with_music(void) {
    test_rig rig = rig_open();
    add_rule(&rig, "crashes", TINE_BUS_EFFECTS, 0.4f);
    tine_ref music = add_cue(&rig, make_constant(0.2, 1), (tine_cue){.bus = TINE_BUS_MUSIC, .loop = true});
    tine_audio_play_at(rig.audio, music, AT_RIGHT);
    run(&rig, 0.2);
    return rig;
}

static void run_to_share(test_rig *rig, double seconds, double share) {
    run(rig, seconds);
    assert_near(latest(rig, RIGHT) / 0.2, share, 0.015);
}

TEST(a_bus_dips_and_recovers_by_the_stated_amounts_without_a_click) {
    test_rig rig = rig_with_music();
    tine_ref ambience = add_cue(&rig, make_constant(0.05, 1), (tine_cue){.bus = TINE_BUS_AMBIENCE, .loop = true});
    tine_audio_play_at(rig.audio, ambience, AT_LEFT);
    tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.3, 0.5), (tine_cue){0}), AT_LEFT);
    run_to_share(&rig, 0.05, 0.7);
    run_to_share(&rig, 0.05, 0.4);
    run_to_share(&rig, 0.35, 0.4);
    assert_near(latest(&rig, LEFT), 0.35, 0.002);
    run_to_share(&rig, 0.55, 0.7);
    run_to_share(&rig, 0.5, 1);
    for (int32_t i = 1; i < mixed_frames(&rig); i++)
        require(fabs(sample(&rig, i, RIGHT) - sample(&rig, i - 1, RIGHT)) < 0.2 / 240);
    rig_close(&rig);
}

TEST(a_voice_that_is_faint_far_or_muted_ducks_nothing) {
    test_rig rig = rig_with_music();
    tine_ref loud = add_cue(&rig, make_constant(0.3, 0.2), (tine_cue){0});
    tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.09, 0.2), (tine_cue){0}), AT_LEFT);
    tine_audio_play_at(rig.audio, loud, (tine_vec3){-30, 0, 0});
    run_to_share(&rig, 0.15, 1);
    tine_audio_set_volume(rig.audio, TINE_BUS_EFFECTS, 0);
    tine_audio_play_at(rig.audio, loud, AT_LEFT);
    run_to_share(&rig, 0.15, 1);
    rig_close(&rig);
}

TEST(the_master_volume_does_not_change_what_ducks) {
    test_rig rig = rig_with_music();
    tine_audio_set_volume(rig.audio, TINE_BUS_MASTER, 0.25f);
    tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.3, 1), (tine_cue){0}), AT_LEFT);
    run_to_share(&rig, 0.3, 0.25 * 0.4);
    rig_close(&rig);
}

TEST(the_deepest_rule_in_force_holds) {
    test_rig rig = rig_with_music();
    add_rule(&rig, "speech", TINE_BUS_INTERFACE, 0.1f);
    tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.2, 2), (tine_cue){0}), AT_LEFT);
    tine_audio_play_at(rig.audio, add_cue(&rig, make_constant(0.2, 0.3), (tine_cue){.bus = TINE_BUS_INTERFACE}),
                       AT_LEFT);
    run_to_share(&rig, 0.2, 0.1);
    run_to_share(&rig, 1.5, 0.4);
    rig_close(&rig);
}

static void assert_refused(const char *text, const char *cause) {
    test_write("data/mix.yaml", text);
    tine_error error = {0};
    tine_data_source source = {.types = TINE_TYPES(&tine_ducking_type), .folders = TINE_CHOICES(test_path("data"))};
    assert_null(tine_import_data(&source, &error));
    assert_contains(error.message, "mix.yaml:2:");
    assert_contains(error.message, cause);
}

TEST(a_bus_that_would_duck_itself_is_refused) {
    assert_refused("ducking:\n  loud: {by: effects, buses: [music, effects]}\n", "'effects' cannot duck itself");
    assert_refused("ducking:\n  loud: {buses: [master]}\n", "'master' holds every bus");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bus_dips_and_recovers_by_the_stated_amounts_without_a_click),
        cmocka_unit_test(a_voice_that_is_faint_far_or_muted_ducks_nothing),
        cmocka_unit_test(the_master_volume_does_not_change_what_ducks),
        cmocka_unit_test(the_deepest_rule_in_force_holds),
        cmocka_unit_test(a_bus_that_would_duck_itself_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
