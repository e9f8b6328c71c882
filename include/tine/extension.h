// Extensions: parts of a world that field tables cannot describe, such as a library's own state or a search under way.
//
// Each has one pointer in the world, NULL until a hook sets it, so a world that never uses it pays nothing. The four
// hooks on that pointer keep the world forkable, and are called only when it is set.
#ifndef TINE_EXTENSION_H
#define TINE_EXTENSION_H

#include "tine/world.h"

typedef struct tine_extension_type {
    const char *name;
    void *(*fork)(void *state);
    void (*release)(void *state);
    uint64_t (*hash)(const void *state);
    void (*write)(const void *state, tine_buffer *out);
    // Called once the rest of `world` is loaded. Returns NULL, with a cause, to refuse the save.
    void *(*read)(const tine_world *world, const void *config, const void *bytes, size_t size, tine_error *error);

    // Optional. Runs before a tick's systems, while the world may still be forked.
    void (*before_tick)(tine_world *world, const void *config, void **state);
    // Optional. Its part of tine_world_prepare.
    bool (*prepare)(const tine_world *world, void *state, double seconds);
    // Optional. Makes `to` equal to `from`, where that costs less than releasing the one and forking the other.
    void (*copy)(void *to, const void *from);
} tine_extension_type;

// The extension's pointer, for its own systems and queries. Asserts that the rules list the extension.
void **tine_extension_state(const tine_world *world, const tine_extension_type *type);

// For an extension that keeps a world of its own: tine_world_read with the rules, data and jobs of `outer`, which
// refuses worlds nested more than a few deep.
tine_world *tine_world_read_inner(const tine_world *outer, const void *bytes, size_t size, tine_error *error);

#endif
