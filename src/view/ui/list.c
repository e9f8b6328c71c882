// The scrolling list. Its motion's `goal` is how far it is scrolled, and its `value` eases there.
#include <string.h>

#include "view/ui/ornaments.h"

#define SCROLL_RATE 18
#define SCROLL_STEP 64
#define BAR_ROOM 18
#define PEEK 30 // how much of the next row shows beyond the focused one

static float overflow(const tine_ui *ui) {
    return tine_max(ui->list.content.height + 2 * TINE_UI_RING_ROOM - ui->list.rect.height, 0);
}

// A finger that goes up or down takes the list along, and no longer presses the row that it came down on.
static void follow_finger(tine_ui *ui, tine_ui_motion *scroll) {
    tine_vec2 drag = tine_controls_pointer(ui->frame.controls).drag;
    if (fabsf(drag.y) <= fabsf(drag.x) || ui->dragged == ui->list.id || !tine_ui_layer_is_live(ui) ||
        !tine_rect_contains(ui->list.rect, ui->drag_start))
        return;
    scroll->goal -= drag.y / ui->scale;
    ui->dragged = 0;
}

tine_rect tine_ui_list_begin(tine_ui *ui, tine_rect rect, const char *id, float height) {
    TINE_ASSERT(!ui->list.id, "tine_ui_list_begin: lists do not nest");
    ui->list.id = tine_hash(id, strlen(id), ~ui->layer);
    ui->list.rect = rect;
    ui->list.has_widgets = false;
    ui->list.content = tine_rect_inset(rect, TINE_UI_RING_ROOM, TINE_UI_RING_ROOM);
    ui->list.content.height = height;
    if (overflow(ui) > 0)
        tine_rect_cut_right(&ui->list.content, BAR_ROOM);

    tine_ui_motion *scroll = tine_ui_motion_of(ui, ui->list.id);
    if (tine_ui_layer_is_live(ui) && ui->pointing && tine_rect_contains(rect, ui->pointer))
        scroll->goal -= ui->aim.scroll * SCROLL_STEP;
    follow_finger(ui, scroll);
    scroll->goal = tine_clamp(scroll->goal, 0, overflow(ui));
    ui->list.content.y -= tine_ui_ease_id(ui, ui->list.id, scroll->goal, SCROLL_RATE);
    tine_ui_block(ui, rect);
    tine_paint_push_clip(ui, rect);
    return ui->list.content;
}

void tine_ui_list_reveal(tine_ui *ui, tine_rect rect) {
    float top = rect.y - ui->list.content.y + TINE_UI_RING_ROOM, spare = ui->list.rect.height - rect.height;
    float margin = tine_min(TINE_UI_RING_ROOM + PEEK, spare / 2);
    tine_ui_motion *scroll = tine_ui_motion_of(ui, ui->list.id);
    scroll->goal = tine_clamp(scroll->goal, top - spare + margin, top - margin);
}

static void scroll_by_keys(tine_ui *ui, uint64_t list) {
    float scrolled = tine_ui_motion_of(ui, list)->goal;
    uint32_t keeps = (scrolled > 0 ? 1u << TINE_UI_UP : 0) | (scrolled < overflow(ui) ? 1u << TINE_UI_DOWN : 0);
    tine_ui_spot spot = {.rect = ui->list.rect, .keeps = keeps};
    int32_t step = tine_ui_widget(ui, spot, &(tine_area){.id = "scroll"}).step;
    tine_ui_motion_of(ui, list)->goal += (float)step * SCROLL_STEP;
    if (step)
        ui->cue = ui->theme->move_cue;
}

static void show_bar(tine_ui *ui, uint64_t list) {
    tine_rect room = tine_rect_anchor(ui->list.rect, TINE_RIGHT, BAR_ROOM, ui->list.rect.height);
    tine_rect track = tine_rect_inset(room, 5, TINE_UI_RING_ROOM);
    float length = tine_max(track.height * room.height / (room.height + overflow(ui)), tine_min(32, track.height / 2));
    float travel = tine_max(track.height - length, 1);
    tine_ui_add_spot(ui, (tine_ui_spot){.id = list, .rect = room});
    tine_ui_motion *scroll = tine_ui_motion_of(ui, list);
    if (ui->dragged == list && tine_ui_layer_is_live(ui))
        scroll->goal = (ui->pointer.y - track.y - length / 2) / travel * overflow(ui);
    tine_rect thumb = {track.x, track.y + travel * tine_min(scroll->value / overflow(ui), 1), track.width, length};
    tine_ui_well(ui, track, track.width);
    tine_ui_gloss(ui, thumb, track.width, ui->hovered == list ? ui->theme->accent : ui->theme->trim);
}

void tine_ui_list_end(tine_ui *ui) {
    TINE_ASSERT(ui->list.id, "tine_ui_list_end: no list was begun");
    tine_paint_pop_clip(ui);
    uint64_t list = ui->list.id;
    ui->list.id = 0;
    if (overflow(ui) <= 0)
        return;
    if (!ui->list.has_widgets)
        scroll_by_keys(ui, list);
    show_bar(ui, list);
}
