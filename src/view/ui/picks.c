// A row of cards to choose from.
#include "view/ui/dialog.h"

enum { GAP = 16, PADDING = 10, TITLE_HEIGHT = 38 };

bool tine_ui_picks(tine_ui *ui, tine_rect rect, tine_pick *picks, int32_t count, int32_t *chosen) {
    const tine_theme *theme = ui->theme;
    tine_text_style small = {17, .anchor = TINE_TOP, .wrap = true};
    float width = tine_rect_cell(rect, count, 1, 0, GAP).width - 2 * PADDING, blurb_height = 0;
    for (int32_t i = 0; i < count; i++) // the same for all, so that their titles line up
        if (picks[i].blurb)
            blurb_height = tine_max(blurb_height, tine_measure_text(ui, width, picks[i].blurb, &small).y + 1);

    int32_t before = *chosen;
    for (int32_t i = 0; i < count; i++) {
        tine_rect cell = tine_rect_cell(rect, count, 1, i, GAP);
        tine_touch touch = tine_ui_area(ui, cell, &(tine_area){.id = picks[i].title});
        if (touch.activated)
            *chosen = i;
        bool current = before == i;
        tine_color color = current ? theme->button : tine_color_mix(theme->well, theme->button, 0.2f);
        tine_rect face = tine_rect_inset(tine_ui_card(ui, cell, touch, color, current), PADDING, PADDING);
        small.color = current ? theme->text : theme->text_dim;
        tine_paint_text(ui, tine_rect_cut_bottom(&face, tine_min(blurb_height, face.height / 2)), picks[i].blurb,
                        &small);
        tine_paint_text(
            ui, tine_rect_cut_bottom(&face, TITLE_HEIGHT), picks[i].title,
            &(tine_text_style){25, current ? theme->accent : theme->text, .anchor = TINE_CENTER, .heading = true});
        picks[i].room = face;
    }
    return *chosen != before;
}
