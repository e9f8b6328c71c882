#include "tine/theme.h"

#include "tine/audio.h"

static const tine_field theme_fields[] = {
    TINE_FIELD(tine_theme, heading_font, .required = true, .help = "The face of titles, buttons and figures."),
    TINE_FIELD(tine_theme, body_font, .required = true, .help = "The face of all other text."),
    TINE_FIELD(tine_theme, text, .initial = "#fff6e2", .help = "Text and icons."),
    TINE_FIELD(tine_theme, text_dim, .initial = "#b9bcdc", .help = "Captions, and what cannot be used."),
    TINE_FIELD(tine_theme, text_on_accent, .initial = "#43230c", .help = "Text on the accent colour."),
    TINE_FIELD(tine_theme, panel, .initial = "#2d3060", .help = "Panels and dialogs."),
    TINE_FIELD(tine_theme, trim, .initial = "#d9ae66", .help = "Frames and ornaments."),
    TINE_FIELD(tine_theme, button, .initial = "#4c549b", .help = "Plain buttons."),
    TINE_FIELD(tine_theme, well, .initial = "#1a1b3d", .help = "Sunken parts: tracks, fields and tooltips."),
    TINE_FIELD(tine_theme, shade, .initial = "#100e26", .help = "Shadows, fades and the veil behind a dialog."),
    TINE_FIELD(tine_theme, accent, .initial = "#ffc34d", .help = "Primary buttons, banners and what is chosen."),
    TINE_FIELD(tine_theme, good, .initial = "#7fdc9a", .help = "Gains."),
    TINE_FIELD(tine_theme, bad, .initial = "#ff8577", .help = "Losses and warnings."),
    TINE_FIELD(tine_theme, focus, .initial = "#fffdf5", .help = "The ring around the focused widget."),
    TINE_FIELD(tine_theme, panel_radius, .initial = "20", .max = 40, .help = "Of a panel's corners, in canvas units."),
    TINE_FIELD(tine_theme, button_radius, .initial = "13", .max = 40, .help = "Of a button's corners."),
    TINE_FIELD(tine_theme, move_cue, .type = &tine_cue_type, .help = "When the focus moves or a value steps."),
    TINE_FIELD(tine_theme, accept_cue, .type = &tine_cue_type, .help = "When a widget is used."),
    TINE_FIELD(tine_theme, back_cue, .type = &tine_cue_type, .help = "When a screen is left."),
    TINE_FIELD(tine_theme, refuse_cue, .type = &tine_cue_type, .help = "When a disabled widget is tried."),
};
const tine_type tine_theme_type =
    TINE_TYPE(tine_theme, TINE_DEFINITION, "themes", theme_fields, .help = "The look and sound of the interface.");
