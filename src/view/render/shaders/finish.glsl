// The scene with its edges smoothed, its bloom and a vignette. `options.xy` are the strengths of the last two.
// FOR_AN_EYE, the vignette is a cone about the way that the head faces, and `options.z` darkens all.

#ifdef FRAGMENT

#ifdef SMOOTH_EDGES
vec3 scene_at(float u, float v) {
    return textureLod(map0, vec2(u, v), 0.0).rgb;
}

// Blurs along edges, and a little across them. A software device takes these five plain samples in the time of two
// smooth ones.
vec4 scene() {
    vec2 texel = vec2(dFdx(uv.x), dFdy(uv.y));
    vec3 here = scene_at(uv.x, uv.y), left = scene_at(uv.x - texel.x, uv.y), right = scene_at(uv.x + texel.x, uv.y);
    vec3 below = scene_at(uv.x, uv.y - texel.y), above = scene_at(uv.x, uv.y + texel.y);
    vec2 slope = abs(vec2(right.r - left.r, above.r - below.r)) + abs(vec2(right.g - left.g, above.g - below.g));
    vec2 share = (0.25 * slope.yx + 0.03 * slope) / max(slope.x + slope.y, 0.12);
    return vec4(here * (1.0 - 2.0 * (share.x + share.y)) + (left + right) * share.x + (below + above) * share.y, 1.0);
}
#else
vec4 scene() {
    vec4 color = texture(map0, uv);
    return vec4(color.rgb, mix(1.0, color.a, transparent));
}
#endif

void main() {
    vec4 color = scene();
#ifdef WITH_BLOOM
    color.rgb += (1.0 - color.rgb) * min(textureLod(map1, uv, 0.0).rgb * (3.2 * options.x), 1.0);
#endif
    vec2 off_center = uv * 2.0 - 1.0;
#ifdef FOR_AN_EYE
    vec3 ahead = vec3(shared_projection[0].w, shared_projection[1].w, shared_projection[2].w);
    float cosine = dot(normalize(forward + to_right_edge * off_center.x + to_top_edge * off_center.y), ahead);
    float edge = mix(0.45, 0.85, options.y), clear = smoothstep(edge, mix(edge, 1.0, 0.55), cosine);
    pixel = vec4(color.rgb * mix(1.0, clear, saturate(5.0 * options.y)) * (1.0 - options.z), 1.0);
#else
    float corner = 0.5 * dot(off_center, off_center);
    pixel = vec4(color.rgb * (1.0 - options.y * corner * corner), color.a);
#endif
}

#endif
