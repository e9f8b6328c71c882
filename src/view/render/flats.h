// Unlit triangles that are made anew each frame: marks, sprites and labels.
#ifndef TINE_VIEW_RENDER_FLATS_H
#define TINE_VIEW_RENDER_FLATS_H

#include "view/render/renderer.h"

typedef struct tine_flat_vertex {
    tine_vec3 position;
    tine_vec2 uv;
    float glow;
    tine_color color;
} tine_flat_vertex;

typedef enum tine_flats_kind {
    TINE_FLATS_COVERING,
    TINE_FLATS_ADDITIVE,
    TINE_FLATS_LABELS,
    TINE_FLATS_SHEET,
    TINE_FLATS_SHEET_DEPTH
} tine_flats_kind;

void tine_flats_init(tine_flats *flats);
void tine_flats_free(tine_flats *flats);

// Corners in order around it.
void tine_flats_add_quad(tine_render_frame *frame, const tine_flat_vertex corners[4]);
// The rectangle from `low.position` to that plus `across` and `down`, with texture coordinates up to `uv_high`.
void tine_flats_add_rectangle(tine_render_frame *frame, tine_flat_vertex low, tine_vec3 across, tine_vec3 down,
                              tine_vec2 uv_high);
// Draws what was added, and forgets it. `texture` is 0, the sprites' shapes, a sheet, or for labels a font.
void tine_flats_draw(tine_render_frame *frame, tine_flats_kind kind, GLuint texture);

// Turned as a camera is, for a sprite or label at that point to lie along its right and up.
tine_camera tine_facing_camera(const tine_render_frame *frame, tine_vec3 point);

GLuint tine_make_sprite_shapes(void);
void tine_add_sprite(tine_render_frame *frame, const tine_sprite *sprite);
void tine_draw_marks(tine_render_frame *frame, const tine_draw_list *list);
void tine_draw_sheets(tine_render_frame *frame, const tine_draw_list *list, tine_flats_kind kind);

#endif
