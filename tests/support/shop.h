// Data with items of every kind, and heroes to carry them.
#ifndef TESTS_SUPPORT_SHOP_H
#define TESTS_SUPPORT_SHOP_H

#include "support/test.h"
#include "tine/item.h"

extern const char shop_yaml[];

// The shop's data and `more`, for rules that list the types of items. Without `error`, a fault fails the test.
tine_data *shop_data(const tine_rules *rules, const char *more, tine_error *error);
tine_ref shop_find(const tine_world *world, const tine_type *type, const char *name); // requires that it exists
tine_entity shop_spawn(tine_world *world, const char *prefab, tine_vec3 position);
int32_t shop_count(const tine_world *world, tine_entity entity, const char *item);
// Asserts that a fork and a loaded save of the world go on as it does. The world moves on by those ticks.
void assert_copies_agree(tine_world *world, int32_t ticks);

#define ITEM(name) shop_find(world, &tine_item_type, name)

#endif
