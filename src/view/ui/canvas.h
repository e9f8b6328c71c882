// A frame's marks, as quads sorted into batches that each take one draw call. Lengths are in pixels.
#ifndef TINE_VIEW_UI_CANVAS_H
#define TINE_VIEW_UI_CANVAS_H

#include "tine/memory.h"
#include "tine/rect.h"

// One small shader each: a software rasteriser pays for every branch of a large one.
typedef enum tine_brush {
    TINE_BRUSH_FLAT,
    TINE_BRUSH_BOX,
    TINE_BRUSH_ARC,
    TINE_BRUSH_GLYPH,
    TINE_BRUSH_IMAGE,
    TINE_BRUSH_TARGET,
    TINE_BRUSH_COUNT
} tine_brush;

// What `local` and `shape` mean is up to the brush: see canvas.glsl.
typedef struct tine_canvas_vertex {
    tine_vec2 position, local;
    float shape[4];
    float sharpness;
    uint8_t color[4], edge[4]; // sRGB, premultiplied
} tine_canvas_vertex;

typedef struct tine_canvas_quad {
    int32_t batch;
    tine_canvas_vertex corners[4]; // top left, top right, bottom left, bottom right
} tine_canvas_quad;

typedef struct tine_canvas_batch {
    tine_brush brush;
    const void *source; // the font, image or target
    tine_rect bounds;
    int32_t quad_count;
} tine_canvas_batch;

typedef struct tine_canvas {
    tine_buffer quads, batches;
} tine_canvas;

typedef struct tine_ui_mark {
    tine_brush brush;
    const void *source;
    tine_rect rect;                  // over which `local` and the colour run
    tine_vec2 local_low, local_high; // at its corners, before turning
    float angle;
    tine_color color, color_end, edge; // sRGB, premultiplied
    bool sideways;                     // the colour runs to the right, not down
    float shape[4];
    float sharpness;
} tine_ui_mark;

// Adds the part of the mark that is within `clip`.
void tine_canvas_add(tine_canvas *canvas, const tine_ui_mark *mark, tine_rect clip);

#endif
