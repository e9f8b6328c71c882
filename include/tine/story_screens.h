// The screens for stories, discoveries and recipes. They read a world, and are called as those of screens.h are.
// game_kit.h shows the three menus in a game's view with one call.
#ifndef TINE_STORY_SCREENS_H
#define TINE_STORY_SCREENS_H

#include "tine/recipe.h"
#include "tine/screens.h"
#include "tine/story.h"

// In each menu `action` closes it, as back does, and may be NULL.

// BACK, or ACCEPT with a command for tine_obey_story_command.
tine_choice tine_screen_journal(tine_ui *ui, const tine_world *world, const char *action, tine_command *command);
// BACK, or ACCEPT with a command for tine_obey_recipe_command. What the rules would refuse sends nothing.
tine_choice tine_screen_workbench(tine_ui *ui, const tine_world *world, tine_entity maker, const char *action,
                                  tine_command *command);

typedef struct tine_chart_marker {
    const char *title;
    tine_vec3 position;
    tine_symbol symbol;
} tine_chart_marker;

// A picture from above, with +X to the right and +Z down.
typedef struct tine_chart {
    tine_image_ref picture;
    const tine_target *target;        // in place of the picture, for one that the game renders
    tine_vec2 low, high;              // the X and Z of its edges, from today's origin
    const tine_chart_marker *markers; // the game's own, such as a parked craft
    int32_t marker_count;
} tine_chart;

// Shows the hero, the tracked objective, the known places and the finds. BACK.
tine_choice tine_screen_map(tine_ui *ui, const tine_world *world, const tine_chart *map, const char *action);

// For a HUD: the tracked objective, its distance and its latest hint, from the top of `rect`. Returns the room taken.
tine_rect tine_ui_objective(tine_ui *ui, const tine_world *world, tine_rect rect);
// Call it after each tick: a toast for what that has brought of stories and places.
void tine_ui_story_toasts(tine_ui *ui, const tine_world *world);
// About `size` across, with a dark rim, so that it reads over any picture.
void tine_ui_symbol(tine_ui *ui, tine_vec2 center, float size, tine_symbol symbol, tine_color color);

#endif
