// The inventory menu's words: what the selected item is, and what it would change.
#include "view/ui/item_parts.h"

#define PORTRAIT 104
#define STAT_ROW 34

static const char *change_text(tine_ui *ui, tine_stat_change change) {
    const char *bonus = change.bonus != 0 ? tine_arena_print(&ui->texts, "%+.5g", (double)change.bonus) : "";
    if (change.factor == 1)
        return *bonus ? bonus : "0";
    return tine_arena_print(&ui->texts, "%s%s%+.0f%%", bonus, *bonus ? " " : "", (double)(change.factor - 1) * 100);
}

// Plain where the bonus goes one way and the factor the other.
static tine_color change_color(const tine_ui *ui, tine_stat_change from, tine_stat_change to) {
    bool gains = to.bonus > from.bonus || to.factor > from.factor;
    bool loses = to.bonus < from.bonus || to.factor < from.factor;
    return gains == loses ? ui->theme->text : gains ? ui->theme->good : ui->theme->bad;
}

static tine_equipment worn_after(const tine_data *data, const tine_equipment *now, const tine_ui_selection *selection) {
    const tine_item *item = TINE_DEF(data, tine_item, selection->item);
    if (!item || !item->slot.id)
        return *now;
    tine_equipment after = {0};
    for (int32_t i = 0; i < now->worn_count; i++)
        if (now->worn[i].id && TINE_DEF(data, tine_item, now->worn[i])->slot.id != item->slot.id)
            after.worn[after.worn_count++] = now->worn[i];
    if (!selection->slot.id && after.worn_count < TINE_MAX_WORN)
        after.worn[after.worn_count++] = selection->item;
    return after;
}

void tine_ui_stats(tine_ui *ui, tine_rect rect, const tine_equipment *equipment, const tine_ui_selection *selection) {
    const tine_data *data = ui->frame.data;
    int32_t count = tine_data_count(data, &tine_stat_type);
    if (count == 0)
        return;
    tine_ui_caption(ui, &rect, "Bonuses", NULL);
    tine_equipment after = worn_after(data, equipment, selection);
    float height = tine_min(rect.height / (float)count, STAT_ROW * ui->frame.text_size);
    for (int32_t i = 0; i < count; i++) {
        tine_ref stat = tine_data_at(data, &tine_stat_type, i);
        tine_stat_change from = tine_stat_from(data, equipment->worn, equipment->worn_count, stat);
        tine_stat_change to = tine_stat_from(data, after.worn, after.worn_count, stat);
        tine_rect row = tine_rect_cut_top(&rect, height);
        if (i % 2 == 0)
            tine_paint_box(ui, row, &(tine_box){tine_color_fade(ui->theme->well, 0.45f), .radius = 6});
        row = tine_rect_inset(row, 10, 2);
        tine_text_style style = {18, change_color(ui, from, to), .anchor = TINE_RIGHT};
        if (from.bonus != to.bonus || from.factor != to.factor) {
            tine_rect third = tine_rect_anchor(row, TINE_RIGHT, row.width / 3, row.height);
            tine_rect_cut_right(&row, tine_paint_text(ui, third, change_text(ui, to), &style).width);
            tine_ui_chevron(ui, tine_rect_center(tine_rect_cut_right(&row, 24)), 4.5f, style.color);
            style.color = ui->theme->text_dim;
        }
        tine_rect most = tine_rect_anchor(row, TINE_RIGHT, row.width / 2, row.height);
        tine_rect_cut_right(&row, tine_paint_text(ui, most, change_text(ui, from), &style).width + 8);
        tine_paint_text(ui, row, TINE_DEF(data, tine_stat, stat)->title,
                        &(tine_text_style){18, .color = ui->theme->text_dim});
    }
}

