// The widgets of the interface (ui.h). Each fills the rectangle that it is given, and keeps its text inside.
//
// A widget is known from frame to frame by its layer and its id, which is its label unless one is given. Equal ids are
// told apart by their order. The focus ring needs 7 units around a widget. Those that edit a value return whether it
// changed.
#ifndef TINE_WIDGETS_H
#define TINE_WIDGETS_H

#include "tine/paint.h"

// A framed background that keeps the pointer from the game. Returns the room inside it.
tine_rect tine_ui_panel(tine_ui *ui, tine_rect rect);
// Keeps the pointer from the game, and draws nothing.
void tine_ui_block(tine_ui *ui, tine_rect rect);
// Body text with a shadow, which reads over any picture. tine_paint_text has the other styles.
void tine_ui_label(tine_ui *ui, tine_rect rect, const char *text, tine_anchor anchor);
// A bar filled from 0 to 1.
void tine_ui_progress(tine_ui *ui, tine_rect rect, float share, tine_color color);
// A key cap as high as `rect`, anchored in it, with the action's binding on the device in use. Returns the cap.
tine_rect tine_ui_key_cap(tine_ui *ui, tine_rect rect, const char *action, tine_anchor anchor);
// A key cap with what it does on its right. Returns the part of `rect` that the two take.
tine_rect tine_ui_prompt(tine_ui *ui, tine_rect rect, const char *action, const char *text, tine_anchor anchor);

typedef struct tine_area {
    const char *id;
    const char *tooltip; // shown after a moment's hover or focus
    const char *action;  // pressing it uses the widget too, also in a HUD
    bool disabled;       // it takes the focus, so that its tooltip can say why, but refuses use
    bool preferred;      // has the focus when its layer opens; otherwise the first widget has
} tine_area;

typedef struct tine_touch {
    bool activated, refused;
    bool hovered, focused;
    float glow, press; // from 0 to 1, eased: hovered or focused, and held down
} tine_touch;

// What every widget is built on: hover, focus with its ring, press and sound. Paint your own card in `rect` after it.
tine_touch tine_ui_area(tine_ui *ui, tine_rect rect, const tine_area *area);

typedef struct tine_button {
    const char *label; // NULL for an icon alone
    const char *id, *tooltip;
    const char *action; // shown as a key cap, and pressing it uses the button
    const char *prompt; // an action that is only shown, for one that the game reads itself
    tine_image_ref icon;
    bool primary, selected;
    bool disabled, preferred; // as in tine_area
} tine_button;

bool tine_ui_button(tine_ui *ui, tine_rect rect, const tine_button *button);
// Paints a button's raised face for an area of your own. Returns the face, which sinks when pressed.
tine_rect tine_ui_card(tine_ui *ui, tine_rect rect, tine_touch touch, tine_color color, bool selected);

typedef struct tine_slider {
    const char *label;
    float min, max, step;
    const char *unit; // the value is shown whole, with this after it; NULL shows it as a percentage
} tine_slider;

// Rows with a label on the left, which takes no room if it is empty. Lists of names end in NULL.
bool tine_ui_toggle(tine_ui *ui, tine_rect rect, const char *label, bool *value);
bool tine_ui_slider(tine_ui *ui, tine_rect rect, const tine_slider *slider, float *value);
bool tine_ui_chooser(tine_ui *ui, tine_rect rect, const char *label, const char *const *names, int32_t *chosen);
// One stop for the focus, in which left and right change the tab.
bool tine_ui_tabs(tine_ui *ui, tine_rect rect, const char *id, const char *const *names, int32_t *chosen);

// Edits `text`, an array of `size` bytes, up to 256. It takes typing while focused, and a click or a pad opens a
// keyboard on the screen. Returns true when the player is done: accept on a real keyboard, or Done on the drawn one.
bool tine_ui_text_field(tine_ui *ui, tine_rect rect, const char *label, char *text, size_t size);

// A window onto `height` units of content, which follows the focus, the wheel and its bar. With no widget in it, it
// takes the focus itself and up and down scroll it. Returns the content's rectangle. Lists do not nest.
tine_rect tine_ui_list_begin(tine_ui *ui, tine_rect rect, const char *id, float height);
void tine_ui_list_end(tine_ui *ui);

#endif
