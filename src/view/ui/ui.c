// The frame, its layers, and what is remembered between frames.
#include <string.h>

#include "view/ui/context.h"
#include "view/ui/stack.h"

#define CANVAS_WIDTH 1280
#define CANVAS_HEIGHT 720
#define WIDEST_FINGER 100 // units; the screens have no room for more
#define APPEAR_SECONDS 0.22f
#define APPEAR_DROP 14

tine_ui *tine_ui_create(void) {
    return tine_alloc(sizeof(tine_ui));
}

void tine_ui_destroy(tine_ui *ui) {
    if (!ui)
        return;
    tine_ui_graphics_destroy(ui->graphics);
    tine_sheet_free(&ui->sheet);
    tine_buffer *buffers[] = {&ui->canvas.quads, &ui->canvas.batches, &ui->elements,
                              &ui->spots,        &ui->last_spots,     &ui->motions};
    for (int32_t i = 0; i < TINE_LENGTH(buffers); i++)
        tine_buffer_free(buffers[i]);
    tine_arena_free(&ui->texts);
    tine_free(ui);
}

static void choose_theme(tine_ui *ui) {
    const tine_data *data = ui->frame.data;
    ui->theme = TINE_DEF(data, tine_theme, tine_data_find(data, &tine_theme_type, "default"));
    TINE_ASSERT(ui->theme, "tine_ui_begin: the data has no theme 'default'");
    ui->heading_font = tine_data_font(data, ui->theme->heading_font);
    ui->body_font = tine_data_font(data, ui->theme->body_font);
    TINE_ASSERT(ui->heading_font && ui->body_font, "tine_ui_begin: the theme's fonts are not imported");
}

void tine_ui_begin(tine_ui *ui, const tine_ui_frame *frame) {
    TINE_ASSERT(!ui->in_frame, "tine_ui_begin: the last frame was not ended");
    ui->in_frame = true;
    ui->frame = *frame;
    memset(ui->stacked, 0, sizeof ui->stacked);
    if (frame->text_size <= 0)
        ui->frame.text_size = 1;
    choose_theme(ui);
    // A minimised window has no pixels.
    float width = tine_max((float)frame->width, 1), height = tine_max((float)frame->height, 1);
    ui->scale = frame->passive ? 1 : tine_min(width / CANVAS_WIDTH, height / CANVAS_HEIGHT);
    ui->clips[0] = (tine_rect){0, 0, width / ui->scale, height / ui->scale};

    tine_buffer spare = ui->last_spots;
    ui->last_spots = ui->spots;
    ui->spots = spare;
    ui->spots.size = ui->elements.size = ui->canvas.quads.size = ui->canvas.batches.size = 0;
    tine_arena_reset(&ui->texts);
    ui->cue = (tine_ref){0};
    ui->tooltip = ui->keyboard.label = NULL;
    ui->layer = ui->veils = 0;
    ui->mode = TINE_UI_HUD;
    ui->opacity = 1;
    ui->fade = 0;
    if (!frame->passive)
        tine_ui_resolve_input(ui);
}

static void forget_unseen_motions(tine_ui *ui) {
    tine_ui_motion *motions = TINE_ITEMS(&ui->motions, tine_ui_motion);
    size_t kept = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&ui->motions, tine_ui_motion); i++) {
        if (!motions[i].seen)
            continue;
        motions[kept] = motions[i];
        motions[kept++].seen = false;
    }
    ui->motions.size = kept * sizeof *motions;
}

tine_ref tine_ui_end(tine_ui *ui) {
    TINE_ASSERT(ui->in_frame, "tine_ui_end: no frame was begun");
    TINE_ASSERT(ui->clip_depth == 0, "tine_ui_end: a clip or a list is still open");
    tine_ui_show_keyboard(ui);
    ui->drop = 0;
    tine_ui_show_overlays(ui);
    if (!ui->frame.passive)
        tine_ui_settle_focus(ui);
    forget_unseen_motions(ui);
    ui->in_frame = false;
    return ui->cue;
}

