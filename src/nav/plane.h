// Geometry on the ground plane. A tine_vec2 is (x, z), and "left" is the side where `cross` is positive.
#ifndef TINE_NAV_PLANE_H
#define TINE_NAV_PLANE_H

#include <stdbool.h>

#include "tine/math.h"

static inline tine_vec2 flat(tine_vec3 v) {
    return (tine_vec2){v.x, v.z};
}
static inline tine_vec3 raised(tine_vec2 v, float height) {
    return (tine_vec3){v.x, height, v.y};
}
static inline tine_vec2 minus(tine_vec2 a, tine_vec2 b) {
    return (tine_vec2){a.x - b.x, a.y - b.y};
}
static inline tine_vec2 span(tine_vec3 from, tine_vec3 to) {
    return (tine_vec2){to.x - from.x, to.z - from.z};
}
static inline tine_vec2 times(tine_vec2 v, float by) {
    return (tine_vec2){v.x * by, v.y * by};
}
static inline tine_vec2 along(tine_vec2 from, tine_vec2 direction, float by) {
    return (tine_vec2){from.x + direction.x * by, from.y + direction.y * by};
}
static inline tine_vec2 left_of(tine_vec2 v) {
    return (tine_vec2){-v.y, v.x};
}
static inline float dot(tine_vec2 a, tine_vec2 b) {
    return a.x * b.x + a.y * b.y;
}
static inline float cross(tine_vec2 a, tine_vec2 b) {
    return a.x * b.y - a.y * b.x;
}
static inline float length_of(tine_vec2 v) {
    return sqrtf(dot(v, v));
}
static inline tine_vec2 unit(tine_vec2 v) { // zero stays zero
    float length = length_of(v);
    return length > 0 ? times(v, 1 / length) : v;
}
static inline tine_vec2 no_longer_than(tine_vec2 v, float limit) {
    return dot(v, v) > limit * limit ? times(v, limit / length_of(v)) : v;
}
static inline bool same_point(tine_vec3 a, tine_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

#endif
