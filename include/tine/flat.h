// Sums on vectors that moving over ground needs again and again. Y is up, and a yaw of 0 faces +Z.
#ifndef TINE_FLAT_H
#define TINE_FLAT_H

#include "tine/math.h"

static inline tine_vec3 tine_flat(tine_vec3 v) {
    return (tine_vec3){v.x, 0, v.z};
}
static inline float tine_flat_distance(tine_vec3 a, tine_vec3 b) {
    return tine_vec3_length(tine_flat(tine_vec3_sub(a, b)));
}
static inline tine_vec3 tine_along(tine_vec3 from, tine_vec3 way, float by) {
    return tine_vec3_add(from, tine_vec3_scale(way, by));
}
static inline tine_vec3 tine_raised(tine_vec3 v, float by) {
    return (tine_vec3){v.x, v.y + by, v.z};
}
static inline tine_vec3 tine_capped(tine_vec3 v, float most) {
    float length = tine_vec3_length(v);
    return length > most ? tine_vec3_scale(v, most / length) : v;
}
static inline tine_vec3 tine_ahead_of(float yaw) {
    return (tine_vec3){tine_sin(yaw), 0, tine_cos(yaw)};
}
static inline tine_vec3 tine_right_of(tine_vec3 ahead) {
    return (tine_vec3){-ahead.z, 0, ahead.x};
}
// A control's value made sound: from -1 to 1, and 0 for NaN.
static inline float tine_axis(float value) {
    return isnan(value) ? 0 : tine_clamp(value, -1, 1);
}

#endif
