#include "tine/model.h"

tine_affine tine_affine_from(const tine_transform *transform) {
    tine_vec3 x = tine_quat_rotate(transform->rotation, (tine_vec3){transform->scale.x, 0, 0});
    tine_vec3 y = tine_quat_rotate(transform->rotation, (tine_vec3){0, transform->scale.y, 0});
    tine_vec3 z = tine_quat_rotate(transform->rotation, (tine_vec3){0, 0, transform->scale.z});
    tine_vec3 at = transform->position;
    return (tine_affine){{{x.x, y.x, z.x, at.x}, {x.y, y.y, z.y, at.y}, {x.z, y.z, z.z, at.z}}};
}

tine_affine tine_affine_mul(const tine_affine *second, const tine_affine *first) {
    tine_affine product;
    for (int row = 0; row < 3; row++) {
        const float *a = second->rows[row];
        for (int column = 0; column < 4; column++)
            product.rows[row][column] =
                a[0] * first->rows[0][column] + a[1] * first->rows[1][column] + a[2] * first->rows[2][column];
        product.rows[row][3] += a[3];
    }
    return product;
}

static tine_vec3 column_of(const tine_affine *affine, int column) {
    return (tine_vec3){affine->rows[0][column], affine->rows[1][column], affine->rows[2][column]};
}

static float along_row(const float row[4], tine_vec3 point) {
    return row[0] * point.x + row[1] * point.y + row[2] * point.z + row[3];
}

tine_vec3 tine_affine_point(const tine_affine *affine, tine_vec3 point) {
    return (tine_vec3){along_row(affine->rows[0], point), along_row(affine->rows[1], point),
                       along_row(affine->rows[2], point)};
}

bool tine_affine_mirrors(const tine_affine *affine) {
    return tine_vec3_dot(tine_vec3_cross(column_of(affine, 0), column_of(affine, 1)), column_of(affine, 2)) < 0;
}

tine_transform tine_affine_to_transform(const tine_affine *affine) {
    tine_vec3 x = column_of(affine, 0), y = column_of(affine, 1), z = column_of(affine, 2);
    tine_vec3 scale = {tine_vec3_length(x) * (tine_affine_mirrors(affine) ? -1.0f : 1.0f), tine_vec3_length(y),
                       tine_vec3_length(z)};
    // An axis that is scaled to nothing still has a direction, given by the other two.
    tine_vec3 forward = scale.z > 0 ? z : tine_vec3_cross(x, y);
    tine_vec3 up = scale.y > 0 ? y : tine_vec3_cross(z, x);
    tine_quat facing = tine_quat_facing(forward);
    float roll = tine_atan2(-tine_vec3_dot(up, tine_quat_rotate(facing, (tine_vec3){1, 0, 0})),
                            tine_vec3_dot(up, tine_quat_rotate(facing, (tine_vec3){0, 1, 0})));
    return (tine_transform){column_of(affine, 3), tine_quat_mul(facing, tine_quat_about((tine_vec3){0, 0, 1}, roll)),
                            scale};
}

tine_bounds tine_bounds_join(tine_bounds a, tine_bounds b) {
    return (tine_bounds){{tine_min(a.low.x, b.low.x), tine_min(a.low.y, b.low.y), tine_min(a.low.z, b.low.z)},
                         {tine_max(a.high.x, b.high.x), tine_max(a.high.y, b.high.y), tine_max(a.high.z, b.high.z)}};
}

static float reach_along_row(const float row[4], tine_vec3 half) {
    return fabsf(row[0]) * half.x + fabsf(row[1]) * half.y + fabsf(row[2]) * half.z;
}

tine_bounds tine_bounds_moved(tine_bounds bounds, const tine_affine *affine) {
    if (bounds.low.x > bounds.high.x)
        return bounds;
    tine_vec3 center = tine_affine_point(affine, tine_bounds_center(bounds));
    tine_vec3 half = tine_vec3_scale(tine_vec3_sub(bounds.high, bounds.low), 0.5f);
    tine_vec3 reach = {reach_along_row(affine->rows[0], half), reach_along_row(affine->rows[1], half),
                       reach_along_row(affine->rows[2], half)};
    return (tine_bounds){tine_vec3_sub(center, reach), tine_vec3_add(center, reach)};
}
