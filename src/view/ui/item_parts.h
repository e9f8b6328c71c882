// What the screens for items share.
#ifndef TINE_VIEW_UI_ITEM_PARTS_H
#define TINE_VIEW_UI_ITEM_PARTS_H

#include "tine/item_screens.h"
#include "view/ui/ornaments.h"

// What the menu has selected: a stack, something worn, or an empty slot.
typedef struct tine_ui_selection {
    tine_ref item, slot; // `slot` only for one of the slots
    int32_t count;
    tine_refusal refusal;
} tine_ui_selection;

// item_parts.c
const char *tine_ui_item_title(const tine_ui *ui, tine_ref item);
tine_color tine_ui_item_color(const tine_ui *ui, tine_ref item); // of its kind
// A small heading with a rule, and `note` on its right, cut from the top of `rest`.
void tine_ui_caption(tine_ui *ui, tine_rect *rest, const char *caption, const char *note);

// item_details.c
void tine_ui_item_details(tine_ui *ui, tine_rect rect, const tine_ui_selection *selection);
// Each stat as it is, and as it would be if the selection were used.
void tine_ui_stats(tine_ui *ui, tine_rect rect, const tine_equipment *equipment, const tine_ui_selection *selection);

#endif
