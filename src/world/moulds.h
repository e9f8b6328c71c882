// What entities were made from, as a block of a save. A game goes on the same without it.
#ifndef TINE_WORLD_MOULDS_H
#define TINE_WORLD_MOULDS_H

#include "world/codec.h"
#include "world/storage.h"

#define TINE_MOULDS_BLOCK "moulds"

void tine_put_moulds(tine_buffer *out, const tine_world *world); // with its name; nothing if no entity has one
void tine_take_moulds(tine_world *world, const void *bytes, size_t size);

#endif
