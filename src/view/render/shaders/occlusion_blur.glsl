// The mean of 4 by 4 texels of occlusion, as a colour to multiply the scene by. Blue is darkened least, like the shadows.

#ifdef FRAGMENT

void main() {
    float open = 0.0;
    for (int i = 0; i < 16; i++)
        open += texture(map0, uv + (vec2(i & 3, i >> 2) - 1.5) * options.xy).r / 16.0;
    pixel = vec4(1.0 - (1.0 - open) * vec3(1.0, 0.95, 0.8), 1.0);
}

#endif
