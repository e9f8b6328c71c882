#include "import/model.h"

#include <string.h>

static float number_or(const json_t *value, float otherwise) {
    return json_is_number(value) ? (float)json_number_value(value) : otherwise;
}

static tine_vec3 vector_or(const json_t *list, float otherwise) {
    return (tine_vec3){number_or(json_array_get(list, 0), otherwise), number_or(json_array_get(list, 1), otherwise),
                       number_or(json_array_get(list, 2), otherwise)};
}

// A matrix does not tell which axis mirrors, and a clip that sets only the rotation or the scale needs to know.
static tine_transform transform_of(const json_t *source) {
    const json_t *rotation = json_object_get(source, "rotation");
    tine_vec3 axis = vector_or(rotation, 0);
    float w = number_or(json_array_get(rotation, 3), 1), length = sqrtf(tine_vec3_dot(axis, axis) + w * w);
    return (tine_transform){vector_or(json_object_get(source, "translation"), 0),
                            length > 0 ? (tine_quat){axis.x / length, axis.y / length, axis.z / length, w / length}
                                       : TINE_NO_ROTATION,
                            vector_or(json_object_get(source, "scale"), 1)};
}

static void add_lamp(tine_model_import *import, int32_t node, const json_t *source) {
    const json_t *index = json_object_get(tine_gltf_extension(source, "KHR_lights_punctual"), "light");
    const json_t *lights = json_object_get(tine_gltf_extension(import->gltf.root, "KHR_lights_punctual"), "lights");
    const json_t *light = index ? json_array_get(lights, (size_t)json_integer_value(index)) : NULL;
    if (!light)
        return;
    const char *type = tine_gltf_text(light, "type");
    tine_vec3 color = vector_or(json_object_get(light, "color"), 1);
    tine_model_light lamp = {.node = node,
                             .kind = strcmp(type, "directional") == 0 ? TINE_LIGHT_DIRECTIONAL : TINE_LIGHT_POINT,
                             .color = {color.x, color.y, color.z, 1},
                             .intensity = number_or(json_object_get(light, "intensity"), 1),
                             .range = number_or(json_object_get(light, "range"), 0)};
    if (strcmp(type, "spot") == 0) {
        const json_t *spot = json_object_get(light, "spot");
        lamp.kind = TINE_LIGHT_SPOT;
        lamp.inner_angle = number_or(json_object_get(spot, "innerConeAngle"), 0);
        lamp.outer_angle = number_or(json_object_get(spot, "outerConeAngle"), TINE_PI / 4);
    }
    *TINE_PUSH(&import->arrays.lamps, tine_model_light) = lamp;
}

static void print_value(const json_t *value, tine_buffer *out) {
    if (json_is_array(value)) {
        tine_buffer_print(out, "[");
        for (size_t i = 0; i < json_array_size(value); i++) {
            tine_buffer_print(out, "%s", i ? ", " : "");
            print_value(json_array_get(value, i), out);
        }
        tine_buffer_print(out, "]");
    } else if (json_is_string(value)) {
        tine_buffer_print(out, "%s", json_string_value(value));
    } else if (json_is_integer(value)) {
        tine_buffer_print(out, "%lld", json_integer_value(value));
    } else if (json_is_real(value)) {
        tine_buffer_print(out, "%.9g", json_real_value(value));
    } else {
        tine_buffer_print(out, "%s", json_is_true(value) ? "true" : json_is_false(value) ? "false" : "none");
    }
}

static void add_properties(tine_model_import *import, int32_t node, const char *prefix, json_t *object) {
    tine_buffer *text = &import->arrays.text;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (json_is_object(value)) {
            add_properties(import, node, tine_arena_print(&import->arena, "%s%s.", prefix, key), value);
            continue;
        }
        tine_property *property = TINE_PUSH(&import->arrays.properties, tine_property);
        *property = (tine_property){.node = node, .key = (uint32_t)text->size};
        tine_buffer_print(text, "%s%s", prefix, key);
        TINE_PUSH(text, char);
        property->value = (uint32_t)text->size;
        print_value(value, text);
        TINE_PUSH(text, char);
    }
}

void tine_gltf_describe_node(tine_model_import *import, const json_t *source) {
    int32_t index = TINE_ITEM_COUNT(&import->arrays.nodes, tine_node) - 1;
    tine_node *node = &TINE_ITEMS(&import->arrays.nodes, tine_node)[index];
    memset(node->name, 0, sizeof node->name);
    snprintf(node->name, sizeof node->name, "%s", tine_gltf_text(source, "name"));
    if (!json_object_get(source, "matrix"))
        node->rest = transform_of(source);
    const tine_source_node *known = &TINE_ITEMS(&import->nodes, tine_source_node)[index];
    for (uint32_t i = 0; i < known->weight_count; i++) {
        float *weight = &TINE_ITEMS(&import->arrays.weights, float)[known->first_weight + i];
        *weight = number_or(json_array_get(json_object_get(source, "weights"), i), *weight);
    }
    add_lamp(import, index, source);
    add_properties(import, index, "", json_object_get(source, "extras"));
}
