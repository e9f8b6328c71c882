// What the screens share.
#ifndef TINE_VIEW_UI_DIALOG_H
#define TINE_VIEW_UI_DIALOG_H

#include "tine/screens.h"
#include "view/ui/ornaments.h"

static inline float tine_ui_button_height(const tine_ui *ui) {
    return tine_ui_touchable(ui, 56);
}

// Of the row of buttons at a dialog's foot, with the gap above it.
static inline float tine_ui_footer_height(const tine_ui *ui) {
    return tine_ui_button_height(ui) + 22;
}

// Whether fingers need rows so high that they must stand in two columns.
static inline bool tine_ui_is_cramped(const tine_ui *ui) {
    return tine_ui_touchable(ui, 0) > 60;
}

// Starts a menu layer with a veil, a panel and a banner. Returns the room inside, which is at most as large as asked.
tine_rect tine_ui_dialog_frame(tine_ui *ui, const char *layer, const char *title, tine_color banner, tine_vec2 size);

typedef struct tine_menu_entry {
    const char *label; // left out if NULL
    tine_choice choice;
} tine_menu_entry;

// A column of buttons from the top of `rect`, of which the first is primary.
tine_choice tine_ui_menu_entries(tine_ui *ui, tine_rect rect, const tine_menu_entry *options, int32_t count);
float tine_ui_options_height(const tine_ui *ui, int32_t shown);

// The tab of the settings screen. Returns whether a binding changed. The second goes after the dialog's end.
bool tine_ui_bindings(tine_ui *ui, tine_rect rect, tine_device last);
bool tine_ui_await_binding(tine_ui *ui);

#endif
