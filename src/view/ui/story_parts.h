// What the journal, the map and the workbench share.
#ifndef TINE_VIEW_UI_STORY_PARTS_H
#define TINE_VIEW_UI_STORY_PARTS_H

#include "tine/story_screens.h"
#include "view/ui/item_parts.h"

// Wrapped text, cut from the top of `rest` with a gap below. Unless `paint`, it only takes the room.
tine_rect tine_ui_paragraph(tine_ui *ui, tine_rect *rest, const char *text, tine_text_style style, bool paint);
// A row of a list, of which the focused or clicked one is `selected`.
tine_touch tine_ui_entry(tine_ui *ui, tine_rect row, tine_area area, int32_t index, int32_t *selected);
// Ends the dialog. Returns whether the player closed it, by its button, by back or by the action.
bool tine_ui_menu_closed(tine_ui *ui, const tine_dialog *dialog, const char *action);
const char *tine_ui_objective_text(tine_ui *ui, const tine_objective *objective);      // with its count
const char *tine_ui_distance_text(tine_ui *ui, const tine_world *world, tine_vec3 to); // from the hero

#endif
