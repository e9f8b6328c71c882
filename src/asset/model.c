#include "tine/model.h"

#include <string.h>

tine_material tine_material_default(void) {
    return (tine_material){.base_color = TINE_WHITE,
                           .roughness = 1,
                           .normal_scale = 1,
                           .occlusion_strength = 1,
                           .alpha_cutoff = 0.5f,
                           .maps = {-1, -1, -1, -1, -1}};
}

int32_t tine_model_find_node(const tine_model *model, const char *name) {
    const tine_node *nodes = TINE_SPAN(model, model->nodes, tine_node);
    for (int32_t i = 0; i < (int32_t)model->nodes.count; i++)
        if (strcmp(nodes[i].name, name) == 0)
            return i;
    return -1;
}

static void assert_node(const tine_model *model, int32_t node) {
    TINE_ASSERT(node >= -1 && node < (int32_t)model->nodes.count, "the model has no node %d: it has %u", node,
                model->nodes.count);
}

static tine_affine posed_locally(const tine_node *nodes, int32_t node, const tine_node_pose *poses, int32_t count) {
    tine_affine local = tine_affine_from(&nodes[node].rest);
    for (int32_t i = 0; i < count; i++) {
        if (poses[i].node == node) {
            tine_affine offset = tine_affine_from(&poses[i].offset);
            local = tine_affine_mul(&local, &offset);
        }
    }
    return local;
}

tine_transform tine_model_node_transform(const tine_model *model, int32_t node, const tine_node_pose *poses,
                                         int32_t pose_count) {
    assert_node(model, node);
    const tine_node *nodes = TINE_SPAN(model, model->nodes, tine_node);
    tine_affine placed = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    for (; node >= 0; node = nodes[node].parent) {
        tine_affine local = posed_locally(nodes, node, poses, pose_count);
        placed = tine_affine_mul(&local, &placed);
    }
    return tine_affine_to_transform(&placed);
}

void tine_model_pose(const tine_model *model, const tine_affine *root, const tine_node_pose *poses, int32_t pose_count,
                     tine_affine *out) {
    for (int32_t i = 0; i < pose_count; i++)
        assert_node(model, poses[i].node);
    const tine_node *nodes = TINE_SPAN(model, model->nodes, tine_node);
    for (int32_t i = 0; i < (int32_t)model->nodes.count; i++) {
        tine_affine local = posed_locally(nodes, i, poses, pose_count);
        out[i] = tine_affine_mul(nodes[i].parent < 0 ? root : &out[nodes[i].parent], &local);
    }
}
