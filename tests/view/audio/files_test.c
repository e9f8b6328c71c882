// Measures every sound of the games and of the engine, as libsndfile decodes it, with libebur128. A sound's cue says
// what kind it is. The templates and examples have only links to these files.
#include <ebur128.h>
#include <sndfile.h>
#include <string.h>

#include "tine/file.h"
#include "tine/import.h"
#include "tine/world.h"
#include "view/audio/rig.h"

static const double PEAK_LIMIT = -1, OFFSET_LIMIT = -55, END_LIMIT = -50;

typedef enum kind { EFFECT, MENU, LOOP, MUSIC, KIND_COUNT } kind;
typedef struct range {
    double least, most;
} range;
static const char *const KIND_NAMES[] = {"effects", "menu sounds", "loops", "music"};
static const range LOUDNESS[] = {{-20, -17.5}, {-26, -19}, {-27, -21}, {-20, -18}};

typedef struct recording {
    const char *name;
    float *samples; // mono
    int32_t frames, rate;
} recording;

typedef struct survey {
    const char *assets;
    tine_data *data;
    int32_t faults, files;
    range loudness[KIND_COUNT];
    double peak, offset, end, seam, joint; // the worst of each
} survey;

static double in_decibels(double amplitude) {
    return 20 * log10(fabs(amplitude) + 1e-10);
}

static void hold(survey *it, const recording *sound, const char *what, double value, double limit, double *worst) {
    *worst = fmax(*worst, value);
    if (value > limit) {
        print_error("%s/%s: %s is at %.1f dB, over %g\n", it->assets, sound->name, what, value, limit);
        it->faults++;
    }
}

