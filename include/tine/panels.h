// Panels: flat faces in the world that the interface kit paints, such as a sign or a clock on a wrist.
//
//     tine_ui *sign = tine_panels_add(panels, &(tine_panel){pose, .size = {0.4f, 0.1f}, .units = 400});
//     tine_paint_text(sign, tine_ui_screen(sign), "Way out", &(tine_text_style){64, .anchor = TINE_CENTER});
//
// A panel is clear until painted, unlit, hidden by what is in front of it, and seen only from its front. It shows on a
// flat screen as in a headset. It takes no input. Views reach theirs through tine_frame_panel (game.h).
#ifndef TINE_PANELS_H
#define TINE_PANELS_H

#include "tine/ui.h"

enum { TINE_MAX_PANEL_UNITS = 2048 };

typedef struct tine_panel {
    tine_pose pose; // of its middle; its +Z is toward the reader, and its +Y is up on it
    tine_vec2 size; // metres
    float units;    // of canvas along its longer side, each one texel; 256 if zero
} tine_panel;

typedef struct tine_panels tine_panels;

tine_panels *tine_panels_create(void);
void tine_panels_destroy(tine_panels *panels); // while the graphics context that they drew in is still current

// Starts a frame with no panels. Of `frame`, they use the data, the controls (for prompts) and the seconds.
void tine_panels_begin(tine_panels *panels, const tine_ui_frame *frame);
// Returns its canvas, to paint on until the frame's end. What tine_ui_ease remembers goes by the order of these calls.
tine_ui *tine_panels_add(tine_panels *panels, const tine_panel *panel);
// Renders those that have changed, and adds all to the list. Needs the graphics context.
void tine_panels_draw(tine_panels *panels, tine_renderer *renderer, tine_draw_list *list);

// Adds an ended frame of any interface to the list, as a panel whose canvas is that frame's. For menus in a headset.
void tine_ui_draw_panel(tine_ui *ui, tine_renderer *renderer, tine_draw_list *list, tine_pose pose, tine_vec2 size,
                        float opacity);

#endif
