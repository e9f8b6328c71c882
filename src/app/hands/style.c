#include "app/hands/parts.h"

// The rules know nothing of cues, so the names in their kinds are checked here.
static bool check_style(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_hands_style *style = value;
    for (int32_t i = 0; i < tine_data_count(data, &tine_fragile_kind_type); i++) {
        tine_ref ref = tine_data_at(data, &tine_fragile_kind_type, i);
        const tine_fragile_kind *kind = TINE_DEF(data, tine_fragile_kind, ref);
        const char *names[] = {kind->sound, kind->shatter_sound};
        for (int32_t name = 0; name < TINE_LENGTH(names); name++)
            if (*names[name] && !tine_data_find(data, &tine_cue_type, names[name]).id)
                return tine_complain(complaint, NULL, -1, "the fragile kind '%s' names the cue '%s', and there is none",
                                     tine_data_name(data, ref.id), names[name]);
    }
    return style->least_throw <= style->greatest_throw ||
           tine_complain(complaint, "greatest_throw", -1, "'greatest_throw' is at least 'least_throw'");
}

#define ROW(...) TINE_FIELD(tine_hands_style, __VA_ARGS__)
static const tine_field style_fields[] = {
    ROW(left_model, .required = true, .help = "About the middle of its grip, with the fingers along +Z."),
    ROW(right_model, .required = true, .help = "Likewise."),
    ROW(sleeve_model, .help = "1 m along +Z. On a screen it is stretched from each cuff to its shoulder."),
    ROW(cuff, .unit = "m", .help = "On the left hand's model, and mirrored on the right."),
    ROW(grab_cue, .type = &tine_cue_type, .help = "As a hand closes on a thing."),
    ROW(pull_cue, .type = &tine_cue_type, .help = "As a force grab begins."),
    ROW(throw_cue, .type = &tine_cue_type, .help = "As a thing leaves the hand fast."),
    ROW(teleport_cue, .type = &tine_cue_type, .help = "On a teleport."),
    ROW(step_cue, .type = &tine_cue_type, .help = "A footstep."),
    ROW(highlight, .initial = "#8fe8ff", .help = "Of what can be taken, and where one can go or set down."),
    ROW(refusal, .initial = "#ff5040", .help = "Of a teleport that cannot land."),
    ROW(field_of_view, .initial = "65", .min = 20, .max = 120, .unit = TINE_DEGREES, .help = "Vertical, on a screen."),
    ROW(turn_speed, .initial = "120", .max = 500, .unit = "deg/s", .help = "Of smooth turning in a headset."),
    ROW(least_throw, .initial = "3", .max = 12, .unit = "m/s", .help = "By a tap of the throw button."),
    ROW(greatest_throw, .initial = "9", .max = 12, .unit = "m/s", .help = "When fully wound up."),
    ROW(wind_up_seconds, .initial = "0.7", .min = 0.01, .max = 10, .unit = "s", .help = "From the one to the other."),
};
const tine_type tine_hands_style_type =
    TINE_TYPE(tine_hands_style, TINE_DEFINITION, "hands_styles", style_fields, .check = check_style);

const tine_hands_style *tine_hands_style_of(const tine_frame *frame) {
    const tine_hands_style *style =
        TINE_DEF(frame->data, tine_hands_style, tine_data_find(frame->data, &tine_hands_style_type, "default"));
    TINE_ASSERT(style, "list tine_hands_style_type in the view's `types` and `styles`");
    return style;
}
