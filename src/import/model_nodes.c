#include "import/model.h"

#include <stdlib.h>
#include <string.h>

int32_t tine_model_source_node(const tine_model_import *import, const char *name) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&import->nodes, tine_source_node); i++)
        if (strcmp(TINE_ITEMS(&import->nodes, tine_source_node)[i].source->mName.data, name) == 0)
            return i;
    return -1;
}

json_t *tine_model_gltf_node(const tine_model_import *import, int32_t node) {
    const char *name = TINE_ITEMS(&import->nodes, tine_source_node)[node].source->mName.data;
    char *end = NULL;
    size_t number = strtoul(name, &end, 10);
    return end > name ? json_array_get(json_object_get(import->gltf.root, "nodes"), number) : NULL;
}

// All the meshes of a node share its morph weights.
static void add_parts(tine_model_import *import, int32_t index) {
    tine_source_node *node = &TINE_ITEMS(&import->nodes, tine_source_node)[index];
    node->first_weight = (uint32_t)TINE_ITEM_COUNT(&import->arrays.weights, float);
    for (unsigned i = 0; i < node->source->mNumMeshes; i++) {
        const struct aiMesh *mesh = import->scene->mMeshes[node->source->mMeshes[i]];
        *TINE_PUSH(&import->arrays.parts, tine_part) =
            (tine_part){index, (int32_t)node->source->mMeshes[i], node->first_weight};
        // Other formats give the weight at which a target is fully on, not the one at rest.
        for (; node->weight_count < mesh->mNumAnimMeshes; node->weight_count++)
            *TINE_PUSH(&import->arrays.weights, float) =
                import->gltf.root ? mesh->mAnimMeshes[node->weight_count]->mWeight : 0;
    }
}

static bool add_node(tine_model_import *import, int32_t index) {
    const tine_import_job *job = import->job;
    if (index == TINE_MAX_NODES)
        return tine_fail(job->error, "%s: a model has at most %d nodes", job->path, TINE_MAX_NODES);
    const tine_source_node *queued = &TINE_ITEMS(&import->nodes, tine_source_node)[index];
    tine_affine local = tine_affine_from_assimp(&queued->source->mTransformation);
    tine_node *node = TINE_PUSH(&import->arrays.nodes, tine_node);
    snprintf(node->name, sizeof node->name, "%.*s", TINE_MAX_NODE_NAME - 1, queued->source->mName.data);
    node->parent = queued->parent;
    node->rest = tine_affine_to_transform(&local);
    add_parts(import, index);
    const json_t *described = tine_model_gltf_node(import, index);
    if (described)
        tine_gltf_describe_node(import, described);
    return tine_vec3_is_finite(tine_affine_point(&local, (tine_vec3){1, 1, 1})) ||
           tine_fail(job->error, "%s: node '%s' has a transform that is not a number", job->path, node->name);
}

bool tine_model_add_nodes(tine_model_import *import) {
    *TINE_PUSH(&import->nodes, tine_source_node) = (tine_source_node){import->scene->mRootNode, .parent = -1};
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&import->nodes, tine_source_node); i++) {
        if (!add_node(import, i))
            return false;
        const struct aiNode *source = TINE_ITEMS(&import->nodes, tine_source_node)[i].source;
        for (unsigned child = 0; child < source->mNumChildren; child++)
            *TINE_PUSH(&import->nodes, tine_source_node) = (tine_source_node){source->mChildren[child], .parent = i};
    }
    return true;
}
