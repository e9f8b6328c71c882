// Points and loot, from fallen enemies and broken crates.
#include "systems.h"

static const float leftover_delay = 1; // or a hero who fires beside a box would be handed each bullet

void score(tine_world *world, occasion what, tine_entity entity, tine_vec3 position, int32_t points) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    points = standing->outcome == TINE_RUNNING ? points : 0;
    standing->score += points;
    standing->progress_tick = tine_now(world);
    TINE_EMIT(world, happening, what, entity, position, points);
}

int32_t multiplier_of(const tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    return tine_clamp_int(1 + TINE_STATE_OF(world, run)->chain / rules->chain_step, 1, rules->most_multiplier);
}

static void lengthen_chain(tine_world *world) {
    run *it = TINE_STATE_OF(world, run);
    int32_t before = multiplier_of(world);
    it->chain++;
    it->chain_ticks = tine_ticks(world, TINE_SETUP(world, setup)->chain_seconds);
    it->longest_chain = it->chain > it->longest_chain ? it->chain : it->longest_chain;
    if (multiplier_of(world) > before)
        TINE_EMIT(world, happening, CHAIN_GREW, it->hero, hero_position(world), multiplier_of(world));
}

void wear_chain(tine_world *world) {
    run *it = TINE_STATE_OF(world, run);
    it->chain_ticks -= it->chain_ticks > 0;
    TINE_EACH_EVENT (world, tine_hurt_event, hurt)
        if (tine_same(hurt->target, it->hero))
            it->chain_ticks = 0;
    if (it->chain_ticks == 0)
        it->chain = 0;
}

static void lay_out(tine_world *world, tine_entity entity, const foe *fallen) {
    run *it = TINE_STATE_OF(world, run);
    it->defeated++;
    it->last_fall = tine_position_of(world, entity);
    score(world, FOE_FELL, entity, it->last_fall, fallen->points * multiplier_of(world));
    lengthen_chain(world);
    leave_at(world, draw_loot(tine_world_data(world), fallen->drops, tine_world_random(world)), it->last_fall);
    const tine_type *const of_the_living[] = {&foe_type, &tine_body_type, &tine_nav_agent_type, &tine_resident_type};
    for (int32_t i = 0; i < TINE_LENGTH(of_the_living); i++)
        tine_remove(world, entity, of_the_living[i]);
    perhaps_overload(world, entity);
    const tine_explosive *charge = TINE_GET(world, entity, tine_explosive);
    TINE_ADD(world, entity, tine_lifetime)->seconds =
        TINE_SETUP(world, setup)->corpse_seconds + (charge ? charge->delay + 3 * tine_tick_seconds(world) : 0);
}

// One with no fuse would be gone before the rest are counted.
void settle_falls_of_explosives(tine_world *world) {
    TINE_EACH_EVENT (world, tine_death_event, death) {
        const foe *fallen = TINE_GET(world, death->target, foe);
        if (fallen && TINE_GET(world, death->target, tine_explosive))
            lay_out(world, death->target, fallen);
    }
}

static bool is_box_of(const tine_prefab *prefab, tine_ref item) {
    const tine_pickup *pickup = tine_prefab_part(prefab, &tine_pickup_type);
    return pickup && pickup->item_count == 1 && pickup->items[0].item.id == item.id &&
           tine_prefab_part(prefab, &tine_transform_type) && !tine_prefab_part(prefab, &tine_health_type);
}

static tine_ref box_of(const tine_data *data, tine_ref item) {
    TINE_EACH_DEF (data, tine_prefab, each, box)
        if (is_box_of(each, item))
            return box;
    return (tine_ref){0};
}

// A room keeps one count of a pickup, so what is left of one with several items lies on as a box of each.
void part_leftovers(tine_world *world) {
    const tine_data *data = tine_world_data(world);
    TINE_EACH_EVENT (world, tine_pickup_event, found) {
        tine_pickup *pickup = TINE_GET(world, found->pickup, tine_pickup);
        const tine_resident *resident = TINE_GET(world, found->pickup, tine_resident);
        if (!pickup || !resident)
            continue;
        pickup->delay = leftover_delay;
        const tine_pickup *whole = tine_prefab_part(TINE_DEF(data, tine_prefab, resident->prefab), &tine_pickup_type);
        if (!whole || whole->item_count == 1)
            continue;
        tine_pickup left = *pickup;
        pickup->item_count = 0; // it has an event for each item
        tine_destroy(world, found->pickup);
        for (const tine_stack *stack = left.items; stack < left.items + left.item_count; stack++) {
            tine_pickup *box =
                TINE_GET(world, leave_at(world, box_of(data, stack->item), found->position), tine_pickup);
            if (box) {
                box->items[0] = *stack;
                box->delay = leftover_delay;
            }
        }
    }
}

void settle_falls_and_breaks(tine_world *world) {
    run *it = TINE_STATE_OF(world, run);
    TINE_EACH_EVENT (world, tine_death_event, death) {
        const foe *fallen = TINE_GET(world, death->target, foe);
        if (fallen)
            lay_out(world, death->target, fallen);
    }
    TINE_EACH_EVENT (world, tine_break_event, broken) {
        if (broken->freed.generation)
            tine_room_lodge(world, broken->freed, broken->held);
        if (!tine_same(broken->breaker, it->hero))
            continue;
        it->crates_broken++;
        score(world, CRATE_BROKE, broken->entity, broken->position, TINE_SETUP(world, setup)->crate_points);
    }
}
