#include "world/codec.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "asset/registry.h"
#include "core/range.h"

enum { MAX_LAYOUT_DEPTH = 16, MAX_FIELDS = 1024 };

// Bytes of each kind that is stored as it lies in memory; 0 for those stored as text, and for structs.
static const uint8_t raw_sizes[TINE_KIND_COUNT] = {
    [TINE_KIND_BOOL] = 1,   [TINE_KIND_INT32] = 4,  [TINE_KIND_UINT32] = 4, [TINE_KIND_INT64] = 8,
    [TINE_KIND_UINT64] = 8, [TINE_KIND_FLOAT] = 4,  [TINE_KIND_VEC2] = 8,   [TINE_KIND_VEC3] = 12,
    [TINE_KIND_QUAT] = 16,  [TINE_KIND_COLOR] = 16, [TINE_KIND_ENTITY] = 8, [TINE_KIND_RANDOM] = 8,
};

typedef union raw_item {
    uint8_t bytes[16];
    int32_t int32;
    uint32_t uint32;
    int64_t int64;
    uint64_t uint64;
    float real;
} raw_item;

bool tine_reader_fail(tine_reader *in, const char *format, ...) {
    if (tine_reader_ok(in)) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(in->failure, sizeof in->failure, format, arguments);
        va_end(arguments);
    }
    in->at = in->end;
    return false;
}

static bool fail_malformed(tine_reader *in) {
    return tine_reader_fail(in, "its contents are malformed");
}

bool tine_reader_finish(tine_reader *in, const char *path, tine_error *error) {
    if (in->at != in->end)
        fail_malformed(in);
    tine_arena_free(&in->arena);
    return tine_reader_ok(in) || tine_fail(error, "%s%s%s", path ? path : "", path ? ": " : "", in->failure);
}

void tine_take_raw(tine_reader *in, void *out, size_t size) {
    if (size > (size_t)(in->end - in->at)) {
        fail_malformed(in);
        memset(out, 0, size);
    } else {
        memcpy(out, in->at, size);
        in->at += size;
    }
}

uint64_t tine_take_number(tine_reader *in, uint64_t most) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && in->at < in->end; shift += 7) {
        number |= (uint64_t)(*in->at & 127) << shift;
        if (*in->at++ < 128)
            return number <= most ? number : fail_malformed(in);
    }
    return fail_malformed(in);
}

int32_t tine_take_count(tine_reader *in) {
    uint64_t count = tine_take_number(in, INT32_MAX);
    return count <= (size_t)(in->end - in->at) ? (int32_t)count : fail_malformed(in);
}

const char *tine_take_text(tine_reader *in) {
    const uint8_t *start = in->at, *terminator = start < in->end ? memchr(start, 0, (size_t)(in->end - start)) : NULL;
    if (!terminator) {
        fail_malformed(in);
        return "";
    }
    in->at = terminator + 1;
    return (const char *)start;
}

const void *tine_take_bytes(tine_reader *in, size_t *size) {
    *size = (size_t)tine_take_count(in);
    in->at += *size;
    return in->at - *size;
}

bool tine_is_named(const char *stored, const char *name, const char *was) {
    return strcmp(stored, name) == 0 || (was && strcmp(stored, was) == 0);
}

static const tine_field *field_taking(const tine_type *type, const char *name, tine_kind kind) {
    for (int32_t i = 0; type && i < type->field_count; i++) {
        const tine_field *field = &type->fields[i];
        tine_kind now = tine_field_kind(field);
        bool both_numbers = kind <= TINE_KIND_FLOAT && now <= TINE_KIND_FLOAT;
        if (tine_is_named(name, field->name, field->was) && (kind == now || both_numbers))
            return field;
    }
    return NULL;
}

static const tine_layout *take_layout(tine_reader *in, const tine_type *type, int32_t depth) {
    int32_t count = tine_take_count(in);
    if (count == 0 || count > MAX_FIELDS || depth > MAX_LAYOUT_DEPTH)
        count = fail_malformed(in);
    tine_layout *layout = tine_arena_push(&in->arena, NULL, sizeof *layout + (size_t)count * sizeof *layout->fields);
    for (; layout->count < count && tine_reader_ok(in); layout->count++) {
        tine_stored_field *stored = &layout->fields[layout->count];
        const char *name = tine_take_text(in);
        stored->kind = (tine_kind)tine_take_number(in, TINE_KIND_COUNT - 1);
        stored->is_list = tine_take_number(in, 1);
        stored->target = field_taking(type, name, stored->kind);
        if (stored->kind == TINE_KIND_STRUCT)
            stored->nested = take_layout(in, stored->target ? stored->target->type : NULL, depth + 1);
    }
    return layout;
}

