// The camera behind a craft: a rig (camera_rig.h) that swings after it, leans with it and widens with speed.
//
// It keeps out of the ground as every rig does, and above the sea. It shares its state with the rig on foot, so either
// blends into the other. tine_frame_ride (game_kit.h) does all of this for a game's view.
#ifndef TINE_CHASE_CAMERA_H
#define TINE_CHASE_CAMERA_H

#include "tine/camera_rig.h"

// The section "chase_cameras".
typedef struct tine_chase {
    tine_ref rig; // at rest
    float full_speed, widening, pull_back;
    float lean, climb_look;
    float rate;
    float far;
} tine_chase;

extern const tine_type tine_chase_type;

// Start it zeroed.
typedef struct tine_chase_camera {
    tine_rig_camera rig;
    float rush; // the share of full speed, eased
    float roll;
    float levelling; // seconds left in which the pitch comes to rest, after stepping out
    tine_entity hero;
    tine_camera_lag last; // where the hero was
    tine_vec3 handover;   // what is left of the way from the last hero to this one
} tine_chase_camera;

typedef struct tine_chase_frame {
    tine_rig_frame rig;             // of the craft or of the walker
    const tine_camera_rig *on_foot; // NULL while it chases
    tine_quat rotation;             // of the craft, as drawn
    tine_vec3 velocity;
} tine_chase_frame;

tine_camera tine_chase_camera_update(tine_chase_camera *camera, const tine_data *data, const tine_chase *chase,
                                     const tine_chase_frame *frame);

#endif
