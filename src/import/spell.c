// Items as a person would write them.
#include <stdio.h>
#include <stdlib.h>

#include "tine/write_back.h"

static void spell_number(const tine_field *field, float value, tine_buffer *out) {
    tine_field number = {field->name, TINE_KIND_FLOAT, .size = sizeof(float), .unit = field->unit};
    tine_buffer exact = {0};
    tine_item_print(&number, &value, &exact);
    char text[32];
    float read = NAN;
    for (int digits = 6; digits <= 9 && read != value; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, strtod((char *)exact.bytes, NULL) + 0.0);
        tine_item_parse(&number, text, &read, NULL);
    }
    tine_buffer_print(out, "%s", text);
    tine_buffer_free(&exact);
}

static double degrees(float radians) {
    return round((double)radians / (double)TINE_DEGREE * 1000) / 1000 + 0.0;
}

static void spell_rotation(tine_quat rotation, tine_buffer *out) {
    tine_vec3 x = tine_quat_rotate(rotation, (tine_vec3){1, 0, 0}),
              y = tine_quat_rotate(rotation, (tine_vec3){0, 1, 0});
    tine_vec3 z = tine_quat_rotate(rotation, (tine_vec3){0, 0, 1});
    float level = hypotf(z.x, z.z);
    bool upright = level < 1e-4f; // yaw and roll are then one turn
    tine_buffer_print(out, "[%g, %g, %g]", degrees(atan2f(-z.y, level)),
                      degrees(upright ? atan2f(-x.z, x.x) : atan2f(z.x, z.z)), degrees(upright ? 0 : atan2f(x.y, y.y)));
}

static unsigned byte_of(float share) {
    return (unsigned)(tine_clamp(share, 0, 1) * 255 + 0.5f);
}

static void spell_color(tine_color color, tine_buffer *out) {
    tine_buffer_print(out, "#%02x%02x%02x", byte_of(tine_linear_to_srgb(color.r)),
                      byte_of(tine_linear_to_srgb(color.g)), byte_of(tine_linear_to_srgb(color.b)));
    if (byte_of(color.a) < 255)
        tine_buffer_print(out, "%02x", byte_of(color.a));
}

void tine_data_spell(const tine_data *data, const tine_field *field, const void *item, tine_buffer *out) {
    switch (tine_field_kind(field)) {
    case TINE_KIND_FLOAT: spell_number(field, *(const float *)item, out); break;
    case TINE_KIND_VEC2:
    case TINE_KIND_VEC3:
        for (size_t i = 0; i < field->size / sizeof(float); i++) {
            tine_buffer_print(out, "%s", i ? ", " : "[");
            spell_number(field, ((const float *)item)[i], out);
        }
        tine_buffer_print(out, "]");
        break;
    case TINE_KIND_QUAT: spell_rotation(*(const tine_quat *)item, out); break;
    case TINE_KIND_COLOR: spell_color(*(const tine_color *)item, out); break;
    default: tine_data_print(data, field, item, out); break;
    }
}
