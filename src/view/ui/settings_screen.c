#include "view/ui/dialog.h"

#include "tine/curve.h"

enum { SOUND_TAB, PICTURE_TAB, COMFORT_TAB, CONTROLS_TAB, HEADSET_TAB };

enum { ROW_GAP = 12 };

typedef struct grid {
    tine_rect room;
    int32_t columns, taken;
    float row_height;
} grid;

static tine_rect next_row(grid *rest) {
    int32_t down = rest->taken / rest->columns, across = rest->taken % rest->columns;
    rest->taken++;
    tine_rect row = rest->room;
    tine_rect_cut_top(&row, (float)down * (rest->row_height + ROW_GAP));
    return tine_rect_cell(tine_rect_cut_top(&row, rest->row_height), rest->columns, 1, across, ROW_GAP);
}

// The field table has the range.
static bool slide(tine_ui *ui, grid *rest, const char *label, tine_settings *settings, const char *name) {
    const tine_field *field = tine_type_field(&tine_settings_type, name);
    tine_slider slider = {label, (float)field->min, (float)field->max, .step = 0.05f};
    return tine_ui_slider(ui, next_row(rest), &slider, tine_field_item(field, settings, 0));
}

static bool show_sound(tine_ui *ui, grid rest, tine_settings *settings) {
    bool changed = slide(ui, &rest, "Master volume", settings, "master_volume");
    changed |= slide(ui, &rest, "Music", settings, "music_volume");
    changed |= slide(ui, &rest, "Effects", settings, "effects_volume");
    changed |= slide(ui, &rest, "Ambience", settings, "ambience_volume");
    changed |= slide(ui, &rest, "Menus", settings, "interface_volume");
    return changed;
}

static bool show_picture(tine_ui *ui, grid rest, tine_settings *settings) {
    bool changed = tine_ui_toggle(ui, next_row(&rest), "Full screen", &settings->full_screen);
    int32_t quality = (int32_t)settings->quality;
    changed |= tine_ui_chooser(ui, next_row(&rest), "Graphics quality",
                               TINE_CHOICES("Automatic", "Low", "Medium", "High"), &quality);
    settings->quality = (tine_quality_setting)quality;
    changed |= slide(ui, &rest, "Field of view", settings, "field_of_view");
    changed |= slide(ui, &rest, "Text size", settings, "text_size");
    changed |= tine_ui_toggle(ui, next_row(&rest), "Always full resolution", &settings->full_resolution);
    return changed;
}

static bool show_comfort(tine_ui *ui, grid rest, tine_settings *settings) {
    bool changed = false;
    if (tine_controls_has_look(ui->frame.controls)) {
        changed |= slide(ui, &rest, "Look speed", settings, "look_speed");
        changed |= tine_ui_toggle(ui, next_row(&rest), "Invert looking up and down", &settings->invert_look);
    }
    changed |= tine_ui_toggle(ui, next_row(&rest), "Reduce flashing", &settings->reduce_flashing);
    changed |= tine_ui_toggle(ui, next_row(&rest), "Reduce camera shake", &settings->reduce_shake);
    if (tine_data_count(ui->frame.data, &tine_curve_type) > 0) // a bob follows one
        changed |= tine_ui_toggle(ui, next_row(&rest), "Head bob", &settings->head_bob);
    return changed;
}

static bool choose(tine_ui *ui, grid *rest, const char *label, const char *const *no_and_yes, bool *value) {
    int32_t chosen = *value;
    bool changed = tine_ui_chooser(ui, next_row(rest), label, no_and_yes, &chosen);
    *value = chosen;
    return changed;
}

static bool slide_snap_angle(tine_ui *ui, grid *rest, tine_settings *settings) {
    const tine_field *field = tine_type_field(&tine_settings_type, "snap_angle");
    float degrees = settings->snap_angle / TINE_DEGREE;
    if (!tine_ui_slider(ui, next_row(rest), &(tine_slider){"Snap", (float)field->min, (float)field->max, 15, "°"},
                        &degrees))
        return false;
    settings->snap_angle = degrees * TINE_DEGREE;
    return true;
}

