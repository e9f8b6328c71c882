#include "import/gltf.h"

#include <string.h>

#include "tine/model.h"

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };

// Elements in a buffer view.
typedef struct strip {
    const uint8_t *bytes;
    size_t stride, number_size;
    json_int_t type;
} strip;

static size_t whole(const json_t *object, const char *key) {
    return (size_t)json_integer_value(json_object_get(object, key));
}

// `place` names the view and the offset in it. False if the elements do not fit there.
static bool find_strip(const tine_gltf *gltf, const json_t *place, const json_t *typed, size_t count, size_t width,
                       strip *out) {
    const json_t *view = tine_gltf_item(gltf, "bufferViews", json_object_get(place, "bufferView"));
    json_int_t type = json_integer_value(json_object_get(typed, "componentType"));
    size_t number_size = type <= UNSIGNED_BYTE ? 1 : type <= UNSIGNED_SHORT ? 2 : 4, size = number_size * width;
    size_t stride = whole(view, "byteStride") ? whole(view, "byteStride") : size;
    size_t offset = whole(place, "byteOffset"), room = whole(view, "byteLength");
    if (type < BYTE || type > FLOAT || offset > room || size > room - offset ||
        count - 1 > (room - offset - size) / stride)
        return false;
    *out = (strip){gltf->bytes.bytes + whole(view, "byteOffset") + offset, stride, number_size, type};
    return true;
}

static double number_at(const strip *from, size_t element, size_t part, bool normalized) {
    union {
        int8_t i8;
        uint8_t u8;
        int16_t i16;
        uint16_t u16;
        uint32_t u32;
        float f32;
    } raw = {.u32 = 0};
    memcpy(&raw, from->bytes + element * from->stride + part * from->number_size, from->number_size);
    switch (from->type) {
    case BYTE: return normalized ? fmax(raw.i8 / (double)INT8_MAX, -1) : raw.i8;
    case UNSIGNED_BYTE: return normalized ? raw.u8 / (double)UINT8_MAX : raw.u8;
    case SHORT: return normalized ? fmax(raw.i16 / (double)INT16_MAX, -1) : raw.i16;
    case UNSIGNED_SHORT: return normalized ? raw.u16 / (double)UINT16_MAX : raw.u16;
    case FLOAT: return raw.f32;
    default: return raw.u32;
    }
}

static void copy_element(const strip *from, size_t element, size_t width, bool normalized, float *out) {
    for (size_t part = 0; part < width; part++)
        out[part] = (float)number_at(from, element, part, normalized);
}

static bool fill(const tine_gltf *gltf, const json_t *accessor, size_t count, size_t width, float *out) {
    bool normalized = json_is_true(json_object_get(accessor, "normalized"));
    strip values, places;
    if (json_object_get(accessor, "bufferView")) {
        if (!find_strip(gltf, accessor, accessor, count, width, &values))
            return false;
        for (size_t i = 0; i < count; i++)
            copy_element(&values, i, width, normalized, out + i * width);
    }
    const json_t *sparse = json_object_get(accessor, "sparse"), *indices = json_object_get(sparse, "indices");
    size_t changes = whole(sparse, "count");
    if (changes == 0)
        return true;
    if (!find_strip(gltf, indices, indices, changes, 1, &places) ||
        !find_strip(gltf, json_object_get(sparse, "values"), accessor, changes, width, &values))
        return false;
    for (size_t i = 0; i < changes; i++) {
        double place = number_at(&places, i, 0, false);
        if (!(place >= 0 && place < (double)count))
            return false;
        copy_element(&values, i, width, normalized, out + (size_t)place * width);
    }
    return true;
}

uint32_t tine_gltf_read(const tine_gltf *gltf, const json_t *index, tine_buffer *floats) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    const json_t *accessor = tine_gltf_item(gltf, "accessors", index);
    size_t count = whole(accessor, "count");
    floats->size = 0;
    for (uint32_t width = 1; width <= 4 && count > 0 && count <= TINE_MAX_VERTICES; width++)
        if (strcmp(tine_gltf_text(accessor, "type"), types[width - 1]) == 0 &&
            fill(gltf, accessor, count, width, tine_buffer_append(floats, NULL, count * width * sizeof(float))))
            return width;
    tine_fail(gltf->job->error, "%s: accessor %lld is missing, of the wrong type, or does not fit its buffer view",
              gltf->job->path, json_integer_value(index));
    return 0;
}
