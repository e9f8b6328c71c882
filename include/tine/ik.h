// Inverse kinematics on a posture: aiming a spine, and reaching with an arm or a leg.
//
// Points are in the posture's space (that of tine_posture_node). Each call adds to the posture's offsets, so it lasts
// until the next blend. A weight from 0 to 1 says how much of the change to make. Joints are taken to be scaled evenly.
#ifndef TINE_IK_H
#define TINE_IK_H

#include "tine/posture.h"

enum { TINE_MAX_AIM_JOINTS = 6 };

typedef struct tine_aim_chain {
    const int32_t *joints; // parents first; each takes an equal share of the turn
    int32_t joint_count;
    int32_t pointer; // the node whose `axis` is to point at the target; -1 if the posture already aims along +Z
    tine_vec3 axis;
    float max_yaw, max_pitch; // of the whole turn
} tine_aim_chain;

// A target far behind is let go gradually, so that the body does not flip from one limit to the other.
void tine_posture_aim(tine_posture *posture, const tine_aim_chain *chain, tine_vec3 target, float weight);

typedef struct tine_limb {
    int32_t upper, middle, end; // each below the one before
} tine_limb;

// Brings the end to the target, or as near as it gets, with the middle joint toward `pole`. The end keeps its facing.
void tine_posture_reach(tine_posture *posture, tine_limb limb, tine_vec3 target, tine_vec3 pole, float weight);

#endif
