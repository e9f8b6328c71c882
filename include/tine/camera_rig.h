// The camera of a third-person or first-person game: an arm from a pivot on the hero, tuned by a rig.
//
// Orbit, over-the-shoulder, lock-on and first person are all rigs, so any blends into any other: name the one that you
// want in each frame, and change your mind at any time. The direction of looking carries over. Each frame sweeps a ball
// that holds the near plane out from the hero to the eye; shake only turns the camera, so it stays in that ball.
// tine_frame_follow (game_kit.h) does all of this for a game's view.
#ifndef TINE_CAMERA_RIG_H
#define TINE_CAMERA_RIG_H

#include "tine/follow_camera.h"

// The section "camera_rigs". A pitch looks down.
typedef struct tine_camera_rig {
    float height, side, distance; // the pivot above the hero's position; the eye to the right of it and behind it
    float field_of_view;
    float min_pitch, max_pitch, rest_pitch;
    float lag;
    float look_speed;
    float blend; // seconds to change to this rig
    float turn_rate, most_turn;
    bool locks_on;
    float most_pull_back, most_climb, most_sidestep, lock_angle;
    float clearance, ease_out;
    bool stopped_by_props;
} tine_camera_rig;

extern const tine_type tine_camera_rig_type;

typedef struct tine_blended {
    float value, speed;
} tine_blended;

// Start it zeroed. You may set `yaw` and `pitch` after its first frame.
typedef struct tine_rig_camera {
    float yaw, pitch;
    bool inside_hero; // the eye is so near that the hero should not be drawn

    tine_camera_lag lag;
    tine_blended height, side, distance, field_of_view, min_pitch, max_pitch, delay;
    tine_blended slant; // the share of `side` that the last leg of the arm takes over, 1 for a rig that locks on
    float locked;       // how far the lock has taken hold, 0 to 1
    tine_blended climb; // above the arm's end, where a wall leaves a lock no room behind the hero
    float tilt;         // down from `pitch`, from up there
    tine_vec2 glance;   // left and down from there, to keep hero and target in the picture
    float reach[4];     // the share of each leg of the arm that walls have left
} tine_rig_camera;

typedef struct tine_rig_frame {
    const tine_world *world; // for walls; may be NULL, or have no physics
    tine_entity hero;        // whose body is no wall
    tine_vec3 feet;          // as drawn
    tine_vec3 facing;        // the camera starts out looking this way, and turns to it while `guided`
    bool guided;             // no person is turning the camera
    tine_vec2 look;          // the player's turn in this frame, right and up
    bool has_target;
    tine_vec3 target; // for a rig that locks on; without one it orbits
    tine_vec2 viewport;
    float widening; // the player's factor on the field of view, which is applied afterwards; 1 if zero
    float seconds;
    tine_vec3 head; // moves the pivot at once, with no blend: for a crouch or a bob
} tine_rig_frame;

tine_camera tine_rig_camera_update(tine_rig_camera *camera, const tine_camera_rig *rig, const tine_rig_frame *frame);

#endif
