#include "tine/pickup.h"

#include "play/within_reach.h"
#include "tine/save.h"

static const tine_vec3 off_the_floor = {0, 0.05f, 0}; // or the floor would hide what lies on it

static const tine_field pickup_fields[] = {
    TINE_LIST(tine_pickup, items, item_count, .type = &tine_stack_type, .help = "What it gives."),
    TINE_FIELD(tine_pickup, at_once, .help = "Its consumables are used on the spot, and not carried."),
    TINE_FIELD(tine_pickup, delay, .max = 3600, .unit = "s", .help = "Until it can be collected."),
};

static bool pickup_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                               tine_complaint *complaint) {
    (void)value;
    return tine_check_lacks(world, owner, TINE_TYPES(&tine_collector_type), "pickup", complaint);
}

const tine_type tine_pickup_type =
    TINE_TYPE(tine_pickup, TINE_COMPONENT, "pickup", pickup_fields, .fleeting = true,
              .needs = TINE_TYPES(&tine_transform_type), .check_in_world = pickup_makes_sense);

static const tine_field collector_fields[] = {
    TINE_FIELD(tine_collector, radius, .initial = "0.8", .min = 0.01, .max = 100, .unit = "m",
               .help = "It takes what is this near."),
    TINE_FIELD(tine_collector, height, .initial = "1.6", .max = 100, .unit = "m", .help = "How high it reaches."),
    TINE_FIELD(tine_collector, pull_radius, .max = 100, .unit = "m", .help = "It draws in what is this near."),
    TINE_FIELD(tine_collector, pull_speed, .initial = "9", .min = 0.01, .max = 1000, .unit = "m/s",
               .help = "How fast that comes."),
};
const tine_type tine_collector_type =
    TINE_TYPE(tine_collector, TINE_COMPONENT, "collector", collector_fields, .needs = TINE_TYPES(&tine_transform_type));

const tine_type tine_pickup_event_type = TINE_EVENT_TYPE(tine_pickup_event);

static bool is_used_at_once(const tine_world *world, const tine_pickup *pickup, tine_ref item) {
    return pickup->at_once && item.id && TINE_LOOK_UP(world, tine_item, item)->kind == TINE_ITEM_CONSUMABLE;
}

static bool wants(const tine_world *world, tine_entity collector, const tine_pickup *pickup) {
    for (int32_t i = 0; i < pickup->item_count; i++) {
        tine_ref item = pickup->items[i].item;
        if (is_used_at_once(world, pickup, item) ? !tine_consume_refusal(world, collector, item)
                                                 : tine_inventory_room(world, collector, item) > 0)
            return true;
    }
    return false;
}

static int32_t take_from(tine_world *world, tine_entity collector, const tine_pickup *pickup, tine_stack stack) {
    if (!is_used_at_once(world, pickup, stack.item))
        return tine_inventory_give(world, collector, stack.item, stack.count);
    int32_t used = 0;
    for (; used < stack.count && !tine_consume_refusal(world, collector, stack.item); used++)
        tine_consume(world, collector, stack.item);
    return used;
}

static void collect(tine_world *world, tine_entity collector, tine_entity entity, tine_pickup *pickup, tine_vec3 at) {
    int32_t kept = 0;
    for (int32_t i = 0; i < pickup->item_count; i++) {
        tine_stack stack = pickup->items[i];
        int32_t taken = take_from(world, collector, pickup, stack);
        if (taken > 0)
            TINE_EMIT(world, tine_pickup_event, collector, entity, at, stack.item, taken);
        if (taken < stack.count)
            pickup->items[kept++] = (tine_stack){stack.item, stack.count - taken};
    }
    pickup->item_count = kept;
    if (kept == 0)
        tine_destroy(world, entity);
}

static void pull(tine_world *world, tine_entity collector, tine_entity entity, tine_vec3 gap, float speed) {
    tine_vec3 velocity = tine_vec3_scale(tine_vec3_normalize(gap), speed);
    tine_body *body = TINE_GET(world, entity, tine_body);
    if (body && body->motion == TINE_DYNAMIC) {
        body->velocity = (tine_vec3){velocity.x, gap.y == 0 ? body->velocity.y : velocity.y, velocity.z};
        body->asleep = false;
        return;
    }
    tine_vec3 *position = &TINE_GET(world, entity, tine_transform)->position;
    tine_vec3 step = tine_vec3_scale(velocity, tine_min(tine_tick_seconds(world), tine_vec3_length(gap) / speed));
    tine_vec3 from = tine_vec3_add(*position, off_the_floor);
    if (!tine_walled_off(world, from, tine_vec3_add(from, step), collector, entity))
        *position = tine_vec3_add(*position, step);
}

static void gather(tine_world *world, tine_entity entity, const tine_collector *collector) {
    tine_vec3 feet = TINE_GET(world, entity, tine_transform)->position;
    tine_vec3 middle = {feet.x, feet.y + collector->height / 2 + off_the_floor.y, feet.z};
    TINE_EACH (world, tine_pickup, pickup, thing) {
        const tine_transform *place = TINE_GET(world, thing, tine_transform);
        if (!place || pickup->delay > 0)
            continue;
        tine_vec3 at = place->position, hand = {feet.x, tine_clamp(at.y, feet.y, feet.y + collector->height), feet.z};
        float distance = tine_vec3_distance(at, hand);
        if (distance > tine_max(collector->radius, collector->pull_radius) || !wants(world, entity, pickup) ||
            tine_walled_off(world, middle, tine_vec3_add(at, off_the_floor), entity, thing))
            continue;
        if (distance <= collector->radius)
            collect(world, entity, thing, pickup, at);
        else
            pull(world, entity, thing, tine_vec3_sub(hand, at), collector->pull_speed);
    }
}

void tine_run_pickups(tine_world *world) {
    TINE_EACH (world, tine_collector, collector, entity)
        if (tine_is_up_and_about(world, entity))
            gather(world, entity, collector);
    float tick = tine_tick_seconds(world);
    TINE_EACH (world, tine_pickup, pickup, entity)
        pickup->delay = pickup->delay > 1.5f * tick ? pickup->delay - tick : 0;
}
