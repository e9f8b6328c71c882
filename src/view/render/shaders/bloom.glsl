// Four smooth samples, `options.xy` away from the pixel.

#ifdef FRAGMENT

vec3 sampled(float x, float y) {
    vec4 texel = textureLod(map0, uv + vec2(x, y), 0.0);
#ifdef GLOW_ONLY
    // Squared, a halo has a deeper colour than its source, as it would in linear light.
    return texel.rgb * texel.rgb * texel.a;
#else
    return texel.rgb;
#endif
}

void main() {
    float x = options.x, y = options.y;
    pixel = vec4((sampled(x, y) + sampled(-x, y) + sampled(x, -y) + sampled(-x, -y)) * 0.25, 1.0);
}

#endif
