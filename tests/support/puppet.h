// A figure of bare joints whose clips are easy to work out by hand.
//
// "root" is at the origin and "hips" 1 m up. "spine" is 0.2 above that, "chest" 0.3 more, "elbow" 0.2 ahead of it and
// "hand" 0.3 more. "thigh_l" and "thigh_r" are at X = 0.1 and -0.1, with "shin_" and "foot_" each 0.45 lower. Clips:
//
//     Still   2 s    nothing moves                   Stride  0.7 s  the root goes 1.4 m along Z
//     Walk    1 s    the hips go from X = 0 to 1     Curve   1 s    the root goes 1 m along Z, and yaws to 90 degrees
//     Run     0.5 s  the same, at Z = 1              Twist   1 s    the chest yaws to 90 degrees; the hips are at Y = 5
//     Tall    1 s    the same as Walk, at Y = 2      Aside   1 s    the chest holds a yaw of 30 degrees
#ifndef TESTS_SUPPORT_PUPPET_H
#define TESTS_SUPPORT_PUPPET_H

#include "support/gltf.h"
#include "tine/figure.h"

#define PUPPET_FEET                                                                                                    \
    "feet: {pelvis: hips, legs: [{upper: thigh_l, middle: shin_l, end: foot_l}, {upper: thigh_r, middle: shin_r, "     \
    "end: foot_r}]}"

typedef struct puppet {
    tine_data *data;
    tine_world *world;
    tine_entity entity;
} puppet;

// `animation` is the inside of a YAML flow map, less the model. NULL on a fault.
tine_data *puppet_data(const tine_rules *rules, const char *animation, tine_error *error);
puppet puppet_open(const tine_rules *rules, const char *animation); // with a transform and an animator
void puppet_close(puppet *it);
void puppet_run(puppet *it, int32_t ticks);
tine_transform puppet_node(const puppet *it, const char *name); // in the world
tine_transform *puppet_place(const puppet *it);

#endif
