#include "tine/recipe.h"

static bool check_recipe(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_recipe *recipe = value;
    for (int32_t i = 0; i < recipe->cost_count; i++)
        for (int32_t other = -1; other < i; other++)
            if (recipe->costs[i].item.id == (other < 0 ? recipe->makes : recipe->costs[other]).item.id)
                return tine_complain(complaint, "costs", i, "a recipe names each item once");
    return true;
}

static const tine_field recipe_fields[] = {
    TINE_FIELD(tine_recipe, makes, .type = &tine_stack_type, .help = "What comes of it."),
    TINE_LIST(tine_recipe, costs, cost_count, .type = &tine_stack_type, .required = true, .help = "What it uses up."),
    TINE_FIELD(tine_recipe, equips, .initial = "true", .help = "Equipment is put on at once."),
};
const tine_type tine_recipe_type =
    TINE_TYPE(tine_recipe, TINE_DEFINITION, "recipes", recipe_fields, .check = check_recipe);

const tine_type tine_recipe_event_type = TINE_EVENT_TYPE(tine_recipe_event);

int32_t tine_owned_count(const tine_world *world, tine_entity entity, tine_ref item) {
    if (!item.id)
        return 0;
    bool worn = tine_worn_in(world, entity, TINE_LOOK_UP(world, tine_item, item)->slot).id == item.id;
    return tine_inventory_count(world, entity, item) + worn;
}

// Costs are taken from the last stack first.
static int32_t stacks_freed(const tine_inventory *inventory, tine_stack cost) {
    int32_t freed = 0;
    for (int32_t i = inventory->stack_count - 1; i >= 0; i--)
        if (inventory->stacks[i].item.id == cost.item.id) {
            cost.count -= inventory->stacks[i].count;
            freed += cost.count >= 0;
        }
    return freed;
}

static bool is_paid_from_the_body(const tine_world *world, tine_entity maker, tine_stack cost) {
    return tine_inventory_count(world, maker, cost.item) < cost.count;
}

tine_shortfall tine_shortfall_for(const tine_world *world, tine_entity maker, tine_ref recipe) {
    const tine_recipe *it = TINE_LOOK_UP(world, tine_recipe, recipe);
    TINE_ASSERT(it, "the recipe is null");
    const tine_item *made = TINE_LOOK_UP(world, tine_item, it->makes.item);
    const tine_inventory *inventory = TINE_GET(world, maker, tine_inventory);
    if (made->most && tine_owned_count(world, maker, it->makes.item) + it->makes.count > made->most)
        return TINE_RECIPE_OWNED;
    int32_t freed = 0;
    bool takes_off = false;
    for (const tine_stack *cost = it->costs; cost < it->costs + it->cost_count; cost++) {
        if (!inventory || tine_owned_count(world, maker, cost->item) < cost->count)
            return TINE_RECIPE_LACKS_MATERIALS;
        freed += stacks_freed(inventory, *cost);
        takes_off |= is_paid_from_the_body(world, maker, *cost);
    }
    bool fits = tine_inventory_room(world, maker, it->makes.item) + freed * made->stack >= it->makes.count;
    bool can_take_off = !takes_off || inventory->stack_count - freed < inventory->capacity;
    return fits && can_take_off ? TINE_RECIPE_READY : TINE_RECIPE_LACKS_ROOM;
}

tine_shortfall tine_make(tine_world *world, tine_entity maker, tine_ref recipe) {
    tine_shortfall shortfall = tine_shortfall_for(world, maker, recipe);
    TINE_EMIT(world, tine_recipe_event, maker, recipe, shortfall);
    if (shortfall != TINE_RECIPE_READY)
        return shortfall;
    const tine_recipe *it = TINE_LOOK_UP(world, tine_recipe, recipe);
    bool worn[TINE_MAX_COSTS] = {0};
    for (int32_t i = 0; i < it->cost_count; i++) {
        worn[i] = is_paid_from_the_body(world, maker, it->costs[i]);
        tine_inventory_take(world, maker, it->costs[i].item, it->costs[i].count - worn[i]);
    }
    for (int32_t i = 0; i < it->cost_count; i++)
        if (worn[i] && tine_unequip(world, maker, it->costs[i].item) == TINE_NOT_REFUSED)
            tine_inventory_take(world, maker, it->costs[i].item, 1);
    tine_inventory_give(world, maker, it->makes.item, it->makes.count);
    bool wearable = TINE_LOOK_UP(world, tine_item, it->makes.item)->kind == TINE_ITEM_EQUIPMENT;
    if (it->equips && wearable && TINE_GET(world, maker, tine_equipment))
        tine_equip(world, maker, it->makes.item);
    return shortfall;
}

bool tine_obey_recipe_command(tine_world *world, tine_entity maker, const tine_command *command) {
    if (command->kind == TINE_COMMAND_MAKE && tine_data_is(tine_world_data(world), &tine_recipe_type, command->subject))
        tine_make(world, maker, command->subject);
    return command->kind == TINE_COMMAND_MAKE;
}
