// Memory: checked allocation, growing byte buffers, arenas and hashing.
//
// Allocation never returns NULL: running out of memory aborts with a message. Buffers and arenas start zeroed, and
// keep their storage when emptied, so that a steady tick or frame allocates nothing.
#ifndef TINE_MEMORY_H
#define TINE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

#include "tine/error.h"

#define TINE_LENGTH(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

void *tine_alloc(size_t size) __attribute__((returns_nonnull)); // zeroed
void *tine_resize(void *memory, size_t size) __attribute__((returns_nonnull));
void tine_free(const void *memory);

// Bytes that grow at the end, and move when they do. Set `size` to 0 to empty it.
typedef struct tine_buffer {
    uint8_t *bytes;
    size_t size, capacity;
} tine_buffer;

// Returns the new bytes: a copy of `source`, or zeros where it is NULL.
void *tine_buffer_append(tine_buffer *buffer, const void *source, size_t size) __attribute__((returns_nonnull));
// Appends text. A terminator follows it, which `size` does not count.
void tine_buffer_print(tine_buffer *buffer, const char *format, ...) TINE_PRINTF(2);
void tine_buffer_free(tine_buffer *buffer);

// A buffer used as a growing array of T.
#define TINE_PUSH(buffer, T) ((T *)tine_buffer_append(buffer, NULL, sizeof(T)))
#define TINE_ITEMS(buffer, T) ((T *)(void *)(buffer)->bytes)
#define TINE_ITEM_COUNT(buffer, T) ((int32_t)((buffer)->size / sizeof(T)))

// Many allocations with one lifetime. They never move.
typedef struct tine_arena {
    struct tine_arena_block *first, *current;
} tine_arena;

// Returns a copy of `source`, or zeros where it is NULL, aligned to 16 bytes.
void *tine_arena_push(tine_arena *arena, const void *source, size_t size) __attribute__((returns_nonnull));
char *tine_arena_print(tine_arena *arena, const char *format, ...) TINE_PRINTF(2);
void tine_arena_reset(tine_arena *arena);
void tine_arena_free(tine_arena *arena);

// XXH3: the same on every platform, and not proof against an attacker.
uint64_t tine_hash(const void *bytes, size_t size, uint64_t seed);

#endif
