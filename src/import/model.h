// The steps of importing a model, in their order. Each returns false once it has reported an error.
#ifndef TINE_IMPORT_MODEL_H
#define TINE_IMPORT_MODEL_H

#include <assimp/scene.h>

#include "asset/model_arrays.h"
#include "import/gltf.h"

typedef enum tine_track_target {
    TINE_TRACK_POSITION,
    TINE_TRACK_ROTATION,
    TINE_TRACK_SCALE,
    TINE_TRACK_WEIGHTS
} tine_track_target;

typedef enum tine_interpolation { TINE_KEYS_LINEAR, TINE_KEYS_STEP, TINE_KEYS_CUBIC } tine_interpolation;

// The keys of one property of one node in one clip. A cubic key is three values: slope in, value, slope out.
typedef struct tine_track {
    int32_t clip, node;
    tine_track_target target;
    tine_interpolation curve;
    uint32_t key_count, width; // `width` floats make a value
    const float *times, *values;
} tine_track;

// What the importer knows of one of the model's nodes.
typedef struct tine_source_node {
    const struct aiNode *source;
    int32_t parent;
    uint32_t first_weight, weight_count;
} tine_source_node;

// The file's sets of texture coordinates that a material's first and second are.
typedef struct tine_uv_sets {
    uint32_t sets[2], count;
} tine_uv_sets;

typedef struct tine_model_import {
    const tine_import_job *job;
    tine_gltf gltf;
    const struct aiScene *scene;
    tine_model_arrays arrays;
    tine_buffer nodes, uv_sets, tracks; // tine_source_node by node, tine_uv_sets by material, and tine_track by clip
    tine_arena arena;
} tine_model_import;

bool tine_model_check_nesting(const tine_import_job *job); // of a file that is not glTF

// Runs Assimp, telling the cache of each file that it asks for. Release the scene with aiReleaseImport.
bool tine_model_read_scene(tine_model_import *import);
bool tine_model_add_materials(tine_model_import *import);
bool tine_model_add_nodes(tine_model_import *import);
bool tine_model_add_meshes(tine_model_import *import);
bool tine_model_add_clips(tine_model_import *import);  // as tracks
bool tine_model_bake_clips(tine_model_import *import); // into frames

// Reads a file that the model names, and tells the cache. `what` is a word for errors.
bool tine_model_read_beside(const tine_import_job *job, const char *what, const char *name, tine_buffer *out);

int32_t tine_model_source_node(const tine_model_import *import, const char *name); // by Assimp's name, or -1
json_t *tine_model_gltf_node(const tine_model_import *import, int32_t node);       // or NULL
// Gives the last node added its name, transform, morph weights, light and custom properties from the JSON.
void tine_gltf_describe_node(tine_model_import *import, const json_t *source);

// Adds the joints of a mesh that has bones, and fills in an influence for each of Assimp's vertices.
bool tine_model_add_skin(tine_model_import *import, const struct aiMesh *source, tine_mesh *mesh,
                         tine_influence *influences);

static inline tine_vec3 tine_vec3_from_assimp(struct aiVector3D v) {
    return (tine_vec3){v.x, v.y, v.z};
}
static inline tine_affine tine_affine_from_assimp(const struct aiMatrix4x4 *m) {
    return (tine_affine){{{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}}};
}
static inline bool tine_vec3_is_finite(tine_vec3 v) {
    return isfinite(v.x + v.y + v.z);
}

#endif
