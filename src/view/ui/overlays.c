// What lies over every layer: the tooltip, the toasts and the fade.
#include <string.h>

#include "tine/font.h"
#include "view/ui/ornaments.h"

#define TOAST_SECONDS 3.2f
#define TOAST_FADE_SECONDS 0.25f
#define TOAST_TOP 92
#define TOAST_HEIGHT 46

static void drop_toast(tine_ui *ui, int32_t index) {
    ui->toast_count--;
    memmove(ui->toasts + index, ui->toasts + index + 1, (size_t)(ui->toast_count - index) * sizeof *ui->toasts);
}

void tine_ui_toast(tine_ui *ui, const char *text) {
    tine_ui_notice toast = {0};
    tine_utf8_append(toast.text, sizeof toast.text, text);
    for (int32_t i = 0; i < ui->toast_count; i++) {
        if (strcmp(ui->toasts[i].text, toast.text) == 0) {
            ui->toasts[i].age = tine_min(ui->toasts[i].age, TOAST_FADE_SECONDS);
            return;
        }
    }
    if (ui->toast_count == TINE_UI_MAX_TOASTS)
        drop_toast(ui, 0);
    toast.row = (float)ui->toast_count - 0.4f;
    ui->toasts[ui->toast_count++] = toast;
}

void tine_ui_fade(tine_ui *ui, float amount) {
    ui->fade = tine_clamp(amount, 0, 1);
}

float tine_ui_faded(const tine_ui *ui) {
    return ui->fade;
}

static void show_toasts(tine_ui *ui) {
    for (int32_t i = ui->toast_count - 1; i >= 0; i--)
        if ((ui->toasts[i].age += ui->frame.seconds) >= TOAST_SECONDS)
            drop_toast(ui, i);
    tine_text_style style = {20, .anchor = TINE_CENTER};
    for (int32_t i = 0; i < ui->toast_count; i++) {
        tine_ui_notice *toast = &ui->toasts[i];
        toast->row = tine_damp(toast->row, (float)i, 14, ui->frame.seconds);
        ui->opacity = tine_smoothstep(0, TOAST_FADE_SECONDS, tine_min(toast->age, TOAST_SECONDS - toast->age));
        float width = tine_measure_text(ui, 900, toast->text, &style).x;
        tine_rect plate = tine_rect_anchor(ui->clips[0], TINE_TOP, width + 84, TOAST_HEIGHT);
        plate.y = TOAST_TOP + toast->row * (TOAST_HEIGHT + 8);
        tine_ui_plate(ui, plate, TOAST_HEIGHT, ui->theme->trim);
        tine_ui_diamond(ui, tine_rect_center(tine_rect_cut_left(&plate, 42)), 7, ui->theme->accent);
        tine_ui_diamond(ui, tine_rect_center(tine_rect_cut_right(&plate, 42)), 7, ui->theme->accent);
        tine_paint_text(ui, plate, toast->text, &style);
    }
}

static void show_tooltip(tine_ui *ui) {
    tine_text_style style = {17, .wrap = true};
    tine_vec2 size = tine_measure_text(ui, 320 * ui->frame.text_size, ui->tooltip, &style);
    tine_rect owner = ui->tooltip_for, screen = tine_rect_inset(ui->clips[0], 8, 8);
    tine_rect plate = tine_rect_around(tine_rect_center(owner), size.x + 28, size.y + 20);
    plate.y = owner.y - 20 - plate.height;
    if (plate.y < screen.y)
        plate.y = owner.y + owner.height + 20;
    plate = tine_rect_keep_in(plate, screen);
    ui->opacity = ui->tooltip_opacity;
    tine_ui_plate(ui, plate, 10, ui->theme->trim);
    tine_paint_text(ui, tine_rect_inset(plate, 14, 10), ui->tooltip, &style);
}

void tine_ui_show_overlays(tine_ui *ui) {
    if (ui->tooltip && *ui->tooltip)
        show_tooltip(ui);
    show_toasts(ui);
    ui->opacity = ui->frame.ray ? 1 : ui->fade;
    if (!ui->frame.ray)
        tine_paint_box(ui, ui->clips[0], &(tine_box){.fill = ui->theme->shade});
    else if (ui->mode == TINE_UI_MENU) // where the ray meets the canvas
        tine_paint_box(ui, tine_rect_around(ui->pointer, 16, 16),
                       &(tine_box){ui->theme->text, .radius = 8, .border = 2, .border_color = ui->theme->shade});
}
