// Using, putting on and taking off.
#include "tine/item.h"

#include <string.h>

static tine_refusal refuse(tine_world *world, tine_entity entity, tine_ref item, tine_refusal refusal) {
    TINE_EMIT(world, tine_item_event, entity, item, TINE_ITEM_REFUSED, .refusal = refusal);
    return refusal;
}

const char *tine_refusal_text(tine_refusal refusal) {
    static const char *const texts[] = {
        [TINE_NOT_REFUSED] = "",
        [TINE_REFUSED_NOT_HELD] = "You have none.",
        [TINE_REFUSED_NO_USE] = "It has no use here.",
        [TINE_REFUSED_FULL_HEALTH] = "Your health is full.",
        [TINE_REFUSED_NO_EFFECT] = "It would do nothing.",
        [TINE_REFUSED_CANNOT_WEAR] = "You cannot wear that.",
        [TINE_REFUSED_NO_ROOM] = "You have no room.",
    };
    return texts[refusal];
}

static bool takes_status(const tine_statuses *statuses, tine_ref status) {
    for (int32_t i = 0; statuses && i < statuses->immune_count; i++)
        if (statuses->immune_to[i].id == status.id)
            return false;
    return statuses && status.id;
}

tine_refusal tine_consume_refusal(const tine_world *world, tine_entity entity, tine_ref item) {
    const tine_item *it = TINE_LOOK_UP(world, tine_item, item);
    const tine_health *health = TINE_GET(world, entity, tine_health);
    if (!it || it->kind != TINE_ITEM_CONSUMABLE)
        return TINE_REFUSED_NO_USE;
    if (health && tine_health_left(health) <= 0)
        return TINE_REFUSED_NO_EFFECT;
    if (takes_status(TINE_GET(world, entity, tine_statuses), it->status))
        return TINE_NOT_REFUSED;
    if (!health || it->healing == 0)
        return TINE_REFUSED_NO_EFFECT;
    return health->lost > 0 ? TINE_NOT_REFUSED : TINE_REFUSED_FULL_HEALTH;
}

tine_refusal tine_consume(tine_world *world, tine_entity entity, tine_ref item) {
    tine_refusal refusal = tine_consume_refusal(world, entity, item);
    if (refusal)
        return refuse(world, entity, item, refusal);
    const tine_item *it = TINE_LOOK_UP(world, tine_item, item);
    tine_afflict(world, entity, it->status, 1, entity);
    TINE_EMIT(world, tine_item_event, entity, item, TINE_ITEM_USED, .healed = tine_heal(world, entity, it->healing));
    return TINE_NOT_REFUSED;
}

// The health that is left stays as it is, so that swapping neither heals nor kills. Only what an entity starts out
// wearing is filled.
static void fit_health(tine_world *world, tine_entity entity, tine_equipment *equipment) {
    tine_health *health = TINE_GET(world, entity, tine_health);
    if (!health)
        return;
    float left = tine_health_left(health);
    bool starts_whole = equipment->bare_health == 0 && health->lost == 0;
    if (equipment->bare_health == 0)
        equipment->bare_health = health->max;
    float max = tine_stat_apply(tine_stat_of(world, entity, TINE_STAT_MAX_HEALTH), equipment->bare_health);
    max = tine_max(max, tine_min(equipment->bare_health, 1));
    if (max != health->max) {
        health->max = max;
        health->lost = starts_whole ? 0 : tine_max(max - left, 0);
    }
}

void tine_run_equipment(tine_world *world) {
    TINE_EACH (world, tine_equipment, equipment, entity)
        fit_health(world, entity, equipment);
}

static int32_t place_of(const tine_equipment *equipment, tine_ref item) {
    int32_t at = 0;
    while (at < equipment->worn_count && equipment->worn[at].id != item.id)
        at++;
    return at;
}

// Whether the inventory can take `off` once `on`, which may be null, has left it.
static bool has_room_for(const tine_world *world, tine_entity entity, tine_ref off, tine_ref on) {
    const tine_inventory *inventory = TINE_GET(world, entity, tine_inventory);
    const tine_item *item = TINE_LOOK_UP(world, tine_item, off);
    if (!inventory || (item->most && tine_inventory_count(world, entity, off) >= item->most))
        return false;
    bool frees_a_stack = false;
    for (int32_t i = 0; i < inventory->stack_count; i++) {
        tine_stack stack = inventory->stacks[i];
        if (stack.item.id == off.id && stack.count < item->stack)
            return true;
        if (on.id && stack.item.id == on.id)
            frees_a_stack = stack.count == 1;
    }
    return inventory->stack_count - frees_a_stack < inventory->capacity;
}

