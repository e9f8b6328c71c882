#include "tine/model.h"

#include <string.h>
#include <strings.h>

tine_material tine_material_default(void) {
    tine_material material = {.base_color = TINE_WHITE,
                              .roughness = 1,
                              .normal_scale = 1,
                              .occlusion_strength = 1,
                              .alpha_cutoff = 0.5f,
                              .maps = {-1, -1, -1, -1, -1}};
    for (int32_t map = 0; map < TINE_MAP_COUNT; map++)
        material.map_spaces[map] = (tine_map_space){.rows = {{1, 0, 0}, {0, 1, 0}}};
    return material;
}

int32_t tine_model_find_node(const tine_model *model, const char *name) {
    const tine_node *nodes = TINE_SPAN(model, model->nodes, tine_node);
    for (int32_t i = 0; i < (int32_t)model->nodes.count; i++)
        if (strcmp(nodes[i].name, name) == 0)
            return i;
    return -1;
}

// For the arrays whose items begin with a node and are in its order: how many are of earlier nodes.
static uint32_t count_before(const tine_model *model, tine_span items, size_t item_size, int32_t node) {
    uint32_t first = 0;
    for (uint32_t end = items.count; first < end;) {
        uint32_t middle = (first + end) / 2;
        if (TINE_SPAN(model, items, int32_t)[middle * (item_size / sizeof(int32_t))] < node)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static const void *items_of(const tine_model *model, tine_span items, size_t item_size, int32_t node, int32_t *count) {
    uint32_t first = count_before(model, items, item_size, node);
    *count = (int32_t)(count_before(model, items, item_size, node + 1) - first);
    return TINE_SPAN(model, items, char) + first * item_size;
}

const tine_part *tine_model_parts(const tine_model *model, int32_t node, int32_t *count) {
    return items_of(model, model->parts, sizeof(tine_part), node, count);
}

const tine_property *tine_model_properties(const tine_model *model, int32_t node, int32_t *count) {
    return items_of(model, model->properties, sizeof(tine_property), node, count);
}

const char *tine_model_property(const tine_model *model, int32_t node, const char *key) {
    int32_t count = 0;
    const tine_property *properties = tine_model_properties(model, node, &count);
    for (int32_t i = 0; i < count; i++)
        if (strcasecmp(tine_model_text(model, properties[i].key), key) == 0)
            return tine_model_text(model, properties[i].value);
    return NULL;
}

static void assert_node(const tine_model *model, int32_t node) {
    TINE_ASSERT(node >= -1 && node < (int32_t)model->nodes.count, "the model has no node %d: it has %u", node,
                model->nodes.count);
}

tine_affine tine_affine_offset(tine_affine local, int32_t node, const tine_node_pose *poses, int32_t pose_count) {
    for (int32_t i = 0; i < pose_count; i++) {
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
    tine_affine placed = TINE_NO_MOVE;
    for (; node >= 0; node = nodes[node].parent) {
        tine_affine local = tine_affine_offset(tine_affine_from(&nodes[node].rest), node, poses, pose_count);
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
        tine_affine local = tine_affine_offset(tine_affine_from(&nodes[i].rest), i, poses, pose_count);
        out[i] = tine_affine_mul(nodes[i].parent < 0 ? root : &out[nodes[i].parent], &local);
    }
}
