// A mesh. With VERTEX_LIT each corner gets its final colour in sun and in shadow, and a pixel only chooses between them.

uniform vec4 options[19];
#define base_color options[0]
#define emissive options[1].rgb
#define alpha_cutoff options[1].a
#define metallic options[2].x
#define roughness options[2].y
#define normal_scale options[2].z
#define occlusion_strength options[2].w
#define material_blends options[3].x
#define side options[3].y
#define two_sided options[3].z
#define blended options[3].w
#define caster_matrix mat4(options[4], options[5], options[6], options[7])
#define morph_layout ivec4(options[8])

// From both sets of texture coordinates. A map has two rows of options, and the first ends in the set that it reads.
vec2 map_place(int map, vec4 both) {
    vec3 chosen = vec3(options[9 + 2 * map].w > 0.0 ? both.zw : both.xy, 1.0);
    return vec2(dot(options[9 + 2 * map].xyz, chosen), dot(options[10 + 2 * map].xyz, chosen));
}

#ifdef BASE_MAP
VARYING vec2 base_uv;
#endif
#ifdef ALL_MAPS
VARYING vec4 uvs;
#endif
#ifdef MASKED
VARYING float mask;
#endif
#ifdef WATER
VARYING vec4 wave_phases; // of the ripples, and of the slower waves that bend them
VARYING vec2 water;       // the distance from the shore, and the share that fog leaves
#endif
#ifdef VERTEX_LIT
VARYING vec4 in_shadow;
#ifndef UNSHADOWED
VARYING vec3 sun_adds, shadow_at;
#endif
#elif !defined(CASTER) && !defined(DEPTH_ONLY)
VARYING vec3 position, normal;
VARYING vec4 color;
flat VARYING vec4 flash;
flat VARYING vec4 tinted_emissive; // and the glow
flat VARYING float opacity;
#if CASCADES > 1
VARYING vec2 swayed;
#elif !defined(UNSHADOWED)
VARYING vec3 shadow_at;
#endif
#endif

vec3 displayed(vec3 light, vec4 cover, float fog) {
    return to_srgb(mix(mix(tone_mapped(light), cover.rgb, cover.a), fog_color, fog));
}

// The scene's alpha: see renderer.h.
float alpha_for(float solidity, vec3 emitted, vec3 light, float fog) {
    float glow = saturate(peak_of(emitted) + 0.15 * max(peak_of(light) * exposure - 2.0, 0.0));
    return blended > 0.0 ? solidity : max(glow * (1.0 - fog), transparent);
}

#ifdef VERTEX

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec4 a_row_x;
layout(location = 5) in vec4 a_row_y;
layout(location = 6) in vec4 a_row_z;
layout(location = 7) in vec4 a_tint;
layout(location = 8) in vec4 a_flash;
layout(location = 9) in vec4 a_extras; // glow, sway, the height of the model's origin, and its deformation
layout(location = 10) in vec2 a_second_uv;

// What is drawn twice must give the same depth.
invariant gl_Position;

// By cofactors, which suit any stretch, turned back where the transform mirrors.
vec3 world_normal(mat3x4 rows, vec3 facing) {
    vec3 x = cross(rows[1].xyz, rows[2].xyz), y = cross(rows[2].xyz, rows[0].xyz), z = cross(rows[0].xyz, rows[1].xyz);
    vec3 turned = facing * mat3(x, y, z);
    return turned * ((dot(x, rows[0].xyz) < 0.0 ? -side : side) * inversesqrt(dot(turned, turned) + 1e-30));
}

vec2 lean_in_wind() {
    vec2 phase = seconds * vec2(0.23, 0.37) + a_row_x.w * vec2(0.07, 0.21) + a_row_z.w * vec2(0.05, -0.17);
    vec2 wave = waves(phase);
    return vec2(0.75 * wave.x + 0.25 * wave.y, 0.4 * wave.y) * (a_extras.y * wind);
}

