#include "tine/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_ALIGNMENT = 16, FIRST_BLOCK_SIZE = 4096 };

struct tine_arena_block {
    struct tine_arena_block *next;
    size_t used, capacity;
    _Alignas(ARENA_ALIGNMENT) uint8_t bytes[];
};

void *tine_alloc(size_t size) {
    void *memory = calloc(1, size ? size : 1);
    TINE_ASSERT(memory, "out of memory, asking for %zu bytes", size);
    return memory;
}

void *tine_resize(void *memory, size_t size) {
    void *moved = realloc(memory, size ? size : 1);
    TINE_ASSERT(moved, "out of memory, asking for %zu bytes", size);
    return moved;
}

void tine_free(const void *memory) {
    free((void *)memory);
}

static void *fill(void *destination, const void *source, size_t size) {
    return source ? memcpy(destination, source, size) : memset(destination, 0, size);
}

void *tine_buffer_append(tine_buffer *buffer, const void *source, size_t size) {
    if (!buffer->bytes || size > buffer->capacity - buffer->size) {
        size_t needed = buffer->size + size, doubled = buffer->capacity ? buffer->capacity * 2 : 64;
        buffer->capacity = needed > doubled ? needed : doubled;
        buffer->bytes = tine_resize(buffer->bytes, buffer->capacity);
    }
    buffer->size += size;
    return fill(buffer->bytes + buffer->size - size, source, size);
}

static size_t printed_size(const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    return (size_t)length + 1;
}

void tine_buffer_print(tine_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = printed_size(format, arguments);
    vsnprintf(tine_buffer_append(buffer, NULL, size), size, format, arguments);
    va_end(arguments);
    buffer->size--;
}

void tine_buffer_free(tine_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (tine_buffer){0};
}

static void advance_to_room(tine_arena *arena, size_t size) {
    struct tine_arena_block *block = arena->current;
    while (block && block->next) {
        arena->current = block = block->next;
        block->used = 0;
        if (block->capacity >= size)
            return;
    }
    size_t capacity = block ? block->capacity * 2 : FIRST_BLOCK_SIZE;
    capacity = capacity > size ? capacity : size;
    struct tine_arena_block *fresh = tine_resize(NULL, sizeof *fresh + capacity);
    *fresh = (struct tine_arena_block){.capacity = capacity};
    *(block ? &block->next : &arena->first) = fresh;
    arena->current = fresh;
}

void *tine_arena_push(tine_arena *arena, const void *source, size_t size) {
    size_t padded = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (!arena->current || padded > arena->current->capacity - arena->current->used)
        advance_to_room(arena, padded);
    struct tine_arena_block *block = arena->current;
    block->used += padded;
    return fill(block->bytes + block->used - padded, source, size);
}

char *tine_arena_print(tine_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = printed_size(format, arguments);
    char *text = tine_arena_push(arena, NULL, size);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void tine_arena_reset(tine_arena *arena) {
    arena->current = arena->first;
    if (arena->first)
        arena->first->used = 0;
}

void tine_arena_free(tine_arena *arena) {
    for (struct tine_arena_block *block = arena->first, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (tine_arena){0};
}
