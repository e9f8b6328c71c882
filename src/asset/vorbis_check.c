// stb_vorbis believes the lengths and counts in a stream's three headers, and writes past its arrays if they lie. This
// reads them first, as the Vorbis I specification lays them out, and leaves to the decoder what it does check.
#include <string.h>

#include "asset/checks.h"

enum { PAGE_HEAD = 27, HEADERS = 3, MOST_HEADER_BYTES = 16 << 20, MOST_BOOKS = 256, MOST_SUBMAPS = 15 };
enum { MOST_BOOK_VALUES = 1 << 22 }; // of all books together

typedef struct bits {
    tine_buffer packet;
    size_t at;
    bool failed;
} bits;

typedef struct book {
    uint32_t dimensions, entries;
    bool has_vectors;
} book;

static void expect(bits *in, bool holds) {
    in->failed |= !holds;
}

static void skip(bits *in, uint64_t count) {
    expect(in, count <= in->packet.size * 8 - in->at);
    in->at += in->failed ? 0 : (size_t)count;
}

static uint32_t take(bits *in, uint32_t count) {
    size_t from = in->at;
    skip(in, count);
    uint64_t word = 0;
    if (in->at > from)
        memcpy(&word, in->packet.bytes + from / 8, (in->at + 7) / 8 - from / 8);
    return (uint32_t)(word >> from % 8 & (((uint64_t)1 << count) - 1));
}

static uint32_t width_of(uint32_t number) {
    return number ? 32 - (uint32_t)__builtin_clz(number) : 0;
}

static bool gather_headers(const uint8_t *page, const uint8_t *end, bits headers[HEADERS]) {
    int32_t whole = 0;
    while (whole < HEADERS && end - page >= PAGE_HEAD && memcmp(page, "OggS", 4) == 0) {
        const uint8_t *length = page + PAGE_HEAD;
        if (end - length < length[-1])
            return false;
        page = length + length[-1];
        for (const uint8_t *last = page; length < last && whole < HEADERS; page += *length++) {
            if (end - page < *length || headers[whole].packet.size > MOST_HEADER_BYTES)
                return false;
            if (*length > 0)
                tine_buffer_append(&headers[whole].packet, page, *length);
            whole += *length < UINT8_MAX;
        }
    }
    return whole == HEADERS;
}

static void take_comments(bits *in) {
    skip(in, (uint64_t)take(in, 32) * 8);
    for (uint32_t left = take(in, 32); left > 0 && !in->failed; left--)
        skip(in, (uint64_t)take(in, 32) * 8);
}

// The greatest number whose power does not pass the entries.
static uint32_t lattice_side(book it) {
    for (uint32_t side = 1;; side++) {
        uint64_t power = 1;
        for (uint32_t i = 0; i < it.dimensions && power <= it.entries; i++)
            power *= side + 1;
        if (power > it.entries)
            return side;
    }
}

static book take_book(bits *in, uint64_t *values) {
    skip(in, 24);
    book it = {.dimensions = take(in, 16)};
    it.entries = take(in, 24);
    *values += (uint64_t)it.dimensions * it.entries;
    expect(in, it.dimensions > 0 && it.entries > 0 && *values <= MOST_BOOK_VALUES);
    bool ordered = take(in, 1), sparse = !ordered && take(in, 1);
    uint32_t used = 0;
    skip(in, ordered ? 5 : 0);
    for (uint32_t entry = 0; entry < it.entries && !in->failed;) {
        uint32_t run = ordered ? take(in, width_of(it.entries - entry)) : 1;
        bool is_used = !sparse || take(in, 1);
        skip(in, is_used && !ordered ? 5 : 0);
        used += is_used;
        entry += run;
    }
    uint32_t lookup = take(in, 4);
    it.has_vectors = lookup > 0 && used > 0;
    if (lookup > 0 && !in->failed) {
        skip(in, 64);
        uint64_t width = take(in, 4) + 1;
        skip(in, 1 + width * (lookup == 1 ? lattice_side(it) : it.entries * it.dimensions));
    }
    return it;
}

static void take_floor(bits *in) {
    expect(in, take(in, 16) == 1); // the decoder has no other kind
    uint32_t partitions = take(in, 5), class_of[32], dimensions[16] = {0}, classes = 0;
    for (uint32_t i = 0; i < partitions; i++) {
        class_of[i] = take(in, 4);
        classes = class_of[i] >= classes ? class_of[i] + 1 : classes;
    }
    for (uint32_t i = 0; i < classes; i++) {
        dimensions[i] = take(in, 3) + 1;
        uint32_t subclasses = take(in, 2);
        skip(in, (subclasses ? 8u : 0u) + (8u << subclasses));
    }
    skip(in, 2);
    uint64_t width = take(in, 4);
    for (uint32_t i = 0; i < partitions; i++)
        skip(in, dimensions[class_of[i]] * width);
}

static void take_residue(bits *in, const book books[MOST_BOOKS]) {
    skip(in, 16 + 2 * 24);
    uint32_t part = take(in, 24) + 1, classes = take(in, 6) + 1;
    int32_t stages = 0;
    skip(in, 8);
    for (uint32_t i = 0; i < classes; i++) {
        stages += __builtin_popcount(take(in, 3));
        stages += take(in, 1) ? __builtin_popcount(take(in, 5)) : 0;
    }
    for (; stages > 0; stages--) {
        const book *it = &books[take(in, 8)];
        expect(in, it->has_vectors && part % it->dimensions == 0);
    }
}

static void take_mapping(bits *in, uint32_t channels) {
    skip(in, 16);
    uint64_t submaps = take(in, 1) ? take(in, 4) + 1 : 1, couplings = take(in, 1) ? take(in, 8) + 1 : 0;
    expect(in, submaps <= MOST_SUBMAPS);
    skip(in, couplings * 2 * width_of(channels - 1) + 2 + (submaps > 1 ? 4 * channels : 0) + submaps * 24);
}

static void take_setup(bits *in, uint32_t channels) {
    book books[MOST_BOOKS] = {0};
    uint64_t values = 0;
    for (uint32_t i = 0, count = take(in, 8) + 1; i < count; i++)
        books[i] = take_book(in, &values);
    skip(in, (uint64_t)(take(in, 6) + 1) * 16);
    for (uint32_t left = take(in, 6) + 1; left > 0; left--)
        take_floor(in);
    for (uint32_t left = take(in, 6) + 1; left > 0; left--)
        take_residue(in, books);
    for (uint32_t left = take(in, 6) + 1; left > 0; left--)
        take_mapping(in, channels);
    skip(in, (uint64_t)(take(in, 6) + 1) * 41); // the modes
    expect(in, take(in, 1));
}

bool tine_vorbis_headers_are_sound(const uint8_t *bytes, size_t size, int32_t channels) {
    bits headers[HEADERS] = {0};
    bool sound = gather_headers(bytes, bytes + size, headers);
    for (int32_t i = 0; i < HEADERS; i++)
        skip(&headers[i], 8 * strlen("?vorbis"));
    skip(&headers[0], 32);
    expect(&headers[0], take(&headers[0], 8) == (uint32_t)channels);
    take_comments(&headers[1]);
    take_setup(&headers[2], (uint32_t)channels);
    for (int32_t i = 0; i < HEADERS; i++) {
        sound &= !headers[i].failed;
        tine_buffer_free(&headers[i].packet);
    }
    return sound;
}
