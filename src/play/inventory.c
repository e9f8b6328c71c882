#include "tine/item.h"

#include <string.h>

int32_t tine_inventory_count(const tine_world *world, tine_entity entity, tine_ref item) {
    const tine_inventory *inventory = TINE_GET(world, entity, tine_inventory);
    int32_t count = 0;
    for (int32_t i = 0; inventory && i < inventory->stack_count; i++)
        count += inventory->stacks[i].item.id == item.id ? inventory->stacks[i].count : 0;
    return count;
}

// A stack may be over its limit, in a save from before the limit was lowered.
static int32_t room_on(const tine_stack *stack, const tine_item *item) {
    return tine_clamp_int(item->stack - stack->count, 0, item->stack);
}

int32_t tine_inventory_room(const tine_world *world, tine_entity entity, tine_ref item) {
    const tine_inventory *inventory = TINE_GET(world, entity, tine_inventory);
    if (!inventory || !item.id)
        return 0;
    const tine_item *kind = TINE_LOOK_UP(world, tine_item, item);
    int32_t room = tine_clamp_int(inventory->capacity - inventory->stack_count, 0, TINE_MAX_STACKS) * kind->stack;
    for (int32_t i = 0; i < inventory->stack_count; i++)
        room += inventory->stacks[i].item.id == item.id ? room_on(&inventory->stacks[i], kind) : 0;
    if (!kind->most)
        return room;
    int32_t worn = tine_worn_in(world, entity, kind->slot).id == item.id;
    return tine_clamp_int(kind->most - tine_inventory_count(world, entity, item) - worn, 0, room);
}

static int32_t pour(tine_stack *onto, const tine_item *item, int32_t count) {
    int32_t poured = tine_clamp_int(count, 0, room_on(onto, item));
    onto->count += poured;
    return poured;
}

int32_t tine_inventory_give(tine_world *world, tine_entity entity, tine_ref item, int32_t count) {
    TINE_ASSERT(count >= 0, "tine_inventory_give: the count is %d", count);
    int32_t fitted = tine_clamp_int(count, 0, tine_inventory_room(world, entity, item));
    tine_inventory *inventory = TINE_GET(world, entity, tine_inventory);
    for (int32_t i = 0, left = fitted; left > 0; i++) {
        if (i == inventory->stack_count)
            inventory->stacks[inventory->stack_count++] = (tine_stack){item, 0};
        if (inventory->stacks[i].item.id == item.id)
            left -= pour(&inventory->stacks[i], TINE_LOOK_UP(world, tine_item, item), left);
    }
    return fitted;
}

static void lessen(tine_inventory *inventory, int32_t index, int32_t count) {
    tine_stack *stack = &inventory->stacks[index];
    stack->count -= count;
    if (stack->count == 0)
        memmove(stack, stack + 1, (size_t)(--inventory->stack_count - index) * sizeof *stack);
}

bool tine_inventory_take(tine_world *world, tine_entity entity, tine_ref item, int32_t count) {
    TINE_ASSERT(count >= 0, "tine_inventory_take: the count is %d", count);
    if (tine_inventory_count(world, entity, item) < count)
        return false;
    tine_inventory *inventory = TINE_GET(world, entity, tine_inventory);
    for (int32_t i = inventory ? inventory->stack_count - 1 : -1; i >= 0 && count > 0; i--) {
        if (inventory->stacks[i].item.id != item.id)
            continue;
        int32_t taken = tine_clamp_int(count, 0, inventory->stacks[i].count);
        lessen(inventory, i, taken);
        count -= taken;
    }
    return true;
}

bool tine_inventory_move(tine_world *world, tine_entity entity, int32_t from, int32_t to) {
    tine_inventory *inventory = TINE_GET(world, entity, tine_inventory);
    if (!inventory || from < 0 || to < 0 || from >= inventory->stack_count || to >= inventory->stack_count)
        return false;
    tine_stack moved = inventory->stacks[from], *onto = &inventory->stacks[to];
    if (moved.item.id != onto->item.id) {
        inventory->stacks[from] = *onto;
        *onto = moved;
    } else if (from != to && moved.item.id) {
        lessen(inventory, from, pour(onto, TINE_LOOK_UP(world, tine_item, moved.item), moved.count));
    }
    return true;
}
