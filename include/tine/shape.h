// Shapes, for bodies, triggers and queries.
//
// Metres. A box, sphere or capsule is centred on its offset, and a capsule stands along Y. Hulls, meshes and height
// fields come from assets, which are imported even for a run without a window. Meshes and height fields have no inside,
// and cannot be dynamic.
#ifndef TINE_SHAPE_H
#define TINE_SHAPE_H

#include "tine/fields.h"

enum { TINE_MAX_COMPOUND_PARTS = 32 };

typedef enum tine_shape_kind {
    TINE_SHAPE_BOX,
    TINE_SHAPE_SPHERE,
    TINE_SHAPE_CAPSULE,
    TINE_SHAPE_HULL,
    TINE_SHAPE_MESH,
    TINE_SHAPE_HEIGHT_FIELD,
    TINE_SHAPE_COMPOUND
} tine_shape_kind;

typedef struct tine_shape {
    tine_shape_kind kind;
    tine_vec3 size;       // of a box; of a height field, which is centred in X and Z and rises from 0 to `size.y`
    float radius, height; // a capsule's height includes both caps
    tine_model_ref model; // of a hull or mesh
    int32_t node;         // -1 for the whole model at rest; else that node's own meshes, in its own space
    // A sample a pixel, the top row toward -Z. Red is the high byte and green the low one, so plain grey works too. A
    // clear pixel is a hole.
    tine_image_ref heights;
    tine_ref compound;
    tine_vec3 offset;
    tine_quat rotation;
    // With cells, a height field is only that square of its image, from the pixel x, z. Past an edge, the edge repeats.
    int32_t patch_x, patch_z, patch_cells;
} tine_shape;

// The section "compounds": several shapes that move as one. No part is itself a compound.
typedef struct tine_compound {
    tine_shape parts[TINE_MAX_COMPOUND_PARTS];
    int32_t part_count;
} tine_compound;

extern const tine_type tine_shape_type, tine_compound_type;

tine_shape tine_box_shape(tine_vec3 size);
tine_shape tine_sphere_shape(float radius);
tine_shape tine_capsule_shape(float radius, float height);
tine_shape tine_standing_capsule_shape(float radius, float height); // with its foot at the origin
tine_shape tine_hull_shape(tine_model_ref model);
tine_shape tine_mesh_shape(tine_model_ref model);
tine_shape tine_height_field_shape(tine_image_ref heights, tine_vec3 size);
tine_shape tine_compound_shape(tine_ref compound);

#endif
