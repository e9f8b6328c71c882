// The results of a game, and the high-score table.
#include <inttypes.h>
#include <stdio.h>

#include "view/ui/dialog.h"

#define COUNT_UP_SECONDS 0.9f
#define RESULTS_WIDTH 700
#define SCORE_ROW 44

static const char *with_separators(tine_ui *ui, int64_t number) {
    char digits[24], grouped[32], *out = grouped;
    int length = snprintf(digits, sizeof digits, "%" PRId64, number);
    for (int i = 0; i < length; i++) {
        if (i > (number < 0) && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    *out = '\0';
    return tine_ui_keep_text(ui, grouped);
}

static void paint_place(tine_ui *ui, tine_rect rect, int32_t place, bool taken) {
    static const uint32_t medals[] = {0xffcb52, 0xd5dbea, 0xe39a63};
    float side = tine_min(rect.width, rect.height);
    tine_rect disc = tine_rect_anchor(rect, TINE_CENTER, side, side);
    tine_text_style style = {side * 0.58f, ui->theme->text_dim, .anchor = TINE_CENTER, .heading = true};
    if (taken && place < TINE_LENGTH(medals)) {
        tine_ui_gloss(ui, disc, side, tine_rgb(medals[place]));
        style.color = ui->theme->text_on_accent;
    }
    tine_paint_text(ui, disc, tine_arena_print(&ui->texts, "%d", place + 1), &style);
}

static void paint_score_row(tine_ui *ui, tine_rect row, int32_t place, const tine_score *score, bool newest) {
    const tine_theme *theme = ui->theme;
    tine_paint_box(ui, row,
                   &(tine_box){tine_color_fade(theme->button, newest  ? 0.8f
                                                              : score ? 0.3f
                                                                      : 0.1f),
                               .radius = theme->button_radius, .border = newest ? 2 : 0,
                               .border_color = theme->accent});
    if (newest)
        tine_ui_chevron(ui, (tine_vec2){row.x - 12, tine_rect_center(row).y}, 6, theme->accent);
    paint_place(ui, tine_rect_inset(tine_rect_cut_left(&row, 56), 0, 4), place, score);
    if (!score)
        return;
    tine_rect_cut_right(&row, 18);
    tine_paint_text(ui, tine_rect_cut_right(&row, 150), with_separators(ui, score->points),
                    &(tine_text_style){23, theme->accent, .anchor = TINE_RIGHT, .heading = true});
    tine_paint_text(ui, tine_rect_inset(tine_rect_cell(row, 2, 1, 0, 0), 6, 0), score->name,
                    &(tine_text_style){22, .heading = true});
    tine_paint_text(ui, tine_rect_inset(tine_rect_cell(row, 2, 1, 1, 0), 6, 0), score->detail,
                    &(tine_text_style){18, .color = theme->text_dim});
}

tine_choice tine_screen_scores(tine_ui *ui, const tine_scores *scores, int32_t newest) {
    tine_dialog dialog = {scores->altered ? "High Scores: Altered Rules" : "High Scores", 760,
                          .height = scores->count ? TINE_MAX_SCORES * (SCORE_ROW + 2) : 150};
    tine_rect body = tine_dialog_begin(ui, &dialog);
    if (!scores->count)
        tine_paint_text(ui, body, "No scores yet.\nThe first place is waiting for you.",
                        &(tine_text_style){24, ui->theme->text_dim, .anchor = TINE_CENTER, .heading = true});
    for (int32_t i = 0; scores->count && i < TINE_MAX_SCORES; i++)
        paint_score_row(ui, tine_rect_cell(body, 1, TINE_MAX_SCORES, i, 5), i,
                        i < scores->count ? &scores->entries[i] : NULL, i == newest);
    return tine_dialog_end(ui, &dialog);
}

static void paint_total(tine_ui *ui, tine_rect rect, const tine_results *results) {
    const tine_theme *theme = ui->theme;
    float age = tine_ui_motion_of(ui, ui->layer)->age, to_go = 1 - tine_min(age / COUNT_UP_SECONDS, 1);
    int64_t shown = results->score - (int64_t)((double)results->score * to_go * to_go * 0.999);
    tine_ui_flourish(ui, tine_rect_inset(tine_rect_cut_bottom(&rect, 26), 90, 0));
    tine_paint_text(ui, tine_rect_cut_top(&rect, 26), "SCORE",
                    &(tine_text_style){16, theme->trim, .anchor = TINE_CENTER, .heading = true});
    if (results->won)
        tine_paint_box(ui, tine_rect_anchor(rect, TINE_CENTER, 330, 64),
                       &(tine_box){tine_color_fade(theme->accent, 0.2f), .radius = 32, .blur = 100});
    tine_text_style style = {76,
                             theme->text,
                             results->won ? theme->accent : theme->text_dim,
                             .anchor = TINE_CENTER,
                             .heading = true,
                             .bold = true,
                             .shadow = true};
    tine_paint_text(ui, rect, with_separators(ui, shown), &style);
}

static void paint_figures(tine_ui *ui, tine_rect rect, const struct tine_figure *figures, int32_t count) {
    rect = tine_rect_anchor(rect, TINE_BOTTOM, (float)count * 220, rect.height - 10);
    for (int32_t i = 0; i < count; i++) {
        tine_rect cell = tine_rect_cell(rect, count, 1, i, 12);
        tine_ui_well(ui, cell, ui->theme->button_radius);
        cell = tine_rect_inset(cell, 8, 8);
        tine_paint_text(ui, tine_rect_cut_bottom(&cell, 28), figures[i].label,
                        &(tine_text_style){16, ui->theme->text_dim, .anchor = TINE_CENTER});
        tine_paint_text(ui, cell, figures[i].value, &(tine_text_style){30, .anchor = TINE_CENTER, .heading = true});
    }
}

static bool ask_name(tine_ui *ui, tine_rect rect, const tine_results *results) {
    tine_rect field = tine_rect_cut_right(&rect, rect.width * 0.55f);
    paint_place(ui, tine_rect_inset(tine_rect_cut_left(&rect, 56), 0, 6), results->place, true);
    tine_paint_text(ui, tine_rect_move(tine_rect_inset(rect, 14, 0), -6, 0), "A new high score!",
                    &(tine_text_style){24, ui->theme->accent, .heading = true});
    return tine_ui_text_field(ui, field, "Your name", results->name, TINE_MAX_SCORE_NAME);
}

tine_choice tine_screen_results(tine_ui *ui, const tine_results *results) {
    int32_t figure_count = 0;
    while (figure_count < TINE_MAX_FIGURES && results->figures[figure_count].label)
        figure_count++;
    tine_text_style words = {21, .anchor = TINE_TOP, .wrap = true};
    bool has_message = results->message && *results->message;
    float message =
        has_message ? tine_min(tine_measure_text(ui, RESULTS_WIDTH, results->message, &words).y, 84) + 12 : 0;
    float total = 146, figures = figure_count ? 96 : 0, name = results->name ? tine_ui_footer_height(ui) : 0;
    const char *headline = results->headline ? results->headline : results->won ? "Victory!" : "Defeat";
    tine_rect body = tine_ui_dialog_frame(
        ui, "results", headline, results->won ? ui->theme->accent : ui->theme->bad,
        (tine_vec2){RESULTS_WIDTH, message + total + figures + name + tine_ui_footer_height(ui) + 6});
    tine_paint_text(ui, tine_rect_cut_top(&body, message), results->message, &words);
    paint_total(ui, tine_rect_cut_top(&body, total), results);
    paint_figures(ui, tine_rect_cut_top(&body, figures), results->figures, figure_count);
    tine_rect name_row =
        tine_rect_anchor(tine_rect_cut_top(&body, name), TINE_BOTTOM, body.width, tine_ui_button_height(ui));
    if (results->name && ask_name(ui, name_row, results))
        tine_ui_focus_on(ui, "Play Again");

    const tine_menu_entry options[] = {
        {"Title", TINE_CHOSE_TITLE}, {"Play Again", TINE_CHOSE_RESTART}, {results->extra, TINE_CHOSE_CONTINUE}};
    int32_t count = results->extra ? 3 : 2;
    tine_rect footer = tine_rect_anchor(body, TINE_BOTTOM, (float)count * 250, tine_ui_button_height(ui));
    tine_choice choice = TINE_CHOSE_NOTHING;
    for (int32_t i = 0; i < count; i++) {
        bool primary = options[i].choice == TINE_CHOSE_RESTART;
        tine_button button = {options[i].label, .primary = primary, .preferred = primary && !results->name};
        if (tine_ui_button(ui, tine_rect_cell(footer, count, 1, i, 16), &button))
            choice = options[i].choice;
    }
    return choice;
}