static tine_choice show_headset(tine_ui *ui, tine_rect rows, tine_settings *settings) {
    grid left = {tine_rect_cell(rows, 2, 1, 0, 24), 1, .row_height = 60};
    grid right = {tine_rect_cell(rows, 2, 1, 1, 24), 1, .row_height = 60};
    bool changed = choose(ui, &left, "Moving", TINE_CHOICES("Smooth", "Teleport"), &settings->teleport);
    changed |= choose(ui, &left, "Turning", TINE_CHOICES("Snap", "Smooth"), &settings->smooth_turn);
    changed |= slide_snap_angle(ui, &left, settings);
    changed |= slide(ui, &left, "Vignette", settings, "vignette");
    changed |= choose(ui, &right, "Leading hand", TINE_CHOICES("Right", "Left"), &settings->left_handed);
    changed |= tine_ui_toggle(ui, next_row(&right), "Seated", &settings->seated);
    tine_button calibrate = {"Calibrate height", .disabled = !ui->frame.ray}, recentre = calibrate;
    recentre.label = "Recentre";
    bool calibrated = tine_ui_button(ui, next_row(&right), &calibrate);
    bool recentred = tine_ui_button(ui, next_row(&right), &recentre);
    tine_paint_text(ui, next_row(&right), "For both, stand or sit as you will play, and look straight ahead.",
                    &(tine_text_style){18, ui->theme->text_dim, .anchor = TINE_TOP, .wrap = true});
    return calibrated  ? TINE_CHOSE_CALIBRATE
           : recentred ? TINE_CHOSE_RECENTER
           : changed   ? TINE_CHOSE_CHANGE
                       : TINE_CHOSE_NOTHING;
}

static tine_choice show_settings(tine_ui *ui, tine_settings *settings, bool headset) {
    const tine_dialog dialog = {"Settings", .width = headset || tine_ui_is_cramped(ui) ? 1100 : 820, .height = 450};
    tine_rect body = tine_dialog_begin(ui, &dialog);
    uint64_t tab_memory = tine_ui_id(ui, "open tab");
    int32_t tab = tine_ui_motion_of(ui, tab_memory)->number;
    tine_ui_tabs(ui, tine_rect_inset(tine_rect_cut_top(&body, tine_ui_touchable(ui, 54)), TINE_UI_RING_ROOM, 0), "Tabs",
                 TINE_CHOICES("Sound", "Picture", "Comfort", "Controls", headset ? "Headset" : NULL), &tab);
    tine_ui_motion_of(ui, tab_memory)->number = tab;
    tine_rect_cut_top(&body, 14);

    grid rows = {tine_rect_inset(body, TINE_UI_RING_ROOM, tine_ui_is_cramped(ui) ? 2 : 14),
                 tine_ui_is_cramped(ui) ? 2 : 1, .row_height = tine_ui_touchable(ui, 60)};
    bool changed = false, rebound = false;
    tine_choice of_headset = TINE_CHOSE_NOTHING;
    switch (tab) {
    case SOUND_TAB: changed = show_sound(ui, rows, settings); break;
    case PICTURE_TAB: changed = show_picture(ui, rows, settings); break;
    case COMFORT_TAB: changed = show_comfort(ui, rows, settings); break;
    case HEADSET_TAB: of_headset = show_headset(ui, rows.room, settings); break;
    default: rebound = tine_ui_bindings(ui, body, headset ? TINE_DEVICE_VR : TINE_DEVICE_PAD); break;
    }
    tine_choice choice = tine_dialog_end(ui, &dialog);
    rebound |= tine_ui_await_binding(ui);
    if (rebound)
        tine_controls_get_bindings(ui->frame.controls, &settings->bindings);
    return choice ? choice : changed || rebound ? TINE_CHOSE_CHANGE : of_headset;
}

tine_choice tine_screen_settings(tine_ui *ui, tine_settings *settings) {
    return show_settings(ui, settings, false);
}

tine_choice tine_screen_headset_settings(tine_ui *ui, tine_settings *settings) {
    return show_settings(ui, settings, true);
}