static void show_heading(tine_ui *ui, tine_rect *rest, const tine_ui_selection *selection) {
    static const char *const kinds[] = {"Junk", "Consumable", "Equipment", "Ammunition", "Key item"};
    const tine_item *item = TINE_DEF(ui->frame.data, tine_item, selection->item);
    const tine_equipment_slot *slot = TINE_DEF(ui->frame.data, tine_equipment_slot, item->slot);
    tine_color color = tine_ui_item_color(ui, selection->item);
    tine_rect portrait = tine_rect_anchor(tine_rect_cut_top(rest, PORTRAIT), TINE_CENTER, PORTRAIT, PORTRAIT);
    tine_paint_box(ui, tine_rect_inset(portrait, 10, 10),
                   &(tine_box){tine_color_fade(color, 0.2f), .radius = PORTRAIT, .blur = 44});
    tine_ui_item_icon(ui, tine_rect_inset(portrait, 8, 8), selection->item);
    tine_paint_text(ui, tine_rect_cut_top(rest, 40), tine_ui_item_title(ui, selection->item),
                    &(tine_text_style){27, .anchor = TINE_CENTER, .heading = true});
    const char *kind =
        slot ? tine_arena_print(&ui->texts, "%s · %s", kinds[item->kind], slot->title) : kinds[item->kind];
    tine_paint_text(ui, tine_rect_cut_top(rest, 26), kind, &(tine_text_style){17, color, .anchor = TINE_CENTER});
    tine_ui_flourish(ui, tine_rect_cut_top(rest, 26));
}

static void show_effect(tine_ui *ui, tine_rect row, const char *name, const char *value, tine_color color) {
    tine_text_style style = {18, color, .anchor = TINE_RIGHT};
    tine_rect_cut_right(&row, tine_paint_text(ui, row, value, &style).width + 8);
    tine_paint_text(ui, row, name, &(tine_text_style){.size = 18});
}

static void show_effects(tine_ui *ui, tine_rect *rest, const tine_item *item) {
    const tine_data *data = ui->frame.data;
    int32_t count = item->modifier_count + (item->healing > 0) + (item->status.id != 0);
    float height = tine_min(27, rest->height * 0.55f / (float)count);
    tine_rect rows = tine_rect_inset(tine_rect_cut_bottom(rest, height * (float)count), 14, 0);
    if (item->healing > 0)
        show_effect(ui, tine_rect_cut_top(&rows, height), "Restores",
                    tine_arena_print(&ui->texts, "%g health", (double)item->healing), ui->theme->good);
    if (item->status.id)
        show_effect(ui, tine_rect_cut_top(&rows, height), "Lasts",
                    tine_arena_print(&ui->texts, "%g s", (double)TINE_DEF(data, tine_status, item->status)->duration),
                    ui->theme->good);
    for (int32_t i = 0; i < item->modifier_count; i++) {
        tine_stat_change change = {item->modifiers[i].bonus, item->modifiers[i].factor};
        show_effect(ui, tine_rect_cut_top(&rows, height), TINE_DEF(data, tine_stat, item->modifiers[i].stat)->title,
                    change_text(ui, change), change_color(ui, (tine_stat_change){0, 1}, change));
    }
}

static void show_use(tine_ui *ui, tine_rect row, const tine_ui_selection *selection, const tine_item *item) {
    if (selection->refusal)
        tine_paint_text(ui, row, tine_refusal_text(selection->refusal),
                        &(tine_text_style){18, ui->theme->text_dim, .anchor = TINE_CENTER});
    else
        tine_ui_prompt(ui, row, "menu_accept",
                       selection->slot.id ? "Take off"
                       : item->slot.id    ? "Equip"
                                          : "Use",
                       TINE_CENTER);
}

void tine_ui_item_details(tine_ui *ui, tine_rect rect, const tine_ui_selection *selection) {
    tine_ui_well(ui, rect, ui->theme->button_radius);
    rect = tine_rect_inset(rect, 18, 14);
    const tine_item *item = TINE_DEF(ui->frame.data, tine_item, selection->item);
    if (!item) {
        tine_paint_text(ui, rect, selection->slot.id ? "Nothing is equipped here." : "You carry nothing.",
                        &(tine_text_style){19, ui->theme->text_dim, .anchor = TINE_CENTER, .wrap = true});
        return;
    }
    show_heading(ui, &rect, selection);
    show_use(ui, tine_rect_cut_bottom(&rect, 32), selection, item);
    tine_rect_cut_bottom(&rect, 14);
    show_effects(ui, &rect, item);
    tine_rect_cut_bottom(&rect, 8);
    tine_paint_text(ui, rect, item->description,
                    &(tine_text_style){18, ui->theme->text_dim, .anchor = TINE_TOP, .wrap = true});
}
