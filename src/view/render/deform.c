// What the vertex shader needs to bend one piece: its joints' matrices in world space, and its morph weights.
#include "view/render/list.h"

#include <string.h>

static tine_bounds widened(tine_bounds bounds, float by) {
    tine_vec3 margin = {by, by, by};
    return (tine_bounds){tine_vec3_sub(bounds.low, margin), tine_vec3_add(bounds.high, margin)};
}

void tine_deform_piece(tine_drawn_mesh *piece, const tine_affine *nodes, const float *weights, tine_arena *arena) {
    const tine_model *model = piece->model;
    const tine_mesh *mesh = tine_mesh_of(model, piece->mesh);
    tine_affine *matrices = tine_arena_push(arena, NULL, tine_deformation_size(mesh));
    piece->deformation = matrices;
    memcpy(matrices + mesh->joint_count, weights, mesh->morph_count * sizeof *weights);
    float reach = 0;
    for (uint32_t i = 0; i < mesh->morph_count; i++)
        reach += fabsf(weights[i]) * mesh->longest_shift;
    if (mesh->joint_count == 0) {
        piece->bounds = tine_bounds_moved(widened(mesh->bounds, reach), &piece->placement.world);
        return;
    }
    // A vertex lies between the places that its joints would each give it, so their boxes together hold it.
    piece->bounds = TINE_NO_BOUNDS;
    for (uint32_t i = 0; i < mesh->joint_count; i++) {
        const tine_skin_joint *joint = &TINE_SPAN(model, model->joints, tine_skin_joint)[mesh->first_joint + i];
        matrices[i] = tine_affine_mul(&nodes[joint->node], &joint->inverse_bind);
        piece->bounds = tine_bounds_join(piece->bounds, tine_bounds_moved(widened(joint->bounds, reach), &matrices[i]));
    }
    piece->placement.world = matrices[0];
}
