#include "view/ui/dialog.h"

#include "tine/curve.h"

enum { SOUND_TAB, PICTURE_TAB, COMFORT_TAB, CONTROLS_TAB };

static tine_rect next_row(tine_rect *rest) {
    tine_rect row = tine_rect_cut_top(rest, 60);
    tine_rect_cut_top(rest, 12);
    return row;
}

// The field table has the range.
static bool slide(tine_ui *ui, tine_rect *rest, const char *label, tine_settings *settings, const char *name) {
    const tine_field *field = tine_type_field(&tine_settings_type, name);
    tine_slider slider = {label, (float)field->min, (float)field->max, .step = 0.05f};
    return tine_ui_slider(ui, next_row(rest), &slider, tine_field_item(field, settings, 0));
}

static bool show_sound(tine_ui *ui, tine_rect rest, tine_settings *settings) {
    bool changed = slide(ui, &rest, "Master volume", settings, "master_volume");
    changed |= slide(ui, &rest, "Music", settings, "music_volume");
    changed |= slide(ui, &rest, "Effects", settings, "effects_volume");
    changed |= slide(ui, &rest, "Ambience", settings, "ambience_volume");
    changed |= slide(ui, &rest, "Menus", settings, "interface_volume");
    return changed;
}

static bool show_picture(tine_ui *ui, tine_rect rest, tine_settings *settings) {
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

static bool show_comfort(tine_ui *ui, tine_rect rest, tine_settings *settings) {
    bool changed = slide(ui, &rest, "Look speed", settings, "look_speed");
    changed |= tine_ui_toggle(ui, next_row(&rest), "Invert looking up and down", &settings->invert_look);
    changed |= tine_ui_toggle(ui, next_row(&rest), "Reduce flashing", &settings->reduce_flashing);
    changed |= tine_ui_toggle(ui, next_row(&rest), "Reduce camera shake", &settings->reduce_shake);
    if (tine_data_count(ui->frame.data, &tine_curve_type) > 0) // a bob follows one
        changed |= tine_ui_toggle(ui, next_row(&rest), "Head bob", &settings->head_bob);
    return changed;
}

tine_choice tine_screen_settings(tine_ui *ui, tine_settings *settings) {
    static const tine_dialog dialog = {"Settings", .width = 820, .height = 450};
    tine_rect body = tine_dialog_begin(ui, &dialog);
    uint64_t tab_memory = tine_ui_id(ui, "open tab");
    int32_t tab = tine_ui_motion_of(ui, tab_memory)->number;
    tine_ui_tabs(ui, tine_rect_inset(tine_rect_cut_top(&body, 54), TINE_UI_RING_ROOM, 0), "Tabs",
                 TINE_CHOICES("Sound", "Picture", "Comfort", "Controls"), &tab);
    tine_ui_motion_of(ui, tab_memory)->number = tab;
    tine_rect_cut_top(&body, 14);

    tine_rect rows = tine_rect_inset(body, TINE_UI_RING_ROOM, 14);
    bool changed = false, rebound = false;
    switch (tab) {
    case SOUND_TAB: changed = show_sound(ui, rows, settings); break;
    case PICTURE_TAB: changed = show_picture(ui, rows, settings); break;
    case COMFORT_TAB: changed = show_comfort(ui, rows, settings); break;
    default: rebound = tine_ui_bindings(ui, body); break;
    }
    tine_choice choice = tine_dialog_end(ui, &dialog);
    rebound |= tine_ui_await_binding(ui);
    if (rebound)
        tine_controls_get_bindings(ui->frame.controls, &settings->bindings);
    return !choice && (changed || rebound) ? TINE_CHOSE_CHANGE : choice;
}
