#include "tine/fields.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool check_transform(const void *value, const struct tine_data *data, tine_complaint *complaint) {
    (void)data;
    tine_vec3 scale = ((const tine_transform *)value)->scale;
    return scale.x * scale.y * scale.z != 0 || tine_complain(complaint, "scale", -1, "no part of a scale may be 0");
}

static const tine_field transform_fields[] = {
    TINE_FIELD(tine_transform, position, .unit = "m", .in_world = true, .help = "Where it is."),
    TINE_FIELD(tine_transform, rotation, .help = "Pitch, yaw and roll."),
    TINE_FIELD(tine_transform, scale, .initial = "1 1 1", .help = "Its size along its own axes."),
};
const tine_type tine_transform_type =
    TINE_TYPE(tine_transform, TINE_COMPONENT, "transform", transform_fields, .check = check_transform);

const tine_field *tine_type_field(const tine_type *type, const char *name) {
    for (int32_t i = 0; i < type->field_count; i++)
        if (strcmp(type->fields[i].name, name) == 0)
            return &type->fields[i];
    return NULL;
}

static uint32_t alignment_of(const tine_field *field) {
    switch (field->storage) {
    case TINE_KIND_BOOL:
    case TINE_KIND_TEXT: return 1;
    case TINE_KIND_INT64:
    case TINE_KIND_UINT64:
    case TINE_KIND_RANDOM: return _Alignof(uint64_t);
    case TINE_KIND_STRUCT: return field->type->alignment;
    default: return _Alignof(float);
    }
}

static uint32_t align_up(uint32_t offset, uint32_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

// Where the described member that follows `offset`, after no more than its padding, ends. 0 if there is none.
static uint32_t end_of_next_member(const tine_type *type, uint32_t offset) {
    uint32_t start = UINT32_MAX, end = 0;
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (field->offset == align_up(offset, alignment_of(field)) && field->offset < start) {
            start = field->offset;
            end = start + field->size * (field->capacity ? field->capacity : 1);
        }
        if (field->capacity && field->count_offset == align_up(offset, sizeof(int32_t)) &&
            field->count_offset < start) {
            start = field->count_offset;
            end = start + (uint32_t)sizeof(int32_t);
        }
    }
    return end;
}

void tine_type_assert_complete(const tine_type *type) {
    if (!type->fields)
        return;
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        TINE_ASSERT(tine_type_field(type, field->name) == field, "%s.%s has two rows", type->name, field->name);
        TINE_ASSERT(!field->choices || field->storage == TINE_KIND_INT32 || field->storage == TINE_KIND_UINT32,
                    "%s.%s has choices, so it must be an enum or an int32_t", type->name, field->name);
        if (field->storage != TINE_KIND_STRUCT)
            continue;
        TINE_ASSERT(field->type && field->type->size == field->size,
                    "%s.%s is of no type that tables know; if it is a struct, give its row that struct's .type",
                    type->name, field->name);
        tine_type_assert_complete(field->type);
    }
    uint32_t covered = 0;
    for (uint32_t end; (end = end_of_next_member(type, covered));)
        covered = end;
    TINE_ASSERT(align_up(covered, type->alignment) == type->size,
                "%s: the member after byte %u has no row in the field table, so saves would lose it", type->name,
                covered);
}

void tine_item_init(const tine_field *field, void *item) {
    if (field->storage == TINE_KIND_STRUCT) {
        tine_value_init(field->type, item);
        return;
    }
    memset(item, 0, field->size);
    if (field->storage == TINE_KIND_QUAT)
        *(tine_quat *)item = TINE_NO_ROTATION;
    if (field->initial && !tine_item_parse(field, field->initial, item, NULL)) {
        tine_error error = {0};
        tine_item_parse(field, field->initial, item, &error);
        tine_panic(__FILE__, __LINE__, "the default of a field is wrong: %s", error.message);
    }
}

void tine_value_init(const tine_type *type, void *value) {
    memset(value, 0, type->size);
    for (int32_t i = 0; i < type->field_count; i++)
        if (!type->fields[i].capacity)
            tine_item_init(&type->fields[i], tine_field_item(&type->fields[i], value, 0));
}

bool tine_complain(tine_complaint *complaint, const char *field, int32_t item, const char *format, ...) {
    complaint->field = field;
    complaint->item = item;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint->cause, sizeof complaint->cause, format, arguments);
    va_end(arguments);
    return false;
}

static bool is_same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// The fewest letters to add, drop, change or swap with their neighbour, in the first 128 bytes of each and in any case.
static int32_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 128 };
    int32_t rows[3][LONGEST + 1] = {0}, lines = (int32_t)strnlen(a, LONGEST), columns = (int32_t)strnlen(b, LONGEST);
    for (int32_t i = 0; i <= lines; i++) {
        int32_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int32_t j = 0; j <= columns; j++) {
            row[j] = i + j;
            if (i == 0 || j == 0)
                continue;
            int32_t shifted = (above[j] < row[j - 1] ? above[j] : row[j - 1]) + 1;
            row[j] = tine_clamp_int(above[j - 1] + !is_same_letter(a[i - 1], b[j - 1]), 0, shifted);
            if (i > 1 && j > 1 && is_same_letter(a[i - 1], b[j - 2]) && is_same_letter(a[i - 2], b[j - 1]))
                row[j] = tine_clamp_int(two_above[j - 2] + 1, 0, row[j]);
        }
    }
    return rows[lines % 3][columns];
}

void tine_nearest_offer(tine_nearest *nearest, const char *name) {
    int32_t distance = edit_distance(nearest->wrong, name);
    if (nearest->hint[0] && distance >= nearest->distance)
        return;
    nearest->distance = distance;
    snprintf(nearest->hint, sizeof nearest->hint, "; did you mean '%.128s'?", name);
}
