// The sky, on a grid across the screen at the far plane. With VERTEX_LIT only the grid's corners are worked out.

uniform vec4 options; // the grid's columns and rows

VARYING vec3 ray_or_color;

float lattice(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell) + 4096);
    uint mixed = bits.x * 2654435761u ^ bits.y * 2246822519u;
    return float((mixed ^ mixed >> 15) * 3266489917u >> 16) / 65535.0;
}

float value_noise(vec2 at) {
    vec2 cell = floor(at), t = smoothstep(0.0, 1.0, at - cell);
    return mix(mix(lattice(cell), lattice(cell + vec2(1, 0)), t.x),
               mix(lattice(cell + vec2(0, 1)), lattice(cell + vec2(1, 1)), t.x), t.y);
}

vec3 sky_along(vec3 ray) {
    vec3 color = clear_sky(ray);

    vec2 at = ray.xz / (max(ray.y, 0.0) + 0.25) * 1.8 + seconds * wind * vec2(0.012, 0.004);
    float thickness = 0.6 * value_noise(at) + 0.28 * value_noise(at * 2.3 + 7.0);
#ifdef VERTEX_LIT
    thickness += 0.06;
#else
    thickness += 0.12 * value_noise(at * 5.9 + 3.0);
    color += sun * smoothstep(0.9993, 0.9996, dot(ray, toward_sun));
#endif
    float excess = thickness - mix(0.75, 0.2, clouds);
    float cover = smoothstep(0.0, 0.16, excess) * smoothstep(0.02, 0.2, ray.y) * saturate(clouds * 20.0);
    vec3 cloud = min(ambient_above * 0.8 + sun * mix(0.7, 0.4, saturate(excess * 3.0)), 1.0);
    return to_srgb(min(mix(color, cloud, cover * 0.9), 1.0));
}

#ifdef VERTEX

void main() {
    const vec2 corners[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
    int cell = gl_VertexID / 6, columns = int(options.x);
    vec2 clip = (vec2(cell % columns, cell / columns) + corners[gl_VertexID % 6]) / options.xy * 2.0 - 1.0;
    gl_Position = vec4(clip, 1.0, 1.0);
    ray_or_color = forward + to_right_edge * clip.x + to_top_edge * clip.y;
#ifdef VERTEX_LIT
    ray_or_color = sky_along(normalize(ray_or_color));
#endif
}

#else

void main() {
#ifdef VERTEX_LIT
    pixel = vec4(ray_or_color, 0.0);
#else
    pixel = vec4(sky_along(normalize(ray_or_color)), 0.0);
#endif
}

#endif
