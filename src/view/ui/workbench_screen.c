// The workbench: the recipes on the left, and on the right what the selected one makes and costs.
#include "view/ui/story_parts.h"

#define LIST_WIDTH 440
#define GUTTER 30
#define ROW 60
#define ROW_GAP 10
#define COST 40

static const char *const shortfall_names[] = {"Make", "Owned", "Lacks materials", "No room"};

static void show_row(tine_ui *ui, tine_rect row, const tine_recipe *recipe, tine_shortfall shortfall) {
    row = tine_rect_inset(row, 12, 10);
    tine_ui_item_icon(ui, tine_rect_cut_left(&row, row.height), recipe->makes.item);
    tine_rect_cut_left(&row, 10);
    tine_paint_text(ui, tine_rect_cut_right(&row, 124), shortfall_names[shortfall],
                    &(tine_text_style){shortfall ? 15 : 19, shortfall ? ui->theme->text_dim : ui->theme->good,
                                       .anchor = TINE_RIGHT, .heading = !shortfall});
    const char *title = tine_ui_item_title(ui, recipe->makes.item);
    if (recipe->makes.count > 1)
        title = tine_arena_print(&ui->texts, "%s x%d", title, recipe->makes.count);
    tine_paint_text(ui, row, title,
                    &(tine_text_style){20, shortfall ? ui->theme->text_dim : ui->theme->text, .heading = true});
}

static void show_cost(tine_ui *ui, tine_rect row, tine_stack cost, int32_t owned) {
    tine_ui_well(ui, tine_rect_inset(row, 0, 2), ui->theme->button_radius);
    row = tine_rect_inset(row, 10, 6);
    tine_ui_item_icon(ui, tine_rect_cut_left(&row, row.height), cost.item);
    tine_rect_cut_left(&row, 10);
    bool enough = owned >= cost.count;
    tine_color color = enough ? ui->theme->good : ui->theme->bad;
    tine_vec2 mark = tine_rect_center(tine_rect_cut_right(&row, 28));
    if (enough)
        tine_ui_check_mark(ui, mark, 7, color);
    else
        tine_ui_symbol(ui, mark, 15, TINE_SYMBOL_CROSS, color);
    tine_paint_text(ui, tine_rect_cut_right(&row, 100), tine_arena_print(&ui->texts, "%d / %d ", owned, cost.count),
                    &(tine_text_style){18, color, .anchor = TINE_RIGHT});
    tine_paint_text(ui, row, tine_ui_item_title(ui, cost.item), &(tine_text_style){.size = 18});
}

static void show_details(tine_ui *ui, const tine_world *world, tine_entity maker, const tine_recipe *recipe,
                         tine_rect rect) {
    const tine_item *item = TINE_LOOK_UP(world, tine_item, recipe->makes.item);
    tine_ui_caption(ui, &rect, tine_ui_item_title(ui, recipe->makes.item), NULL);
    tine_rect about = tine_rect_cut_top(&rect, 170), frame = tine_rect_cut_left(&about, 120);
    frame = tine_rect_anchor(tine_rect_inset(frame, 0, 7), TINE_TOP_LEFT, 104, 104);
    tine_ui_well(ui, frame, ui->theme->button_radius);
    tine_ui_item_icon(ui, tine_rect_inset(frame, 16, 16), recipe->makes.item);
    tine_rect_cut_top(&about, 7);
    tine_ui_paragraph(ui, &about, item->description, (tine_text_style){.size = 18}, true);
    tine_ui_caption(ui, &rect, "Costs", "Have / need");
    for (const tine_stack *cost = recipe->costs; cost < recipe->costs + recipe->cost_count; cost++)
        show_cost(ui, tine_rect_cut_top(&rect, COST), *cost, tine_owned_count(world, maker, cost->item));
}

tine_choice tine_screen_workbench(tine_ui *ui, const tine_world *world, tine_entity maker, const char *action,
                                  tine_command *command) {
    static const tine_dialog dialog = {"Workbench", 940, 410, .back = "Close"};
    const tine_data *data = tine_world_data(world);
    tine_rect details = tine_dialog_begin(ui, &dialog), list = tine_rect_cut_left(&details, LIST_WIDTH);
    tine_rect_cut_left(&details, GUTTER);
    uint64_t memory = tine_ui_id(ui, "selected");
    int32_t count = tine_data_count(data, &tine_recipe_type), selected = tine_ui_motion_of(ui, memory)->number;
    tine_ref chosen = {0};
    tine_ui_caption(ui, &list, "Recipes", NULL);
    tine_rect rows = tine_ui_list_begin(ui, list, "recipes", (float)count * (ROW + ROW_GAP));
    for (int32_t i = 0; i < count; i++) {
        tine_ref recipe = tine_data_at(data, &tine_recipe_type, i);
        tine_shortfall shortfall = tine_shortfall_for(world, maker, recipe);
        tine_rect row = tine_rect_cut_top(&rows, ROW);
        tine_rect_cut_top(&rows, ROW_GAP);
        tine_area area = {tine_data_name(data, recipe.id), .disabled = shortfall != TINE_RECIPE_READY};
        if (tine_ui_entry(ui, row, area, i, &selected).activated)
            chosen = recipe;
        show_row(ui, row, TINE_DEF(data, tine_recipe, recipe), shortfall);
    }
    tine_ui_list_end(ui);
    tine_ui_motion_of(ui, memory)->number = selected;
    if (selected < count)
        show_details(ui, world, maker, TINE_DEF(data, tine_recipe, tine_data_at(data, &tine_recipe_type, selected)),
                     details);
    if (tine_ui_menu_closed(ui, &dialog, action))
        return TINE_CHOSE_BACK;
    if (chosen.id)
        *command = (tine_command){TINE_COMMAND_MAKE, .subject = chosen};
    return chosen.id ? TINE_CHOSE_ACCEPT : TINE_CHOSE_NOTHING;
}
