#ifndef TINE_CORE_RANGE_H
#define TINE_CORE_RANGE_H

#include "tine/fields.h"

enum { TINE_MOST_METRES = 1000000 };

// Whether a number is within its field's range or, without one, small enough to compute with.
bool tine_item_is_plausible(const tine_field *field, const void *item);
bool tine_is_rotation(const tine_quat *q);
// Moves a finite number or vector to the nearest that its field's range holds. Returns whether it has changed.
bool tine_item_bring_into_range(const tine_field *field, void *item);

#endif
