// The inventory menu: what is worn on the left, the stacks in the middle, and the selected item on the right.
#include "view/ui/item_parts.h"

#define HEIGHT 480
#define WORN_WIDTH 290
#define PACK_WIDTH 476
#define DETAILS_WIDTH 320
#define GUTTER 32
#define GAP 9
#define LARGEST_TILE 88
#define MOST_STRETCH 1.2f
#define SLOT_TITLE 24
#define HEALTH 58

typedef struct screen {
    tine_ui *ui;
    const tine_world *world;
    tine_entity owner;
    int32_t selected; // a stack's index, or below zero for the slots
    tine_ui_selection selection;
    bool used;
} screen;

typedef struct grid {
    tine_rect room;
    int32_t columns;
    float width, height, below;
} grid;

static void paint_item(tine_ui *ui, tine_rect tile, tine_touch touch, const tine_ui_selection *shown) {
    tine_rect face = tine_ui_card(ui, tile, touch, ui->theme->button, false);
    float rim = face.width * (0.17f - 0.04f * touch.glow);
    tine_ui_item_icon(ui, tine_rect_inset(face, rim, rim), shown->item);
    tine_ui_diamond(ui, (tine_vec2){face.x + 11, face.y + 11}, 6, tine_ui_item_color(ui, shown->item));
    if (shown->count <= 1)
        return;
    tine_paint_text(ui, tine_rect_anchor(tine_rect_inset(face, 6, 2), TINE_BOTTOM, face.width, face.height * 0.4f),
                    tine_arena_print(&ui->texts, "%d", shown->count),
                    &(tine_text_style){18, .outline = ui->theme->well, .anchor = TINE_BOTTOM_RIGHT});
}

static void show_tile(screen *it, tine_rect tile, int32_t number, tine_ui_selection shown) {
    tine_ui *ui = it->ui;
    const char *id = shown.slot.id
                         ? tine_arena_print(&ui->texts, "slot %s", tine_data_name(ui->frame.data, shown.slot.id))
                         : tine_arena_print(&ui->texts, "stack %d", number);
    tine_touch touch =
        tine_ui_area(ui, tile, &(tine_area){id, .disabled = shown.refusal != 0, .preferred = number == it->selected});
    if (touch.focused || touch.activated)
        it->selected = number;
    if (number == it->selected)
        it->selection = shown;
    it->used |= touch.activated;
    if (shown.item.id)
        paint_item(ui, tile, touch, &shown);
    else
        tine_ui_well(ui, tile, ui->theme->button_radius);
}

// Tiles as large as fit, with `below` under each. Full rows, and rows that span the room, are worth a little size.
static grid lay_out(tine_rect room, int32_t count, float below) {
    grid best = {room, .columns = 1};
    float best_worth = 0;
    for (int32_t columns = 1; columns <= count; columns++) {
        int32_t rows = (count + columns - 1) / columns;
        float width = (room.width + GAP) / (float)columns - GAP,
              height = (room.height + GAP) / (float)rows - below - GAP;
        float side = tine_min(tine_min(width, height), LARGEST_TILE);
        float worth = side * (count % columns ? 0.85f : 1) * (width > side * MOST_STRETCH ? 0.8f : 1);
        if (worth >= best_worth) {
            best_worth = worth;
            best = (grid){room, columns, tine_min(width, side * MOST_STRETCH), tine_min(height, side * MOST_STRETCH),
                          below};
        }
    }
    return best;
}

static tine_rect tile_at(const grid *tiles, int32_t index) {
    int32_t column = index % tiles->columns, row = index / tiles->columns;
    return (tine_rect){tiles->room.x + (float)column * (tiles->width + GAP),
                       tiles->room.y + (float)row * (tiles->height + tiles->below + GAP), tiles->width, tiles->height};
}

static void show_slots(screen *it, tine_rect *rest) {
    tine_ui *ui = it->ui;
    int32_t count = tine_data_count(ui->frame.data, &tine_equipment_slot_type);
    tine_ui_caption(ui, rest, "Equipped", NULL);
    float top = rest->y;
    tine_rect room = tine_rect_anchor(*rest, TINE_TOP, rest->width, rest->height * (count > 4 ? 0.45f : 0.28f));
    grid tiles = lay_out(room, count, SLOT_TITLE);
    for (int32_t i = 0; i < count; i++) {
        tine_ref slot = tine_data_at(ui->frame.data, &tine_equipment_slot_type, i);
        const tine_equipment_slot *named = TINE_DEF(ui->frame.data, tine_equipment_slot, slot);
        tine_ref worn = tine_worn_in(it->world, it->owner, slot);
        tine_rect tile = tile_at(&tiles, i);
        show_tile(it, tile, -1 - i,
                  (tine_ui_selection){worn, slot, 1, tine_unequip_refusal(it->world, it->owner, worn)});
        if (!worn.id)
            tine_paint_image(ui, tine_rect_inset(tile, tile.width / 4, tile.height / 4), named->icon,
                             tine_color_fade(ui->theme->text_dim, 0.3f));
        tine_paint_text(ui, (tine_rect){tile.x, tile.y + tile.height + 5, tile.width, SLOT_TITLE - 3}, named->title,
                        &(tine_text_style){15, ui->theme->text_dim, .anchor = TINE_CENTER});
        top = tile.y + tile.height + SLOT_TITLE;
    }
    tine_rect_cut_top(rest, top - rest->y + 12);
}

