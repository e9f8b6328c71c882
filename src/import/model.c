#include "import/model.h"

#include <assimp/cimport.h>

static void note_extensions(tine_model_import *import) {
    size_t i = 0;
    const json_t *name = NULL;
    json_array_foreach(json_object_get(import->gltf.root, "extensionsRequired"), i, name) {
        tine_buffer_append(&import->arrays.required_extensions, json_string_value(name), json_string_length(name) + 1);
    }
}

static void *convert(const tine_import_job *job) {
    tine_model_import import = {.job = job};
    bool sound = tine_gltf_open(&import.gltf, job) && tine_model_read_scene(&import) &&
                 tine_model_add_materials(&import) && tine_model_add_nodes(&import) && tine_model_add_meshes(&import) &&
                 tine_model_add_clips(&import) && tine_model_bake_clips(&import);
    note_extensions(&import);
    aiReleaseImport(import.scene);
    tine_gltf_close(&import.gltf);
    tine_buffer_free(&import.nodes);
    tine_buffer_free(&import.uv_sets);
    tine_buffer_free(&import.tracks);
    tine_arena_free(&import.arena);
    if (sound)
        return tine_model_arrays_finish(&import.arrays);
    tine_model_arrays_free(&import.arrays);
    return NULL;
}

tine_model *tine_import_model(tine_importer *importer, const char *path, tine_error *error) {
    return tine_import_with(importer, &(tine_format){TINE_KIND_MODEL, 3, convert}, path, error);
}
