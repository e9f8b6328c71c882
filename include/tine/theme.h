// The look and sound of the interface. The section "themes"; a game restyles `default` by naming it in its own data.
#ifndef TINE_THEME_H
#define TINE_THEME_H

#include "tine/fields.h"

typedef struct tine_theme {
    tine_font_ref heading_font, body_font;
    tine_color text, text_dim, text_on_accent;
    tine_color panel, trim, button, well, shade;
    tine_color accent, good, bad, focus;
    float panel_radius, button_radius;
    tine_ref move_cue, accept_cue, back_cue, refuse_cue;
} tine_theme;

extern const tine_type tine_theme_type;

#endif
