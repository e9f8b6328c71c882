// Arranged music, through the loopback mix. Each section and each stem is a tone of its own pitch.
#include <sndfile.h>
#include <string.h>

#include "tine/import.h"
#include "tine/world.h"
#include "view/audio/rig.h"

// Four sections and an ending, of 2.5 s and a tail of 0.25 s each.
enum { SECTIONS = 4, ENDING = SECTIONS, SILENCE = -1, FILE_RATE = 24000, PART_FRAMES = FILE_RATE * 11 / 4 };
static const double LENGTH = 2.5, TAIL = 0.25, LEVEL = 0.3;
#define PIECE "bar: 1.25, sections: [2, 2, 2, 2], tail: 0.25, ending: 2, "

static double pitch_of(int32_t section, int32_t stem) {
    return 200 + 100 * section + 600 * stem;
}

// A part comes in over a tail's length, as the one before it goes out.
static double written(int32_t section, int32_t stem, double time) {
    return LEVEL * fmin(fmin(time, LENGTH + TAIL - time) / TAIL, 1) * sin(2 * M_PI * pitch_of(section, stem) * time);
}

static void write_stem(const char *name, int32_t stem, int32_t parts, int32_t rate) {
    SF_INFO info = {.samplerate = rate, .channels = 2, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(test_path(name), SFM_WRITE, &info);
    require(file);
    double quality = 0.9;
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    for (int32_t i = 0; i < parts * PART_FRAMES; i++)
        sf_writef_double(file, (double[]){written(i / PART_FRAMES, stem, (double)(i % PART_FRAMES) / FILE_RATE), 0}, 1);
    sf_close(file);
}

static int write_stems(void **state) {
    (void)state;
    test_write("assets/folder", "");
    write_stem("assets/backing.ogg", 0, SECTIONS + 1, FILE_RATE);
    write_stem("assets/tune.ogg", 1, SECTIONS + 1, FILE_RATE);
    write_stem("assets/short.ogg", 1, 1, FILE_RATE);
    write_stem("assets/slow.ogg", 1, 3, FILE_RATE / 2);
    return 0;
}

static tine_data *load(const char *arrangement, tine_error *error) {
    char text[512];
    snprintf(text, sizeof text, "cues:\n  piece: {sound: backing.ogg, fade: 0.05, arrangement: {%s}}\n", arrangement);
    test_write("data/cues.yaml", text);
    return tine_import_data(&(tine_data_source){.types = TINE_TYPES(&tine_cue_type),
                                                .folders = TINE_CHOICES(test_path("data")),
                                                .asset_folders = TINE_CHOICES(test_path("assets")),
                                                .importer = &(tine_importer){0}},
                            error);
}

static tine_ref piece_of(const test_rig *rig) {
    return tine_data_at(rig->data, &tine_cue_type, 0);
}

static test_rig play(const char *arrangement) {
    tine_error error = {0};
    test_rig rig = {.data = load(arrangement, &error), .frame_rate = 20};
    assert_string_equal(error.message, "");
    rig.audio = tine_audio_open_loopback(rig.data, RATE);
    tine_audio_set_music(rig.audio, piece_of(&rig));
    return rig;
}

static int32_t heard(const test_rig *rig, int32_t stem) {
    for (int32_t section = 0; section <= ENDING; section++)
        if (amplitude(rig, pitch_of(section, stem), LEFT) > LEVEL / 3)
            return section;
    return SILENCE;
}

// Plays a section's length, and tells what sounded in the middle of it.
static int32_t next_section(test_rig *rig) {
    run(rig, LENGTH / 2);
    int32_t section = heard(rig, 0);
    run(rig, LENGTH / 2);
    return section;
}

TEST(sections_come_as_written_then_shuffled_and_join_to_the_sample) {
    enum { ROUNDS = 6 };
    test_rig rig = play(PIECE "run: 100");
    int32_t order[ROUNDS * SECTIONS], as_written = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        int32_t *played = &order[round * SECTIONS], all = 0;
        for (int32_t i = 0; i < SECTIONS; i++) {
            played[i] = next_section(&rig);
            require(played[i] != SILENCE);
            all |= 1 << played[i];
        }
        assert_int_equal(all, 0xf);
        as_written += memcmp(played, (int32_t[]){0, 1, 2, 3}, SECTIONS * sizeof *played) == 0;
        assert_true(as_written >= 1 && as_written <= 2);
    }
    for (int32_t i = 1; i < TINE_LENGTH(order); i++) {
        assert_int_not_equal(order[i], order[i - 1]);
        // One of the file's samples lost or gained would put the lowest tone off by 0.3 x 2 pi / 120 = 0.016.
        for (int32_t frame = 0; frame < RATE / 2; frame++) {
            double time = (double)frame / RATE, tail = time < TAIL ? written(order[i - 1], 0, LENGTH + time) : 0;
            assert_near(sample(&rig, (int32_t)(i * LENGTH * RATE) + frame, LEFT), written(order[i], 0, time) + tail,
                        0.01);
        }
    }
    rig_close(&rig);
}

