#include "support/gltf.h"

#include "tine/import.h"
#include "tine/render.h"

static const char *write_json(const char *name, tine_buffer *text) {
    for (size_t i = 0; i < text->size; i++)
        text->bytes[i] = text->bytes[i] == '\'' ? '"' : text->bytes[i];
    const char *path = test_write_bytes(name, text->bytes, text->size);
    tine_buffer_free(text);
    return path;
}

void gltf_add(gltf_document *file, const char *type, bool normalized, size_t number_size, const void *numbers,
              size_t size) {
    size_t width = type[0] == 'S' ? 1 : type[0] == 'M' ? 16 : (size_t)(type[3] - '0');
    const char *comma = file->count ? ", " : "";
    tine_buffer_print(&file->views, "%s{'buffer': 0, 'byteOffset': %zu, 'byteLength': %zu}", comma, file->bytes.size,
                      size);
    tine_buffer_print(&file->accessors,
                      "%s{'bufferView': %d, 'componentType': %d, 'normalized': %s, 'count': %zu, 'type': '%s'}", comma,
                      file->count,
                      number_size == 1   ? 5121
                      : number_size == 2 ? 5123
                                         : 5126,
                      normalized ? "true" : "false", size / number_size / width, type);
    tine_buffer_append(&file->bytes, numbers, size);
    tine_buffer_append(&file->bytes, NULL, -size % 4);
    file->count++;
}

const char *gltf_finish(gltf_document *file, const char *name, const char *members) {
    tine_buffer text = {0};
    tine_buffer_print(&text, "%s.bin", name);
    test_write_bytes((const char *)text.bytes, file->bytes.bytes, file->bytes.size);
    text.size = 0;
    tine_buffer_print(
        &text,
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'buffers': [{'uri': '%s.bin', 'byteLength': %zu}],"
        "'bufferViews': [%s], 'accessors': [%s], %s}",
        name, file->bytes.size, file->views.bytes, file->accessors.bytes, members);
    tine_buffer_free(&file->bytes);
    tine_buffer_free(&file->views);
    tine_buffer_free(&file->accessors);
    file->count = 0;
    return write_json(name, &text);
}

tine_model *gltf_import(const char *path) {
    tine_error error = {0};
    tine_model *model = tine_import_model(&(tine_importer){0}, path, &error);
    assert_string_equal(error.message, "");
    require(model);
    return model;
}

void gltf_write_square(float side) {
    float h = side / 2;
    struct {
        float positions[12], uvs[8], colors[12];
        uint16_t indices[6];
    } square = {{-h, 0, -h, -h, 0, h, h, 0, h, h, 0, -h},
                {0, 0, 0, 1, 1, 1, 1, 0},
                {1, 0.5f, 0.25f, 1, 0.5f, 0.25f, 1, 0.5f, 0.25f, 1, 0.5f, 0.25f},
                {0, 1, 2, 0, 2, 3}};
    test_write_bytes("square.bin", &square, sizeof square);
}

const char *gltf_write(const char *name, gltf_file file) {
    tine_buffer text = {0};
    tine_buffer_print(
        &text,
        "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [%s],"
        "'extensionsUsed': ['KHR_materials_emissive_strength', 'KHR_materials_unlit', 'KHR_texture_transform'],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1%s}, 'indices': 3,"
        "  'material': 0}]}], 'materials': [{%s}],"
        "'buffers': [{'uri': 'square.bin', 'byteLength': 140}],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 140}], 'accessors': ["
        "{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},"
        "{'bufferView': 0, 'byteOffset': 48, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},"
        "{'bufferView': 0, 'byteOffset': 80, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},"
        "{'bufferView': 0, 'byteOffset': 128, 'componentType': 5123, 'count': 6, 'type': 'SCALAR'}]",
        file.nodes ? file.nodes : "{'mesh': 0}", file.colored ? ", 'COLOR_0': 2" : "",
        file.material ? file.material : "");
    if (file.image)
        tine_buffer_print(&text,
                          ", 'images': [{'uri': '%s'}], 'textures': [{'source': 0, 'sampler': 0}],"
                          "'samplers': [{'magFilter': 9728, 'wrapS': 33071, 'wrapT': 33648}]",
                          file.image);
    tine_buffer_print(&text, "}");
    return write_json(name, &text);
}

const char *gltf_write_image(const char *name, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    struct {
        tine_image header;
        uint8_t pixels[16];
    } image = {.header = {.width = 2, .height = 2, .pixels = {sizeof(tine_image), 16}}};
    for (int i = 0; i < 16; i++)
        image.pixels[i] = (uint8_t)((uint32_t[]){a, b, c, d}[i / 4] >> (24 - i % 4 * 8));
    require(tine_image_write_png(&image.header, test_path(name), NULL));
    return test_path(name);
}
