// Rectangles, and layout by cutting them up. X runs right and Y down.
//
//     tine_rect screen = tine_rect_inset(tine_ui_screen(ui), 16, 16);
//     tine_rect bar = tine_rect_anchor(tine_rect_cut_bottom(&screen, 120), TINE_CENTER, 600, 120);
//     tine_rect third_card = tine_rect_cell(bar, 6, 1, 2, 8);
//
// A part cut, anchored or gridded is never larger than the whole, and no size is ever negative.
#ifndef TINE_RECT_H
#define TINE_RECT_H

#include <stdbool.h>

#include "tine/math.h"

typedef struct tine_rect {
    float x, y, width, height;
} tine_rect;

typedef enum tine_anchor {
    TINE_LEFT,
    TINE_CENTER,
    TINE_RIGHT,
    TINE_TOP_LEFT,
    TINE_TOP,
    TINE_TOP_RIGHT,
    TINE_BOTTOM_LEFT,
    TINE_BOTTOM,
    TINE_BOTTOM_RIGHT,
} tine_anchor;

// Each takes a strip off `rest` and returns it.
tine_rect tine_rect_cut_left(tine_rect *rest, float width);
tine_rect tine_rect_cut_right(tine_rect *rest, float width);
tine_rect tine_rect_cut_top(tine_rect *rest, float height);
tine_rect tine_rect_cut_bottom(tine_rect *rest, float height);

tine_rect tine_rect_anchor(tine_rect whole, tine_anchor anchor, float width, float height);
// One of a grid of equal cells, counted along the rows.
tine_rect tine_rect_cell(tine_rect whole, int32_t columns, int32_t rows, int32_t index, float gap);
tine_rect tine_rect_inset(tine_rect rect, float x, float y); // from both sides; negative grows
tine_rect tine_rect_move(tine_rect rect, float x, float y);
tine_rect tine_rect_around(tine_vec2 center, float width, float height);
tine_rect tine_rect_overlap(tine_rect a, tine_rect b);        // of no size where they are apart
tine_rect tine_rect_keep_in(tine_rect rect, tine_rect whole); // moved, and shrunk if need be

tine_vec2 tine_rect_center(tine_rect rect);
bool tine_rect_contains(tine_rect rect, tine_vec2 point);

#endif
