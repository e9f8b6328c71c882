// The steps of importing a model.
#ifndef TINE_IMPORT_MODEL_H
#define TINE_IMPORT_MODEL_H

#include <assimp/scene.h>

#include "asset/model_arrays.h"
#include "import/formats.h"

// Runs Assimp, telling the cache of each file that it asks for. Release the scene with aiReleaseImport.
const struct aiScene *tine_model_read_scene(const tine_import_job *job);

// Adds the scene's materials, in its order, and their textures.
bool tine_model_add_materials(const tine_import_job *job, const struct aiScene *scene, tine_model_arrays *arrays);

#endif