void tine_ui_layer(tine_ui *ui, const char *name, tine_ui_mode mode) {
    TINE_ASSERT(ui->in_frame, "tine_ui_layer: no frame was begun");
    ui->layer = tine_hash(name, strlen(name), 0);
    ui->mode = mode;
    ui->tooltip = NULL;
    float to_go = 1 - tine_min(tine_ui_motion_of(ui, ui->layer)->age / APPEAR_SECONDS, 1);
    ui->opacity = 1 - to_go * to_go;
    ui->drop = APPEAR_DROP * to_go * to_go * to_go;
}

tine_rect tine_ui_screen(const tine_ui *ui) {
    return ui->clips[0];
}

tine_rect tine_ui_stack(tine_ui *ui, tine_rect within, tine_anchor anchor, tine_vec2 size) {
    const float gap = 8;
    tine_rect place = tine_rect_anchor(within, anchor, size.x, size.y);
    place.y += anchor >= TINE_BOTTOM_LEFT ? -ui->stacked[anchor] : ui->stacked[anchor];
    ui->stacked[anchor] += size.y + gap;
    return place;
}

const tine_theme *tine_ui_theme(const tine_ui *ui) {
    return ui->theme;
}

bool tine_ui_is_blank(const tine_ui *ui) {
    return ui->canvas.quads.size == 0;
}

float tine_ui_scale(const tine_ui *ui) {
    return ui->scale;
}

float tine_ui_touchable(const tine_ui *ui, float length) {
    return tine_max(length, tine_min(ui->frame.finger_size / ui->scale, WIDEST_FINGER));
}

uint64_t tine_ui_id(const tine_ui *ui, const char *name) {
    return tine_hash(name, strlen(name), ui->layer + 1);
}

tine_ui_motion *tine_ui_motion_of(tine_ui *ui, uint64_t id) {
    int32_t count = TINE_ITEM_COUNT(&ui->motions, tine_ui_motion), index = 0;
    while (index < count && TINE_ITEMS(&ui->motions, tine_ui_motion)[index].id != id)
        index++;
    if (index == count)
        TINE_PUSH(&ui->motions, tine_ui_motion)->id = id;
    tine_ui_motion *motion = &TINE_ITEMS(&ui->motions, tine_ui_motion)[index];
    if (!motion->seen)
        motion->age += ui->frame.seconds;
    motion->seen = true;
    return motion;
}

float tine_ui_ease_id(tine_ui *ui, uint64_t id, float goal, float rate) {
    tine_ui_motion *motion = tine_ui_motion_of(ui, id);
    float eased = tine_damp(motion->value, goal, rate, ui->frame.seconds);
    // Without this a counter would stop just short of its goal.
    bool arrived = fabsf(goal - eased) <= 0.001f + fabsf(goal) * 1e-5f;
    motion->value = motion->has_value && !arrived ? eased : goal;
    motion->has_value = true;
    return motion->value;
}

float tine_ui_ease(tine_ui *ui, const char *name, float goal, float rate) {
    return tine_ui_ease_id(ui, ~tine_ui_id(ui, name), goal, rate);
}

const char *tine_ui_keep_text(tine_ui *ui, const char *text) {
    return tine_arena_push(&ui->texts, text, strlen(text) + 1);
}

void tine_ui_add_element(tine_ui *ui, tine_ui_element element) {
    element.text = tine_ui_keep_text(ui, element.text);
    element.visible = tine_rect_overlap(element.rect, ui->clips[ui->clip_depth]);
    *TINE_PUSH(&ui->elements, tine_ui_element) = element;
}

const tine_ui_element *tine_ui_elements(const tine_ui *ui, int32_t *count) {
    *count = TINE_ITEM_COUNT(&ui->elements, tine_ui_element);
    return TINE_ITEMS(&ui->elements, tine_ui_element);
}
