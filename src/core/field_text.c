// Items of a field to and from the text that data files and command lines hold.
#include "tine/fields.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/range.h"

static float unit_scale(const tine_field *field) {
    return field->unit && strncmp(field->unit, TINE_DEGREES, strlen(TINE_DEGREES)) == 0 ? TINE_DEGREE : 1;
}

static bool has_range(const tine_field *field) {
    return field->min != 0 || field->max != 0;
}

static int32_t float_count(const tine_field *field) {
    return (int32_t)(field->size / sizeof(float));
}

static bool floats_in_range(const tine_field *field, const float *values) {
    float low = has_range(field) ? (float)field->min * unit_scale(field) : -FLT_MAX;
    float high = has_range(field) ? (float)field->max * unit_scale(field) : FLT_MAX;
    for (int32_t i = 0; i < float_count(field); i++)
        if (!(values[i] >= low && values[i] <= high))
            return false;
    return true;
}

static bool whole_in_range(const tine_field *field, double value) {
    return !has_range(field) || (value >= field->min && value <= field->max);
}

bool tine_item_in_range(const tine_field *field, const void *item) {
    switch (tine_field_kind(field)) {
    case TINE_KIND_INT32: return whole_in_range(field, *(const int32_t *)item);
    case TINE_KIND_UINT32: return whole_in_range(field, *(const uint32_t *)item);
    case TINE_KIND_INT64: return whole_in_range(field, (double)*(const int64_t *)item);
    case TINE_KIND_UINT64: return whole_in_range(field, (double)*(const uint64_t *)item);
    case TINE_KIND_FLOAT:
    case TINE_KIND_VEC2:
    case TINE_KIND_VEC3:
    case TINE_KIND_QUAT:
    case TINE_KIND_COLOR: return floats_in_range(field, item);
    default: return true;
    }
}

bool tine_item_bring_into_range(const tine_field *field, void *item) {
    if (!has_range(field) || tine_item_in_range(field, item))
        return false;
    double low = ceil(field->min), high = floor(field->max);
    switch (field->storage) {
    case TINE_KIND_INT32: *(int32_t *)item = (int32_t)(*(int32_t *)item < low ? low : high); return true;
    case TINE_KIND_UINT32: *(uint32_t *)item = (uint32_t)(*(uint32_t *)item < low ? low : high); return true;
    case TINE_KIND_INT64: *(int64_t *)item = (int64_t)((double)*(int64_t *)item < low ? low : high); return true;
    case TINE_KIND_UINT64: *(uint64_t *)item = (uint64_t)((double)*(uint64_t *)item < low ? low : high); return true;
    default: break;
    }
    for (float *value = item; value < (float *)item + float_count(field); value++)
        if (isfinite(*value))
            *value = tine_clamp(*value, (float)field->min * unit_scale(field), (float)field->max * unit_scale(field));
    return tine_item_in_range(field, item);
}

static bool fail_range(const tine_field *field, const char *text, tine_error *error) {
    if (!has_range(field))
        return tine_fail(error, "'%s' cannot hold %.64s", field->name, text);
    return tine_fail(error, "'%s' must be from %.10g to %.10g%s%s, not %.64s", field->name, field->min, field->max,
                     field->unit ? " " : "", field->unit ? field->unit : "", text);
}

// Reads one decimal number, the same way in every locale. Returns where it ends, or NULL.
static const char *read_number(const char *text, double *value) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    char *end = NULL;
    *value = strtod_l(text, &end, plain);
    freelocale(plain);
    return end > text && end <= text + strspn(text, "+-.0123456789eE") ? end : NULL;
}

static const char *comma_hint(const char *text) {
    return strchr(text, ',') ? "; write a decimal point, and nothing between thousands" : "";
}

static bool parse_whole(const tine_field *field, const char *text, void *item, tine_error *error) {
    bool is_signed = field->storage == TINE_KIND_INT32 || field->storage == TINE_KIND_INT64;
    char *end = NULL;
    errno = 0;
    int64_t as_signed = is_signed ? strtoll(text, &end, 10) : 0;
    uint64_t bits = is_signed ? (uint64_t)as_signed : strtoull(text, &end, 10);
    bool overflowed = errno == ERANGE || (!is_signed && strchr(text, '-'));
    if (end > text && *end == '.')
        end += 1 + strspn(end + 1, "0") % 3; // 20.0 is whole, but 20.000 may be twenty thousand
    if (end == text || *end)
        return tine_fail(error, "'%s' needs a whole number, not '%.64s'%s", field->name, text, comma_hint(text));
    if (field->size == sizeof(uint32_t))
        overflowed |= is_signed ? as_signed != (int32_t)as_signed : bits != (uint32_t)bits;
    if (overflowed || !whole_in_range(field, is_signed ? (double)as_signed : (double)bits))
        return fail_range(field, text, error);
    if (field->size == sizeof(uint32_t))
        *(uint32_t *)item = (uint32_t)bits;
    else
        *(uint64_t *)item = bits;
    return true;
}

// Takes "1 2 3" and "[1, 2, 3]" alike.
static bool read_numbers(const char *text, float scale, int32_t count, float *values) {
    const char *between = count > 1 ? "[], " : " ";
    for (int32_t i = 0; i < count; i++) {
        double value = 0;
        text = read_number(text + strspn(text, between), &value);
        if (!text || (*text && !strchr(between, *text)))
            return false;
        values[i] = fabs(value) <= FLT_MAX ? (float)value * scale : INFINITY;
    }
    return text[strspn(text, between)] == '\0';
}

