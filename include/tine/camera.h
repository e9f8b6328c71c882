// A perspective camera, the way between pixels and the world, and shake.
//
// Like a model, a camera faces its own +Z, with +Y up. Pixels count right and down from the top left corner of a
// viewport, whose size is given in the same pixels.
#ifndef TINE_CAMERA_H
#define TINE_CAMERA_H

#include <stdbool.h>

#include "tine/math.h"

typedef struct tine_camera {
    tine_vec3 position;
    tine_quat rotation;
    float field_of_view; // vertical
    float near, far;
} tine_camera;

// Upright, with a field of view of 45 degrees, seeing from 0.1 to 500 m.
tine_camera tine_camera_look_at(tine_vec3 position, tine_vec3 target);

tine_vec3 tine_camera_forward(const tine_camera *camera);
tine_vec3 tine_camera_right(const tine_camera *camera);
tine_vec3 tine_camera_up(const tine_camera *camera);

// From the camera's position; its direction is 1 long.
tine_ray tine_camera_ray(const tine_camera *camera, tine_vec2 viewport, tine_vec2 pixel);
// False for a point that is not beyond the near plane. The pixel may be outside the viewport.
bool tine_camera_project(const tine_camera *camera, tine_vec2 viewport, tine_vec3 point, tine_vec2 *pixel);
// Where a ray meets the level plane at `height`. False if it runs beside it or away from it.
bool tine_ray_meets_height(tine_ray ray, float height, tine_vec3 *point);

// Blows add trauma, from 0 to 1, which wears off in a second. The camera turns by its square, so that small blows stay
// subtle, and by at most 2.5 degrees about each axis. Start it zeroed.
typedef struct tine_shake {
    float trauma, seconds;
} tine_shake;

void tine_shake_add(tine_shake *shake, float trauma);
void tine_shake_update(tine_shake *shake, float seconds);
// `strength` is the player's setting: 1 for full, 0 for none.
tine_camera tine_shake_apply(const tine_shake *shake, const tine_camera *camera, float strength);

#endif
