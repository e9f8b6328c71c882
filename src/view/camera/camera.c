#include "tine/camera.h"

tine_camera tine_camera_look_at(tine_vec3 position, tine_vec3 target) {
    return (tine_camera){position, tine_quat_facing(tine_vec3_sub(target, position)), 45 * TINE_DEGREE, 0.1f, 500};
}

tine_vec3 tine_camera_forward(const tine_camera *camera) {
    return tine_forward_of(camera->rotation);
}

tine_vec3 tine_camera_right(const tine_camera *camera) {
    return tine_quat_rotate(camera->rotation, (tine_vec3){-1, 0, 0});
}

tine_vec3 tine_camera_up(const tine_camera *camera) {
    return tine_quat_rotate(camera->rotation, (tine_vec3){0, 1, 0});
}

static float focal_length(const tine_camera *camera, tine_vec2 viewport) {
    return viewport.y / 2 / tanf(camera->field_of_view / 2);
}

tine_ray tine_camera_ray(const tine_camera *camera, tine_vec2 viewport, tine_vec2 pixel) {
    tine_vec3 local = {viewport.x / 2 - pixel.x, viewport.y / 2 - pixel.y, focal_length(camera, viewport)};
    return (tine_ray){camera->position, tine_quat_rotate(camera->rotation, tine_vec3_normalize(local))};
}

bool tine_camera_project(const tine_camera *camera, tine_vec2 viewport, tine_vec3 point, tine_vec2 *pixel) {
    tine_vec3 offset = tine_vec3_sub(point, camera->position);
    float depth = tine_vec3_dot(offset, tine_camera_forward(camera));
    if (depth <= camera->near)
        return false;
    float scale = focal_length(camera, viewport) / depth;
    *pixel = (tine_vec2){viewport.x / 2 + tine_vec3_dot(offset, tine_camera_right(camera)) * scale,
                         viewport.y / 2 - tine_vec3_dot(offset, tine_camera_up(camera)) * scale};
    return true;
}

bool tine_ray_meets_height(tine_ray ray, float height, tine_vec3 *point) {
    float reach = (height - ray.origin.y) / ray.direction.y;
    if (!isfinite(reach) || reach < 0)
        return false;
    *point = (tine_vec3){ray.origin.x + ray.direction.x * reach, height, ray.origin.z + ray.direction.z * reach};
    return true;
}
