// The dialog's frame, and the screens that are little more than it: confirm and pause.
#include "view/ui/dialog.h"

#define SIDE 36
#define HEAD 56
#define FOOT 28
#define BANNER 62
#define OPTION 50
#define OPTION_GAP 12

static void paint_banner(tine_ui *ui, tine_rect panel, const char *title, tine_color color) {
    tine_text_style style = {34, ui->theme->text_on_accent, .anchor = TINE_CENTER, .heading = true};
    float width = tine_min(tine_max(tine_measure_text(ui, panel.width, title, &style).x + 80, 230), panel.width - 130);
    tine_rect front = tine_rect_around((tine_vec2){tine_rect_center(panel).x, panel.y}, width, BANNER);
    tine_rect tails = tine_rect_around(tine_rect_center(tine_rect_move(front, 0, 1)), width + 44, 42);
    tine_color under = tine_ui_shaded(color, 0.5f);
    tine_ui_diamond(ui, (tine_vec2){tails.x, panel.y + 1}, 32, under);
    tine_ui_diamond(ui, (tine_vec2){tails.x + tails.width, panel.y + 1}, 32, under);
    tine_paint_box(ui, tails, &(tine_box){.fill = under});
    tine_ui_diamond(ui, (tine_vec2){tails.x + 2, panel.y + 1}, 9, tine_ui_lit(color, 1.2f));
    tine_ui_diamond(ui, (tine_vec2){tails.x + tails.width - 2, panel.y + 1}, 9, tine_ui_lit(color, 1.2f));
    tine_paint_box(ui, front,
                   &(tine_box){tine_ui_lit(color, 1.35f), tine_ui_shaded(color, 0.85f), TINE_GRADIENT_DOWN, 14, 2,
                               tine_color_mix(color, ui->theme->text, 0.5f), .shadow = 8});
    tine_paint_text(ui, tine_rect_inset(front, 20, 3), title, &style);
}

static void paint_inlay(tine_ui *ui, tine_rect panel) {
    tine_rect line = tine_rect_inset(panel, 9, 9);
    tine_color trim = ui->theme->trim;
    tine_paint_box(ui, line,
                   &(tine_box){.radius = tine_max(ui->theme->panel_radius - 8, 0),
                               .border = 1,
                               .border_color = tine_color_fade(trim, 0.35f)});
    tine_rect studs = tine_rect_inset(panel, 21, 21);
    for (int32_t i = 0; i < 4; i++)
        tine_ui_diamond(ui, (tine_vec2){studs.x + (i & 1 ? studs.width : 0), studs.y + (i & 2 ? studs.height : 0)}, 6,
                        trim);
}

tine_rect tine_ui_dialog_frame(tine_ui *ui, const char *layer, const char *title, tine_color banner, tine_vec2 size) {
    tine_ui_layer(ui, layer, TINE_UI_MENU);
    tine_rect screen = tine_ui_screen(ui), room = tine_rect_inset(screen, 24, 16);
    tine_rect_cut_top(&room, BANNER / 2.0f);
    tine_rect panel = tine_rect_anchor(room, TINE_CENTER, size.x + 2 * SIDE, size.y + HEAD + FOOT);

    // One dialog often replaces another, and the veil must not blink between them.
    float veil = tine_smoothstep(0, 0.2f, tine_ui_motion_of(ui, ++ui->veils)->age);
    tine_ui_veil(ui, screen,
                 &(tine_box){.fill = tine_color_fade(ui->theme->shade, (ui->veils > 1 ? 0.8f : 0.55f) * veil)});
    tine_ui_block(ui, screen);
    tine_ui_panel(ui, panel);
    paint_inlay(ui, panel);
    paint_banner(ui, panel, title, banner);
    tine_rect_cut_top(&panel, HEAD);
    tine_rect_cut_bottom(&panel, FOOT);
    return tine_rect_inset(panel, SIDE, 0);
}

tine_rect tine_dialog_begin(tine_ui *ui, const tine_dialog *dialog) {
    tine_vec2 size = {tine_max(dialog->width, 440), dialog->height + tine_ui_footer_height(ui)};
    const char *layer = tine_arena_print(&ui->texts, "dialog %s", dialog->title ? dialog->title : "");
    tine_rect body = tine_ui_dialog_frame(ui, layer, dialog->title, ui->theme->accent, size);
    tine_rect footer = tine_rect_cut_bottom(&body, tine_ui_footer_height(ui));
    ui->footer = tine_rect_anchor(footer, TINE_BOTTOM, dialog->primary ? 500 : 242, tine_ui_button_height(ui));
    return body;
}

