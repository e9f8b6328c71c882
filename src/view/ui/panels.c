// Canvases rendered into textures, which the scene then shows.
#include "tine/panels.h"

#include "view/render/sheet.h"
#include "view/ui/context.h"

static const float usual_units = 256;

typedef struct panel_slot {
    tine_ui *ui;
    tine_panel panel;
} panel_slot;

struct tine_panels {
    tine_ui_frame frame;
    tine_buffer slots;
    int32_t used;
    struct tine_ui_graphics *graphics; // lent to each in turn, so that shaders are compiled once
};

tine_panels *tine_panels_create(void) {
    return tine_alloc(sizeof(tine_panels));
}

void tine_panels_destroy(tine_panels *panels) {
    if (!panels)
        return;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&panels->slots, panel_slot); i++)
        tine_ui_destroy(TINE_ITEMS(&panels->slots, panel_slot)[i].ui);
    tine_ui_graphics_destroy(panels->graphics);
    tine_buffer_free(&panels->slots);
    tine_free(panels);
}

static void end_all(tine_panels *panels) {
    for (int32_t i = 0; i < panels->used; i++)
        if (TINE_ITEMS(&panels->slots, panel_slot)[i].ui->in_frame)
            tine_ui_end(TINE_ITEMS(&panels->slots, panel_slot)[i].ui);
}

void tine_panels_begin(tine_panels *panels, const tine_ui_frame *frame) {
    end_all(panels);
    panels->used = 0;
    panels->frame = (tine_ui_frame){frame->data, frame->controls, .seconds = frame->seconds, .passive = true};
}

tine_ui *tine_panels_add(tine_panels *panels, const tine_panel *panel) {
    TINE_ASSERT(panel->size.x > 0 && panel->size.y > 0, "tine_panels_add: the size is %g by %g", (double)panel->size.x,
                (double)panel->size.y);
    TINE_ASSERT(panel->units >= 0 && panel->units <= TINE_MAX_PANEL_UNITS, "tine_panels_add: %g units; %d is the limit",
                (double)panel->units, TINE_MAX_PANEL_UNITS);
    if (panels->used == TINE_ITEM_COUNT(&panels->slots, panel_slot))
        TINE_PUSH(&panels->slots, panel_slot)->ui = tine_ui_create();
    panel_slot *slot = &TINE_ITEMS(&panels->slots, panel_slot)[panels->used++];
    slot->panel = *panel;
    float units_a_metre = (panel->units > 0 ? panel->units : usual_units) / tine_max(panel->size.x, panel->size.y);
    tine_ui_frame frame = panels->frame;
    frame.width = (int32_t)tine_max(roundf(panel->size.x * units_a_metre), 1);
    frame.height = (int32_t)tine_max(roundf(panel->size.y * units_a_metre), 1);
    tine_ui_begin(slot->ui, &frame);
    return slot->ui;
}

// Zero where it shows a target, which may change unseen.
static uint64_t hash_of_picture(const tine_ui *ui) {
    uint64_t hash = tine_hash(ui->canvas.quads.bytes, ui->canvas.quads.size, 0);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&ui->canvas.batches, tine_canvas_batch); i++) {
        const tine_canvas_batch *batch = &TINE_ITEMS(&ui->canvas.batches, tine_canvas_batch)[i];
        if (batch->brush == TINE_BRUSH_TARGET)
            return 0;
        hash = tine_hash(&batch->source, sizeof batch->source, hash);
    }
    return hash;
}

void tine_ui_draw_panel(tine_ui *ui, tine_renderer *renderer, tine_draw_list *list, tine_pose pose, tine_vec2 size,
                        float opacity) {
    if (ui->canvas.quads.size == 0)
        return;
    if (tine_sheet_begin(&ui->sheet, ui->frame.width, ui->frame.height, hash_of_picture(ui))) {
        tine_ui_draw(ui, renderer);
        tine_sheet_end(&ui->sheet);
    }
    tine_draw_sheet(list, &ui->sheet, pose, size, opacity);
}

void tine_panels_draw(tine_panels *panels, tine_renderer *renderer, tine_draw_list *list) {
    end_all(panels);
    for (int32_t i = 0; i < panels->used; i++) {
        const panel_slot *slot = &TINE_ITEMS(&panels->slots, panel_slot)[i];
        slot->ui->graphics = panels->graphics;
        tine_ui_draw_panel(slot->ui, renderer, list, slot->panel.pose, slot->panel.size, 1);
        panels->graphics = slot->ui->graphics;
        slot->ui->graphics = NULL;
    }
}
