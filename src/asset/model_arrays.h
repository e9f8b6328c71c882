// The arrays of a model while it is being made, by the mesh builder or by the importer.
#ifndef TINE_ASSET_MODEL_ARRAYS_H
#define TINE_ASSET_MODEL_ARRAYS_H

#include "tine/model.h"

typedef struct tine_model_arrays {
    tine_mesh_builder geometry;
    tine_buffer nodes, parts, textures;
    tine_buffer pixels; // until the model is finished, the textures' spans count from the start of this
} tine_model_arrays;

// Works out the bounds, and frees the arrays.
tine_model *tine_model_arrays_finish(tine_model_arrays *arrays);
void tine_model_arrays_free(tine_model_arrays *arrays);

#endif
