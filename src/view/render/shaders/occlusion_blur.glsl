// The mean of 4 by 4 texels of occlusion, as a colour to multiply the scene by. Blue is darkened least, like the shadows.

#ifdef FRAGMENT

void main() {
    vec2 across = vec2(options.x, -options.y);
    float open = 0.25 * (texture(map0, uv + options.xy).r + texture(map0, uv - options.xy).r +
                         texture(map0, uv + across).r + texture(map0, uv - across).r);
    pixel = vec4(1.0 - (1.0 - open) * vec3(1.0, 0.95, 0.8), 1.0);
}

#endif