TEST(each_section_takes_every_mix_in_turn) {
    test_rig rig = play(PIECE "run: 100, layers: [tune.ogg], mixes: [[1, 1, 0], [1, 0, 0], [0, 0.5, 0]]");
    double backing[SECTIONS] = {0}, tune[SECTIONS] = {0};
    for (int32_t i = 0; i < 3 * SECTIONS; i++) {
        run(&rig, LENGTH / 2);
        for (int32_t section = 0; section < SECTIONS; section++) {
            backing[section] += amplitude(&rig, pitch_of(section, 0), LEFT);
            tune[section] += amplitude(&rig, pitch_of(section, 1), LEFT);
        }
        if (i < SECTIONS)
            assert_true(heard(&rig, 0) == i && heard(&rig, 1) == i);
        run(&rig, LENGTH / 2);
    }
    for (int32_t section = 0; section < SECTIONS; section++) {
        assert_near(backing[section], 2 * LEVEL, 0.02);
        assert_near(tune[section], 1.5 * LEVEL, 0.02);
    }
    rig_close(&rig);
}

static double seconds_until(test_rig *rig, bool sounding) {
    int32_t first = mixed_frames(rig);
    do {
        require(mixed_frames(rig) < first + 20 * RATE);
        run(rig, 0.05);
    } while ((fabs(latest(rig, LEFT)) + fabs(sample(rig, mixed_frames(rig) - 7, LEFT)) > 0) != sounding);
    return (double)(mixed_frames(rig) - first) / RATE;
}

static double rising_crossings(const test_rig *rig, int32_t frames) {
    double count = 0;
    for (int32_t i = mixed_frames(rig) - frames; i < mixed_frames(rig); i++)
        count += sample(rig, i - 1, LEFT) < 0 && sample(rig, i, LEFT) >= 0;
    return count;
}

TEST(a_run_ends_rests_and_comes_back_a_semitone_away) {
    test_rig rig = play(PIECE "run: 1, rest: 3, transpose: 1");
    assert_int_equal(next_section(&rig), 0);
    assert_int_equal(next_section(&rig), ENDING);
    assert_near(seconds_until(&rig, false), TAIL, 0.11);
    assert_near(seconds_until(&rig, true), 3, 1.1);
    run(&rig, 1.5);
    assert_near(fabs(12 * log2(rising_crossings(&rig, RATE) / pitch_of(1, 0))), 1, 0.1);
    assert_true(largest_step(&rig, 0) < 1.2 * LEVEL * 2 * M_PI * pitch_of(ENDING, 0) / RATE);
    rig_close(&rig);
}

TEST(a_piece_that_comes_back_goes_on_and_does_not_finish_its_rest) {
    test_rig rig = play(PIECE "run: 1, rest: 600");
    for (int32_t section = 0; section < SECTIONS; section++) {
        assert_int_equal(next_section(&rig), section);
        if (section % 2)
            run(&rig, 2 * LENGTH);
        tine_audio_set_music(rig.audio, (tine_ref){0});
        run(&rig, 0.5);
        tine_audio_set_music(rig.audio, piece_of(&rig));
    }
    rig_close(&rig);
}

TEST(an_arrangement_that_does_not_fit_is_refused) {
    const char *faults[][2] = {
        {"bar: 1.25, sections: [2, 2, 2, 2], tail: 0.25",
         "'backing.ogg' lasts 13.750 s, but the bars and tails add up to 11.000 s"},
        {PIECE "run: 2, layers: [short.ogg]", "'short.ogg' must be Ogg Vorbis and over 12 s long"},
        {PIECE "run: 2, layers: [slow.ogg]", "'slow.ogg' has 12000 samples a second, but 'sound' has 24000"},
        {PIECE "rest: 2", "'ending' comes with a rest"},
        {"bar: 1, sections: [9, 1], tail: 2", "a section of 1 s is shorter than the tail of 2 s"},
        {"layers: [tune.ogg]", "an arrangement needs 'sections'"},
    };
    for (int32_t i = 0; i < TINE_LENGTH(faults); i++) {
        tine_error error = {0};
        assert_null(load(faults[i][0], &error));
        assert_contains(error.message, "cues.yaml:2:");
        assert_contains(error.message, faults[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sections_come_as_written_then_shuffled_and_join_to_the_sample),
        cmocka_unit_test(each_section_takes_every_mix_in_turn),
        cmocka_unit_test(a_run_ends_rests_and_comes_back_a_semitone_away),
        cmocka_unit_test(a_piece_that_comes_back_goes_on_and_does_not_finish_its_rest),
        cmocka_unit_test(an_arrangement_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, write_stems, NULL);
}
