// Reads and moves single nodes of a posture.
#include "anim/lanes.h"

int32_t tine_moved_place(const tine_model *model, int32_t node) {
    TINE_ASSERT((uint32_t)node < model->nodes.count, "the model has no node %d: it has %u", node, model->nodes.count);
    const int32_t *moved = TINE_SPAN(model, model->moved_nodes, int32_t);
    uint32_t at = 0;
    for (uint32_t left = model->moved_nodes.count; left > 1; left -= left / 2)
        at += moved[at + left / 2] <= node ? left / 2 : 0;
    return model->moved_nodes.count > 0 && moved[at] == node ? (int32_t)at : -1;
}

tine_transform tine_lane_transform(const tine_node_lanes *lanes, int32_t lane) {
    tine_quat q = {lanes->rotation[0][lane], lanes->rotation[1][lane], lanes->rotation[2][lane],
                   lanes->rotation[3][lane]};
    float by = 1 / sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w + 1e-30f);
    return (tine_transform){{lanes->position[0][lane], lanes->position[1][lane], lanes->position[2][lane]},
                            {q.x * by, q.y * by, q.z * by, q.w * by},
                            {lanes->scale[0][lane], lanes->scale[1][lane], lanes->scale[2][lane]}};
}

void tine_posture_set_node(tine_posture *posture, int32_t node, const tine_transform *local) {
    int32_t place = tine_moved_place(posture->model, node), lane = place % TINE_LANES;
    if (place < 0)
        return;
    tine_node_lanes *lanes = &TINE_ITEMS(&posture->frame, tine_node_lanes)[place / TINE_LANES];
    const float position[] = {local->position.x, local->position.y, local->position.z};
    const float rotation[] = {local->rotation.x, local->rotation.y, local->rotation.z, local->rotation.w};
    const float scale[] = {local->scale.x, local->scale.y, local->scale.z};
    for (int32_t axis = 0; axis < 3; axis++) {
        lanes->position[axis][lane] = position[axis];
        lanes->scale[axis][lane] = scale[axis];
    }
    for (int32_t axis = 0; axis < 4; axis++)
        lanes->rotation[axis][lane] = rotation[axis];
}

void tine_mask_branch(uint32_t mask[TINE_MASK_WORDS], const tine_model *model, int32_t node, bool included) {
    TINE_ASSERT(model->moved_nodes.count <= TINE_MAX_MOVED_NODES, "too many nodes for a mask");
    for (uint32_t place = 0; place < model->moved_nodes.count; place++) {
        int32_t above = TINE_SPAN(model, model->moved_nodes, int32_t)[place];
        while (above > node)
            above = TINE_SPAN(model, model->nodes, tine_node)[above].parent;
        if (above == node)
            mask[place / 32] = (mask[place / 32] & ~(1u << place % 32)) | (uint32_t)included << place % 32;
    }
}

tine_affine tine_posture_node(const tine_posture *posture, int32_t node) {
    const tine_model *model = posture->model;
    const tine_node *nodes = TINE_SPAN(model, model->nodes, tine_node);
    const tine_node_lanes *frame = TINE_ITEMS(&posture->frame, tine_node_lanes);
    tine_affine placed = TINE_NO_MOVE;
    for (; node != -1; node = nodes[node].parent) {
        int32_t place = tine_moved_place(model, node);
        tine_transform own =
            place < 0 ? nodes[node].rest : tine_lane_transform(&frame[place / TINE_LANES], place % TINE_LANES);
        tine_affine local = tine_affine_offset(tine_affine_from(&own), node, posture->offsets, posture->offset_count);
        placed = tine_affine_mul(&local, &placed);
    }
    if (!posture->fit)
        return placed;
    tine_affine fit = tine_affine_from(posture->fit);
    return tine_affine_mul(&fit, &placed);
}

tine_vec3 tine_posture_point(const tine_posture *posture, int32_t node) {
    tine_affine placed = tine_posture_node(posture, node);
    return tine_affine_point(&placed, (tine_vec3){0});
}

static tine_transform *offset_of(tine_posture *posture, int32_t node) {
    for (int32_t i = 0; i < posture->offset_count; i++)
        if (posture->offsets[i].node == node)
            return &posture->offsets[i].offset;
    TINE_ASSERT(posture->offset_count < TINE_MAX_POSTURE_OFFSETS, "a posture moves at most %d nodes by hand",
                TINE_MAX_POSTURE_OFFSETS);
    posture->offsets[posture->offset_count] = (tine_node_pose){node, tine_transform_at((tine_vec3){0})};
    return &posture->offsets[posture->offset_count++].offset;
}

static float along_column(const tine_affine *space, int32_t column, tine_vec3 v) {
    tine_vec3 axis = {space->rows[0][column], space->rows[1][column], space->rows[2][column]};
    return tine_vec3_dot(axis, v) / tine_max(tine_vec3_dot(axis, axis), 1e-30f);
}

static tine_vec3 into(const tine_affine *space, tine_vec3 v) {
    return (tine_vec3){along_column(space, 0, v), along_column(space, 1, v), along_column(space, 2, v)};
}

void tine_posture_turn(tine_posture *posture, int32_t node, tine_quat turn) {
    tine_affine space = tine_posture_node(posture, node);
    tine_vec3 axis = {turn.x, turn.y, turn.z};
    float sine = tine_vec3_length(axis) * (tine_affine_mirrors(&space) ? -1.0f : 1.0f);
    axis = tine_vec3_scale(tine_vec3_normalize(into(&space, axis)), sine);
    tine_transform *offset = offset_of(posture, node);
    offset->rotation = tine_quat_mul(offset->rotation, (tine_quat){axis.x, axis.y, axis.z, turn.w});
}

void tine_posture_shift(tine_posture *posture, int32_t node, tine_vec3 shift) {
    tine_affine space = tine_posture_node(posture, node);
    tine_transform *offset = offset_of(posture, node);
    offset->position = tine_transform_point(offset, into(&space, shift));
}

void tine_posture_hide(tine_posture *posture, int32_t node) {
    offset_of(posture, node)->scale = (tine_vec3){0};
}
