// Panels, buttons, bars and prompts.
#include "view/ui/ornaments.h"

#define PANEL_PADDING 14
#define LIP 5 // the side of a button that shows below its face

tine_rect tine_ui_panel(tine_ui *ui, tine_rect rect) {
    const tine_theme *theme = ui->theme;
    tine_ui_block(ui, rect);
    tine_paint_box(ui, rect,
                   &(tine_box){tine_ui_lit(theme->panel, 1.2f), tine_ui_lit(theme->panel, 0.65f), TINE_GRADIENT_DOWN,
                               theme->panel_radius, 2, theme->trim, .shadow = tine_min(rect.height / 7, 20)});
    return tine_rect_inset(rect, PANEL_PADDING, tine_min(PANEL_PADDING, rect.height / 7));
}

void tine_ui_label(tine_ui *ui, tine_rect rect, const char *text, tine_anchor anchor) {
    tine_paint_text(ui, rect, text, &(tine_text_style){.anchor = anchor, .wrap = true, .shadow = true});
}

void tine_ui_progress(tine_ui *ui, tine_rect rect, float share, tine_color color) {
    tine_ui_well(ui, rect, rect.height);
    float rim = tine_min(rect.height / 5, 3);
    tine_rect track = tine_rect_inset(rect, rim, rim);
    tine_ui_gloss(ui, tine_rect_cut_left(&track, track.width * share), rect.height, color);
}

static tine_text_style key_style(const tine_ui *ui, float height) {
    return (tine_text_style){height * 0.56f / ui->frame.text_size, ui->theme->well, .anchor = TINE_CENTER};
}

static float key_cap_width(const tine_ui *ui, const char *key, float height) {
    tine_text_style style = key_style(ui, height);
    return key && *key ? tine_max(tine_measure_text(ui, INFINITY, key, &style).x + height * 0.55f, height) : 0;
}

static const char *binding_of(const tine_ui *ui, const char *action) {
    bool keyless = !action || tine_controls_pointer(ui->frame.controls).by_finger;
    return keyless ? NULL : tine_action_prompt(ui->frame.controls, TINE_ANY_PLAYER, action);
}

float tine_ui_key_cap_width(const tine_ui *ui, const char *action, float height) {
    return key_cap_width(ui, binding_of(ui, action), height);
}

tine_rect tine_ui_named_cap(tine_ui *ui, tine_rect rect, const char *name, tine_device device, tine_anchor anchor) {
    float height = rect.height, radius = height * (device == TINE_DEVICE_KEYBOARD ? 0.22f : 0.5f);
    tine_rect cap = tine_rect_anchor(rect, anchor, key_cap_width(ui, name, height), height);
    tine_rect face = tine_rect_anchor(cap, TINE_TOP, cap.width, height * 0.89f);
    tine_text_style style = key_style(ui, height);
    tine_paint_box(ui, cap, &(tine_box){tine_ui_lit(ui->theme->text, 0.33f), .radius = radius});
    tine_paint_box(ui, face, &(tine_box){ui->theme->text, .radius = radius});
    tine_paint_text(ui, tine_rect_inset(face, height * 0.12f, 0), name, &style);
    return cap;
}

tine_rect tine_ui_key_cap(tine_ui *ui, tine_rect rect, const char *action, tine_anchor anchor) {
    return tine_ui_named_cap(ui, rect, binding_of(ui, action),
                             tine_controls_last_device(ui->frame.controls, TINE_ANY_PLAYER), anchor);
}

tine_rect tine_ui_prompt(tine_ui *ui, tine_rect rect, const char *action, const char *text, tine_anchor anchor) {
    tine_text_style style = {rect.height * 0.62f, .shadow = true};
    float cap = tine_min(key_cap_width(ui, binding_of(ui, action), rect.height), rect.width / 2),
          gap = cap > 0 ? rect.height * 0.3f : 0;
    tine_rect taken =
        tine_rect_anchor(rect, anchor, cap + gap + tine_measure_text(ui, rect.width, text, &style).x, rect.height);
    tine_rect rest = taken;
    tine_ui_key_cap(ui, tine_rect_cut_left(&rest, cap), action, TINE_LEFT);
    tine_rect_cut_left(&rest, gap);
    tine_paint_text(ui, rest, text, &style);
    return taken;
}

