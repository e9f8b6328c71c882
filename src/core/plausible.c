#include "core/range.h"

// Far past anything that play reaches, yet two such numbers still have a sum, and their squares are finite.
static const double most_number = 1e9, most_long_number = 1e15;

static bool floats_are_within(const float *values, size_t size, double most) {
    for (size_t i = 0; i < size / sizeof *values; i++)
        if (!(fabs((double)values[i]) <= most))
            return false;
    return true;
}

bool tine_is_rotation(const tine_quat *q) {
    return fabsf(q->x * q->x + q->y * q->y + q->z * q->z + q->w * q->w - 1) < 1e-2f;
}

bool tine_item_is_plausible(const tine_field *field, const void *item) {
    if (field->min != 0 || field->max != 0)
        return tine_item_in_range(field, item);
    bool metres = field->in_world || (field->unit && field->unit[0] == 'm');
    switch (tine_field_kind(field)) {
    case TINE_KIND_INT32: return fabs((double)*(const int32_t *)item) <= most_number;
    case TINE_KIND_INT64: return fabs((double)*(const int64_t *)item) <= most_long_number;
    case TINE_KIND_QUAT: return tine_is_rotation(item) || floats_are_within(item, field->size, 0); // zeros: not yet set
    case TINE_KIND_FLOAT:
    case TINE_KIND_VEC2:
    case TINE_KIND_VEC3:
    case TINE_KIND_COLOR: return floats_are_within(item, field->size, metres ? TINE_MOST_METRES : most_number);
    default: return true;
    }
}
