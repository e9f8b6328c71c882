// Marks, sprites, labels and sheets. Their colours are shown as given, with no tone mapping.

uniform vec4 options;
#define additive options.x
#define fogged options.y
#define y_sign options.z

VARYING vec4 color; // premultiplied
VARYING vec2 uv;

#ifdef VERTEX

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_uv_and_glow;
layout(location = 2) in vec4 a_color;
invariant gl_Position;

void main() {
    gl_Position = view_projection * vec4(a_position, 1.0) * vec4(1.0, y_sign, 1.0, 1.0);
    uv = a_uv_and_glow.xy;
    float fog = fog_at(a_position) * fogged;
    vec3 shown = to_srgb(mix(clamp(a_color.rgb, 0.0, 1.0), fog_color, fog * (1.0 - additive)));
    float added_alpha = mix(a_uv_and_glow.z, peak_of(shown), transparent);
    color = vec4(shown, mix(1.0, added_alpha, additive)) * (saturate(a_color.a) * (1.0 - fog * additive));
}

#else

void main() {
#if defined(GLYPHS)
    float field = texture(map0, uv).r, soft = max(0.6 * length(vec2(dFdx(field), dFdy(field))), 1e-3);
    float letter = smoothstep(0.5 - soft, 0.5 + soft, field), outline = smoothstep(max(0.2 - soft, 0.02), 0.2 + soft, field);
    pixel = mix(vec4(0.11, 0.09, 0.16, 1.0) * color.a, color, letter) * outline;
#elif defined(SHEET)
    // A finer level than the device would choose keeps text sharp.
    vec4 painted = texture(map0, uv, -0.6);
    pixel = vec4(painted.rgb * color.rgb, painted.a * color.a);
#ifdef MASKED
    if (pixel.a < 0.7)
        discard;
#endif
#elif defined(BASE_MAP)
    vec4 shape = texture(map0, uv);
    pixel = color * vec4(shape.rgb, 1.0) * shape.a;
#else
    pixel = color;
#endif
}

#endif
