// Clouds, for the sky and for what stands in it.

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

// Their colour along a ray, and the share of the sky that they hide.
vec4 cloud_along(vec3 ray) {
    vec2 at = ray.xz / (max(ray.y, 0.0) + 0.25) * 1.8 + seconds * wind * vec2(0.012, 0.004);
    float thickness = 0.6 * value_noise(at) + 0.28 * value_noise(at * 2.3 + 7.0);
#ifdef VERTEX_LIT
    thickness += 0.06;
#else
    thickness += 0.12 * value_noise(at * 5.9 + 3.0);
#endif
    float excess = thickness - mix(0.75, 0.2, clouds);
    float cover = smoothstep(0.0, 0.16, excess) * smoothstep(0.02, 0.2, ray.y) * saturate(clouds * 20.0);
    return vec4(min(ambient_above * 0.8 + sun * mix(0.7, 0.4, saturate(excess * 3.0)), 1.0), cover * 0.9);
}

// Of a vertex of a grid of cells, from -1 to 1.
vec2 grid_corner(int vertex, vec2 cells) {
    const vec2 corners[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
    int cell = vertex / 6, columns = int(cells.x);
    return (vec2(cell % columns, cell / columns) + corners[vertex % 6]) / cells * 2.0 - 1.0;
}
