#include <float.h>
#include <string.h>

#include "fuzz.h"
#include "world/codec.h"

script script_of(const uint8_t *input, size_t size) {
    static const edit none;
    return size ? (script){input[0], (const edit *)(input + 1), (size - 1) / sizeof(edit)} : (script){0, &none, 0};
}

// Scattered, so that the small numbers which libFuzzer favours reach all of a file.
uint32_t place_of(edit it) {
    return (uint32_t)tine_hash(it.place, sizeof it.place, 0);
}

float odd_float(uint8_t which, float was) {
    const float odd[] = {0,    1,       1e-30f,   1e-3f, 50,  1e3f,    9e3f,    9e5f,
                         9e8f, FLT_MAX, INFINITY, NAN,   was, was * 2, was / 2, was + 1};
    return which & 16 ? -odd[which % TINE_LENGTH(odd)] : odd[which % TINE_LENGTH(odd)];
}

int64_t odd_whole(uint8_t which, int64_t was) {
    const int64_t odd[] = {
        0,       1,      2, 3, 5, 9, 31, 100, 70000, 999999999, INT32_MAX, (int64_t)1 << 49, INT64_MAX, was / 2 * 2 - 1,
        was / 2, was | 1};
    return which % 64 >= 48 ? -odd[which % TINE_LENGTH(odd)] : odd[which % TINE_LENGTH(odd)];
}

void splice_bytes(tine_buffer *bytes, size_t at, size_t cut, const void *new_bytes, size_t size) {
    tine_buffer spliced = {0};
    cut = cut < bytes->size - at ? cut : bytes->size - at;
    tine_buffer_append(&spliced, bytes->bytes, at);
    tine_buffer_append(&spliced, new_bytes, size);
    tine_buffer_append(&spliced, bytes->bytes + at + cut, bytes->size - at - cut);
    tine_buffer_free(bytes);
    *bytes = spliced;
}

void edit_bytes(tine_buffer *bytes, size_t first, edit it) {
    if (bytes->size <= first)
        return;
    size_t at = first + place_of(it) % (bytes->size - first), room = bytes->size - at;
    size_t length = it.value < room ? it.value : room;
    float real = odd_float(it.value, 1);
    int64_t whole = odd_whole(it.value, 0);
    tine_buffer count = {0};
    tine_put_count(&count, (uint64_t)whole);
    tell("edit %d of byte %zu of %zu, with %d\n", it.action % 8, at, bytes->size, it.value);
    switch (it.action % 8) {
    case 0: bytes->bytes[at] = it.value; break;
    case 1: bytes->bytes[at] ^= (uint8_t)(1 << it.value % 8); break;
    case 2: bytes->bytes[at] = (uint8_t)(bytes->bytes[at] + (it.value % 2 ? 1 : -1)); break;
    case 3: splice_bytes(bytes, at, sizeof real, &real, sizeof real); break;
    case 4: splice_bytes(bytes, at, sizeof(int32_t), &whole, sizeof(int32_t)); break;
    case 5: splice_bytes(bytes, at, 1, count.bytes, count.size); break;
    case 6: splice_bytes(bytes, at, length, "", 0); break;
    default: splice_bytes(bytes, at, 0, bytes->bytes + at, length); break;
    }
    tine_buffer_free(&count);
}
