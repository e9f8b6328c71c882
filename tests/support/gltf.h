// Small models and images, written to the scratch folder.
#ifndef TESTS_SUPPORT_GLTF_H
#define TESTS_SUPPORT_GLTF_H

#include <stdbool.h>

#include "support/test.h"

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

// Writes a 2 by 2 PNG of these 0xRRGGBBAA, in reading order.
const char *gltf_write_image(const char *name, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

#endif