tine_rect tine_ui_card(tine_ui *ui, tine_rect rect, tine_touch touch, tine_color color, bool selected) {
    const tine_theme *theme = ui->theme;
    float radius = theme->button_radius, lip = tine_min(LIP, rect.height / 10), sunk = lip * 0.8f * touch.press;
    color = tine_ui_lit(color, 1 + 0.3f * touch.glow);
    tine_rect face = tine_rect_move(tine_rect_anchor(rect, TINE_TOP, rect.width, rect.height - lip), 0, sunk);
    tine_color side = tine_ui_shaded(color, 0.36f);
    tine_paint_box(ui, tine_rect_anchor(rect, TINE_BOTTOM, rect.width, rect.height - sunk),
                   &(tine_box){side, .radius = radius, .shadow = 4});
    tine_paint_box(
        ui, face,
        &(tine_box){
            tine_ui_lit(color, 1.2f), tine_ui_shaded(color, 0.87f), TINE_GRADIENT_DOWN, radius, selected ? 3 : 1.5f,
            .border_color = selected ? theme->accent : tine_color_mix(tine_ui_lit(color, 1.4f), theme->text, 0.06f)});
    if (selected) {
        tine_vec2 badge = {face.x + face.width - 7, face.y + 7};
        tine_paint_circle(ui, badge, 10, theme->accent);
        tine_ui_check_mark(ui, badge, 4.5f, theme->text_on_accent);
    }
    return face;
}

static void paint_button_content(tine_ui *ui, tine_rect face, const tine_button *button, tine_color ink) {
    tine_rect room = tine_rect_inset(face, tine_min(face.width / 10, 12), 0);
    float icon = button->icon.id ? tine_min(face.height * 0.62f, 36) : 0,
          cap_height = tine_min(face.height * 0.56f, 26);
    const char *action = button->action ? button->action : button->prompt;
    if (!button->label) {
        tine_paint_image(ui, tine_rect_anchor(room, TINE_CENTER, icon, icon), button->icon, ink);
        tine_rect foot = tine_rect_move(tine_rect_anchor(face, TINE_BOTTOM, face.width, 18), 0, 11);
        tine_ui_key_cap(ui, foot, action, TINE_CENTER);
        return;
    }
    float largest_label = tine_max(24, tine_ui_touchable(ui, 0) * 0.36f);
    tine_text_style style = {tine_min(face.height * 0.48f, largest_label), ink, .anchor = TINE_CENTER, .heading = true,
                             .shadow = !button->primary && !button->disabled};
    float gap = 9, cap = tine_min(key_cap_width(ui, binding_of(ui, action), cap_height), room.width * 0.4f);
    float before = icon > 0 ? icon + gap : 0, after = cap > 0 ? cap + gap : 0;
    float width = before + tine_measure_text(ui, room.width, button->label, &style).x + after;
    room = tine_rect_anchor(room, TINE_CENTER, width, room.height);
    tine_paint_image(ui, tine_rect_anchor(tine_rect_cut_left(&room, before), TINE_LEFT, icon, icon), button->icon, ink);
    tine_ui_key_cap(ui, tine_rect_anchor(tine_rect_cut_right(&room, after), TINE_RIGHT, cap, cap_height), action,
                    TINE_RIGHT);
    tine_paint_text(ui, room, button->label, &style);
}

bool tine_ui_button(tine_ui *ui, tine_rect rect, const tine_button *button) {
    const tine_theme *theme = ui->theme;
    tine_touch touch = tine_ui_area(ui, rect,
                                    &(tine_area){button->id ? button->id : button->label, button->tooltip,
                                                 button->action, button->disabled, button->preferred});
    if (button->disabled) {
        tine_ui_well(ui, rect, theme->button_radius);
        paint_button_content(ui, rect, button, tine_ui_lit(theme->text_dim, 0.55f));
    } else {
        tine_rect face =
            tine_ui_card(ui, rect, touch, button->primary ? theme->accent : theme->button, button->selected);
        paint_button_content(ui, face, button, button->primary ? theme->text_on_accent : theme->text);
    }
    return touch.activated;
}
