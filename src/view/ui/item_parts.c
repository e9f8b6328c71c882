#include "view/ui/item_parts.h"

#include "tine/font.h"

#define CAPTION 34
#define PROMPT 52
#define PROMPT_PADDING 11
#define PROMPT_FADE 0.12f

const char *tine_ui_item_title(const tine_ui *ui, tine_ref item) {
    const char *title = TINE_DEF(ui->frame.data, tine_item, item)->title;
    return title[0] ? title : tine_data_name(ui->frame.data, item.id);
}

tine_color tine_ui_item_color(const tine_ui *ui, tine_ref item) {
    const tine_theme *theme = ui->theme;
    const tine_color colors[] = {
        [TINE_ITEM_JUNK] = theme->text_dim,    [TINE_ITEM_CONSUMABLE] = theme->good,
        [TINE_ITEM_EQUIPMENT] = theme->accent, [TINE_ITEM_AMMUNITION] = theme->text,
        [TINE_ITEM_KEY] = theme->focus,
    };
    return colors[TINE_DEF(ui->frame.data, tine_item, item)->kind];
}

void tine_ui_item_icon(tine_ui *ui, tine_rect rect, tine_ref item) {
    const tine_item *it = TINE_DEF(ui->frame.data, tine_item, item);
    if (!it)
        return;
    if (it->icon.id) {
        tine_paint_image(ui, rect, it->icon, it->tint);
        return;
    }
    const char *title = tine_ui_item_title(ui, item), *rest = title;
    tine_utf8_next(&rest);
    tine_paint_text(ui, rect, tine_arena_print(&ui->texts, "%.*s", (int)(rest - title), title),
                    &(tine_text_style){rect.height * 0.8f, tine_ui_item_color(ui, item), .anchor = TINE_CENTER,
                                       .heading = true, .shadow = true});
}

void tine_ui_caption(tine_ui *ui, tine_rect *rest, const char *caption, const char *note) {
    tine_rect row = tine_rect_cut_top(rest, CAPTION);
    tine_rect_cut_bottom(&row, 8);
    tine_rect left = tine_paint_text(ui, row, caption, &(tine_text_style){19, ui->theme->accent, .heading = true});
    tine_rect_cut_left(&row, left.width + 10);
    if (note) {
        tine_text_style style = {16, ui->theme->text_dim, .anchor = TINE_RIGHT};
        tine_rect_cut_right(&row, tine_paint_text(ui, row, note, &style).width + 10);
    }
    tine_paint_box(ui, tine_rect_anchor(row, TINE_LEFT, row.width, 2),
                   &(tine_box){.fill = tine_color_fade(ui->theme->trim, 0.45f)});
}

void tine_ui_interaction(tine_ui *ui, const tine_interaction *interaction, const char *action, tine_vec2 center) {
    if (!interaction->thing.generation)
        return;
    tine_ref missing = interaction->missing;
    const char *text =
        missing.id ? tine_arena_print(&ui->texts, "Needs %s", tine_ui_item_title(ui, missing)) : interaction->verb;
    float height = PROMPT * (1 + ui->frame.text_size) / 2, side = height - 2 * PROMPT_PADDING, opacity = ui->opacity;
    tine_text_style style = {22, missing.id ? ui->theme->text_dim : ui->theme->text, .heading = true};
    float mark = missing.id ? side : tine_ui_key_cap_width(ui, action, side);
    float width = mark + tine_measure_text(ui, 600, text, &style).x + 3.5f * PROMPT_PADDING;

    uint64_t id = tine_hash(&interaction->thing, sizeof interaction->thing, ui->layer);
    float shown = tine_smoothstep(0, PROMPT_FADE, tine_ui_motion_of(ui, id)->age);
    center.y += 8 * (1 - shown);
    tine_rect plate =
        tine_rect_keep_in(tine_rect_around(center, width, height), tine_rect_inset(tine_ui_screen(ui), 16, 16));
    ui->opacity *= shown;
    tine_ui_plate(ui, plate, ui->theme->button_radius, missing.id ? ui->theme->bad : ui->theme->trim);
    tine_rect rest = tine_rect_inset(plate, PROMPT_PADDING, 4);
    tine_rect cap = tine_rect_anchor(tine_rect_cut_left(&rest, mark + PROMPT_PADDING), TINE_LEFT, mark, side);
    if (missing.id)
        tine_ui_item_icon(ui, cap, missing);
    else
        tine_ui_key_cap(ui, cap, action, TINE_LEFT);
    tine_paint_text(ui, rest, text, &style);
    ui->opacity = opacity;
}
