// What a rig's arm and its lock ask of each other.
#ifndef TINE_VIEW_CAMERA_RIG_H
#define TINE_VIEW_CAMERA_RIG_H

#include "tine/camera_rig.h"

#define TINE_RIG_SKIN 0.01f       // left between the ball and a wall
#define TINE_SPRING_SETTLING 7.0f // time constants that leave under 1% of the way

// A critically damped spring: a new goal changes neither value nor speed at once.
void tine_blend_to(tine_blended *it, float goal, float stiffness, float seconds);
tine_vec2 tine_rig_slopes(float field_of_view, const tine_rig_frame *frame); // of the picture's right and top edges
float tine_rig_free_share(const tine_camera_rig *rig, const tine_rig_frame *frame, tine_vec3 from, tine_vec3 leg);

// The turn that is still to be made, and the pitch that is wanted.
tine_vec2 tine_rig_lock_turn(const tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame);
float tine_rig_lock_distance(const tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame);
// Raises the eye at the arm's end if it must, and returns how it looks from there. It wears off after a lock.
tine_quat tine_rig_lock_view(tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame,
                             tine_vec3 *eye);

#endif
