// The menu that drops from a choice, a reference, an asset or an entity.
#include "app/inspector/inspector.h"
#include "asset/registry.h"
#include "world/storage.h"

enum { MOST_ROWS = 12 };

void tine_open_value_menu(tine_inspector *it, tine_rect under, const tine_row *row) {
    it->menu = (tine_menu_of_values){*row, under, .is_open = true, .row_seen = true};
    tine_tool_start_typing(&it->kit, "Type to find", "");
}

static void offer(tine_inspector *it, const char *label, const char *text) {
    tine_menu_of_values *menu = &it->menu;
    tine_rect row;
    if (tine_tool_matches(menu->filter, label) && tine_tool_list_row(&menu->list, TINE_TOOL_ROW, &row) &&
        tine_list_entry(it, row, label, label, "", false)) {
        tine_propose(it, &menu->row, text);
        menu->is_open = false;
    }
}

static void offer_all(tine_inspector *it) {
    const tine_field *field = it->menu.row.field;
    const tine_world *world = it->frame->world;
    const tine_data *data = it->frame->data;
    if (field->choices) {
        for (const char *const *name = field->choices; *name; name++)
            offer(it, *name, *name);
        return;
    }
    if (!field->capacity && !field->required)
        offer(it, "none", "none");
    if (field->storage == TINE_KIND_ENTITY) {
        for (uint32_t slot = 0; slot < world->slot_count && !it->menu.row.subject.is_data; slot++)
            if (world->generations[slot] % 2 == 1)
                offer(it,
                      tine_say("%s  #%u", tine_name_entity(world, (tine_entity){slot, world->generations[slot]}).name,
                               slot)
                          .text,
                      tine_say("%u", slot).text);
        return;
    }
    const tine_type *type = field->storage == TINE_KIND_REF ? field->type : tine_asset_type(field->storage);
    for (int32_t i = 0; i < tine_data_count(data, type); i++) {
        const char *name = tine_data_name(data, tine_data_at(data, type, i).id);
        offer(it, name, name);
    }
}

void tine_show_value_menu(tine_inspector *it, tine_rect screen) {
    tine_menu_of_values *menu = &it->menu;
    tine_toolkit *kit = &it->kit;
    menu->is_open &= menu->row_seen;
    menu->row_seen = false;
    if (!menu->is_open)
        return;
    kit->keeps_keys = true;
    bool dismissed = tine_tool_area(kit, tine_ui_screen(kit->ui), "beside the menu").clicked;
    float height = tine_clamp(menu->list.height, TINE_TOOL_ROW, MOST_ROWS * TINE_TOOL_ROW) + TINE_TOOL_ROW + 18;
    tine_rect rect = {menu->under.x - 40, menu->under.y + menu->under.height + 2, menu->under.width + 40, height};
    tine_rect room = tine_tool_panel(kit, tine_rect_keep_in(rect, screen));
    tine_tool_filter(kit, tine_rect_cut_top(&room, TINE_TOOL_ROW), "Type to find", menu->filter);
    tine_rect_cut_top(&room, 4);
    tine_tool_list_begin(kit, &menu->list, room, "values");
    offer_all(it);
    tine_tool_list_end(kit);
    menu->is_open &= !dismissed && !tine_control_pressed(kit->controls, TINE_KEY_ESCAPE);
}
