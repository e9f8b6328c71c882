#include "tine/math.h"

float tine_wrap_angle(float angle) {
    return angle - 2 * TINE_PI * floorf(angle / (2 * TINE_PI) + 0.5f);
}

float tine_damp(float value, float goal, float rate, float seconds) {
    return tine_lerp(goal, value, tine_exp(-rate * seconds));
}

tine_quat tine_quat_about(tine_vec3 unit_axis, float angle) {
    tine_vec3 v = tine_vec3_scale(unit_axis, tine_sin(angle / 2));
    return (tine_quat){v.x, v.y, v.z, tine_cos(angle / 2)};
}

tine_quat tine_quat_from_angles(float pitch, float yaw, float roll) {
    tine_quat tilted =
        tine_quat_mul(tine_quat_about((tine_vec3){1, 0, 0}, pitch), tine_quat_about((tine_vec3){0, 0, 1}, roll));
    return tine_quat_mul(tine_quat_from_yaw(yaw), tilted);
}

// The sine and cosine of half the angle of the point (x, y), by square roots alone: movers call this every tick.
static tine_vec2 half_angle(float y, float x) {
    float length = sqrtf(x * x + y * y);
    if (length == 0)
        return (tine_vec2){0, 1};
    tine_vec2 half = x >= 0 ? (tine_vec2){y, length + x} : (tine_vec2){length - x, y};
    float scale = 1 / sqrtf(half.x * half.x + half.y * half.y);
    return (tine_vec2){half.x * scale, half.y * scale};
}

tine_quat tine_quat_facing(tine_vec3 direction) {
    tine_vec2 yaw = half_angle(direction.x, direction.z);
    tine_vec2 pitch = half_angle(-direction.y, sqrtf(direction.x * direction.x + direction.z * direction.z));
    return (tine_quat){yaw.y * pitch.x, yaw.x * pitch.y, -yaw.x * pitch.x, yaw.y * pitch.y};
}

tine_quat tine_quat_mul(tine_quat second, tine_quat first) {
    tine_quat a = second, b = first;
    return (tine_quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                       a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

tine_quat tine_quat_blend(tine_quat a, tine_quat b, float t) {
    float of_a = 1 - t, of_b = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0 ? -t : t;
    tine_quat q = {a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b, a.w * of_a + b.w * of_b};
    float scale = 1 / sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return (tine_quat){q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

tine_vec3 tine_quat_rotate(tine_quat rotation, tine_vec3 v) {
    tine_vec3 axis = {rotation.x, rotation.y, rotation.z};
    tine_vec3 twice = tine_vec3_scale(tine_vec3_cross(axis, v), 2);
    return tine_vec3_add(tine_vec3_add(v, tine_vec3_scale(twice, rotation.w)), tine_vec3_cross(axis, twice));
}

tine_vec3 tine_transform_point(const tine_transform *transform, tine_vec3 point) {
    tine_vec3 scaled = {point.x * transform->scale.x, point.y * transform->scale.y, point.z * transform->scale.z};
    return tine_vec3_add(transform->position, tine_quat_rotate(transform->rotation, scaled));
}

tine_transform tine_transform_blend(const tine_transform *a, const tine_transform *b, float t) {
    return (tine_transform){tine_vec3_lerp(a->position, b->position, t), tine_quat_blend(a->rotation, b->rotation, t),
                            tine_vec3_lerp(a->scale, b->scale, t)};
}

float tine_srgb_to_linear(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : tine_pow((encoded + 0.055f) / 1.055f, 2.4f);
}

float tine_linear_to_srgb(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * tine_pow(linear, 1 / 2.4f) - 0.055f;
}

static float channel(uint32_t bits) {
    return tine_srgb_to_linear((float)(bits & 255) / 255);
}

tine_color tine_rgb(uint32_t hex) {
    return (tine_color){channel(hex >> 16), channel(hex >> 8), channel(hex), 1};
}

tine_color tine_color_mix(tine_color a, tine_color b, float t) {
    return (tine_color){tine_lerp(a.r, b.r, t), tine_lerp(a.g, b.g, t), tine_lerp(a.b, b.b, t), tine_lerp(a.a, b.a, t)};
}