void main() {
    vec3 point = a_position, facing = a_normal;
#ifdef MORPHED
    morph(int(a_extras.w), morph_layout, point, facing);
#endif
#ifdef SKINNED
    mat3x4 rows = skin_matrix(int(a_extras.w));
#else
    mat3x4 rows = mat3x4(a_row_x, a_row_y, a_row_z);
#endif
    vec3 at_rest = vec4(point, 1.0) * rows;
    vec4 paint = a_color * base_color;
#ifdef BASE_MAP
    base_uv = map_place(0, vec4(a_uv, a_second_uv));
#endif
#ifdef ALL_MAPS
    uvs = vec4(a_uv, a_second_uv);
#endif
#ifdef STROKES
    gl_PointSize = 3.0;
#endif
#ifdef MASKED
    mask = paint.a;
#endif

#ifdef CASTER
    // Shadows are cast and looked up at rest, so that those of scenery can be kept.
    gl_Position = vec4(at_rest, 1.0) * caster_matrix;
#else
    vec2 lean = lean_in_wind();
    vec3 world = at_rest + vec3(lean.x, 0.0, lean.y) * (at_rest.y - a_extras.z);
    gl_Position = view_projection * vec4(world, 1.0);
    paint.rgb *= a_tint.rgb;
#ifdef WATER
    wave_phases = world.xzzx * vec4(0.43, 0.67, 0.23, 0.17) + world.zxxz * vec4(0.19, -0.13, 0.07, 0.08) +
                  seconds * vec4(0.11, 0.16, 0.07, -0.05);
    water = vec2(a_color.a, 1.0 - fog_at(world));
    paint.a = base_color.a;
#endif

#ifdef VERTEX_LIT
    Surface surface = surface_of(world, world_normal(rows, facing), paint.rgb, metallic, roughness);
    vec4 clip = shared_projection * vec4(world, 1.0);
    vec3 probe = just_off(world, surface.normal);
    vec2 sky = sky_at(probe), admitted = sun_admitted(sky);
    vec3 emitted = emissive * a_tint.rgb + paint.rgb * a_extras.x;
#ifdef UNLIT
    vec3 shade = emitted + paint.rgb, lit = shade;
#else
    vec3 shade = emitted + ambient_light(surface) * sky.x + lamp_light(surface, surface.normal, probe, clip);
    vec3 lit = shade + sun * reflected(surface, toward_sun) * mix(admitted.x, admitted.y, beyond_shadows(clip.w));
#endif
    float fog = fog_at(world, sky), opacity = a_tint.a * mix(1.0, paint.a, material_blends);
#ifdef UNSHADOWED
    in_shadow = vec4(displayed(lit, a_flash, fog), alpha_for(opacity, emitted, shade, fog));
#else
    in_shadow = vec4(displayed(mix(shade, lit, beyond_shadows(clip.w)), a_flash, fog),
                     alpha_for(opacity, emitted, shade, fog));
    sun_adds = displayed(lit, a_flash, fog) - in_shadow.rgb;
    shadow_at = shadow_place(at_rest, surface.normal, clip.w);
#endif
#elif !defined(DEPTH_ONLY)
    position = world;
    normal = world_normal(rows, facing);
    color = paint;
    flash = a_flash;
    tinted_emissive = vec4(emissive * a_tint.rgb, a_extras.x);
    opacity = a_tint.a;
#if CASCADES > 1
    swayed = world.xz - at_rest.xz;
#elif !defined(UNSHADOWED)
    shadow_at = shadow_place(at_rest, dot(normal, eye - world) < 0.0 && two_sided > 0.0 ? -normal : normal, 0.0);
#endif
#endif
#endif
}

#else

#ifdef WATER
vec2 swell() {
    return waves(wave_phases.xy + 0.33 * waves(wave_phases.zw));
}

