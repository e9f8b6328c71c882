// Where a shot that is stuck in a figure is drawn. It keeps no state: it rides on a joint as a vertex of the skin
// would.
#include "tine/figure.h"
#include "tine/flat.h"
#include "tine/projectile.h"

static const float flesh = 0.12f; // the farthest from its joint that its point ends up

static tine_vec3 in_model(const tine_transform *space, tine_vec3 point) {
    tine_vec3 turned = tine_quat_rotate(tine_quat_inverse(space->rotation), tine_vec3_sub(point, space->position));
    return tine_vec3_scale(turned, 1 / space->scale.y);
}

// A body is wider than the figure in it, so the shot is followed on to where it passes the upright axis.
static tine_vec3 deepest_point(const tine_projectile *shot) {
    tine_vec3 way = tine_forward_of(shot->rotation_on_host), at = shot->position_on_host;
    return tine_along(at, way, tine_max(-(at.x * way.x + at.z * way.z), 0));
}

// Only one that carries another, which leaves out sockets.
static int32_t nearest_joint(const tine_posture *rest, tine_vec3 point) {
    const tine_node *nodes = TINE_SPAN(rest->model, rest->model->nodes, tine_node);
    int32_t nearest = -1;
    float least = INFINITY;
    for (const tine_node *node = nodes; node < nodes + rest->model->nodes.count; node++) {
        float distance =
            node->parent < 0 ? INFINITY : tine_vec3_distance(tine_posture_point(rest, node->parent), point);
        if (distance < least) {
            least = distance;
            nearest = node->parent;
        }
    }
    return nearest;
}

bool tine_projectile_in_figure(const tine_world *world, const tine_projectile *projectile, const tine_transform *host,
                               float blend, tine_transform *out) {
    if (!tine_world_lists(world, &tine_animator_type) || !TINE_GET(world, projectile->host, tine_animator))
        return false;
    tine_posture_room posed, rest;
    tine_figure_posture(world, projectile->host, blend, tine_posture_in(&posed));
    tine_posture_blend(tine_posture_in(&rest), posed.posture.model, NULL, 0);
    rest.posture.fit = posed.posture.fit;
    tine_vec3 point = tine_vec3_scale(deepest_point(projectile), 1 / host->scale.y);
    int32_t joint = nearest_joint(&rest.posture, point);
    if (joint < 0)
        return false;
    tine_affine root = tine_affine_from(host), at_rest = tine_posture_node(&rest.posture, joint);
    tine_affine in_figure = tine_posture_node(&posed.posture, joint), in_world = tine_affine_mul(&root, &in_figure);
    tine_transform before = tine_affine_to_transform(&at_rest), now = tine_affine_to_transform(&in_world);
    point = tine_vec3_add(before.position, tine_capped(tine_vec3_sub(point, before.position), flesh));
    tine_quat turn = tine_quat_mul(now.rotation, tine_quat_inverse(before.rotation));
    *out = (tine_transform){tine_transform_point(&now, in_model(&before, point)),
                            tine_quat_mul(turn, projectile->rotation_on_host),
                            {1, 1, 1}};
    return true;
}