static tine_choice show_footer(tine_ui *ui, const tine_dialog *dialog, bool prefers_primary) {
    int32_t count = dialog->primary ? 2 : 1;
    tine_button back = {dialog->back ? dialog->back : "Back", .prompt = "menu_back"};
    tine_button primary = {dialog->primary, .primary = true, .preferred = prefers_primary};
    tine_choice choice = TINE_CHOSE_NOTHING;
    if (tine_ui_button(ui, tine_rect_cell(ui->footer, count, 1, 0, 16), &back) || tine_ui_back(ui)) {
        ui->cue = ui->theme->back_cue;
        choice = TINE_CHOSE_BACK;
    }
    if (dialog->primary && tine_ui_button(ui, tine_rect_cell(ui->footer, count, 1, 1, 16), &primary))
        choice = TINE_CHOSE_ACCEPT;
    return choice;
}

tine_choice tine_dialog_end(tine_ui *ui, const tine_dialog *dialog) {
    return show_footer(ui, dialog, true);
}

tine_choice tine_screen_confirm(tine_ui *ui, const char *title, const char *question, const char *verb) {
    tine_text_style style = {22, .anchor = TINE_CENTER, .wrap = true};
    float width = 520, height = tine_measure_text(ui, width, question, &style).y + 24;
    tine_dialog dialog = {title, width, height, verb ? verb : "Yes", "Cancel"};
    tine_paint_text(ui, tine_dialog_begin(ui, &dialog), question, &style);
    return show_footer(ui, &dialog, false);
}

static float option_height(const tine_ui *ui, bool first) {
    return tine_ui_touchable(ui, first ? OPTION + 10 : OPTION);
}

float tine_ui_options_height(const tine_ui *ui, int32_t shown) {
    int32_t further_rows = tine_ui_is_cramped(ui) ? shown / 2 : shown - 1;
    return option_height(ui, true) + (float)further_rows * (OPTION_GAP + option_height(ui, false));
}

tine_choice tine_ui_menu_entries(tine_ui *ui, tine_rect rect, const tine_menu_entry *options, int32_t count) {
    tine_choice choice = TINE_CHOSE_NOTHING;
    tine_rect row = {0};
    int32_t shown = 0, total = 0;
    for (int32_t i = 0; i < count; i++)
        total += options[i].label != NULL;
    for (const tine_menu_entry *option = options; option < options + count; option++) {
        if (!option->label)
            continue;
        bool alone = shown == 0 || (shown == total - 1 && shown % 2 == 1);
        int32_t columns = !alone && tine_ui_is_cramped(ui) ? 2 : 1, column = (shown + 1) % columns;
        if (column == 0) {
            row = tine_rect_cut_top(&rect, option_height(ui, shown == 0));
            tine_rect_cut_top(&rect, OPTION_GAP);
        }
        if (tine_ui_button(ui, tine_rect_cell(row, columns, 1, column, OPTION_GAP),
                           &(tine_button){option->label, .primary = shown == 0}))
            choice = option->choice;
        shown++;
    }
    return choice;
}

tine_choice tine_screen_pause(tine_ui *ui) {
    static const tine_menu_entry options[] = {
        {"Resume", TINE_CHOSE_CONTINUE},
        {"Help", TINE_CHOSE_HELP},
        {"Settings", TINE_CHOSE_SETTINGS},
        {"Restart", TINE_CHOSE_RESTART},
        {"Save and quit to title", TINE_CHOSE_TITLE},
    };
    tine_vec2 size = {tine_ui_is_cramped(ui) ? 720 : 370, tine_ui_options_height(ui, TINE_LENGTH(options)) + 20};
    tine_rect body = tine_ui_dialog_frame(ui, "pause", "Paused", ui->theme->accent, size);
    tine_choice choice = tine_ui_menu_entries(ui, tine_rect_inset(body, 8, 8), options, TINE_LENGTH(options));
    bool unpaused = tine_ui_layer_is_live(ui) && tine_action_pressed(ui->frame.controls, TINE_ANY_PLAYER, "pause");
    if (choice || !(tine_ui_back(ui) || unpaused))
        return choice;
    ui->cue = ui->theme->back_cue;
    return TINE_CHOSE_CONTINUE;
}
