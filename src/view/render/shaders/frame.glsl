// What every shader of the renderer begins with.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 pixel;
#endif

// tine_frame_uniforms
layout(std140) uniform frame {
    mat4 view_projection;
    mat4 shared_projection; // that lights and cascades were sorted under: in stereo, one for both eyes
    mat4 shadow_matrices[4];
    vec4 cascade_ends, cascade_texels;
    vec3 eye;           float seconds;
    vec3 forward;       float exposure;
    vec3 to_right_edge; float near;
    vec3 to_top_edge;   float far;
    vec3 toward_sun;    float wind;
    vec3 sun;           float shadow_distance;
    vec3 ambient_above; float saturation;
    vec3 ambient_below; float transparent;
    vec3 sky_zenith;    float clouds;
    vec3 sky_horizon;   float first_slice;
    vec3 sky_nadir;     float slices_per_doubling;
    vec3 fog_color;     float fog_start;
    float fog_density, mist_level, mist_falloff, mist_density;
    float to_interiors;
};

uniform sampler2D map0, map1, map2, map3, map4;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float peak_of(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

// Within a tenth of a step of 255, up to 1. Roots cost a software device far less than powers.
vec3 to_srgb(vec3 linear) {
    vec3 bounded = clamp(linear, 0.0, 16.0), root = sqrt(bounded);
    return min(linear * 12.92, max(0.833772 * root + 0.298085 * sqrt(root) - 0.055317 * bounded - 0.07654, 0.04045));
}

// Of what a pixel shows, where `map0` is the scene's depth.
vec3 offset_from_eye(ivec2 texel) {
    ivec2 size = textureSize(map0, 0);
    float stored = texelFetch(map0, clamp(texel, ivec2(0), size - 1), 0).r;
    vec2 clip = (vec2(texel) + 0.5) / vec2(size) * 2.0 - 1.0;
    return (forward + to_right_edge * clip.x + to_top_edge * clip.y) * (near * far / (far - stored * (far - near)));
}

// Close to a sine with a period of 1, for far fewer steps.
vec2 waves(vec2 phase) {
    vec2 ramp = fract(phase) * 2.0 - 1.0;
    return 4.0 * ramp * (1.0 - abs(ramp));
}

// Without its clouds and the disc of the sun.
vec3 clear_sky(vec3 ray) {
    float height = 1.0 - abs(ray.y), lift = 1.0 - height * height * height;
    vec3 color = mix(sky_horizon, ray.y > 0.0 ? sky_zenith : sky_nadir, lift);
    float closeness = saturate(dot(ray, toward_sun));
    return color + min(sun, 1.0) * (0.12 * pow(closeness, 12.0) + 0.5 * pow(closeness, 300.0));
}

// In a table of tine_gl_fill_table.
ivec2 texel_at(int place) {
    return ivec2(uint(place) % uint(TABLE_ROW), uint(place) / uint(TABLE_ROW));
}
