// A sheet: a texture that the interface is drawn on, and that a scene shows on a flat face.
#ifndef TINE_VIEW_RENDER_SHEET_H
#define TINE_VIEW_RENDER_SHEET_H

#include "tine/draw.h"

// Start it zeroed.
typedef struct tine_sheet {
    uint32_t texture, framebuffer;
    int32_t width, height;
    uint64_t contents;
} tine_sheet;

// Binds it, clear, unless it holds these contents already. Contents of 0 are never the same.
bool tine_sheet_begin(tine_sheet *sheet, int32_t width, int32_t height, uint64_t contents);
void tine_sheet_end(const tine_sheet *sheet);
void tine_sheet_free(tine_sheet *sheet);

void tine_draw_sheet(tine_draw_list *list, const tine_sheet *sheet, tine_pose pose, tine_vec2 size, float opacity);

#endif
