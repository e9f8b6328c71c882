// Rebinding: a row for each action, and the wait for the new control.
#include <string.h>

#include "view/ui/dialog.h"

enum { SLOTS = 2, ROW = 52, GAP = 10 };

// A player with only a mouse has no key to cancel with.
#define WAIT_SECONDS 6

static const struct {
    const char *id, *heading, *request;
} devices[] = {
    [TINE_DEVICE_KEYBOARD] = {"key", "Keyboard and mouse", "Press a key or a mouse button"},
    [TINE_DEVICE_PAD] = {"pad", "Gamepad", "Press a button on the gamepad"},
    [TINE_DEVICE_VR] = {"vr", "Controllers", "Press a button on a controller"},
};

static const char *label_of(const tine_ui *ui, tine_ref action) {
    const char *label = TINE_DEF(ui->frame.data, tine_action, action)->label;
    return *label ? label : tine_data_name(ui->frame.data, action.id);
}

static tine_rect cut_cells(tine_rect *row, tine_device last) {
    return tine_rect_cut_right(row, row->width * (last == TINE_DEVICE_VR ? 0.8f : 0.7f));
}

static void show_slot(tine_ui *ui, tine_rect cell, tine_ref action, tine_device device, int32_t slot) {
    tine_controls *controls = ui->frame.controls;
    const char *name = tine_data_name(ui->frame.data, action.id);
    const char *id = tine_arena_print(&ui->texts, "%s %s %d", name, devices[device].id, slot + 1);
    tine_touch touch = tine_ui_area(ui, cell, &(tine_area){.id = id});
    tine_paint_box(
        ui, cell,
        &(tine_box){tine_color_fade(ui->theme->button, 0.28f + 0.6f * touch.glow), .radius = ui->theme->button_radius});
    tine_control control = tine_action_binding(controls, name, device, slot);
    if (control != TINE_NO_CONTROL)
        tine_ui_named_cap(ui, tine_rect_inset(cell, 6, 7 - 4 * (ui->frame.text_size - 1)),
                          tine_control_label(controls, TINE_ANY_PLAYER, control), device, TINE_CENTER);
    else
        tine_paint_text(ui, cell, "+",
                        &(tine_text_style){20, tine_ui_lit(ui->theme->text_dim, 0.5f), .anchor = TINE_CENTER});
    if (touch.activated) {
        tine_controls_listen(controls, name, device, slot);
        ui->rebinding.action = action;
        ui->rebinding.device = device;
    }
}

static void show_actions(tine_ui *ui, tine_rect *rest, bool of_menus, tine_device last) {
    int32_t columns = ((int32_t)last + 1) * SLOTS;
    for (int32_t i = 0; i < tine_data_count(ui->frame.data, &tine_action_type); i++) {
        tine_ref action = tine_data_at(ui->frame.data, &tine_action_type, i);
        if ((strcmp(TINE_DEF(ui->frame.data, tine_action, action)->context, "menu") == 0) != of_menus)
            continue;
        tine_rect row = tine_rect_inset(tine_rect_cut_top(rest, ROW), 0, GAP / 2.0f), cells = cut_cells(&row, last);
        tine_paint_text(ui, tine_rect_inset(row, 10, 0), label_of(ui, action), &(tine_text_style){20, .wrap = true});
        for (int32_t column = 0; column < columns; column++)
            show_slot(ui, tine_rect_cell(cells, columns, 1, column, GAP), action, (tine_device)(column / SLOTS),
                      column % SLOTS);
    }
}

bool tine_ui_bindings(tine_ui *ui, tine_rect rect, tine_device last) {
    tine_rect heads = tine_rect_cut_top(&rect, 30);
    float height = (float)(tine_data_count(ui->frame.data, &tine_action_type) * ROW);
    tine_rect rest = tine_ui_list_begin(ui, rect, "Actions", height);
    heads = (tine_rect){rest.x, heads.y, rest.width, heads.height};
    show_actions(ui, &rest, false, last);
    show_actions(ui, &rest, true, last);
    tine_ui_list_end(ui);

    tine_text_style style = {18, ui->theme->trim, .anchor = TINE_CENTER, .heading = true};
    tine_rect cells = cut_cells(&heads, last);
    for (int32_t i = 0; i <= (int32_t)last; i++)
        tine_paint_text(ui, tine_rect_cell(cells, (int32_t)last + 1, 1, i, GAP), devices[i].heading, &style);

    ui->footer = tine_rect_move(ui->footer, -(ui->footer.width / 2 + 8), 0);
    if (!tine_ui_button(ui, tine_rect_move(ui->footer, ui->footer.width + 16, 0),
                        &(tine_button){.label = "Reset controls"}))
        return false;
    tine_controls_reset_bindings(ui->frame.controls);
    tine_ui_toast(ui, "All controls are back to their defaults");
    return true;
}

static bool report(tine_ui *ui, tine_rebind outcome) {
    if (outcome.status == TINE_REBIND_IDLE || outcome.status == TINE_REBIND_CANCELLED) {
        ui->cue = ui->theme->back_cue;
        return false;
    }
    bool refused = outcome.status == TINE_REBIND_REFUSED;
    ui->cue = refused ? ui->theme->refuse_cue : ui->theme->accept_cue;
    if (outcome.status == TINE_REBIND_BOUND)
        return true;
    const char *control = tine_control_label(ui->frame.controls, TINE_ANY_PLAYER, outcome.control);
    const char *news = outcome.status == TINE_REBIND_SWAPPED         ? "was swapped with"
                       : !refused                                    ? "was taken from"
                       : outcome.other.id == ui->rebinding.action.id ? "finds no free place in"
                                                                     : "is needed for";
    tine_ui_toast(ui, tine_arena_print(&ui->texts, "%s %s “%s”", control, news, label_of(ui, outcome.other)));
    return !refused;
}

bool tine_ui_await_binding(tine_ui *ui) {
    if (!ui->rebinding.action.id)
        return false;
    tine_rebind outcome = tine_controls_rebind(ui->frame.controls);
    if (outcome.status != TINE_REBIND_LISTENING) {
        bool changed = report(ui, outcome);
        ui->rebinding.action = (tine_ref){0};
        return changed;
    }
    const tine_theme *theme = ui->theme;
    tine_rect body =
        tine_ui_dialog_frame(ui, "rebinding", label_of(ui, ui->rebinding.action), theme->accent, (tine_vec2){480, 180});
    float left = WAIT_SECONDS - tine_ui_motion_of(ui, ui->layer)->age;
    if (left <= 0)
        tine_controls_cancel_listening(ui->frame.controls);
    tine_paint_text(ui, tine_rect_cut_top(&body, 50), devices[ui->rebinding.device].request,
                    &(tine_text_style){24, .anchor = TINE_CENTER, .heading = true});
    tine_paint_text(ui, tine_rect_cut_bottom(&body, 30), "Wait to keep it as it is",
                    &(tine_text_style){17, theme->text_dim, .anchor = TINE_CENTER});
    tine_paint_arc(ui, tine_rect_center(body), 32, 10, 0, 2 * TINE_PI, theme->well);
    tine_paint_arc(ui, tine_rect_center(body), 32, 6, 0, 2 * TINE_PI * tine_max(left, 0) / WAIT_SECONDS, theme->accent);
    tine_paint_text(ui, tine_rect_anchor(body, TINE_CENTER, 40, 40),
                    tine_arena_print(&ui->texts, "%d", (int)ceilf(left)),
                    &(tine_text_style){28, .anchor = TINE_CENTER, .heading = true});
    return false;
}
