// Structs to and from bytes by their field tables, the same on every platform. Saves, replays and hashes all use it.
#ifndef TINE_WORLD_CODEC_H
#define TINE_WORLD_CODEC_H

#include "tine/data.h"

void tine_put_count(tine_buffer *out, uint64_t count);
void tine_put_text(tine_buffer *out, const char *text);
void tine_put_bytes(tine_buffer *out, const tine_buffer *bytes); // with their count
// The names and kinds of a type's fields, from which a later build can read its values.
void tine_put_layout(tine_buffer *out, const tine_type *type);
void tine_put_field(tine_buffer *out, const tine_data *data, const tine_field *field, const void *value);
void tine_put_value(tine_buffer *out, const tine_data *data, const tine_type *type, const void *value);

// What becomes of a stored number that today's range does not hold.
typedef enum tine_outlier { TINE_OUTLIER_STAYS, TINE_OUTLIER_GETS_DEFAULT, TINE_OUTLIER_GETS_NEAREST } tine_outlier;

// After its first failure a reader gives zeros and empty text, so that callers can check once, at the end.
typedef struct tine_reader {
    const uint8_t *at, *end;
    const tine_data *data;
    tine_outlier outliers;
    const tine_field *moved; // the last whose number got the nearest
    tine_arena arena;
    char failure[512];
} tine_reader;

// A stored field, and the field of today that takes its values, if there is one.
typedef struct tine_stored_field {
    tine_kind kind;
    bool is_list;
    const tine_field *target;
    const struct tine_layout *nested;
} tine_stored_field;

typedef struct tine_layout {
    int32_t count;
    tine_stored_field fields[];
} tine_layout;

bool tine_reader_fail(tine_reader *in, const char *format, ...) TINE_PRINTF(2);
static inline bool tine_reader_ok(const tine_reader *in) {
    return in->failure[0] == '\0';
}
// Frees the reader. Fails if it has, or if bytes are left over; `path` may be NULL.
bool tine_reader_finish(tine_reader *in, const char *path, tine_error *error);

void tine_take_raw(tine_reader *in, void *out, size_t size);
uint64_t tine_take_number(tine_reader *in, uint64_t most);
int32_t tine_take_count(tine_reader *in); // of things that follow, each of a byte at least
const char *tine_take_text(tine_reader *in);
const void *tine_take_bytes(tine_reader *in, size_t *size);
const tine_layout *tine_take_layout(tine_reader *in, const tine_type *type); // NULL `type` to skip its values
// These change only the fields that are stored, so `value` starts with its defaults. NULL to skip.
void tine_take_field(tine_reader *in, const tine_stored_field *stored, void *value);
void tine_take_value(tine_reader *in, const tine_layout *layout, void *value);

bool tine_is_named(const char *stored, const char *name, const char *was);

#endif