vec3 rippled(vec3 shown, vec2 heights) {
    float height = heights.x + heights.y;
    float crest = saturate(1.0 - abs(height - 0.9) * 5.0) * saturate(heights.y * 2.0 - 0.8);
    float foam = saturate((0.2 + 0.05 * height - water.x) * 14.0);
    vec3 froth = mix(shown, vec3(min(peak_of(shown) * 1.25, 1.0)), 0.8);
    return mix(shown * (1.0 + 0.02 * height * water.y), froth, max(foam, 0.4 * crest) * water.y);
}
#endif

#ifdef ALL_MAPS
// The tangent frame comes from how position and texture coordinates change across the pixel.
vec3 mapped_normal(vec3 facing) {
    vec2 uv = map_place(2, uvs);
    vec3 bump = (texture(map2, uv).xyz * 255.0 - 128.0) / 127.0 * vec3(normal_scale, -normal_scale, 1.0);
    vec3 along_x = cross(dFdy(position), facing), along_y = cross(facing, dFdx(position));
    vec3 u = along_x * dFdx(uv.x) + along_y * dFdy(uv.x), v = along_x * dFdx(uv.y) + along_y * dFdy(uv.y);
    vec2 slope = bump.xy * inversesqrt(vec2(dot(u, u), dot(v, v)) + 1e-36);
    return normalize(u * slope.x + v * slope.y + facing * bump.z);
}
#endif

void main() {
#ifdef BASE_MAP
    vec4 texel = texture(map0, base_uv);
#else
    const vec4 texel = vec4(1.0);
#endif
#ifdef WATER
    vec2 heights = swell();
#endif

#if defined(CASTER) || defined(DEPTH_ONLY)
    pixel = vec4(0.0);
#elif defined(VERTEX_LIT) && defined(UNSHADOWED)
    pixel = in_shadow;
#elif defined(VERTEX_LIT)
    pixel = in_shadow + vec4(sun_adds * sunlit_share(shadow_at), 0.0);
#else
    vec4 paint = color * texel;
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal), bumped = facing, emitted = tinted_emissive.rgb;
    vec2 finish = vec2(metallic, roughness);
    float open = 1.0;
#ifdef ALL_MAPS
    finish *= texture(map1, map_place(1, uvs)).bg;
    bumped = mapped_normal(facing);
    emitted *= texture(map3, map_place(3, uvs)).rgb;
    open = mix(1.0, texture(map4, map_place(4, uvs)).r, occlusion_strength);
#endif
#ifdef WATER
    bumped = normalize(bumped + vec3(heights.x, 0.0, heights.y) * 0.06);
#endif
    emitted += paint.rgb * tinted_emissive.a;
    vec3 probe = just_off(position, facing);
    vec2 sky = sky_at(probe), admitted = sun_admitted(sky);
#ifdef UNLIT
    vec3 light = emitted + paint.rgb;
#else
    Surface surface = surface_of(position, bumped, paint.rgb, finish.x, finish.y);
    vec4 clip = shared_projection * vec4(position, 1.0);
    vec3 light = emitted + ambient_light(surface) * (open * sky.x) + lamp_light(surface, facing, probe, clip);
#ifdef UNSHADOWED
    float sunlit = admitted.y;
#else
#if CASCADES > 1
    vec3 shadow_at = shadow_place(position - vec3(swayed.x, 0.0, swayed.y), facing, clip.w);
#endif
    float sunlit = 0.0;
    if (dot(bumped, toward_sun) > 0.0)
        sunlit = mix(sunlit_share(shadow_at) * admitted.x, admitted.y, beyond_shadows(clip.w));
#endif
    if (sunlit > 0.0)
        light += sun * reflected(surface, toward_sun) * sunlit;
#endif
    float fog = fog_at(position, sky);
    pixel = vec4(displayed(light, flash, fog), alpha_for(opacity * mix(1.0, paint.a, material_blends), emitted, light, fog));
#endif

#ifdef WATER
    pixel.rgb = rippled(pixel.rgb, heights);
#endif
    pixel.rgb *= mix(1.0, pixel.a, blended);
#ifdef MASKED
    if (mask * texel.a < alpha_cutoff)
        discard;
#endif
}

#endif
