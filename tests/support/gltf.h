// Small models and images, written to the scratch folder.
#ifndef TESTS_SUPPORT_GLTF_H
#define TESTS_SUPPORT_GLTF_H

#include <stdbool.h>

#include "support/test.h"
#include "tine/model.h"

// Writes square.bin: a level square of that side about the origin, facing up, with u along +X and v along +Z. Its
// vertices have the colour 1, 0.5, 0.25, which has no alpha.
void gltf_write_square(float side);

// Writes a glTF file whose mesh 0 is that square with material 0, and whose scene is node 0. `nodes` and `material` are
// JSON, or NULL for the plainest. `image` is the URI of texture 0, or NULL.
typedef struct gltf_file {
    const char *nodes, *material, *image;
    bool colored;
} gltf_file;
const char *gltf_write(const char *name, gltf_file file);

// A glTF file in the making. Start it zeroed.
typedef struct gltf_document {
    tine_buffer bytes, views, accessors;
    int32_t count;
} gltf_document;

// Adds the next accessor, from 0. `type` is "VEC3" or the like. Numbers of 1 or 2 bytes are unsigned.
void gltf_add(gltf_document *file, const char *type, bool normalized, size_t number_size, const void *numbers,
              size_t size);
#define GLTF_NUMBERS(file, type, normalized, T, ...)                                                                   \
    gltf_add(file, type, normalized, sizeof(T), (T[]){__VA_ARGS__}, sizeof((T[]){__VA_ARGS__}))
#define GLTF_FLOATS(file, type, ...) GLTF_NUMBERS(file, type, false, float, __VA_ARGS__)
// Writes the file and empties `file`. `members` is the rest of its JSON, with ' for ". Its scene is node 0.
const char *gltf_finish(gltf_document *file, const char *name, const char *members);
tine_model *gltf_import(const char *path); // fails the test on an error

#define assert_at(point, x, y, z) assert_near(tine_vec3_distance(point, (tine_vec3){x, y, z}), 0, 1e-4)

// Writes a 2 by 2 PNG of these 0xRRGGBBAA, in reading order.
const char *gltf_write_image(const char *name, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

#endif
