#include "support/gltf.h"

#include "tine/render.h"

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
    tine_buffer_print(&text,
                      "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [%s],"
                      "'extensionsUsed': ['KHR_materials_emissive_strength', 'KHR_materials_unlit'],"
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
    for (size_t i = 0; i < text.size; i++)
        text.bytes[i] = text.bytes[i] == '\'' ? '"' : text.bytes[i];
    const char *path = test_write_bytes(name, text.bytes, text.size);
    tine_buffer_free(&text);
    return path;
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