static tine_refusal equip_refusal(const tine_world *world, tine_entity entity, tine_ref item) {
    if (!item.id || tine_inventory_count(world, entity, item) == 0)
        return TINE_REFUSED_NOT_HELD;
    const tine_equipment *equipment = TINE_GET(world, entity, tine_equipment);
    tine_ref slot = TINE_LOOK_UP(world, tine_item, item)->slot, old = tine_worn_in(world, entity, slot);
    if (!equipment || !slot.id || (!old.id && equipment->worn_count == TINE_MAX_WORN))
        return TINE_REFUSED_CANNOT_WEAR;
    return !old.id || has_room_for(world, entity, old, item) ? TINE_NOT_REFUSED : TINE_REFUSED_NO_ROOM;
}

tine_refusal tine_unequip_refusal(const tine_world *world, tine_entity entity, tine_ref item) {
    const tine_equipment *equipment = TINE_GET(world, entity, tine_equipment);
    if (!equipment || !item.id || place_of(equipment, item) == equipment->worn_count)
        return TINE_REFUSED_NOT_HELD;
    return has_room_for(world, entity, item, (tine_ref){0}) ? TINE_NOT_REFUSED : TINE_REFUSED_NO_ROOM;
}

// Either of `on` and `off` may be null.
static void change_clothes(tine_world *world, tine_entity entity, tine_ref on, tine_ref off) {
    tine_equipment *equipment = TINE_GET(world, entity, tine_equipment);
    fit_health(world, entity, equipment);
    int32_t at = place_of(equipment, off);
    if (on.id) {
        tine_inventory_take(world, entity, on, 1);
        equipment->worn_count += at == equipment->worn_count;
        equipment->worn[at] = on;
    } else {
        memmove(equipment->worn + at, equipment->worn + at + 1, (size_t)(--equipment->worn_count - at) * sizeof on);
    }
    tine_inventory_give(world, entity, off, 1);
    fit_health(world, entity, equipment);
    if (off.id)
        TINE_EMIT(world, tine_item_event, entity, off, .deed = TINE_ITEM_UNEQUIPPED);
    if (on.id)
        TINE_EMIT(world, tine_item_event, entity, on, .deed = TINE_ITEM_EQUIPPED);
}

tine_refusal tine_equip(tine_world *world, tine_entity entity, tine_ref item) {
    tine_refusal refusal = equip_refusal(world, entity, item);
    if (refusal)
        return refuse(world, entity, item, refusal);
    change_clothes(world, entity, item, tine_worn_in(world, entity, TINE_LOOK_UP(world, tine_item, item)->slot));
    return TINE_NOT_REFUSED;
}

tine_refusal tine_unequip(tine_world *world, tine_entity entity, tine_ref item) {
    tine_refusal refusal = tine_unequip_refusal(world, entity, item);
    if (refusal)
        return refuse(world, entity, item, refusal);
    change_clothes(world, entity, (tine_ref){0}, item);
    return TINE_NOT_REFUSED;
}

static bool is_held_and_not_equipment(const tine_world *world, tine_entity entity, tine_ref item) {
    return item.id && tine_inventory_count(world, entity, item) > 0 &&
           TINE_LOOK_UP(world, tine_item, item)->kind != TINE_ITEM_EQUIPMENT;
}

tine_refusal tine_use_refusal(const tine_world *world, tine_entity entity, tine_ref item) {
    return is_held_and_not_equipment(world, entity, item) ? tine_consume_refusal(world, entity, item)
                                                          : equip_refusal(world, entity, item);
}

tine_refusal tine_use_item(tine_world *world, tine_entity entity, tine_ref item) {
    if (!is_held_and_not_equipment(world, entity, item))
        return tine_equip(world, entity, item);
    tine_refusal refusal = tine_consume(world, entity, item);
    if (!refusal)
        tine_inventory_take(world, entity, item, 1);
    return refusal;
}

bool tine_obey_item_command(tine_world *world, tine_entity entity, const tine_command *command) {
    if (command->kind < TINE_COMMAND_USE_ITEM || command->kind > TINE_COMMAND_MOVE_STACK)
        return false;
    tine_ref item = command->subject;
    if (!tine_data_is(tine_world_data(world), &tine_item_type, item))
        item = (tine_ref){0};
    if (command->kind == TINE_COMMAND_USE_ITEM)
        tine_use_item(world, entity, item);
    else if (command->kind == TINE_COMMAND_UNEQUIP)
        tine_unequip(world, entity, item);
    else
        tine_inventory_move(world, entity, command->x, command->y);
    return true;
}
