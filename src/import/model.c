#include "import/model.h"

#include <assimp/cimport.h>
#include <stdio.h>
#include <string.h>

static tine_vec3 vector_of(struct aiVector3D v) {
    return (tine_vec3){v.x, v.y, v.z};
}

static bool is_finite(tine_vec3 v) {
    return isfinite(v.x + v.y + v.z);
}

// Assimp gives an alpha of 0 to colours that have none.
static bool has_alpha(const struct aiMesh *source) {
    for (unsigned i = 0; source->mColors[0] && i < source->mNumVertices; i++)
        if (source->mColors[0][i].a > 0)
            return true;
    return false;
}

static bool add_mesh(const tine_import_job *job, const struct aiMesh *source, tine_mesh_builder *geometry) {
    uint32_t first = (uint32_t)TINE_ITEM_COUNT(&geometry->vertices, tine_vertex);
    if (source->mNumVertices > TINE_MAX_VERTICES - first)
        return tine_fail(job->error, "%s: a model has at most %d vertices", job->path, TINE_MAX_VERTICES);
    bool alpha = has_alpha(source);
    for (unsigned i = 0; i < source->mNumVertices; i++) {
        tine_vec3 position = vector_of(source->mVertices[i]);
        if (!is_finite(position))
            return tine_fail(job->error, "%s: mesh '%s' has a position that is not a number", job->path,
                             source->mName.data);
        tine_vec3 normal = source->mNormals ? vector_of(source->mNormals[i]) : (tine_vec3){0};
        struct aiColor4D color = source->mColors[0] ? source->mColors[0][i] : (struct aiColor4D){1, 1, 1, 1};
        uint32_t added = tine_mesh_vertex(geometry, position, is_finite(normal) ? normal : (tine_vec3){0},
                                          (tine_color){color.r, color.g, color.b, alpha ? color.a : 1});
        tine_vertex *vertex = &TINE_ITEMS(&geometry->vertices, tine_vertex)[added];
        if (source->mTextureCoords[0])
            vertex->uv = (tine_vec2){source->mTextureCoords[0][i].x, source->mTextureCoords[0][i].y};
    }
    *TINE_PUSH(&geometry->meshes, tine_mesh) =
        (tine_mesh){.first_index = (uint32_t)TINE_ITEM_COUNT(&geometry->indices, uint32_t),
                    .material = (int32_t)source->mMaterialIndex};
    for (unsigned i = 0; i < source->mNumFaces; i++) {
        const unsigned *corners = source->mFaces[i].mIndices;
        if (source->mFaces[i].mNumIndices == 3)
            tine_mesh_join(geometry, first + corners[0], first + corners[1], first + corners[2]);
    }
    return true;
}

typedef struct queued_node {
    const struct aiNode *source;
    int32_t parent;
} queued_node;

static bool add_node(const tine_import_job *job, queued_node queued, tine_model_arrays *arrays) {
    const struct aiNode *source = queued.source;
    int32_t index = TINE_ITEM_COUNT(&arrays->nodes, tine_node);
    if (index == TINE_MAX_NODES)
        return tine_fail(job->error, "%s: a model has at most %d nodes", job->path, TINE_MAX_NODES);
    const struct aiMatrix4x4 *m = &source->mTransformation;
    tine_affine local = {{{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}}};
    if (!is_finite(tine_affine_point(&local, (tine_vec3){1, 1, 1})))
        return tine_fail(job->error, "%s: node '%s' has a transform that is not a number", job->path,
                         source->mName.data);
    tine_node *node = TINE_PUSH(&arrays->nodes, tine_node);
    snprintf(node->name, sizeof node->name, "%.*s", TINE_MAX_NODE_NAME - 1, source->mName.data);
    node->parent = queued.parent;
    node->rest = tine_affine_to_transform(&local);
    for (unsigned i = 0; i < source->mNumMeshes; i++)
        if (TINE_ITEMS(&arrays->geometry.meshes, tine_mesh)[source->mMeshes[i]].index_count > 0)
            *TINE_PUSH(&arrays->parts, tine_part) = (tine_part){index, (int32_t)source->mMeshes[i]};
    return true;
}

static bool add_nodes(const tine_import_job *job, const struct aiNode *root, tine_model_arrays *arrays) {
    tine_buffer queue = {0};
    *TINE_PUSH(&queue, queued_node) = (queued_node){root, -1};
    bool added = true;
    for (int32_t i = 0; added && i < TINE_ITEM_COUNT(&queue, queued_node); i++) {
        queued_node queued = TINE_ITEMS(&queue, queued_node)[i];
        added = add_node(job, queued, arrays);
        for (unsigned child = 0; child < queued.source->mNumChildren; child++)
            *TINE_PUSH(&queue, queued_node) = (queued_node){queued.source->mChildren[child], i};
    }
    tine_buffer_free(&queue);
    return added;
}

// Assimp reads files that have these without complaint, and gives the wrong shape.
static bool avoids_misread_extensions(const tine_import_job *job) {
    static const char *const names[] = {"\"KHR_mesh_quantization\"", "\"EXT_mesh_gpu_instancing\""};
    for (int32_t i = 0; i < TINE_LENGTH(names); i++)
        if (memmem(job->contents->bytes, job->contents->size, names[i], strlen(names[i])))
            return tine_fail(job->error, "%s: the glTF extension %s is not supported; export without it", job->path,
                             names[i]);
    return true;
}

static void *convert(const tine_import_job *job) {
    const struct aiScene *scene = avoids_misread_extensions(job) ? tine_model_read_scene(job) : NULL;
    if (!scene)
        return NULL;
    tine_model_arrays arrays = {0};
    bool sound = tine_model_add_materials(job, scene, &arrays);
    for (unsigned i = 0; sound && i < scene->mNumMeshes; i++)
        sound = add_mesh(job, scene->mMeshes[i], &arrays.geometry);
    sound = sound && add_nodes(job, scene->mRootNode, &arrays);
    aiReleaseImport(scene);
    if (sound)
        return tine_model_arrays_finish(&arrays);
    tine_model_arrays_free(&arrays);
    return NULL;
}

tine_model *tine_import_model(tine_importer *importer, const char *path, tine_error *error) {
    return tine_import_with(importer, &(tine_format){TINE_KIND_MODEL, 1, convert}, path, error);
}
