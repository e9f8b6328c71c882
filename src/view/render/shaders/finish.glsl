// The scene with its edges smoothed, its bloom and a vignette. `options.xy` are the strengths of the last two.

#ifdef FRAGMENT

#ifdef SMOOTH_EDGES
// Blurs along edges only, for three samples. Each pixel of a 2 by 2 block samples at its outer corner, so that the
// derivatives of that one sample span 4 by 4 pixels.
vec4 scene() {
    vec2 size = vec2(textureSize(map0, 0)), texel = vec2(1.0, options.w) / size;
    vec2 outward = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0;
    float brightness = dot(texture(map0, uv + outward * texel).rgb, vec3(0.35, 0.5, 0.15));
    vec2 along = vec2(dFdy(brightness), -dFdx(brightness));
    along *= 0.6 / max(length(along), 0.04) * texel;
    return 0.5 * (texture(map0, uv + along) + texture(map0, uv - along));
}
#else
vec4 scene() {
    return texture(map0, uv);
}
#endif

void main() {
    vec4 color = scene();
#ifdef WITH_BLOOM
    color.rgb += (1.0 - color.rgb) * min(texture(map1, uv).rgb * (2.5 * options.x), 1.0);
#endif
    vec2 off_center = uv * 2.0 - 1.0;
    float corner = 0.5 * dot(off_center, off_center);
    pixel = vec4(color.rgb * (1.0 - options.y * corner * corner), mix(1.0, color.a, transparent));
}

#endif
