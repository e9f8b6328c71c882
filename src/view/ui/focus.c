// Who gets the input: the layer on top, the widget under the pointer, and the one with the focus.
#include <string.h>

#include "view/ui/context.h"

static const char *const key_actions[TINE_UI_KEY_COUNT] = {"menu_up",    "menu_down",   "menu_left",
                                                           "menu_right", "menu_accept", "menu_back"};

// Costs, in units of distance, that order the kinds of move: within a list, out of it, and round the screen's edge.
#define LEAVE_LIST_COST 1e5f
#define WRAP_COST 1e6f
#define DETOUR_WEIGHT 3

bool tine_ui_layer_is_live(const tine_ui *ui) {
    return ui->layer == ui->visits[ui->top].layer;
}

uint64_t tine_ui_focus(const tine_ui *ui) {
    return ui->top_mode == TINE_UI_MENU ? ui->visits[ui->top].focus : 0;
}

bool tine_ui_take_key(tine_ui *ui, tine_ui_key key) {
    bool fired = ui->fired[key];
    ui->fired[key] = false;
    return fired;
}

bool tine_ui_back(tine_ui *ui) {
    if (!tine_ui_layer_is_live(ui) || !tine_ui_take_key(ui, TINE_UI_BACK))
        return false;
    ui->cue = ui->theme->back_cue;
    return true;
}

bool tine_ui_has_pointer(const tine_ui *ui) {
    return ui->hovered || ui->dragged;
}

bool tine_ui_has_keys(const tine_ui *ui) {
    return ui->top_mode == TINE_UI_MENU;
}

void tine_ui_focus_on(tine_ui *ui, const char *id) {
    ui->wanted_focus = tine_ui_id(ui, id);
}

static bool takes_focus(const tine_ui *ui, const tine_ui_spot *spot) {
    return spot->focusable && spot->layer == ui->visits[ui->top].layer;
}

static void give_focus(tine_ui *ui, const tine_ui_spot *spot) {
    if (spot->id != ui->visits[ui->top].focus)
        ui->cue = ui->theme->move_cue;
    ui->visits[ui->top].focus = spot->id;
}

static const tine_ui_spot *focused_spot(const tine_ui *ui, const tine_buffer *spots) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(spots, tine_ui_spot); i++)
        if (TINE_ITEMS(spots, tine_ui_spot)[i].id == tine_ui_focus(ui))
            return &TINE_ITEMS(spots, tine_ui_spot)[i];
    return NULL;
}

// Turns a rectangle so that `direction` points down.
static tine_rect facing_down(tine_rect rect, tine_ui_key direction) {
    if (direction == TINE_UI_LEFT || direction == TINE_UI_RIGHT)
        rect = (tine_rect){rect.y, rect.x, rect.height, rect.width};
    if (direction == TINE_UI_UP || direction == TINE_UI_LEFT)
        rect.y = -rect.y - rect.height;
    return rect;
}

static float cost_of_move(const tine_ui_spot *from, const tine_ui_spot *to, tine_ui_key direction, bool may_wrap) {
    bool together = from->list == to->list, upright = TINE_UI_UPRIGHT >> direction & 1;
    if (!together && tine_rect_overlap(to->rect, to->clip).width <= 0)
        return INFINITY;
    tine_rect a = facing_down(together ? from->rect : tine_rect_keep_in(from->rect, from->clip), direction);
    tine_rect b = facing_down(together ? to->rect : tine_rect_overlap(to->rect, to->clip), direction);
    float gap = b.y - (a.y + a.height), detour = tine_max(tine_max(b.x - (a.x + a.width), a.x - (b.x + b.width)), 0);
    float cost = detour * DETOUR_WEIGHT + fabsf(tine_rect_center(a).x - tine_rect_center(b).x) * 0.02f;
    float tolerance = tine_min(a.height, b.height) / 2;
    if (gap > -tolerance)
        return cost + fabsf(gap) + (from->list && !together && upright ? LEAVE_LIST_COST : 0);
    bool behind = b.y + b.height < a.y + tolerance;
    return may_wrap && behind && (upright || detour == 0) ? cost + gap + WRAP_COST : INFINITY;
}

static void steer(tine_ui *ui, const tine_ui_spot *from, tine_ui_key direction) {
    const tine_ui_spot *best = from;
    float lowest = INFINITY;
    // A held key stops at the end, where a fresh press goes round.
    bool may_wrap = tine_action_pressed(ui->frame.controls, TINE_ANY_PLAYER, key_actions[direction]);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&ui->last_spots, tine_ui_spot); i++) {
        const tine_ui_spot *to = &TINE_ITEMS(&ui->last_spots, tine_ui_spot)[i];
        float cost = takes_focus(ui, to) ? cost_of_move(from, to, direction, may_wrap) : INFINITY;
        if (cost < lowest) {
            lowest = cost;
            best = to;
        }
    }
    give_focus(ui, best);
}

