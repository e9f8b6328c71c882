#include "support/shop.h"

#include "tine/import.h"
#include "tine/save.h"

const char shop_yaml[] =
    "statuses:\n"
    "  haste: {duration: 1, speed: 2}\n"
    "stats:\n"
    "  damage: {title: Damage, kind: damage}\n"
    "  armour: {title: Armour, kind: armour}\n"
    "  health: {title: Health, kind: max_health}\n"
    "  speed: {title: Speed, kind: speed}\n"
    "  luck: {title: Luck}\n"
    "equipment_slots:\n"
    "  head: {title: Head}\n"
    "  hand: {title: Hand}\n"
    "  feet: {title: Feet}\n"
    "items:\n"
    "  potion: {title: Red Potion, description: Closes wounds. It tastes of iron and cherries., kind: consumable,\n"
    "           healing: 30, stack: 4}\n"
    "  tonic: {title: Tonic, kind: consumable, healing: 5, status: haste}\n"
    "  bone: {title: Old Bone, description: Somebody had a use for it once., stack: 4}\n"
    "  shell: {title: Shell, kind: ammunition, stack: 10, most: 25}\n"
    "  key: {title: Iron Key, kind: key}\n"
    "  cap: {title: Feathered Cap, kind: equipment, slot: head, stack: 2,\n"
    "        modifiers: [{stat: luck, bonus: 0.1}, {stat: speed, factor: 1.1}]}\n"
    "  helm: {title: Warden's Helm, kind: equipment, slot: head, stack: 1, most: 1,\n"
    "         description: Dented by many who thought that they were stronger. It muffles every step of the way.,\n"
    "         modifiers: [{stat: armour, bonus: 25}, {stat: health, bonus: 50}, {stat: speed, factor: 0.9}]}\n"
    "  sword: {title: Sword, kind: equipment, slot: hand, stack: 1,\n"
    "          modifiers: [{stat: damage, bonus: 2, factor: 1.5}, {stat: luck, bonus: 0.7}]}\n"
    "prefabs:\n"
    "  knight: {transform: {}, health: {}, equipment: {worn: [helm]},\n"
    "           inventory: {capacity: 4, stacks: [{item: potion, count: 2}, {item: potion, count: 3}, {item: bone}]}}\n"
    "  peasant: {transform: {}, health: {}, statuses: {}, inventory: {capacity: 4}, equipment: {}}\n";

tine_data *shop_data(const tine_rules *rules, const char *more, tine_error *error) {
    test_write("data/shop.yaml", shop_yaml);
    test_write("data/more.yaml", more);
    tine_error own = {0};
    tine_data *data = tine_import_data(
        &(tine_data_source){.types = rules->types, .folders = (const char *const[]){test_path("data"), NULL}},
        error ? error : &own);
    if (!data && !error)
        test_stop(own.message, __FILE__, __LINE__);
    return data;
}

tine_ref shop_find(const tine_world *world, const tine_type *type, const char *name) {
    tine_ref ref = tine_data_find(tine_world_data(world), type, name);
    require(ref.id);
    return ref;
}

tine_entity shop_spawn(tine_world *world, const char *prefab, tine_vec3 position) {
    tine_entity entity = tine_spawn_prefab(world, shop_find(world, &tine_prefab_type, prefab));
    TINE_GET(world, entity, tine_transform)->position = position;
    return entity;
}

int32_t shop_count(const tine_world *world, tine_entity entity, const char *item) {
    return tine_inventory_count(world, entity, ITEM(item));
}

void assert_copies_agree(tine_world *world, int32_t ticks) {
    tine_buffer save = {0};
    tine_world_write(world, &save);
    tine_world_def def = {tine_world_rules(world), .data = tine_world_data(world)};
    tine_world *worlds[] = {world, tine_world_fork(world), tine_world_read(&def, save.bytes, save.size, NULL)};
    for (int32_t i = 0; i < TINE_LENGTH(worlds); i++) {
        require(worlds[i]);
        for (int32_t tick = 0; tick < ticks; tick++)
            tine_world_tick(worlds[i], NULL);
        assert_true(tine_world_hash(worlds[i]) == tine_world_hash(world));
    }
    tine_world_destroy(worlds[1]);
    tine_world_destroy(worlds[2]);
    tine_buffer_free(&save);
}
