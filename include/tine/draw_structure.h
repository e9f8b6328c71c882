// Draws the pieces that tine_structure_pieces has listed: their meshes, which suit scenery (draw.h). For the lights of
// a piece that is a level, call tine_draw_level_lights.
#ifndef TINE_DRAW_STRUCTURE_H
#define TINE_DRAW_STRUCTURE_H

#include "tine/draw.h"
#include "tine/structure.h"

void tine_draw_pieces(tine_draw_list *list, const tine_data *data, const tine_buffer *pieces);

#endif