static recording decode(survey *it, const char *name) {
    char path[TINE_MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", it->assets, name);
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    require(file && info.channels == 1);
    recording sound = {name, tine_alloc((size_t)info.frames * sizeof(float)), (int32_t)info.frames, info.samplerate};
    require(sf_readf_float(file, sound.samples, info.frames) == info.frames);
    sf_close(file);
    it->files++;
    double sum = 0;
    for (int32_t i = 0; i < sound.frames; i++)
        sum += sound.samples[i];
    hold(it, &sound, "the constant offset", in_decibels(sum / sound.frames), OFFSET_LIMIT, &it->offset);
    return sound;
}

// Of an effect, its loudest 150 ms; of anything else, the gated average.
static void measure_level(survey *it, const recording *sound, kind of) {
    ebur128_state *meter = ebur128_init(1, (unsigned long)sound->rate, EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK);
    require(meter);
    double loudness = -HUGE_VAL, peak = 0;
    for (int32_t i = 0, step = sound->rate / 100; i < sound->frames; i += step) {
        ebur128_add_frames_float(meter, sound->samples + i, (size_t)tine_clamp_int(sound->frames - i, 0, step));
        double burst = -HUGE_VAL;
        if (of == EFFECT || of == MENU)
            ebur128_loudness_window(meter, 150, &burst);
        loudness = fmax(loudness, burst);
    }
    if (of == LOOP || of == MUSIC)
        ebur128_loudness_global(meter, &loudness);
    ebur128_true_peak(meter, 0, &peak);
    ebur128_destroy(&meter);
    hold(it, sound, "the true peak", in_decibels(peak), PEAK_LIMIT, &it->peak);
    it->loudness[of] = (range){fmin(it->loudness[of].least, loudness), fmax(it->loudness[of].most, loudness)};
    if (loudness < LOUDNESS[of].least || loudness > LOUDNESS[of].most) {
        print_error("%s/%s: %.1f LUFS is out of the range of %s\n", it->assets, sound->name, loudness, KIND_NAMES[of]);
        it->faults++;
    }
}

// A click is a bend in the wave that is sharper than any within 20 ms of it, and not too faint to hear.
static double seam_over_surroundings(const recording *loop) {
    double seam = 0, nearby = 0;
    for (int32_t i = -loop->rate / 50; i < loop->rate / 50; i++) {
        int32_t at = loop->frames + i;
        double bend = fabsf(loop->samples[(at - 1) % loop->frames] - 2 * loop->samples[at % loop->frames] +
                            loop->samples[(at + 1) % loop->frames]);
        double *most = i == -1 || i == 0 ? &seam : &nearby;
        *most = fmax(*most, bend);
    }
    return in_decibels(seam) - fmax(in_decibels(nearby), END_LIMIT);
}

static void measure(survey *it, const char *name, kind of) {
    recording sound = decode(it, name);
    measure_level(it, &sound, of);
    if (of == LOOP || of == MUSIC) {
        hold(it, &sound, "the loop's seam", seam_over_surroundings(&sound), 0, &it->seam);
    } else {
        hold(it, &sound, "the start", in_decibels(sound.samples[0]), END_LIMIT, &it->end);
        hold(it, &sound, "the end", in_decibels(sound.samples[sound.frames - 1]), END_LIMIT, &it->end);
    }
    tine_free(sound.samples);
}

static void measure_joints(survey *it, const recording *stem, const tine_arrangement *piece) {
    double seconds = 0;
    for (int32_t i = 0; i <= piece->section_count; i++) {
        int32_t joint = (int32_t)lround(seconds * stem->rate);
        for (int32_t frame = joint - 1; frame <= joint; frame++)
            hold(it, stem, "a section's edge", in_decibels(stem->samples[tine_clamp_int(frame, 0, stem->frames - 1)]),
                 END_LIMIT, &it->joint);
        if (i < piece->section_count)
            seconds += (double)piece->bar * piece->sections[i] + piece->tail;
    }
}

// Loudness is that of the first mix. No mix may clip, whatever its gains.
static void measure_arranged(survey *it, const tine_cue *cue) {
    const tine_arrangement *piece = &cue->arrangement;
    tine_vec3 first = piece->mix_count ? piece->mixes[0] : (tine_vec3){1, 1, 1};
    recording stems[TINE_MAX_STEMS] = {0};
    for (int32_t i = 0; i <= piece->layer_count; i++) {
        stems[i] = decode(it, tine_data_name(it->data, (i ? piece->layers[i - 1] : cue->sound).id));
        require(stems[i].frames == stems[0].frames);
        measure_joints(it, &stems[i], piece);
    }
    float most = 0;
    for (int32_t frame = 0; frame < stems[0].frames; frame++) {
        tine_vec3 values = {stems[0].samples[frame], stems[1].samples ? stems[1].samples[frame] : 0,
                            stems[2].samples ? stems[2].samples[frame] : 0};
        for (int32_t mix = 0; mix < piece->mix_count; mix++)
            most = tine_max(most, fabsf(tine_vec3_dot(values, piece->mixes[mix])));
        stems[0].samples[frame] = tine_vec3_dot(values, first);
    }
    hold(it, &stems[0], "the peak of a mix", in_decibels(most), PEAK_LIMIT, &it->peak);
    measure_level(it, &stems[0], MUSIC);
    for (int32_t i = 0; i < TINE_MAX_STEMS; i++)
        tine_free(stems[i].samples);
}

static void measure_cue(survey *it, const tine_cue *cue) {
    if (cue->arrangement.section_count > 0) {
        measure_arranged(it, cue);
        return;
    }
    kind of = cue->bus == TINE_BUS_MUSIC ? MUSIC : cue->loop ? LOOP : EFFECT;
    for (int32_t i = 0; i <= cue->variant_count; i++)
        measure(it, tine_data_name(it->data, (i ? cue->variants[i - 1] : cue->sound).id), of);
}

static void measure_game(survey *it, const char *game) {
    char cues[TINE_MAX_PATH], assets[TINE_MAX_PATH];
    snprintf(cues, sizeof cues, "%s/games/%s/data/looks/cues.yaml", TEST_SOURCE_FOLDER, game);
    snprintf(assets, sizeof assets, "%s/games/%s/assets", TEST_SOURCE_FOLDER, game);
    tine_error error = {0};
    tine_buffer text = {0};
    require(tine_file_read(cues, 1 << 20, &text, &error));
    test_write_bytes("data/cues.yaml", text.bytes, text.size);
    tine_buffer_free(&text);
    it->assets = assets;
    it->data =
        tine_import_data(&(tine_data_source){.types = TINE_TYPES(&tine_cue_type, &tine_reverb_type, &tine_ducking_type),
                                             .folders = TINE_CHOICES(test_path("data")),
                                             .asset_folders = TINE_CHOICES(assets)},
                         &error);
    assert_string_equal(error.message, "");
    for (int32_t i = 0; i < tine_data_count(it->data, &tine_cue_type); i++)
        measure_cue(it, TINE_DEF(it->data, tine_cue, tine_data_at(it->data, &tine_cue_type, i)));
    tine_data_destroy(it->data);
    it->assets = NULL;
}

static void measure_menu_sound(void *context, const char *name) {
    measure(context, name, MENU);
}

TEST(no_sound_clips_or_clicks_and_each_is_as_loud_as_its_kind) {
    survey it = {.peak = -HUGE_VAL, .offset = -HUGE_VAL, .end = -HUGE_VAL, .seam = -HUGE_VAL, .joint = -HUGE_VAL};
    for (int32_t of = 0; of < KIND_COUNT; of++)
        it.loudness[of] = (range){HUGE_VAL, -HUGE_VAL};
    const char *games[] = {"towers", "bunker", "warden", "outpost", "heist"};
    for (int32_t i = 0; i < TINE_LENGTH(games); i++)
        measure_game(&it, games[i]);
    it.assets = TEST_SOURCE_FOLDER "/assets/sounds";
    require(tine_folder_walk(it.assets, measure_menu_sound, &it, NULL));

    print_message("%d sounds; at worst: true peak %.1f, offset %.1f, end %.1f, seam %.1f, section's edge %.1f dB\n",
                  it.files, it.peak, it.offset, it.end, it.seam, it.joint);
    for (int32_t of = 0; of < KIND_COUNT; of++)
        print_message("%s: %.1f to %.1f LUFS\n", KIND_NAMES[of], it.loudness[of].least, it.loudness[of].most);
    assert_int_equal(it.faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_sound_clips_or_clicks_and_each_is_as_loud_as_its_kind)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