static void read_keys(tine_ui *ui) {
    for (tine_ui_key key = 0; key < TINE_UI_KEY_COUNT; key++) {
        bool fired = key <= TINE_UI_RIGHT ? tine_action_repeated(ui->frame.controls, TINE_ANY_PLAYER, key_actions[key])
                                          : tine_action_pressed(ui->frame.controls, TINE_ANY_PLAYER, key_actions[key]);
        ui->fired[key] = fired && tine_ui_has_keys(ui);
    }
}

static tine_ui_ray aim_of_mouse(const tine_controls *controls) {
    tine_pointer mouse = tine_controls_pointer(controls);
    return (tine_ui_ray){mouse.position, tine_control_pressed(controls, TINE_MOUSE_LEFT),
                         tine_control_held(controls, TINE_MOUSE_LEFT), mouse.wheel.y};
}

static void read_pointer(tine_ui *ui) {
    ui->aim = ui->frame.ray ? *ui->frame.ray : aim_of_mouse(ui->frame.controls);
    tine_vec2 pointer = {ui->aim.position.x / ui->scale, ui->aim.position.y / ui->scale};
    bool pressed = ui->aim.pressed;
    bool moved = pointer.x != ui->pointer.x || pointer.y != ui->pointer.y;
    ui->pointer = pointer;
    const tine_ui_spot *under = NULL;
    for (int32_t i = 0; ui->pointing && i < TINE_ITEM_COUNT(&ui->last_spots, tine_ui_spot); i++) {
        const tine_ui_spot *spot = &TINE_ITEMS(&ui->last_spots, tine_ui_spot)[i];
        if (tine_rect_contains(spot->rect, pointer) && tine_rect_contains(spot->clip, pointer))
            under = spot;
    }
    ui->hovered = under ? under->id : 0;
    if (pressed) {
        ui->dragged = ui->hovered;
        ui->drag_start = pointer;
    }
    if (!ui->pointing || !(moved || pressed || ui->aim.scroll != 0))
        return;
    ui->steered = false;
    if (under && takes_focus(ui, under) && (!ui->dragged || ui->dragged == under->id))
        give_focus(ui, under);
    else if (!tine_ui_has_keys(ui))
        ui->visits[ui->top].focus = 0;
}

void tine_ui_resolve_input(tine_ui *ui) {
    ui->pad = tine_controls_last_device(ui->frame.controls, TINE_ANY_PLAYER) == TINE_DEVICE_PAD;
    ui->pointing = !ui->pad && (ui->frame.ray || !tine_controls_get_mode(ui->frame.controls).captured);
    read_pointer(ui);
    read_keys(ui);
    for (tine_ui_key direction = 0; direction <= TINE_UI_RIGHT; direction++) {
        const tine_ui_spot *from = focused_spot(ui, &ui->last_spots);
        if (!from || !ui->fired[direction])
            continue;
        ui->steered = true;
        if (!(from->keeps >> direction & 1) && tine_ui_take_key(ui, direction))
            steer(ui, from, direction);
    }
}

static void visit_layer(tine_ui *ui) {
    if (tine_ui_layer_is_live(ui))
        return;
    for (int32_t i = 0; i < ui->top; i++) {
        if (ui->visits[i].layer == ui->layer) {
            ui->top = i;
            return;
        }
    }
    // Play has begun, so the menus that led to it start afresh: the title on Continue, say, and not on New Game.
    if (ui->mode == TINE_UI_HUD)
        ui->top = 0;
    else if (ui->top + 1 < TINE_LENGTH(ui->visits))
        ui->top++;
    else
        memmove(ui->visits, ui->visits + 1, sizeof ui->visits - sizeof *ui->visits);
    ui->visits[ui->top] = (tine_ui_visit){.layer = ui->layer};
}

static const tine_ui_spot *first_choice(const tine_ui *ui) {
    const tine_ui_spot *choice = NULL;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&ui->spots, tine_ui_spot); i++) {
        const tine_ui_spot *spot = &TINE_ITEMS(&ui->spots, tine_ui_spot)[i];
        if (takes_focus(ui, spot) && (!choice || (spot->preferred && !choice->preferred)))
            choice = spot;
    }
    return choice;
}

void tine_ui_settle_focus(tine_ui *ui) {
    visit_layer(ui);
    ui->top_mode = ui->mode;
    if (!ui->aim.held)
        ui->dragged = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&ui->spots, tine_ui_spot); i++) {
        const tine_ui_spot *spot = &TINE_ITEMS(&ui->spots, tine_ui_spot)[i];
        if (spot->id == ui->wanted_focus && takes_focus(ui, spot)) {
            ui->visits[ui->top].focus = spot->id;
            ui->steered = true;
        }
    }
    ui->wanted_focus = 0;

    const tine_ui_spot *focused = focused_spot(ui, &ui->spots);
    if (!focused && tine_ui_has_keys(ui)) {
        focused = first_choice(ui);
        ui->visits[ui->top].focus = focused ? focused->id : 0;
        ui->steered = true;
    }
    tine_controls_mode mode = tine_controls_get_mode(ui->frame.controls);
    mode.typing = ui->keyboard.field || (focused && focused->types);
    tine_controls_set_mode(ui->frame.controls, mode);
}
