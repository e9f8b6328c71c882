// The parts of tine_world_check, for values that a file holds outside a world's stores.
#ifndef TINE_WORLD_CHECK_H
#define TINE_WORLD_CHECK_H

#include "tine/world.h"

// What the field table says. Without a world, entities go unchecked.
bool tine_fields_hold(const tine_world *world, const tine_type *type, const void *value, tine_complaint *complaint);
// As the data's own setup must. `type` may be NULL.
bool tine_setup_holds(const tine_type *type, const void *setup, const tine_data *data, tine_error *error);

#endif
