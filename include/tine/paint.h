// What the interface is drawn with: boxes, lines, arcs, images and text. ui.h has the frame that these go between.
//
// Lengths are in canvas units, and angles in radians clockwise. Later marks cover earlier ones. Nothing here takes
// input, or keeps a pointer to text.
#ifndef TINE_PAINT_H
#define TINE_PAINT_H

#include "tine/rect.h"
#include "tine/render.h"

typedef struct tine_ui tine_ui;

typedef enum tine_gradient { TINE_GRADIENT_NONE, TINE_GRADIENT_DOWN, TINE_GRADIENT_RIGHT } tine_gradient;

typedef struct tine_box {
    tine_color fill, fill_end;
    tine_gradient gradient; // from `fill` to `fill_end`
    float radius;
    float border; // its width, inside the rectangle
    tine_color border_color;
    float shadow; // how far it spreads
    float blur;   // the width over which the edge fades, for a glow
    float angle;  // about the centre
} tine_box;

void tine_paint_box(tine_ui *ui, tine_rect rect, const tine_box *box);
void tine_paint_circle(tine_ui *ui, tine_vec2 center, float radius, tine_color color);
void tine_paint_line(tine_ui *ui, tine_vec2 from, tine_vec2 to, float width, tine_color color);
// A stroke with round ends along a circle. `start` is measured from straight up.
void tine_paint_arc(tine_ui *ui, tine_vec2 center, float radius, float width, float start, float sweep,
                    tine_color color);
// As large as fits, centred, in its own proportions. A null image draws nothing.
void tine_paint_image(tine_ui *ui, tine_rect rect, tine_image_ref image, tine_color tint);
// Stretched over `rect`, with rounded corners. It shows what the target holds when tine_ui_draw is called.
void tine_paint_target(tine_ui *ui, tine_rect rect, const tine_target *target, float radius, tine_color tint);

// Text grows with the player's text size, then shrinks until it fits its rectangle. A newline always breaks the line.
typedef struct tine_text_style {
    float size;           // of an em; 20 if zero
    tine_color color;     // the theme's if zero
    tine_color color_end; // at the foot of each line, if not zero
    tine_color outline;   // none if zero
    tine_anchor anchor;
    bool heading; // the heading face, unless it lacks one of the characters
    bool bold;    // thickens the strokes, for display sizes
    bool wrap;
    bool shadow;
} tine_text_style;

// Returns the part of `rect` that the text takes.
tine_rect tine_paint_text(tine_ui *ui, tine_rect rect, const char *text, const tine_text_style *style);
// The room that text needs when it is at most `width` wide, and as high as it likes.
tine_vec2 tine_measure_text(const tine_ui *ui, float width, const char *text, const tine_text_style *style);

// Until the pop, marks show and widgets take the pointer only within `rect`. Up to 15 nest.
void tine_paint_push_clip(tine_ui *ui, tine_rect rect);
void tine_paint_pop_clip(tine_ui *ui);

#endif
