#include "soak.h"
#include "tine/interact.h"
#include "tine/pickup.h"
#include "tine/recipe.h"
#include "tine/story.h"
#include "tine/weapon.h"

static bool items_changed_hands(const tine_world *world, tine_entity hero) {
    TINE_EACH_EVENT (world, tine_item_event, event)
        if (event->deed == TINE_ITEM_USED)
            return true;
    TINE_EACH_EVENT (world, tine_fire_event, shot)
        if (tine_same(shot->shooter, hero))
            return true;
    const tine_type *const *type =
        TINE_TYPES(&tine_interact_event_type, &tine_recipe_event_type, &tine_story_event_type);
    for (; *type; type++)
        if (tine_world_lists(world, *type) && tine_rows_of(world, *type).count > 0)
            return true;
    return false;
}

static int32_t carried(const tine_world *world, tine_entity hero, tine_ref item) {
    int32_t count = tine_inventory_count(world, hero, item);
    const tine_equipment *equipment = TINE_GET(world, hero, tine_equipment);
    for (int32_t i = 0; equipment && i < equipment->worn_count; i++)
        count += equipment->worn[i].id == item.id;
    return count;
}

bool items_are_kept(const tine_world *world, tine_entity hero, int64_t upheavals, ledger *books, tine_error *error) {
    const tine_data *data = tine_world_data(world);
    bool excused = !books->open || upheavals != books->mark || items_changed_hands(world, hero);
    books->mark = upheavals;
    for (int32_t i = 0; i < tine_data_count(data, &tine_item_type) && i < MOST_ACCOUNTS; i++) {
        tine_ref item = tine_data_at(data, &tine_item_type, i);
        int32_t now = carried(world, hero, item), before = books->accounts[i], found = 0;
        TINE_EACH_EVENT (world, tine_pickup_event, pickup)
            found += pickup->item.id == item.id ? pickup->count : 0;
        if (!excused && (now < before || now > before + found))
            return tine_fail(error, "the hero had %d of %s, found %d, and has %d", before,
                             tine_data_name(data, item.id), found, now);
        books->accounts[i] = now;
    }
    return true;
}
