// The behaviour that all widgets share.
#include "view/ui/context.h"

#define EASE_RATE 20
#define TOOLTIP_DELAY 0.35f
#define SHAKE_SECONDS 0.3f

static bool is_taken(const tine_ui *ui, uint64_t id) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&ui->spots, tine_ui_spot); i++)
        if (TINE_ITEMS(&ui->spots, tine_ui_spot)[i].id == id)
            return true;
    return false;
}

void tine_ui_add_spot(tine_ui *ui, tine_ui_spot spot) {
    TINE_ASSERT(ui->in_frame, "a widget was used outside tine_ui_begin and tine_ui_end");
    spot.layer = ui->layer;
    spot.list = ui->list.id;
    spot.clip = ui->clips[ui->clip_depth];
    *TINE_PUSH(&ui->spots, tine_ui_spot) = spot;
}

void tine_ui_block(tine_ui *ui, tine_rect rect) {
    tine_ui_add_spot(ui, (tine_ui_spot){.id = UINT64_MAX, .rect = rect});
}

static void animate(tine_ui *ui, tine_ui_contact *contact, tine_rect rect, const tine_area *area) {
    tine_touch *touch = &contact->touch;
    tine_ui_motion *motion = tine_ui_motion_of(ui, contact->id);
    float seconds = ui->frame.seconds;
    bool lit = tine_ui_has_keys(ui) ? touch->focused : touch->hovered;
    bool held = contact->dragged && touch->hovered && !area->disabled;
    touch->glow = motion->glow = tine_damp(motion->glow, lit, EASE_RATE, seconds);
    touch->press = motion->press = touch->activated ? 1 : tine_damp(motion->press, held, EASE_RATE, seconds);
    motion->ring = tine_damp(motion->ring, touch->focused, EASE_RATE * 1.5f, seconds);
    motion->shake = touch->refused ? 1 : tine_max(motion->shake - seconds / SHAKE_SECONDS, 0);
    bool lifted = !contact->dragged && tine_controls_pointer(ui->frame.controls).by_finger; // it rests nowhere
    motion->dwell = lit && !lifted ? motion->dwell + seconds : 0;

    if (area->tooltip && motion->dwell > TOOLTIP_DELAY) {
        ui->tooltip = tine_ui_keep_text(ui, area->tooltip);
        ui->tooltip_for = rect;
        ui->tooltip_opacity = tine_smoothstep(TOOLTIP_DELAY, TOOLTIP_DELAY + 0.12f, motion->dwell);
    }
    float strength = tine_max(motion->ring, motion->shake), out = 6 + 5 * (1 - strength);
    if (strength < 0.02f)
        return;
    tine_color color = tine_color_mix(ui->theme->focus, ui->theme->bad, motion->shake);
    tine_rect ring = tine_rect_move(tine_rect_inset(rect, -out, -out), 5 * motion->shake * sinf(motion->shake * 18), 0);
    tine_paint_box(ui, ring,
                   &(tine_box){.radius = ui->theme->button_radius + out,
                               .border = 3,
                               .border_color = tine_color_fade(color, strength)});
}

tine_ui_contact tine_ui_widget(tine_ui *ui, tine_ui_spot spot, const tine_area *area) {
    const char *name = area->id ? area->id : "";
    spot.id = tine_ui_id(ui, name);
    while (is_taken(ui, spot.id))
        spot.id++;
    spot.focusable = true;
    spot.preferred = area->preferred;
    tine_ui_add_spot(ui, spot);
    ui->list.has_widgets = true;

    tine_ui_contact contact = {.id = spot.id};
    tine_touch *touch = &contact.touch;
    if (tine_ui_layer_is_live(ui) && !ui->frame.passive) {
        touch->hovered = ui->hovered == spot.id && (!ui->dragged || ui->dragged == spot.id);
        touch->focused = tine_ui_focus(ui) == spot.id;
        contact.dragged = ui->dragged == spot.id;
        contact.clicked = contact.dragged && touch->hovered && !ui->aim.held;
        bool shortcut = area->action && tine_action_pressed(ui->frame.controls, TINE_ANY_PLAYER, area->action);
        bool used = (touch->focused && tine_ui_take_key(ui, TINE_UI_ACCEPT)) || contact.clicked || shortcut;
        touch->activated = used && !area->disabled;
        touch->refused = used && area->disabled;
    }
    for (tine_ui_key key = 0; touch->focused && key <= TINE_UI_RIGHT; key++)
        if (spot.keeps >> key & 1 && tine_ui_take_key(ui, key))
            contact.step = key == TINE_UI_UP || key == TINE_UI_LEFT ? -1 : 1;
    if (touch->refused)
        ui->cue = ui->theme->refuse_cue;
    if (touch->focused && ui->steered && ui->list.id)
        tine_ui_list_reveal(ui, spot.rect);

    animate(ui, &contact, spot.rect, area);
    tine_ui_add_element(
        ui, (tine_ui_element){.rect = spot.rect, .text = name, .focused = touch->focused, .disabled = area->disabled});
    return contact;
}

tine_touch tine_ui_area(tine_ui *ui, tine_rect rect, const tine_area *area) {
    tine_touch touch = tine_ui_widget(ui, (tine_ui_spot){.rect = rect}, area).touch;
    if (touch.activated)
        ui->cue = ui->theme->accept_cue;
    return touch;
}