static bool parse_floats(const tine_field *field, const char *text, void *item, tine_error *error) {
    bool is_rotation = field->storage == TINE_KIND_QUAT;
    int32_t count = is_rotation ? 3 : float_count(field);
    float values[4] = {0};
    if (!read_numbers(text, is_rotation ? TINE_DEGREE : unit_scale(field), count, values)) {
        if (count == 1)
            return tine_fail(error, "'%s' needs a number, not '%.64s'%s", field->name, text, comma_hint(text));
        return tine_fail(error, "'%s' needs %d numbers, as in %s, not '%.64s'", field->name, count,
                         count == 2 ? "[1, 2.5]" : "[1, 0, 2.5]", text);
    }
    if (!floats_in_range(field, values))
        return fail_range(field, text, error);
    if (is_rotation)
        *(tine_quat *)item = tine_quat_from_angles(values[0], values[1], values[2]);
    else
        memcpy(item, values, field->size);
    return true;
}

static bool parse_color(const tine_field *field, const char *text, tine_color *color, tine_error *error) {
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1])
        return tine_fail(error, "'%s' needs a colour, as in \"#ff8800\" or \"#ff880080\", not '%.64s'", field->name,
                         text);
    uint32_t bits = (uint32_t)strtoul(text + 1, NULL, 16);
    *color = digits == 6 ? tine_rgb(bits) : tine_color_fade(tine_rgb(bits >> 8), (float)(bits & 255) / 255);
    return true;
}

static int32_t index_among(const char *const *names, const char *text) {
    for (int32_t i = 0; names[i]; i++)
        if (strcasecmp(names[i], text) == 0)
            return i;
    return -1;
}

static bool parse_bool(const tine_field *field, const char *text, bool *value, tine_error *error) {
    int32_t index = index_among(TINE_CHOICES("false", "true", "no", "yes", "off", "on"), text);
    if (index < 0)
        return tine_fail(error, "'%s' needs true or false, not '%.64s'", field->name, text);
    *value = index % 2;
    return true;
}

static bool parse_choice(const tine_field *field, const char *text, int32_t *value, tine_error *error) {
    int32_t index = index_among(field->choices, text);
    if (index >= 0) {
        *value = index;
        return true;
    }
    tine_nearest nearest = {.wrong = text};
    for (const char *const *choice = field->choices; *choice; choice++)
        tine_nearest_offer(&nearest, *choice);
    return tine_fail(error, "'%s' cannot be '%.64s'%s", field->name, text, nearest.hint);
}

static bool parse_text(const tine_field *field, const char *text, char *item, tine_error *error) {
    size_t length = strlen(text);
    if (length >= field->size)
        return tine_fail(error, "'%s' holds at most %u bytes of text, and this has %zu", field->name, field->size - 1,
                         length);
    memset(item, 0, field->size);
    memcpy(item, text, length + 1);
    return true;
}

bool tine_item_parse(const tine_field *field, const char *text, void *item, tine_error *error) {
    switch (tine_field_kind(field)) {
    case TINE_KIND_BOOL: return parse_bool(field, text, item, error);
    case TINE_KIND_INT32:
    case TINE_KIND_UINT32:
    case TINE_KIND_INT64:
    case TINE_KIND_UINT64:
    case TINE_KIND_RANDOM: return parse_whole(field, text, item, error);
    case TINE_KIND_FLOAT:
    case TINE_KIND_VEC2:
    case TINE_KIND_VEC3:
    case TINE_KIND_QUAT: return parse_floats(field, text, item, error);
    case TINE_KIND_COLOR: return parse_color(field, text, item, error);
    case TINE_KIND_TEXT: return parse_text(field, text, item, error);
    case TINE_KIND_CHOICE: return parse_choice(field, text, item, error);
    default: return tine_fail(error, "'%s' cannot be given as text", field->name);
    }
}

static void print_choice(const tine_field *field, int32_t value, tine_buffer *out) {
    for (int32_t i = 0; field->choices[i]; i++) {
        if (i == value) {
            tine_buffer_print(out, "%s", field->choices[i]);
            return;
        }
    }
    tine_buffer_print(out, "%d", value);
}

static void print_floats(const tine_field *field, const float *values, tine_buffer *out) {
    int32_t count = float_count(field);
    for (int32_t i = 0; i < count; i++)
        tine_buffer_print(out, "%s%.9g", i ? ", " : count > 1 ? "[" : "", (double)(values[i] / unit_scale(field)));
    tine_buffer_print(out, "%s", count > 1 ? "]" : "");
}

void tine_item_print(const tine_field *field, const void *item, tine_buffer *out) {
    const tine_entity *entity = item;
    switch (tine_field_kind(field)) {
    case TINE_KIND_BOOL: tine_buffer_print(out, "%s", *(const bool *)item ? "true" : "false"); break;
    case TINE_KIND_INT32: tine_buffer_print(out, "%" PRId32, *(const int32_t *)item); break;
    case TINE_KIND_INT64: tine_buffer_print(out, "%" PRId64, *(const int64_t *)item); break;
    case TINE_KIND_UINT64:
    case TINE_KIND_RANDOM: tine_buffer_print(out, "%" PRIu64, *(const uint64_t *)item); break;
    case TINE_KIND_FLOAT:
    case TINE_KIND_VEC2:
    case TINE_KIND_VEC3:
    case TINE_KIND_QUAT:
    case TINE_KIND_COLOR: print_floats(field, item, out); break;
    case TINE_KIND_ENTITY: tine_buffer_print(out, "entity %u.%u", entity->index, entity->generation); break;
    case TINE_KIND_TEXT: tine_buffer_print(out, "%.*s", (int)field->size, (const char *)item); break;
    case TINE_KIND_CHOICE: print_choice(field, *(const int32_t *)item, out); break;
    case TINE_KIND_STRUCT: tine_buffer_print(out, "{%s}", field->type->name); break;
    default: tine_buffer_print(out, "%" PRIu32, *(const uint32_t *)item); break;
    }
}
