#include "tine/item.h"

static const tine_field stat_fields[] = {
    TINE_FIELD(tine_stat, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(tine_stat, kind, .choices = TINE_CHOICES("other", "damage", "armour", "max_health", "speed", "stamina"),
               .help = "What the kit does with it; the game's own code reads the others."),
};
const tine_type tine_stat_type = TINE_TYPE(tine_stat, TINE_DEFINITION, "stats", stat_fields);

static const tine_field slot_fields[] = {
    TINE_FIELD(tine_equipment_slot, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(tine_equipment_slot, icon, .help = "Shown while it is empty."),
};
const tine_type tine_equipment_slot_type =
    TINE_TYPE(tine_equipment_slot, TINE_DEFINITION, "equipment_slots", slot_fields);

static const tine_field modifier_fields[] = {
    TINE_FIELD(tine_modifier, stat, .type = &tine_stat_type, .required = true, .help = "What it changes."),
    TINE_FIELD(tine_modifier, bonus, .min = -1e6, .max = 1e6, .help = "Added to the stat."),
    TINE_FIELD(tine_modifier, factor, .initial = "1", .max = 100, .help = "Multiplies the stat, after all bonuses."),
};
static const tine_type modifier_type = TINE_TYPE(tine_modifier, TINE_PLAIN, "modifier", modifier_fields);

static bool check_item(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_item *item = value;
    bool has_effect = item->healing > 0 || item->status.id, is_worn = item->slot.id || item->modifier_count > 0;
    if (item->kind == TINE_ITEM_CONSUMABLE && !has_effect)
        return tine_complain(complaint, "kind", -1, "a consumable needs healing or a status");
    if (item->kind != TINE_ITEM_CONSUMABLE && has_effect)
        return tine_complain(complaint, item->status.id ? "status" : "healing", -1, "needs 'kind: consumable'");
    if (item->kind == TINE_ITEM_EQUIPMENT && !item->slot.id)
        return tine_complain(complaint, "kind", -1, "equipment needs a slot");
    if (item->kind != TINE_ITEM_EQUIPMENT && is_worn)
        return tine_complain(complaint, item->slot.id ? "slot" : "modifiers", -1, "needs 'kind: equipment'");
    return true;
}

static const tine_field item_fields[] = {
    TINE_FIELD(tine_item, title, .help = "As the player reads it."),
    TINE_FIELD(tine_item, description, .help = "A sentence or two for the inventory menu."),
    TINE_FIELD(tine_item, kind, .choices = TINE_CHOICES("junk", "consumable", "equipment", "ammunition", "key"),
               .help = "Only consumables and equipment can be used."),
    TINE_FIELD(tine_item, stack, .initial = "999", .min = 1, .max = TINE_MAX_IN_STACK, .help = "The most in a stack."),
    TINE_FIELD(tine_item, most, .max = TINE_MAX_IN_STACK, .help = "The most that one can carry; 0 for no limit."),
    TINE_FIELD(tine_item, healing, .max = 1e30, .help = "Health that a consumable restores."),
    TINE_FIELD(tine_item, status, .type = &tine_status_type, .help = "What a consumable gives its user."),
    TINE_FIELD(tine_item, slot, .type = &tine_equipment_slot_type, .help = "Where equipment is worn."),
    TINE_LIST(tine_item, modifiers, modifier_count, .type = &modifier_type, .help = "What wearing it changes."),
    TINE_FIELD(tine_item, icon, .help = "Its picture in menus."),
    TINE_FIELD(tine_item, tint, .initial = "#ffffff", .help = "Multiplies the icon."),
    TINE_FIELD(tine_item, model, .help = "For the game's view: on the floor, or worn."),
};
const tine_type tine_item_type = TINE_TYPE(tine_item, TINE_DEFINITION, "items", item_fields, .check = check_item);

static const tine_field stack_fields[] = {
    TINE_FIELD(tine_stack, item, .type = &tine_item_type, .required = true, .help = "Which."),
    TINE_FIELD(tine_stack, count, .initial = "1", .min = 1, .max = TINE_MAX_IN_STACK, .help = "How many."),
};
const tine_type tine_stack_type = TINE_TYPE(tine_stack, TINE_PLAIN, "stack", stack_fields);

static bool check_inventory(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_inventory *it = value;
    if (it->stack_count > it->capacity)
        return tine_complain(complaint, "stacks", it->capacity, "the capacity is %d stacks", it->capacity);
    for (int32_t i = 0; i < it->stack_count; i++) {
        const tine_item *item = TINE_DEF(data, tine_item, it->stacks[i].item);
        const char *name = tine_data_name(data, it->stacks[i].item.id);
        int32_t total = 0;
        for (int32_t earlier = 0; earlier <= i; earlier++)
            total += it->stacks[earlier].item.id == it->stacks[i].item.id ? it->stacks[earlier].count : 0;
        if (item && it->stacks[i].count > item->stack)
            return tine_complain(complaint, "stacks", i, "a stack of '%s' holds at most %d", name, item->stack);
        if (item && item->most && total > item->most)
            return tine_complain(complaint, "stacks", i, "one can carry at most %d of '%s'", item->most, name);
    }
    return true;
}

static const tine_field inventory_fields[] = {
    TINE_FIELD(tine_inventory, capacity, .initial = "25", .min = 1, .max = TINE_MAX_STACKS, .unit = "stacks",
               .help = "How much it holds."),
    TINE_LIST(tine_inventory, stacks, stack_count, .type = &tine_stack_type, .help = "What it holds."),
};
const tine_type tine_inventory_type =
    TINE_TYPE(tine_inventory, TINE_COMPONENT, "inventory", inventory_fields, .check = check_inventory);

static bool check_equipment(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_equipment *it = value;
    for (int32_t i = 0; i < it->worn_count; i++) {
        const tine_item *item = TINE_DEF(data, tine_item, it->worn[i]);
        if (!item || item->kind != TINE_ITEM_EQUIPMENT)
            return tine_complain(complaint, "worn", i, "'%s' is not equipment", tine_data_name(data, it->worn[i].id));
        for (int32_t earlier = 0; earlier < i; earlier++)
            if (TINE_DEF(data, tine_item, it->worn[earlier])->slot.id == item->slot.id)
                return tine_complain(complaint, "worn", i, "'%s' already fills the slot '%s'",
                                     tine_data_name(data, it->worn[earlier].id), tine_data_name(data, item->slot.id));
    }
    return true;
}

static const tine_field equipment_fields[] = {
    TINE_LIST(tine_equipment, worn, worn_count, .type = &tine_item_type, .help = "One item a slot."),
    TINE_FIELD(tine_equipment, bare_health, .runtime = true, .help = "Max health with nothing worn."),
};
const tine_type tine_equipment_type =
    TINE_TYPE(tine_equipment, TINE_COMPONENT, "equipment", equipment_fields, .check = check_equipment);

const tine_type tine_item_event_type = TINE_EVENT_TYPE(tine_item_event);
