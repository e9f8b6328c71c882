#include "tine/memory.h"

#include <xxhash.h>

uint64_t tine_hash(const void *bytes, size_t size, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}
