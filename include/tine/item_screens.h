// The inventory menu and the interaction prompt. They read a world, and are called as the screens of screens.h are.
// game_kit.h shows both in a game's view with one call each.
#ifndef TINE_ITEM_SCREENS_H
#define TINE_ITEM_SCREENS_H

#include "tine/interact.h"
#include "tine/screens.h"

typedef struct tine_inventory_menu {
    const tine_world *world;
    tine_entity owner;  // with equipment, the data's slots and stats show too
    const char *title;  // "Inventory" if NULL
    const char *action; // closes it, as back does; may be NULL
} tine_inventory_menu;

// The focus or the pointer selects, and accept or a click uses. BACK, or ACCEPT with a command for
// tine_obey_item_command. What the rules would refuse sends nothing, and the menu says why.
tine_choice tine_screen_inventory(tine_ui *ui, const tine_inventory_menu *menu, tine_command *command);

// A plate about `center`, kept on the screen, with the action's binding and the verb, or else the item that is missing.
// Shows nothing for no thing.
void tine_ui_interaction(tine_ui *ui, const tine_interaction *interaction, const char *action, tine_vec2 center);

// An item's icon, or the first letter of its title where it has none.
void tine_ui_item_icon(tine_ui *ui, tine_rect rect, tine_ref item);

#endif
