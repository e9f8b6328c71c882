// The small shapes and shades that the widgets and screens share.
#ifndef TINE_VIEW_UI_ORNAMENTS_H
#define TINE_VIEW_UI_ORNAMENTS_H

#include "view/ui/context.h"

// Brighter above 1 and darker below, in the same hue.
tine_color tine_ui_lit(tine_color color, float light);
// Darker, and richer as painters shade it: gold turns to amber, not olive.
tine_color tine_ui_shaded(tine_color color, float light);

// A backdrop, which neither slides nor fades in with its layer.
void tine_ui_veil(tine_ui *ui, tine_rect rect, const tine_box *box);
void tine_ui_diamond(tine_ui *ui, tine_vec2 center, float side, tine_color color);
void tine_ui_chevron(tine_ui *ui, tine_vec2 center, float reach, tine_color color); // points left if `reach` < 0
void tine_ui_check_mark(tine_ui *ui, tine_vec2 center, float reach, tine_color color);
// A rule that fades toward both ends, with a jewel in its middle.
void tine_ui_flourish(tine_ui *ui, tine_rect rect);
// A sunken background.
void tine_ui_well(tine_ui *ui, tine_rect rect, float radius);
// A bright, rounded fill of `color`.
void tine_ui_gloss(tine_ui *ui, tine_rect rect, float radius, tine_color color);
// A small dark plate for a message.
void tine_ui_plate(tine_ui *ui, tine_rect rect, float radius, tine_color border);

#endif
