// Changed bytes seldom leave a data file that loads. So every other input for `data` is a real file with a word or a
// line changed, which gets as far as the rules.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

typedef struct word {
    size_t at, size;
} word;

static bool is_in_word(uint8_t letter) {
    return isalnum(letter) || letter == '_' || letter == '.' || letter == '-';
}

static bool is_number(const tine_buffer *text, word it) {
    return isdigit(text->bytes[it.at + (it.size > 1 && text->bytes[it.at] == '-')]);
}

// The first value from a random place on, or a word of no size.
static word some_value(const tine_buffer *text, tine_random *random) {
    word it = {.at = (size_t)tine_random_below(random, (int32_t)text->size)};
    while (it.at < text->size && is_in_word(text->bytes[it.at]))
        it.at++;
    for (; it.at < text->size; it.at += it.size + 1) {
        for (it.size = 0; it.at + it.size < text->size && is_in_word(text->bytes[it.at + it.size]);)
            it.size++;
        if (it.size > 0 && it.at + it.size < text->size && strchr(",]}\n", text->bytes[it.at + it.size]))
            return it;
    }
    return (word){0};
}

static word around(const tine_buffer *text, word it, uint8_t opening, uint8_t closing) {
    while (it.at > 0 && text->bytes[it.at - 1] != opening && text->bytes[it.at - 1] != '\n')
        it.at--, it.size++;
    while (it.at + it.size < text->size && text->bytes[it.at + it.size] != closing)
        it.size++;
    return it;
}

static void change_a_value(tine_buffer *text, tine_random *random) {
    static const char *const numbers[] = {"0",  "0",   "1",    "2",     "-1",      "0.001",     "0.5",  "1e-30", "10",
                                          "64", "100", "1000", "10000", "1000000", "999999999", "3e38", "-3e38"};
    word it = some_value(text, random), other = some_value(text, random);
    int32_t way = tine_random_below(random, 8);
    if (it.size == 0)
        return;
    if (way < 2) {
        it = way ? around(text, it, '[', ']') : around(text, it, '\n', '\n');
        splice_bytes(text, it.at, it.size, "", 0);
    } else if (is_number(text, it)) {
        const char *number = numbers[tine_random_below(random, TINE_LENGTH(numbers))];
        splice_bytes(text, it.at, it.size, number, strlen(number));
    } else if (way == 2 || other.size == 0 || is_number(text, other)) {
        splice_bytes(text, it.at, it.size, "none", strlen("none"));
    } else {
        splice_bytes(text, it.at, it.size, text->bytes + other.at, other.size);
    }
}

size_t LLVMFuzzerMutate(uint8_t *input, size_t size, size_t room);                        // NOLINT: libFuzzer's name
size_t LLVMFuzzerCustomMutator(uint8_t *input, size_t size, size_t room, unsigned seed);  // NOLINT
size_t LLVMFuzzerCustomMutator(uint8_t *input, size_t size, size_t room, unsigned seed) { // NOLINT
    tine_random random = tine_random_stream(seed, 0);
    const char *target = getenv("TINE_FUZZ"), *name = replaced_file(input, size);
    if (!target || strcmp(target, "data") != 0 || !tine_file_exists(seed_path(name)) || tine_random_below(&random, 2))
        return LLVMFuzzerMutate(input, size, room);
    tine_buffer text = read_seed(name), whole = {0};
    for (int32_t left = 1 + tine_random_below(&random, 2); left > 0 && text.size > 0; left--)
        change_a_value(&text, &random);
    tine_buffer_print(&whole, "#%s\n%.*s", name + strlen("data/"), (int)text.size, (const char *)text.bytes);
    size = whole.size < room ? whole.size : room;
    memcpy(input, whole.bytes, size);
    tine_buffer_free(&text);
    tine_buffer_free(&whole);
    return size;
}
