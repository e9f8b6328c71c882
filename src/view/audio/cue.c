#include "view/audio/arrangement.h"

const char *const tine_bus_names[] = {"master", "music", "effects", "ambience", "interface", NULL};

static bool check_cue(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_cue *cue = value;
    if (cue->near >= cue->far)
        return tine_complain(complaint, "far", -1, "far (%g) must be more than near (%g)", cue->far, cue->near);
    return tine_arrangement_fits_sounds(cue, data, complaint);
}

static const tine_field cue_fields[] = {
    TINE_FIELD(tine_cue, sound, .required = true, .help = "The sound file."),
    TINE_LIST(tine_cue, variants, variant_count, .help = "Other takes; each play picks among these and `sound`."),
    TINE_FIELD(tine_cue, bus, .initial = "effects", .choices = tine_bus_names,
               .help = "The volume setting that it follows."),
    TINE_FIELD(tine_cue, gain, .initial = "1", .max = 1, .help = "Linear; 0.5 is 6 dB down."),
    TINE_FIELD(tine_cue, pitch_spread, .max = 0.5, .help = "Each play's pitch is off by up to this share."),
    TINE_FIELD(tine_cue, near, .initial = "10", .min = 0.01, .max = 100000, .unit = "m",
               .help = "When placed, it has its full gain within this distance."),
    TINE_FIELD(tine_cue, far, .initial = "100", .min = 0.01, .max = 100000, .unit = "m",
               .help = "When placed, it is silent beyond this distance."),
    TINE_FIELD(tine_cue, max_voices, .initial = "4", .min = 1, .max = TINE_MAX_VOICES,
               .help = "How many of it play at once."),
    TINE_FIELD(tine_cue, loop, .help = "Repeats until it is stopped."),
    TINE_FIELD(tine_cue, priority, .min = -100, .max = 100,
               .help = "When voices run out, it never takes one from a cue of higher priority."),
    TINE_FIELD(tine_cue, fade, .max = 60, .unit = "s",
               .help = "Time for a loop to come in and for any voice to go out; 0 for 0.08, or 1.5 as music."),
    TINE_FIELD(tine_cue, wall_gain, .initial = "0.5", .max = 1, .help = "What each wall in the way leaves of it."),
    TINE_FIELD(tine_cue, wall_treble, .initial = "0.25", .min = 0.01, .max = 1,
               .help = "What each wall leaves of its treble, at 5 kHz, besides `wall_gain`."),
    TINE_FIELD(tine_cue, reverb, .initial = "1", .max = 1,
               .help = "When placed, the share of it that the reverb gets."),
    TINE_FIELD(tine_cue, arrangement, .type = &tine_arrangement_type,
               .help = "As music, plays the sound's sections in shuffled order, and not as a loop."),
};

const tine_type tine_cue_type =
    TINE_TYPE(tine_cue, TINE_DEFINITION, "cues", cue_fields, .help = "A sound and how to play it.", .check = check_cue);
