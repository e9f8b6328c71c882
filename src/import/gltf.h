// A glTF file's JSON and buffers, for what Assimp drops or misreads.
//
// Assimp copies whole-number texture coordinates, weights and keys as if they were floats, ties joints and clips to
// nodes by names that need not be unique, keeps a shared light for one node only, and makes every morph clip linear. So
// it gets a mended copy of the file, and nodes and clips are read from the JSON.
#ifndef TINE_IMPORT_GLTF_H
#define TINE_IMPORT_GLTF_H

#include <jansson.h>

#include "import/formats.h"

#define TINE_GLTF_MENDED "mended.gltf"
#define TINE_GLTF_MENDED_BYTES "mended.bin"

typedef struct tine_gltf {
    const tine_import_job *job;
    json_t *root;      // NULL where the model is in another format
    tine_buffer bytes; // all its buffers in a row; the views count from the start of this
} tine_gltf;

// Does nothing for other formats. Close it whatever the result.
bool tine_gltf_open(tine_gltf *gltf, const tine_import_job *job);
bool tine_gltf_check_limits(const tine_gltf *gltf); // as part of opening
void tine_gltf_close(tine_gltf *gltf);

// The item of a top-level list whose number is `index`, or NULL.
json_t *tine_gltf_item(const tine_gltf *gltf, const char *list, const json_t *index);
static inline json_t *tine_gltf_extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}
static inline const char *tine_gltf_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

// Replaces the contents of `floats` with an accessor's numbers. Returns how many make an element, or 0 with an error.
uint32_t tine_gltf_read(const tine_gltf *gltf, const json_t *index, tine_buffer *floats);

// Writes the JSON of the copy for Assimp, in which a node's name is its number, and adds what it needs to `bytes`.
bool tine_gltf_mend(tine_gltf *gltf, tine_buffer *text);

#endif
