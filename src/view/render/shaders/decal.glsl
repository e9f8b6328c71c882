// A decal, on whatever the scene's depth in `map0` shows within a flattened ball.

uniform vec4 options[5];
#define center options[0].xyz
#define radius options[0].w
#define seed options[1].w
#define facing options[2].xyz
#define depth_share options[2].w
#define paint options[3]
#define shape options[4].x
#define glow options[4].y

mat3 axes() {
    return mat3(options[1].xyz, cross(facing, options[1].xyz), facing);
}

flat VARYING vec4 shown; // its colour, and the share that fog leaves

#ifdef VERTEX

void main() {
    // The bits are the corners of one strip over a cube.
    vec3 corner = vec3(ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID & 1) * 2.0 - 1.0;
    gl_Position = view_projection * vec4(center + axes() * (corner * vec3(1.0, 1.0, depth_share) * radius), 1.0);
    shown = vec4(to_srgb(clamp(paint.rgb, 0.0, 1.0)), saturate(paint.a) * (1.0 - fog_at(center, sky_at(center + facing * 0.05))));
}

#else

float edge(float outside, float softness) {
    return saturate(0.5 - outside / softness);
}

// From 0 to 1 around a circle, in lobes and in rays: products of complex numbers, which cost less than sines.
vec2 ragged(vec2 way) {
    vec2 twice = vec2(way.x * way.x - way.y * way.y, 2.0 * way.x * way.y);
    vec4 phases = vec4(dot(way, vec2(0.9, 0.5)), dot(twice, vec2(0.3, -0.5)), dot(way, vec2(-2.3, 1.9)),
                       dot(twice, vec2(1.1, 1.7))) + seed * vec4(1.0, 2.3, 3.7, 5.1);
    vec4 waves = smoothstep(0.0, 1.0, abs(fract(phases) * 2.0 - 1.0));
    return 0.5 * (waves.xz + waves.yw);
}

// In the order of tine_decal_shape.
float coverage(vec3 at, float pixel_size) {
    float out_by = length(at * vec3(1.0, 1.0, 1.0 / depth_share)), soft = min(pixel_size * 1.5, 0.2);
    vec2 rough = ragged(at.xy * inversesqrt(dot(at.xy, at.xy) + 1e-8));
    float ring = edge(abs(out_by - 0.84) - 0.06, soft);
    if (shape == 0.0)
        return smoothstep(0.0, 1.0, (1.0 - out_by / (0.6 + 0.18 * rough.x + 0.22 * rough.y)) * 1.7);
    if (shape == 1.0)
        return edge(out_by - 0.45 - 0.25 * rough.x - 0.2 * rough.y * rough.y, max(soft, 0.04));
    if (shape == 2.0)
        return smoothstep(0.0, 1.0, 1.0 - out_by);
    if (shape == 3.0)
        return edge(out_by - 0.9, soft);
    if (shape == 4.0)
        return ring;
    return max(ring * edge(0.16 - min(abs(at.x), abs(at.y)), soft), edge(out_by - 0.14, soft));
}

void main() {
    vec3 offset = offset_from_eye(ivec2(gl_FragCoord.xy)) + (eye - center);
    vec3 across = dFdx(offset), up = dFdy(offset), normal = cross(across, up);
    // It lands on what faces a point just off its middle: round an inner corner, but not behind a thin wall.
    float reached = step(0.0, dot(normal, facing * (0.5 * radius) - offset));
    float cover = coverage(offset * axes() / radius, max(length(across), length(up)) / radius) * reached * shown.a;
#ifdef UNLIT
    pixel = vec4(shown.rgb, glow) * cover;
#else
    pixel = vec4(mix(vec3(1.0), shown.rgb, cover), 1.0);
#endif
}

#endif
