// The arrays of a model while it is being made, by the mesh builder or by the importer.
#ifndef TINE_ASSET_MODEL_ARRAYS_H
#define TINE_ASSET_MODEL_ARRAYS_H

#include "tine/rig.h"

typedef struct tine_model_arrays {
    tine_mesh_builder geometry;
    tine_buffer nodes, parts, textures, second_uvs, lamps, properties, text;
    tine_buffer required_extensions, missing_files;
    tine_buffer influences, joints, shifts, clips, weights, moved_nodes, rest_frame, frames, frame_times;
    tine_buffer pixels; // until the model is finished, the textures' spans count from the start of this
} tine_model_arrays;

// The offsets of an array in tine_model_arrays and of its span in tine_model.
typedef struct tine_model_array {
    size_t buffer, span, item_size;
} tine_model_array;

extern const tine_model_array tine_model_array_table[]; // ends in zeros

tine_vertex tine_vertex_of(tine_vec3 position, tine_vec3 normal, tine_color color);

// Works out the bounds, and frees the arrays.
tine_model *tine_model_arrays_finish(tine_model_arrays *arrays);
void tine_model_arrays_free(tine_model_arrays *arrays);

#endif
