// Ready-made parts of a game's view (game.h): the third-person camera, the inventory menu and the interaction prompt.
// Each is a few lines over camera_rig.h or item_screens.h, for a game that wants them the usual way.
#ifndef TINE_GAME_KIT_H
#define TINE_GAME_KIT_H

#include "tine/chase_camera.h"
#include "tine/game.h"
#include "tine/item_screens.h"
#include "tine/story_screens.h"

typedef struct tine_following {
    tine_ref rig; // of the section "camera_rigs"
    tine_entity hero;
    tine_entity target;  // for a rig that locks on; may be null or dead
    float target_height; // of the point to keep in the picture, above its position
    // Where the camera looks when a bot or a replay plays: the record's `aim_direction`, as the rules have kept it.
    // Zero to follow behind the hero.
    tine_vec3 aim;
} tine_following;

// In `draw`: sets the frame's camera, and captures the mouse while the player plays. Zero `camera` in `begin`. With the
// hero gone, the camera stays where it is.
void tine_frame_follow(tine_frame *frame, tine_rig_camera *camera, const tine_following *following);

typedef struct tine_riding {
    tine_entity hero; // on foot, with a first_person or without; or aboard a vehicle
    tine_ref on_foot; // of the section "camera_rigs"
    tine_ref chase;   // of the section "chase_cameras"
} tine_riding;

// In `draw`, in place of tine_frame_follow: through the hero's eyes on foot, with the mouse captured, and behind its
// vehicle when aboard, with the pointer free. Zero `camera` in `begin`.
void tine_frame_ride(tine_frame *frame, tine_chase_camera *camera, const tine_riding *riding);

// In `input`: the ray through the middle of the last picture, from the eye. `look` stays the player's turn.
void tine_frame_aim(const tine_frame *frame, tine_input *input);

// Last in `hud`: the action opens and closes the menu, play is held meanwhile, and what the player does is queued as
// commands. Clear `open` in `begin`.
void tine_frame_inventory(tine_frame *frame, bool *open, tine_entity owner, const char *action);
// In `hud`: the prompt over what the user would use now.
void tine_frame_prompt(tine_frame *frame, tine_entity user, const char *action);

typedef enum tine_story_menu {
    TINE_STORY_MENU_NONE,
    TINE_STORY_MENU_JOURNAL,
    TINE_STORY_MENU_MAP,
    TINE_STORY_MENU_WORKBENCH
} tine_story_menu;

typedef struct tine_story_menus {
    const char *journal_action, *map_action, *workbench_action; // each opens and closes its menu, and may be NULL
    tine_chart map;
} tine_story_menus;

// Last in `hud`, as tine_frame_inventory is. Clear `open` in `begin`; set it to open a menu, as when a bench is used.
void tine_frame_story_menus(tine_frame *frame, tine_story_menu *open, const tine_story_menus *menus);

#endif
