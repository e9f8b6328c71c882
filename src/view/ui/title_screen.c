#include "view/ui/dialog.h"

#define COLUMN_WIDTH 420
#define HEAD_HEIGHT 290 // the name and the tagline, with some air below the buttons

static void paint_logotype(tine_ui *ui, tine_rect rect, const char *name) {
    const tine_theme *theme = ui->theme;
    tine_color depth = tine_ui_shaded(theme->accent, 0.12f);
    tine_text_style style = {118 / ui->frame.text_size, depth,           .outline = depth,
                             .anchor = TINE_BOTTOM,     .heading = true, .shadow = true};
    tine_paint_text(ui, tine_rect_move(rect, 0, 6), name, &style);
    style.shadow = false;
    style.color = tine_color_mix(theme->text, theme->accent, 0.1f);
    style.color_end = tine_ui_shaded(theme->accent, 0.9f);
    style.outline = tine_ui_shaded(theme->accent, 0.22f);
    style.bold = true;
    tine_paint_text(ui, rect, name, &style);
}

static void paint_notice(tine_ui *ui, tine_rect room, const char *notice) {
    tine_text_style style = {18, .wrap = true};
    tine_vec2 size = tine_measure_text(ui, 560, notice, &style);
    tine_rect plate = tine_rect_anchor(room, TINE_TOP_RIGHT, size.x + 76, tine_min(size.y + 28, 160));
    tine_ui_plate(ui, plate, ui->theme->button_radius, ui->theme->bad);
    tine_rect sign = tine_rect_anchor(tine_rect_cut_left(&plate, 56), TINE_CENTER, 26, 26);
    tine_ui_diamond(ui, tine_rect_center(sign), 23, ui->theme->bad);
    tine_paint_text(ui, sign, "!", &(tine_text_style){21, ui->theme->well, .anchor = TINE_CENTER});
    tine_rect_cut_right(&plate, 20);
    tine_paint_text(ui, tine_rect_inset(plate, 0, 14), notice, &style);
}

tine_choice tine_screen_title(tine_ui *ui, const tine_title *title) {
    tine_ui_layer(ui, "title", TINE_UI_MENU);
    tine_rect screen = tine_ui_screen(ui), room = tine_rect_inset(screen, 40, 24);
    tine_color shade = tine_color_fade(ui->theme->shade, 0.8f);
    // Widths and the strengths that they end at: a curve, since the eye finds the edge of a straight ramp.
    const float stops[][2] = {{260, 0.82f}, {170, 0.46f}, {130, 0.16f}, {110, 0.04f}, {90, 0}};
    for (int32_t i = 0; i < TINE_LENGTH(stops); i++) {
        tine_box band = {tine_color_fade(shade, i ? stops[i - 1][1] : 1), tine_color_fade(shade, stops[i][1]),
                         .gradient = TINE_GRADIENT_RIGHT};
        tine_ui_veil(ui, tine_rect_cut_left(&screen, stops[i][0]), &band);
    }

    tine_rect column =
        tine_rect_anchor(tine_rect_cut_left(&room, COLUMN_WIDTH), TINE_CENTER, COLUMN_WIDTH,
                         HEAD_HEIGHT + tine_ui_options_height(ui, 4 + title->can_continue + !title->cannot_quit));
    if (ui->frame.ray) { // there is no edge of a screen to keep to, and no veil
        column.x = tine_rect_center(tine_ui_screen(ui)).x - COLUMN_WIDTH / 2.0f;
        tine_ui_panel(ui, tine_rect_inset(column, -30, -12));
    }
    paint_logotype(ui, tine_rect_cut_top(&column, 150), title->name);
    tine_ui_flourish(ui, tine_rect_inset(tine_rect_cut_top(&column, 30), 20, 0));
    tine_paint_text(ui, tine_rect_move(tine_rect_inset(tine_rect_cut_top(&column, 84), 0, 10), 0, -8), title->tagline,
                    &(tine_text_style){22, .anchor = TINE_CENTER, .heading = true, .wrap = true, .shadow = true});
    const tine_menu_entry options[] = {
        {title->can_continue ? "Continue" : NULL, TINE_CHOSE_CONTINUE},
        {"New Game", TINE_CHOSE_NEW_GAME},
        {"Help", TINE_CHOSE_HELP},
        {"High Scores", TINE_CHOSE_SCORES},
        {"Settings", TINE_CHOSE_SETTINGS},
        {title->cannot_quit ? NULL : "Quit", TINE_CHOSE_QUIT},
    };
    tine_choice choice = tine_ui_menu_entries(ui, tine_rect_inset(column, tine_ui_is_cramped(ui) ? 0 : 58, 0), options,
                                              TINE_LENGTH(options));

    if (!ui->frame.ray && ui->frame.finger_size == 0)
        tine_ui_prompt(ui, tine_rect_cut_bottom(&room, 30), "menu_accept", "Select", TINE_RIGHT);
    if (title->notice && *title->notice)
        paint_notice(ui, room, title->notice);
    return choice;
}
