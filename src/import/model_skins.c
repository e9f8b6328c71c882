#include "import/model.h"

typedef struct pull {
    float weight;
    uint32_t bone;
} pull;

typedef struct strongest {
    pull pulls[TINE_MAX_INFLUENCES];
} strongest;

static void offer(strongest *vertex, pull offered) {
    for (int32_t i = 0; i < TINE_MAX_INFLUENCES; i++) {
        if (offered.weight > vertex->pulls[i].weight) {
            pull weaker = vertex->pulls[i];
            vertex->pulls[i] = offered;
            offered = weaker;
        }
    }
}

// A mesh lists only the joints that move it, since each costs a matrix in every frame.
static uint16_t use_joint(tine_model_import *import, tine_mesh *mesh, const tine_skin_joint *bone, uint32_t *known,
                          tine_vec3 point) {
    if (!*known) {
        *TINE_PUSH(&import->arrays.joints, tine_skin_joint) = *bone;
        *known = ++mesh->joint_count;
    }
    tine_skin_joint *joint = &TINE_ITEMS(&import->arrays.joints, tine_skin_joint)[mesh->first_joint + *known - 1];
    joint->bounds = tine_bounds_join(joint->bounds, (tine_bounds){point, point});
    return (uint16_t)(*known - 1);
}

// What no bone pulls stays with the node that places the mesh.
static tine_skin_joint placing_joint(const tine_model_import *import) {
    int32_t mesh = TINE_ITEM_COUNT(&import->arrays.geometry.meshes, tine_mesh);
    const tine_part *parts = TINE_ITEMS(&import->arrays.parts, tine_part);
    int32_t node = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&import->arrays.parts, tine_part); i++)
        node = parts[i].mesh == mesh ? parts[i].node : node;
    return (tine_skin_joint){node, TINE_NO_MOVE, TINE_NO_BOUNDS};
}

bool tine_model_add_skin(tine_model_import *import, const struct aiMesh *source, tine_mesh *mesh,
                         tine_influence *influences) {
    const tine_import_job *job = import->job;
    uint32_t count = source->mNumBones;
    if (count >= UINT16_MAX)
        return tine_fail(job->error, "%s: a skin has fewer than %d joints", job->path, UINT16_MAX);
    strongest *vertices = tine_arena_push(&import->arena, NULL, source->mNumVertices * sizeof *vertices);
    tine_skin_joint *bones = tine_arena_push(&import->arena, NULL, (count + 1) * sizeof *bones);
    uint32_t *known = tine_arena_push(&import->arena, NULL, (count + 1) * sizeof *known);
    bones[count] = placing_joint(import);
    for (uint32_t i = 0; i < count; i++) {
        const struct aiBone *bone = source->mBones[i];
        bones[i] = (tine_skin_joint){tine_model_source_node(import, bone->mName.data),
                                     tine_affine_from_assimp(&bone->mOffsetMatrix), TINE_NO_BOUNDS};
        if (bones[i].node < 0 || !tine_vec3_is_finite(tine_affine_point(&bones[i].inverse_bind, (tine_vec3){1, 1, 1})))
            return tine_fail(job->error, "%s: joint '%s' is not in the scene, or its bind pose is not a number",
                             job->path, bone->mName.data);
        TINE_ITEMS(&import->arrays.nodes, tine_node)[bones[i].node].is_joint = true;
        for (unsigned j = 0; j < bone->mNumWeights; j++)
            offer(&vertices[bone->mWeights[j].mVertexId], (pull){tine_clamp(bone->mWeights[j].mWeight, 0, 1e6f), i});
    }
    mesh->first_joint = (uint32_t)TINE_ITEM_COUNT(&import->arrays.joints, tine_skin_joint);
    for (unsigned v = 0; v < source->mNumVertices; v++) {
        pull *pulls = vertices[v].pulls;
        if (pulls[0].weight == 0)
            pulls[0] = (pull){1, count};
        float total = pulls[0].weight + pulls[1].weight + pulls[2].weight + pulls[3].weight;
        uint16_t left = UINT16_MAX;
        for (int32_t i = TINE_MAX_INFLUENCES - 1; i >= 0; i--) {
            uint16_t weight = i ? (uint16_t)(pulls[i].weight / total * UINT16_MAX) : left;
            left -= weight;
            influences[v].weights[i] = weight;
            if (weight)
                influences[v].joints[i] = use_joint(import, mesh, &bones[pulls[i].bone], &known[pulls[i].bone],
                                                    tine_vec3_from_assimp(source->mVertices[v]));
        }
    }
    return true;
}
