// What most games' HUDs and dialogs (game.h) need, whatever their style: the room for the HUD, the glow of a wound,
// rows of key caps, and cards to choose from.
//
// Lengths are in canvas units. Nothing here keeps any state.
#ifndef TINE_HUD_H
#define TINE_HUD_H

#include "tine/game.h"

// The screen, centred and at most `widest`, within a margin. In a replay it ends above the replay's controls.
tine_rect tine_frame_hud_room(const tine_frame *frame, float widest, tine_vec2 margin);
bool tine_frame_on_pad(const tine_frame *frame); // whether that is what player 0 last used
// In `draw`, for a game with a sight of its own: hides the pointer while the player plays and no menu is open.
void tine_frame_hide_pointer(const tine_frame *frame);

// A colour that fades inward from the screen's edges: `reach.x` from left and right, `reach.y` from top and bottom.
void tine_ui_edge_glow(tine_ui *ui, tine_vec2 reach, tine_color color);

enum { TINE_MAX_KEYS = 4 };

// Actions that go together, such as the four of walking: a line of a game's help, or the keys of a lesson.
typedef struct tine_keys {
    const char *label;
    const char *actions[TINE_MAX_KEYS]; // up to the first NULL
} tine_keys;

int32_t tine_keys_count(const tine_keys *keys);
tine_keys tine_keys_of(const tine_data *data, const tine_ref *actions, int32_t count); // with no label

// The caps of those actions, 28 high and side by side from the left of `row`, narrowed if they do not fit.
void tine_frame_caps(const tine_frame *frame, tine_rect row, const tine_keys *keys);
float tine_frame_caps_width(const tine_frame *frame, const tine_keys *keys); // with a gap after each

// One of a row of cards whose whole face the game paints, where tine_ui_picks (screens.h) paints the words too. `names`
// ends in NULL. Using the card sets `chosen` to its index. Returns the face.
tine_rect tine_ui_option(tine_ui *ui, tine_rect row, const char *const *names, int32_t index, int32_t *chosen);

#endif