const tine_layout *tine_take_layout(tine_reader *in, const tine_type *type) {
    return take_layout(in, type, 0);
}

static double number_in(const raw_item *raw, tine_kind kind) {
    switch (kind) {
    case TINE_KIND_BOOL: return raw->bytes[0];
    case TINE_KIND_INT32: return raw->int32;
    case TINE_KIND_UINT32: return raw->uint32;
    case TINE_KIND_INT64: return (double)raw->int64;
    case TINE_KIND_UINT64: return (double)raw->uint64;
    default: return raw->real;
    }
}

// For a field that has changed from one kind of number to another: the nearest value that the new kind holds.
static void convert_number(double number, tine_kind kind, raw_item *raw) {
    double whole = floor(number + 0.5);
    switch (kind) {
    case TINE_KIND_BOOL: raw->bytes[0] = number != 0; break;
    case TINE_KIND_INT32: raw->int32 = (int32_t)fmin(fmax(whole, INT32_MIN), INT32_MAX); break;
    case TINE_KIND_UINT32: raw->uint32 = (uint32_t)fmin(fmax(whole, 0), UINT32_MAX); break;
    case TINE_KIND_INT64: raw->int64 = (int64_t)fmin(fmax(whole, -9e18), 9e18); break;
    case TINE_KIND_UINT64: raw->uint64 = (uint64_t)fmin(fmax(whole, 0), 18e18); break;
    default: raw->real = (float)number; break;
    }
}

static void take_raw_item(tine_reader *in, const tine_stored_field *stored, void *item) {
    raw_item raw = {0};
    tine_take_raw(in, &raw, raw_sizes[stored->kind]);
    if (!item)
        return;
    if (stored->kind != stored->target->storage || stored->kind == TINE_KIND_BOOL)
        convert_number(number_in(&raw, stored->kind), stored->target->storage, &raw);
    if (in->outliers == TINE_OUTLIER_GETS_NEAREST && tine_item_bring_into_range(stored->target, &raw))
        in->moved = stored->target;
    if (in->outliers != TINE_OUTLIER_GETS_DEFAULT || tine_item_in_range(stored->target, &raw))
        memcpy(item, &raw, stored->target->size);
}

static void resolve_reference(tine_reader *in, const tine_field *field, const char *name, tine_ref *ref) {
    const tine_type *type = field->storage == TINE_KIND_REF ? field->type : tine_asset_type(field->storage);
    const char *dot = strchr(name, '.');
    if (!type && dot && in->data) {
        type = tine_data_section(in->data, tine_arena_print(&in->arena, "%.*s", (int)(dot - name), name), NULL);
        name = dot + 1;
    }
    *ref = type && in->data ? tine_data_find(in->data, type, name) : (tine_ref){0};
    // A picture or sound that has gone does not stop a game from going on.
    if (!ref->id && name[0] && field->storage == TINE_KIND_REF)
        tine_reader_fail(in, "it needs '%.128s' among the %s, which this data lacks", name,
                         type ? type->name : "definitions");
}

static void take_named_item(tine_reader *in, const tine_field *field, void *item) {
    const char *text = tine_take_text(in);
    if (item && tine_kind_is_handle(field->storage)) {
        resolve_reference(in, field, text, item);
    } else if (item && !tine_item_parse(field, text, item, NULL) && in->outliers != TINE_OUTLIER_GETS_DEFAULT) {
        tine_error cause = {0};
        tine_item_parse(field, text, item, &cause);
        tine_reader_fail(in, "%.400s", cause.message);
    }
}

void tine_take_field(tine_reader *in, const tine_stored_field *stored, void *value) {
    const tine_field *field = value ? stored->target : NULL;
    int32_t count = stored->is_list ? tine_take_count(in) : 1;
    if (field && count > (int32_t)(field->capacity ? field->capacity : 1))
        count = tine_reader_fail(in, "its list '%s' has %d items, more than this build holds", field->name, count);
    if (field && field->capacity)
        tine_field_set_count(field, value, count);
    for (int32_t i = 0; i < count && tine_reader_ok(in); i++) {
        void *item = field ? tine_field_item(field, value, i) : NULL;
        if (item && field->capacity)
            tine_item_init(field, item);
        if (stored->kind == TINE_KIND_STRUCT)
            tine_take_value(in, stored->nested, item);
        else if (raw_sizes[stored->kind])
            take_raw_item(in, stored, item);
        else
            take_named_item(in, field, item);
    }
}

void tine_take_value(tine_reader *in, const tine_layout *layout, void *value) {
    for (int32_t i = 0; i < layout->count; i++)
        tine_take_field(in, &layout->fields[i], value);
}
