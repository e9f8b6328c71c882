// The interface: an immediate-mode kit. Each frame states anew what is on the screen, and hears what the player did.
//
//     tine_ui_begin(ui, &(tine_ui_frame){data, controls, width, height, .seconds = seconds});
//     tine_ui_layer(ui, "shop", TINE_UI_MENU);
//     if (tine_ui_button(ui, rect, &(tine_button){"Buy", .primary = true}))
//         buy();
//     tine_audio_play(audio, tine_ui_end(ui));
//     tine_ui_draw(ui, renderer); // over the finished picture; nothing else needs a graphics context
//
// Lengths are in canvas units. The canvas has the window's proportions and is at least 1280 by 720. widgets.h has the
// widgets, paint.h what they are drawn with, rect.h the layout, and screens.h whole screens.
#ifndef TINE_UI_H
#define TINE_UI_H

#include "tine/controls.h"
#include "tine/paint.h"
#include "tine/theme.h"
#include "tine/widgets.h"

// What points at a canvas that hangs in the world, in place of the mouse.
typedef struct tine_ui_ray {
    tine_vec2 position; // pixels; far off the canvas where it misses
    bool pressed, held;
    float scroll; // notches up
} tine_ui_ray;

typedef struct tine_ui_frame {
    const tine_data *data;   // with its assets imported
    tine_controls *controls; // updated for this frame; the interface sets their typing mode
    int32_t width, height;   // pixels
    float seconds;           // since the last frame
    float text_size;         // the player's setting; 1 if zero
    const tine_ui_ray *ray;  // for menus in a headset, where nothing veils or fades the whole canvas; else NULL
    bool passive;            // it takes no input, and a unit is one pixel
    float finger_size;       // pixels that a fingertip covers, where fingers are how the player points; else 0
} tine_ui_frame;

tine_ui *tine_ui_create(void);
void tine_ui_destroy(tine_ui *ui); // once it has drawn, while that graphics context is still current

void tine_ui_begin(tine_ui *ui, const tine_ui_frame *frame);
// Returns the cue to play, which is null in most frames.
tine_ref tine_ui_end(tine_ui *ui);
// Draws into the bound framebuffer, which has the frame's size. Returns the number of draw calls.
int32_t tine_ui_draw(tine_ui *ui, tine_renderer *renderer);

tine_rect tine_ui_screen(const tine_ui *ui);
const tine_theme *tine_ui_theme(const tine_ui *ui);
float tine_ui_scale(const tine_ui *ui); // pixels to a unit
// That length of a widget, or more where a fingertip needs more: up to 100 units, on a small phone.
float tine_ui_touchable(const tine_ui *ui, float length);

typedef enum tine_ui_mode {
    TINE_UI_HUD,  // widgets take the pointer only, and the keys stay with the game
    TINE_UI_MENU, // one widget has the focus, and the interface takes the keys too
} tine_ui_mode;

// What follows belongs to this layer, which fades in when it appears. Only a frame's last layer takes input, and only
// from its second frame on top, so the press that opens a menu never acts in it. A layer that comes back on top has its
// focus where it was. To hand the keys to a HUD, give its layer TINE_UI_MENU.
void tine_ui_layer(tine_ui *ui, const char *name, tine_ui_mode mode);
// Whether the player pressed back in this layer, as a menu. True once for each press.
bool tine_ui_back(tine_ui *ui);
// Moves the focus to the widget of this layer with that id, at the end of the frame.
void tine_ui_focus_on(tine_ui *ui, const char *id);

float tine_ui_faded(const tine_ui *ui); // by that much, in this frame

// What the game should leave alone. Each holds from tine_ui_begin to the next.
bool tine_ui_has_pointer(const tine_ui *ui); // it is over a panel or a widget, or drags one
bool tine_ui_has_keys(const tine_ui *ui);    // the top layer is a menu
bool tine_ui_is_blank(const tine_ui *ui);    // nothing has been painted in this frame

// Eases toward `goal` from frame to frame, at `rate` per second, starting there. For counters, bars and drawers.
float tine_ui_ease(tine_ui *ui, const char *name, float goal, float rate);
// Shows a short message near the top for a few seconds, at most three at a time. May be called outside a frame.
void tine_ui_toast(tine_ui *ui, const char *text);
// Covers this frame with the theme's shade, from 0 to 1, for a change of scene.
void tine_ui_fade(tine_ui *ui, float amount);

// What the last frame showed, in order: for tests and for whatever else reads the screen. Valid until the next begins.
typedef struct tine_ui_element {
    tine_rect rect, visible; // `visible` is what clipping leaves of it
    const char *text;        // a widget's id, or the text drawn
    float text_size;         // as drawn; zero for a widget
    bool focused, disabled;
} tine_ui_element;

const tine_ui_element *tine_ui_elements(const tine_ui *ui, int32_t *count);

#endif
