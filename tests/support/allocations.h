// Counts this thread's calls of calloc and realloc from the program itself, which all of the engine's memory comes
// from. Libraries allocate as they like. Under the address sanitizer, which has the allocator, the count stays 0.
#ifndef TESTS_SUPPORT_ALLOCATIONS_H
#define TESTS_SUPPORT_ALLOCATIONS_H

#include <stdint.h>
#include <stdlib.h>

static _Thread_local int32_t allocations;

#ifndef __SANITIZE_ADDRESS__
void *library_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *library_realloc(void *memory, size_t size) __asm__("__libc_realloc");
extern const char program_start __asm__("__executable_start"), program_end __asm__("etext");

static void count_if_ours(const void *caller) {
    allocations += (uintptr_t)caller >= (uintptr_t)&program_start && (uintptr_t)caller < (uintptr_t)&program_end;
}

void *calloc(size_t nmemb, size_t size) {
    count_if_ours(__builtin_return_address(0));
    return library_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    count_if_ours(__builtin_return_address(0));
    return library_realloc(ptr, size);
}
#endif

#endif
