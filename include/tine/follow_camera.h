// Cameras that follow: the lag that they share, and the top-down camera. camera_rig.h has those for a third person.
//
// Give them the hero's position as it is drawn (tine_frame_transform), once a frame. They follow a shift of the origin
// by themselves. Start each state zeroed, and zero it again to cut to the hero, as when another world is shown.
#ifndef TINE_FOLLOW_CAMERA_H
#define TINE_FOLLOW_CAMERA_H

#include "tine/camera.h"
#include "tine/world.h"

typedef struct tine_camera_lag {
    bool started;
    tine_vec3 target, offset; // the follower is at their sum
    int64_t origin[3];
} tine_camera_lag;

// Returns a point that trails a steady target by `delay` seconds, whatever the frames' lengths, and by at most `most`
// m.
tine_vec3 tine_camera_lag_follow(tine_camera_lag *lag, const tine_world *world, tine_vec3 target, float delay,
                                 float most, float seconds);

// The section "top_down_cameras".
typedef struct tine_top_down {
    float yaw, pitch; // that it looks along, and down by
    float field_of_view;
    float span; // from the picture's bottom to its top at the hero, at 16:9; other shapes show the same area
    float height;
    float lag, most_lag;
    float lead, most_lead, lead_rate;
} tine_top_down;

extern const tine_type tine_top_down_type;

typedef struct tine_top_down_camera {
    tine_camera_lag lag;
    tine_vec3 lead;
} tine_top_down_camera;

typedef struct tine_top_down_frame {
    const tine_world *world; // may be NULL where the origin never shifts
    tine_vec3 hero;
    tine_vec3 aim; // from the hero to the point aimed at; zero for no lead
    tine_vec2 viewport;
    float seconds;
} tine_top_down_frame;

tine_camera tine_top_down_camera_update(tine_top_down_camera *camera, const tine_top_down *tuning,
                                        const tine_top_down_frame *frame);
// The level direction in the world, of the same length, that shows on the screen as a stick's right and up.
tine_vec3 tine_top_down_direction(const tine_top_down *tuning, tine_vec2 stick);

#endif
