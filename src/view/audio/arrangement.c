#include "view/audio/arrangement.h"

// Enough for a bar that is written with four decimals.
static const double LENGTH_TOLERANCE = 0.01;

double tine_section_length(const tine_arrangement *arrangement, int32_t section) {
    return (double)arrangement->bar *
           (section < arrangement->section_count ? arrangement->sections[section] : arrangement->ending);
}

double tine_section_start(const tine_arrangement *arrangement, int32_t section) {
    double start = 0;
    for (int32_t i = 0; i < section; i++)
        start += tine_section_length(arrangement, i) + (double)arrangement->tail;
    return start;
}

static bool check_arrangement(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_arrangement *it = value;
    if (it->section_count == 0 && (it->layer_count || it->mix_count || it->run || it->ending))
        return tine_complain(complaint, "sections", -1, "an arrangement needs 'sections'");
    for (int32_t i = 0; i < it->section_count; i++)
        if (tine_section_length(it, i) < it->tail)
            return tine_complain(complaint, "sections", i, "a section of %g s is shorter than the tail of %g s",
                                 tine_section_length(it, i), it->tail);
    if (it->run == 0 && (it->ending || it->transpose))
        return tine_complain(complaint, "run", -1, "'%s' comes with a rest, and there are none while 'run' is 0",
                             it->ending ? "ending" : "transpose");
    return true;
}

static const tine_field arrangement_fields[] = {
    TINE_FIELD(tine_arrangement, bar, .initial = "2", .min = 0.1, .max = 60, .unit = "s", .help = "Length of a bar."),
    TINE_LIST(tine_arrangement, sections, section_count, .min = 1, .max = 256,
              .help = "Bars in each section, in the order of the sound."),
    TINE_FIELD(tine_arrangement, ending, .max = 256,
               .help = "Bars after the last section, which are played only before a rest."),
    TINE_FIELD(tine_arrangement, tail, .max = 10, .unit = "s",
               .help = "Follows each section and the ending in the sound, and rings on under the next."),
    TINE_LIST(tine_arrangement, layers, layer_count,
              .help = "Sounds of the same length and rate that play along, such as tunes."),
    TINE_LIST(tine_arrangement, mixes, mix_count, .max = 1,
              .help =
                  "Gains of the sound and its two layers. Each section takes every mix in turn, the first one first."),
    TINE_FIELD(tine_arrangement, run, .max = 1000,
               .help = "Sections between rests, give or take a third; 0 for no rests."),
    TINE_FIELD(tine_arrangement, rest, .initial = "15", .max = 3600, .unit = "s",
               .help = "Length of a rest, give or take a third."),
    TINE_FIELD(tine_arrangement, transpose, .max = 5,
               .help = "After a rest it comes back up to this many semitones away, and faster or slower to match."),
};

const tine_type tine_arrangement_type =
    TINE_TYPE(tine_arrangement, TINE_PLAIN, "arrangement", arrangement_fields,
              .help = "Makes a short piece of music last.", .check = check_arrangement);

static bool fits(const tine_cue *cue, const tine_data *data, tine_sound_ref stem, tine_complaint *complaint) {
    const tine_sound *sound = tine_data_sound(data, stem), *first = tine_data_sound(data, cue->sound);
    if (!sound || !first)
        return true;
    const tine_arrangement *it = &cue->arrangement;
    const char *name = tine_data_name(data, stem.id);
    double length = (double)sound->frames / sound->sample_rate;
    double wanted = tine_section_start(it, it->section_count + (it->ending > 0));
    if (sound->encoding != TINE_SOUND_VORBIS || length <= TINE_STREAM_SECONDS)
        return tine_complain(complaint, "arrangement", -1, "'%s' must be Ogg Vorbis and over %d s long to be arranged",
                             name, TINE_STREAM_SECONDS);
    if (sound->sample_rate != first->sample_rate)
        return tine_complain(complaint, "arrangement", -1, "'%s' has %d samples a second, but 'sound' has %d", name,
                             sound->sample_rate, first->sample_rate);
    return fabs(length - wanted) <= LENGTH_TOLERANCE ||
           tine_complain(complaint, "arrangement", -1, "'%s' lasts %.3f s, but the bars and tails add up to %.3f s",
                         name, length, wanted);
}

bool tine_arrangement_fits_sounds(const tine_cue *cue, const tine_data *data, tine_complaint *complaint) {
    if (cue->arrangement.section_count == 0)
        return true;
    if (cue->variant_count > 0)
        return tine_complain(complaint, "variants", -1, "a cue with an arrangement cannot have variants");
    bool ok = fits(cue, data, cue->sound, complaint);
    for (int32_t i = 0; ok && i < cue->arrangement.layer_count; i++)
        ok = fits(cue, data, cue->arrangement.layers[i], complaint);
    return ok;
}
