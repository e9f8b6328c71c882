// Maths that gives the same bits on every compiler and platform.
//
// Metres, seconds and radians; right-handed, Y up. A model faces +Z, and a yaw turns +Z toward +X. Simulation code
// calls these in place of the C library's sinf, powf and the like, whose results differ between platforms. Arithmetic,
// sqrtf, fabsf, floorf and fmodf are exact everywhere and need no stand-in.
#ifndef TINE_MATH_H
#define TINE_MATH_H

#include <math.h>
#include <stdint.h>

#define TINE_PI 3.14159265358979323846f
#define TINE_DEGREE (TINE_PI / 180)

typedef struct tine_vec2 {
    float x, y;
} tine_vec2;

typedef struct tine_vec3 {
    float x, y, z;
} tine_vec3;

typedef struct tine_quat {
    float x, y, z, w;
} tine_quat;

// Linear light; alpha is not premultiplied.
typedef struct tine_color {
    float r, g, b, a;
} tine_color;

typedef struct tine_transform {
    tine_vec3 position;
    tine_quat rotation;
    tine_vec3 scale;
} tine_transform;

typedef struct tine_ray {
    tine_vec3 origin, direction;
} tine_ray;

#define TINE_NO_ROTATION ((tine_quat){0, 0, 0, 1})
#define TINE_WHITE ((tine_color){1, 1, 1, 1})

// Within one unit in the last place of the true value; sine and cosine for angles up to a million radians.
float tine_sin(float angle);
float tine_cos(float angle);
float tine_atan2(float y, float x);
float tine_asin(float x);
float tine_acos(float x);
float tine_exp(float x);
float tine_ln(float x);
float tine_pow(float base, float exponent); // base >= 0

static inline float tine_min(float a, float b) {
    return a < b ? a : b;
}
static inline float tine_max(float a, float b) {
    return a > b ? a : b;
}
static inline float tine_clamp(float x, float low, float high) {
    return tine_min(tine_max(x, low), high);
}
static inline int32_t tine_clamp_int(int32_t x, int32_t low, int32_t high) {
    return x < low ? low : x > high ? high : x;
}
static inline float tine_lerp(float a, float b, float t) {
    return a + (b - a) * t;
}
// Eases from 0 at `low` to 1 at `high`.
static inline float tine_smoothstep(float low, float high, float x) {
    float t = tine_clamp((x - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}
// The same direction, from -pi to pi.
float tine_wrap_angle(float angle);
// Turns the short way round, by at most `step`.
static inline float tine_turn_toward(float angle, float goal, float step) {
    return tine_wrap_angle(angle + tine_clamp(tine_wrap_angle(goal - angle), -step, step));
}
// Closes the gap to `goal` by the same share each second, whatever the step. `rate` is per second.
float tine_damp(float value, float goal, float rate, float seconds);

static inline tine_vec3 tine_vec3_add(tine_vec3 a, tine_vec3 b) {
    return (tine_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline tine_vec3 tine_vec3_sub(tine_vec3 a, tine_vec3 b) {
    return (tine_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline tine_vec3 tine_vec3_scale(tine_vec3 v, float by) {
    return (tine_vec3){v.x * by, v.y * by, v.z * by};
}
static inline float tine_vec3_dot(tine_vec3 a, tine_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline tine_vec3 tine_vec3_cross(tine_vec3 a, tine_vec3 b) {
    return (tine_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline float tine_vec3_length(tine_vec3 v) {
    return sqrtf(tine_vec3_dot(v, v));
}
static inline float tine_vec3_distance_squared(tine_vec3 a, tine_vec3 b) {
    tine_vec3 gap = tine_vec3_sub(a, b);
    return tine_vec3_dot(gap, gap);
}
static inline float tine_vec3_distance(tine_vec3 a, tine_vec3 b) {
    return sqrtf(tine_vec3_distance_squared(a, b));
}
static inline tine_vec3 tine_vec3_lerp(tine_vec3 a, tine_vec3 b, float t) {
    return (tine_vec3){tine_lerp(a.x, b.x, t), tine_lerp(a.y, b.y, t), tine_lerp(a.z, b.z, t)};
}
// Zero stays zero.
static inline tine_vec3 tine_vec3_normalize(tine_vec3 v) {
    float length = tine_vec3_length(v);
    return length > 0 ? tine_vec3_scale(v, 1 / length) : v;
}

tine_quat tine_quat_about(tine_vec3 unit_axis, float angle);
// Rolls about Z, then pitches about X, then yaws about Y.
tine_quat tine_quat_from_angles(float pitch, float yaw, float roll);
// Turns +Z to `direction`, with no roll.
tine_quat tine_quat_facing(tine_vec3 direction);
tine_quat tine_quat_mul(tine_quat second, tine_quat first);
static inline tine_quat tine_quat_inverse(tine_quat unit) {
    return (tine_quat){-unit.x, -unit.y, -unit.z, unit.w};
}
// Blends the short way round.
tine_quat tine_quat_blend(tine_quat a, tine_quat b, float t);
// Makes it 1 long again, after many products.
static inline tine_quat tine_quat_normalize(tine_quat rotation) {
    return tine_quat_blend(rotation, rotation, 0);
}
tine_vec3 tine_quat_rotate(tine_quat rotation, tine_vec3 v);
// The axis of the short way from one rotation to another, as long as its angle.
static inline tine_vec3 tine_turn_between(tine_quat from, tine_quat to) {
    if (from.x == to.x && from.y == to.y && from.z == to.z && from.w == to.w)
        return (tine_vec3){0, 0, 0};
    tine_quat turn = tine_quat_mul(to, tine_quat_inverse(from));
    tine_vec3 axis = {turn.x, turn.y, turn.z};
    float angle = 2 * tine_atan2(tine_vec3_length(axis), fabsf(turn.w));
    return tine_vec3_scale(tine_vec3_normalize(axis), turn.w < 0 ? -angle : angle);
}
static inline tine_quat tine_quat_from_yaw(float yaw) {
    return tine_quat_about((tine_vec3){0, 1, 0}, yaw);
}
// Where it turns +Z: the way that a model or a camera faces.
static inline tine_vec3 tine_forward_of(tine_quat rotation) {
    return tine_quat_rotate(rotation, (tine_vec3){0, 0, 1});
}
static inline float tine_yaw_of(tine_quat rotation) {
    tine_vec3 ahead = tine_forward_of(rotation);
    return tine_atan2(ahead.x, ahead.z);
}
// The direction of length 1 from one point to another, seen from above; zero if one is over the other.
static inline tine_vec3 tine_flat_way(tine_vec3 from, tine_vec3 to) {
    return tine_vec3_normalize((tine_vec3){to.x - from.x, 0, to.z - from.z});
}

static inline tine_transform tine_transform_at(tine_vec3 position) {
    return (tine_transform){position, TINE_NO_ROTATION, {1, 1, 1}};
}
tine_vec3 tine_transform_point(const tine_transform *transform, tine_vec3 point);
tine_transform tine_transform_blend(const tine_transform *a, const tine_transform *b, float t);

// From sRGB as designers write it: 0xRRGGBB.
tine_color tine_rgb(uint32_t hex);
float tine_srgb_to_linear(float encoded);
float tine_linear_to_srgb(float linear);
tine_color tine_color_mix(tine_color a, tine_color b, float t);
static inline tine_color tine_color_fade(tine_color color, float opacity) {
    return (tine_color){color.r, color.g, color.b, color.a * opacity};
}

#endif
