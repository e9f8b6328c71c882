#ifndef TINE_PLAY_ADDED_H
#define TINE_PLAY_ADDED_H

#include "tine/world.h"

// A new item of a list that has room for one of each definition. An altered save can still fill such a list, and then
// its last item gives way.
#define TINE_ADDED(items, count) ((items)[((count) += (count) < TINE_LENGTH(items)) - 1])

#endif
