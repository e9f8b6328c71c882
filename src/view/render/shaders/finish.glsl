// The scene with its edges smoothed, its bloom and a vignette. `options.xy` are the strengths of the last two.

#ifdef FRAGMENT

#ifdef SMOOTH_EDGES
// Blurs along edges, and a little across them. A software device takes these five plain samples in the time of two
// smooth ones.
vec4 scene() {
    vec2 texel = vec2(dFdx(uv.x), dFdy(uv.y));
    vec3 here = texture(map0, uv).rgb;
    vec3 left = texture(map0, vec2(uv.x - texel.x, uv.y)).rgb, right = texture(map0, vec2(uv.x + texel.x, uv.y)).rgb;
    vec3 below = texture(map0, vec2(uv.x, uv.y - texel.y)).rgb, above = texture(map0, vec2(uv.x, uv.y + texel.y)).rgb;
    const vec3 brightness = vec3(0.35, 0.5, 0.15);
    vec2 slope = abs(vec2(dot(right - left, brightness), dot(above - below, brightness)));
    vec2 share = (0.25 * slope.yx + 0.04 * slope) / max(slope.x + slope.y, 0.06);
    return vec4(here + (left + right - 2.0 * here) * share.x + (below + above - 2.0 * here) * share.y, 1.0);
}
#else
vec4 scene() {
    return texture(map0, uv);
}
#endif

void main() {
    vec4 color = scene();
#ifdef WITH_BLOOM
    color.rgb += (1.0 - color.rgb) * min(texture(map1, uv).rgb * (3.2 * options.x), 1.0);
#endif
    vec2 off_center = uv * 2.0 - 1.0;
    float corner = 0.5 * dot(off_center, off_center);
    pixel = vec4(color.rgb * (1.0 - options.y * corner * corner), mix(1.0, color.a, transparent));
}

#endif
