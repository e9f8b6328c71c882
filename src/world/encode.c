#include "world/codec.h"

#include <string.h>

#include "asset/registry.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are stored as they lie in memory");

void tine_put_count(tine_buffer *out, uint64_t count) {
    uint8_t bytes[10];
    size_t size = 0;
    for (; count >= 128; count >>= 7)
        bytes[size++] = (uint8_t)(count | 128);
    bytes[size++] = (uint8_t)count;
    tine_buffer_append(out, bytes, size);
}

void tine_put_text(tine_buffer *out, const char *text) {
    tine_buffer_append(out, text, strlen(text) + 1);
}

void tine_put_bytes(tine_buffer *out, const tine_buffer *bytes) {
    tine_put_count(out, bytes->size);
    tine_buffer_append(out, bytes->bytes, bytes->size);
}

void tine_put_layout(tine_buffer *out, const tine_type *type) {
    tine_put_count(out, (uint64_t)type->field_count);
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        tine_put_text(out, field->name);
        tine_put_count(out, tine_field_kind(field));
        tine_put_count(out, field->capacity > 0);
        if (field->storage == TINE_KIND_STRUCT)
            tine_put_layout(out, field->type);
    }
}

// Choices and references go by name, so that reordering an enum or a data file changes nothing.
static void put_item(tine_buffer *out, const tine_data *data, const tine_field *field, const void *item) {
    if (field->storage == TINE_KIND_STRUCT) {
        tine_put_value(out, data, field->type, item);
    } else if (field->choices) {
        int32_t index = 0;
        while (field->choices[index] && index != *(const int32_t *)item)
            index++;
        TINE_ASSERT(field->choices[index], "'%s' is %d, which is none of its choices", field->name,
                    *(const int32_t *)item);
        tine_put_text(out, field->choices[index]);
    } else if (field->storage == TINE_KIND_TEXT) {
        tine_buffer_append(out, item, strnlen(item, field->size - 1));
        tine_put_text(out, "");
    } else if (tine_kind_is_handle(field->storage)) {
        uint32_t id = *(const uint32_t *)item;
        if (id && field->storage == TINE_KIND_REF && !field->type)
            tine_buffer_print(out, "%s.", tine_data_entry(data, id)->type->name);
        tine_put_text(out, tine_data_name(data, id));
    } else {
        tine_buffer_append(out, item, field->size);
    }
}

void tine_put_field(tine_buffer *out, const tine_data *data, const tine_field *field, const void *value) {
    int32_t count = tine_field_count(field, value);
    if (field->capacity) {
        TINE_ASSERT((uint32_t)count <= field->capacity, "the list '%s' has a count of %d", field->name, count);
        tine_put_count(out, (uint64_t)count);
    }
    for (int32_t i = 0; i < count; i++)
        put_item(out, data, field, tine_field_item(field, value, i));
}

void tine_put_value(tine_buffer *out, const tine_data *data, const tine_type *type, const void *value) {
    for (int32_t i = 0; i < type->field_count; i++)
        tine_put_field(out, data, &type->fields[i], value);
}
