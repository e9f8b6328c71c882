// Where a headset and its two controllers are.
//
// Poses are in play space: the origin is on the floor, Y is up, and a player who has just recentred stands over the
// origin and faces +Z. Metres. A pose faces its own +Z with +Y up, so its right is its -X. A hand's origin is the
// middle of its grip, its +Z is where it points and its +Y is the thumb's side. The head's origin is between the eyes.
// Seated mode, height calibration and recentring are already applied.
#ifndef TINE_TRACKING_H
#define TINE_TRACKING_H

#include "tine/input.h"

typedef enum tine_hand { TINE_LEFT_HAND, TINE_RIGHT_HAND } tine_hand;
enum { TINE_HANDS = 2 };

// Where calibration and seated mode put the eyes, in metres above the floor.
#define TINE_EYE_HEIGHT 1.65f

typedef struct tine_tracking {
    bool active;                       // a headset shows the game; the rest is zero otherwise
    tine_pose head, hands[TINE_HANDS]; // predicted for the moment at which this frame will be seen
    bool hand_tracked[TINE_HANDS];     // a hand that is not keeps its last pose
} tine_tracking;

// Where `local`, which is given in the space of `parent`, is in the space that `parent` is given in.
static inline tine_pose tine_pose_within(tine_pose parent, tine_pose local) {
    return (tine_pose){tine_vec3_add(parent.position, tine_quat_rotate(parent.rotation, local.position)),
                       tine_quat_mul(parent.rotation, local.rotation)};
}

static inline tine_pose tine_pose_inverse(tine_pose pose) {
    tine_quat back = tine_quat_inverse(pose.rotation);
    return (tine_pose){tine_quat_rotate(back, tine_vec3_scale(pose.position, -1)), back};
}

// Undoes tine_pose_within.
static inline tine_pose tine_pose_seen_from(tine_pose parent, tine_pose pose) {
    return tine_pose_within(tine_pose_inverse(parent), pose);
}

#endif
