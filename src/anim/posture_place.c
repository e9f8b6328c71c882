// From a posture to the matrices of its nodes: first each in its parent's space, and then down the tree.
#include "anim/lanes.h"

// Each argument holds one entry of a row for four matrices.
INLINED void store_row(tine_affine *const out[TINE_LANES], int32_t row, four a, four b, four c, four d) {
    four low_ab = __builtin_shufflevector(a, b, 0, 4, 1, 5), high_ab = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    four low_cd = __builtin_shufflevector(c, d, 0, 4, 1, 5), high_cd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    *(four *)out[0]->rows[row] = __builtin_shufflevector(low_ab, low_cd, 0, 1, 4, 5);
    *(four *)out[1]->rows[row] = __builtin_shufflevector(low_ab, low_cd, 2, 3, 6, 7);
    *(four *)out[2]->rows[row] = __builtin_shufflevector(high_ab, high_cd, 0, 1, 4, 5);
    *(four *)out[3]->rows[row] = __builtin_shufflevector(high_ab, high_cd, 2, 3, 6, 7);
}

INLINED void make_matrices(const group *nodes, tine_affine *const out[TINE_LANES]) {
    four x = nodes->rotation[0], y = nodes->rotation[1], z = nodes->rotation[2], w = nodes->rotation[3];
    four twice = 2.0f / (dot_of(nodes->rotation, nodes->rotation) + 1e-30f);
    four tx = twice * x, ty = twice * y, tz = twice * z;
    four xx = tx * x, xy = tx * y, xz = tx * z, xw = tx * w, yy = ty * y, yz = ty * z, yw = ty * w;
    four zz = tz * z, zw = tz * w;
    const four *scale = nodes->scale, *at = nodes->position;
    store_row(out, 0, (1.0f - yy - zz) * scale[0], (xy - zw) * scale[1], (xz + yw) * scale[2], at[0]);
    store_row(out, 1, (xy + zw) * scale[0], (1.0f - xx - zz) * scale[1], (yz - xw) * scale[2], at[1]);
    store_row(out, 2, (xz - yw) * scale[0], (yz + xw) * scale[1], (1.0f - xx - yy) * scale[2], at[2]);
}

// `out` may be `local`.
INLINED void chain(const tine_affine *parent, const tine_affine *local, tine_affine *out) {
    four x = *(const four *)local->rows[0], y = *(const four *)local->rows[1], z = *(const four *)local->rows[2];
#pragma GCC unroll 3
    for (int32_t row = 0; row < 3; row++) {
        // Spread as whole numbers, which takes one instruction where floats take two.
        four_bits by = (four_bits)(*(const four *)parent->rows[row]);
        four of_x = (four)__builtin_shufflevector(by, by, 0, 0, 0, 0),
             of_y = (four)__builtin_shufflevector(by, by, 1, 1, 1, 1);
        four of_z = (four)__builtin_shufflevector(by, by, 2, 2, 2, 2), moved = (four)(by & (four_bits){0, 0, 0, -1});
        *(four *)out->rows[row] = (of_x * x + of_y * y) + (of_z * z + moved);
    }
}

static void set_moved_locals(const group *groups, const int32_t *moved, uint32_t count, tine_affine *out) {
    tine_affine spare;
    for (uint32_t first = 0; first < count; first += TINE_LANES) {
        tine_affine *places[TINE_LANES];
#pragma GCC unroll 4
        for (uint32_t lane = 0; lane < TINE_LANES; lane++)
            places[lane] = first + lane < count ? &out[moved[first + lane]] : &spare;
        make_matrices(&groups[first / TINE_LANES], places);
    }
}

static void set_resting_locals(const tine_model *model, tine_affine *out) {
    const int32_t *moved = TINE_SPAN(model, model->moved_nodes, int32_t), *end = moved + model->moved_nodes.count;
    for (int32_t i = 0; i < (int32_t)model->nodes.count; i++) {
        if (moved < end && *moved == i)
            moved++;
        else
            out[i] = tine_affine_from(&TINE_SPAN(model, model->nodes, tine_node)[i].rest);
    }
}

static void offset_locals(const tine_node_pose *offsets, int32_t count, uint32_t node_count, tine_affine *out) {
    for (int32_t i = 0; i < count; i++)
        if ((uint32_t)offsets[i].node < node_count)
            out[offsets[i].node] = tine_affine_offset(out[offsets[i].node], offsets[i].node, &offsets[i], 1);
}

static void chain_all(const tine_node *nodes, uint32_t count, const tine_affine *root, tine_affine *out) {
    for (uint32_t i = 0; i < count; i++)
        chain(nodes[i].parent < 0 ? root : &out[nodes[i].parent], &out[i], &out[i]);
}

void tine_posture_place(const tine_posture *posture, const tine_affine *root, const tine_node_pose *offsets,
                        int32_t offset_count, tine_affine *out) {
    const tine_model *model = posture->model;
    set_moved_locals(TINE_ITEMS(&posture->frame, group), TINE_SPAN(model, model->moved_nodes, int32_t),
                     model->moved_nodes.count, out);
    if (model->moved_nodes.count < model->nodes.count)
        set_resting_locals(model, out);
    offset_locals(posture->offsets, posture->offset_count, model->nodes.count, out);
    offset_locals(offsets, offset_count, model->nodes.count, out);
    tine_affine fitted;
    if (posture->fit) {
        fitted = tine_affine_from(posture->fit);
        chain(root, &fitted, &fitted);
    }
    chain_all(TINE_SPAN(model, model->nodes, tine_node), model->nodes.count, posture->fit ? &fitted : root, out);
}
