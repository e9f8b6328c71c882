#include "tine/item.h"

// Counts the modifiers of `stat`, or where that is null, of every stat of `kind`. Doubles keep the order in which
// things were put on out of the result.
static tine_stat_change add_up(const tine_data *data, const tine_ref *items, int32_t count, tine_ref stat,
                               tine_stat_kind kind) {
    double bonus = 0, factor = 1;
    for (int32_t i = 0; i < count; i++) {
        const tine_item *item = TINE_DEF(data, tine_item, items[i]);
        for (int32_t m = 0; item && m < item->modifier_count; m++) {
            const tine_modifier *modifier = &item->modifiers[m];
            if (stat.id ? modifier->stat.id == stat.id
                        : kind != TINE_STAT_OTHER && TINE_DEF(data, tine_stat, modifier->stat)->kind == kind) {
                bonus += modifier->bonus;
                factor *= modifier->factor;
            }
        }
    }
    return (tine_stat_change){(float)bonus, (float)factor};
}

static tine_stat_change add_up_worn(const tine_world *world, tine_entity entity, tine_ref stat, tine_stat_kind kind) {
    const tine_equipment *equipment = TINE_GET(world, entity, tine_equipment);
    return equipment ? add_up(tine_world_data(world), equipment->worn, equipment->worn_count, stat, kind)
                     : (tine_stat_change){0, 1};
}

tine_stat_change tine_stat_of(const tine_world *world, tine_entity entity, tine_stat_kind kind) {
    return add_up_worn(world, entity, (tine_ref){0}, kind);
}

tine_stat_change tine_named_stat_of(const tine_world *world, tine_entity entity, tine_ref stat) {
    return add_up_worn(world, entity, stat, TINE_STAT_OTHER);
}

tine_stat_change tine_stat_from(const tine_data *data, const tine_ref *items, int32_t count, tine_ref stat) {
    return add_up(data, items, count, stat, TINE_STAT_OTHER);
}

tine_ref tine_worn_in(const tine_world *world, tine_entity entity, tine_ref slot) {
    const tine_equipment *equipment = TINE_GET(world, entity, tine_equipment);
    for (int32_t i = 0; equipment && i < equipment->worn_count; i++) {
        const tine_item *item = TINE_LOOK_UP(world, tine_item, equipment->worn[i]);
        if (item && item->slot.id == slot.id)
            return equipment->worn[i];
    }
    return (tine_ref){0};
}
