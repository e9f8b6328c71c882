// The free camera. It stands in for the view's only while the picture is taken, so the game never knows of it.
#include "app/inspector/inspector.h"
#include "tine/flat.h"
#include "tine/physics.h"

static const float radians_a_pixel = 0.004f, steepest = 1.55f, speed = 8, hurry = 5, metres_a_notch = 1.5f;

static tine_vec3 origin_of(const tine_world *world) {
    if (!tine_world_lists(world, &tine_physics_type))
        return (tine_vec3){0};
    const tine_physics *physics = TINE_STATE_OF(world, tine_physics);
    return (tine_vec3){(float)physics->origin_x, (float)physics->origin_y, (float)physics->origin_z};
}

void tine_set_flying(tine_inspector *it, bool is_free) {
    tine_free_camera *flight = &it->flight;
    if (is_free && !flight->is_free) {
        tine_vec3 forward = tine_camera_forward(&flight->games);
        *flight = (tine_free_camera){true,
                                     flight->games.position,
                                     origin_of(it->frame->world),
                                     atan2f(forward.x, forward.z),
                                     asinf(tine_clamp(-forward.y, -1, 1)),
                                     flight->games};
    }
    flight->is_free = is_free;
}

void tine_fly_to(tine_inspector *it, tine_entity entity) {
    tine_free_camera *flight = &it->flight;
    tine_set_flying(it, true);
    tine_bounds bounds = tine_entity_bounds(it->frame, entity);
    flight->pitch = tine_max(flight->pitch, 0.25f);
    float distance = tine_max(tine_vec3_distance(bounds.low, bounds.high) * 1.6f, 2.5f);
    tine_vec3 back =
        tine_quat_rotate(tine_quat_from_angles(flight->pitch, flight->yaw, 0), (tine_vec3){0, 0, -distance});
    flight->position = tine_vec3_add(tine_bounds_center(bounds), back);
}

static float axis(const tine_controls *controls, tine_control less, tine_control more) {
    return (float)(tine_control_held(controls, more) - tine_control_held(controls, less));
}

void tine_fly(tine_inspector *it, bool has_pointer) {
    tine_free_camera *flight = &it->flight;
    const tine_controls *controls = it->kit.controls;
    tine_camera *camera = &it->frame->camera;
    tine_pointer pointer = tine_controls_pointer(controls);
    bool steers = tine_control_held(controls, TINE_MOUSE_RIGHT) && (has_pointer || flight->is_free);
    tine_vec3 step = {0, 0, has_pointer ? pointer.wheel.y * metres_a_notch : 0};
    flight->games = *camera;
    if (steers || step.z != 0)
        tine_set_flying(it, true);
    if (!flight->is_free)
        return;
    if (steers) {
        it->kit.keeps_keys = true;
        flight->yaw -= pointer.motion.x * radians_a_pixel;
        flight->pitch = tine_clamp(flight->pitch + pointer.motion.y * radians_a_pixel, -steepest, steepest);
        tine_vec3 way = {axis(controls, TINE_KEY_D, TINE_KEY_A), axis(controls, TINE_KEY_Q, TINE_KEY_E),
                         axis(controls, TINE_KEY_S, TINE_KEY_W)};
        step = tine_along(step, way, speed * it->frame->seconds);
    }
    step = tine_vec3_scale(step, tine_control_held(controls, TINE_KEY_LEFT_SHIFT) ? hurry : 1);
    tine_vec3 origin = origin_of(it->frame->world), shift = tine_vec3_sub(flight->origin, origin);
    flight->origin = origin;
    camera->rotation = tine_quat_from_angles(flight->pitch, flight->yaw, 0);
    camera->position = flight->position =
        tine_vec3_add(tine_vec3_add(flight->position, shift), tine_quat_rotate(camera->rotation, step));
}