static void show_health(screen *it, tine_rect *rest) {
    const tine_health *health = TINE_GET(it->world, it->owner, tine_health);
    if (!health)
        return;
    tine_rect block = tine_rect_cut_bottom(rest, HEALTH);
    tine_rect_cut_bottom(rest, 10);
    float left = tine_health_left(health);
    tine_ui_caption(it->ui, &block, "Health",
                    tine_arena_print(&it->ui->texts, "%.0f / %.0f", (double)ceilf(left), (double)ceilf(health->max)));
    tine_ui_progress(it->ui, block, tine_ui_ease(it->ui, "health", left / health->max, 8), it->ui->theme->good);
}

static void show_stacks(screen *it, tine_rect rect, const tine_inventory *inventory) {
    tine_ui *ui = it->ui;
    tine_ui_caption(ui, &rect, "Carried",
                    tine_arena_print(&ui->texts, "%d / %d", inventory->stack_count, inventory->capacity));
    int32_t count = tine_clamp_int(inventory->capacity, inventory->stack_count, TINE_MAX_STACKS);
    grid tiles = lay_out(rect, count, 0);
    for (int32_t i = 0; i < count; i++) {
        tine_rect tile = tile_at(&tiles, i);
        tine_stack stack = inventory->stacks[i];
        if (i < inventory->stack_count)
            show_tile(
                it, tile, i,
                (tine_ui_selection){stack.item, {0}, stack.count, tine_use_refusal(it->world, it->owner, stack.item)});
        else
            tine_ui_well(ui, tile, ui->theme->button_radius);
    }
}

tine_choice tine_screen_inventory(tine_ui *ui, const tine_inventory_menu *menu, tine_command *command) {
    static const tine_inventory nothing;
    const tine_inventory *inventory = TINE_GET(menu->world, menu->owner, tine_inventory);
    const tine_equipment *equipment = TINE_GET(menu->world, menu->owner, tine_equipment);
    inventory = inventory ? inventory : &nothing;
    tine_dialog dialog = {menu->title ? menu->title : "Inventory",
                          (equipment ? WORN_WIDTH + GUTTER : 0.0f) + PACK_WIDTH + GUTTER + DETAILS_WIDTH, HEIGHT,
                          .back = "Close"};
    tine_rect body = tine_dialog_begin(ui, &dialog), details = tine_rect_cut_right(&body, DETAILS_WIDTH);
    tine_rect_cut_right(&body, GUTTER);
    tine_rect pack = tine_rect_cut_right(&body, PACK_WIDTH);
    tine_rect_cut_right(&body, GUTTER);

    // Once the last stack is used up, the one before it is selected.
    uint64_t memory = tine_ui_id(ui, "selected");
    screen it = {ui, menu->world, menu->owner, .selected = tine_ui_motion_of(ui, memory)->number};
    if (it.selected > 0 && it.selected >= inventory->stack_count)
        it.selected = inventory->stack_count - 1;
    show_health(&it, equipment ? &body : &pack);
    show_stacks(&it, pack, inventory);
    if (equipment) {
        show_slots(&it, &body);
        tine_ui_stats(ui, body, equipment, &it.selection);
    }
    tine_ui_item_details(ui, details, &it.selection);
    tine_ui_motion_of(ui, memory)->number = it.selected;

    bool closed = menu->action && tine_ui_layer_is_live(ui) &&
                  tine_action_pressed(ui->frame.controls, TINE_ANY_PLAYER, menu->action);
    if (tine_dialog_end(ui, &dialog) || closed) {
        ui->cue = ui->theme->back_cue;
        return TINE_CHOSE_BACK;
    }
    if (!it.used)
        return TINE_CHOSE_NOTHING;
    *command = (tine_command){it.selection.slot.id ? TINE_COMMAND_UNEQUIP : TINE_COMMAND_USE_ITEM,
                              .subject = it.selection.item};
    return TINE_CHOSE_ACCEPT;
}
