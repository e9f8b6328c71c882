#include "view/ui/canvas.h"

#include <string.h>

static tine_rect enclose(tine_rect a, tine_rect b) {
    float left = tine_min(a.x, b.x), top = tine_min(a.y, b.y);
    return (tine_rect){left, top, tine_max(a.x + a.width, b.x + b.width) - left,
                       tine_max(a.y + a.height, b.y + b.height) - top};
}

// A quad may join an earlier batch as long as it touches nothing that is drawn after that one.
static int32_t join_batch(tine_canvas *canvas, const tine_ui_mark *mark, tine_rect bounds) {
    int32_t count = TINE_ITEM_COUNT(&canvas->batches, tine_canvas_batch);
    for (int32_t i = count - 1; i >= 0; i--) {
        tine_canvas_batch *batch = &TINE_ITEMS(&canvas->batches, tine_canvas_batch)[i];
        if (batch->brush == mark->brush && batch->source == mark->source) {
            batch->bounds = enclose(batch->bounds, bounds);
            batch->quad_count++;
            return i;
        }
        if (tine_rect_overlap(batch->bounds, bounds).width > 0)
            break;
    }
    *TINE_PUSH(&canvas->batches, tine_canvas_batch) = (tine_canvas_batch){mark->brush, mark->source, bounds, 1};
    return count;
}

static void pack(uint8_t *bytes, tine_color color) {
    const float channels[] = {color.r, color.g, color.b, color.a};
    for (int32_t i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(tine_clamp(channels[i], 0, 1) * 255 + 0.5f);
}

void tine_canvas_add(tine_canvas *canvas, const tine_ui_mark *mark, tine_rect clip) {
    tine_rect bounds = tine_rect_overlap(mark->rect, clip);
    if (bounds.width <= 0 || mark->color.a + mark->color_end.a + mark->edge.a <= 0)
        return;
    tine_canvas_quad *quad = TINE_PUSH(&canvas->quads, tine_canvas_quad);
    quad->batch = join_batch(canvas, mark, bounds);
    float sine = sinf(mark->angle), cosine = cosf(mark->angle);
    for (int32_t i = 0; i < 4; i++) {
        tine_canvas_vertex *corner = &quad->corners[i];
        corner->position = (tine_vec2){bounds.x + (i & 1 ? bounds.width : 0), bounds.y + (i & 2 ? bounds.height : 0)};
        float across = (corner->position.x - mark->rect.x) / mark->rect.width;
        float down = (corner->position.y - mark->rect.y) / mark->rect.height;
        float x = tine_lerp(mark->local_low.x, mark->local_high.x, across);
        float y = tine_lerp(mark->local_low.y, mark->local_high.y, down);
        corner->local = (tine_vec2){x * cosine + y * sine, y * cosine - x * sine};
        memcpy(corner->shape, mark->shape, sizeof corner->shape);
        corner->sharpness = mark->sharpness;
        pack(corner->color, tine_color_mix(mark->color, mark->color_end, mark->sideways ? across : down));
        pack(corner->edge, mark->edge);
    }
}
