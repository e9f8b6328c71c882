// glTF's metallic-roughness model. Light is scaled by pi, so that a light of 1 shows a matte surface's own colour.

uniform sampler2DShadow shadow_map;
uniform usampler2D clusters, lights;

struct Surface {
    vec3 position, normal, to_eye;
    vec3 diffuse, reflectance;
    float roughness;
};

Surface surface_of(vec3 position, vec3 normal, vec3 albedo, float metallic, float roughness) {
    return Surface(position, normal, normalize(eye - position), albedo * (1.0 - metallic),
                   mix(vec3(0.04), albedo, metallic), clamp(roughness, 0.08, 1.0));
}

float fresnel(float cosine) {
    float x = 1.0 - saturate(cosine), squared = x * x;
    return squared * squared * x;
}

// GGX, with the usual linear stand-in for Smith's height-correlated masking.
vec3 reflected(Surface surface, vec3 to_light) {
    vec3 halfway = normalize(to_light + surface.to_eye);
    float facing_light = saturate(dot(surface.normal, to_light));
    float facing_eye = max(dot(surface.normal, surface.to_eye), 0.01);
    float aligned = dot(surface.normal, halfway), alpha = surface.roughness * surface.roughness;
    float lobe = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float masking = 0.5 / mix(2.0 * facing_light * facing_eye + 1e-5, facing_light + facing_eye, alpha);
    vec3 tint = mix(surface.reflectance, vec3(1.0), fresnel(dot(halfway, to_light)));
    return (surface.diffuse + tint * (lobe * lobe * masking)) * facing_light;
}

vec3 ambient_light(Surface surface) {
    float facing_eye = dot(surface.normal, surface.to_eye), gloss = 1.0 - surface.roughness;
    float mirrored_up = mix(surface.normal.y, 2.0 * facing_eye * surface.normal.y - surface.to_eye.y, gloss);
    vec3 tint = mix(surface.reflectance, max(surface.reflectance, gloss), fresnel(facing_eye));
    return surface.diffuse * mix(ambient_below, ambient_above, surface.normal.y * 0.5 + 0.5) +
           tint * mix(ambient_below, ambient_above, mirrored_up * 0.5 + 0.5);
}

uint cluster_entry(uint index) {
    return texelFetch(clusters, ivec2(index % CLUSTER_ROW, index / CLUSTER_ROW), 0).r;
}

// Off a surface, so that it is on one side of a wall.
vec3 just_off(vec3 position, vec3 normal) {
#if defined(FRAGMENT) && MULTISAMPLED
    // A sample may show where the middle of its pixel is already behind a wall. The way to the eye is clear.
    position = mix(position, eye, saturate(0.7 * length(fwidth(position)) / distance(position, eye)));
#endif
    return position + normal * 0.05;
}

#ifdef WALLED
uniform sampler2DShadow lamp_shadows;

const float NEAREST_CASTER = 0.1;

// `from_light` leads to the surface, and `tile` is a tine_shadow_tile. A cube's face is a spot along an axis.
float lamp_shadow(vec3 from_light, vec3 normal, vec3 spot_axis, float inverse_range, vec4 tile) {
    bool cube = tile.z < 1.5;
    vec3 size = abs(from_light);
    vec3 major = size.x >= max(size.y, size.z) ? vec3(1, 0, 0) : size.y >= size.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
    bool behind = dot(major, from_light) < 0.0;
    vec3 axis = cube ? (behind ? -major : major) : normalize(spot_axis);
    vec2 corner = tile.xy + (cube ? vec2(major.y + 2.0 * major.z, behind) : vec2(0.0));

    // Lifted along its normal, as far as the filter is wide, against acne.
    float texel = 2.0 * dot(axis, from_light) / (tile.w * tile.z * LAMP_SHADOW_SIZE);
    from_light += normal * (texel * (SHADOW_TAPS > 1 ? 2.2 : 1.5) + 0.002);
    float turn = axis.z < 0.0 ? -1.0 : 1.0, bend = -1.0 / (turn + axis.z), shear = axis.x * axis.y * bend;
    vec3 seen = from_light * mat3(shear, turn + axis.y * axis.y * bend, -axis.y,
                                  1.0 + turn * axis.x * axis.x * bend, turn * shear, -turn * axis.x, axis);
    float nearness = 1.0 / max(seen.z, NEAREST_CASTER);
    const float rim = 1.0 - 3.0 / LAMP_SHADOW_SIZE;
    vec3 place = vec3((corner + (clamp(seen.xy * (nearness * tile.w), -rim, rim) * 0.5 + 0.5) * tile.z) / LAMP_SHADOW_FACES,
                      (1.0 - NEAREST_CASTER * nearness) / (1.0 - NEAREST_CASTER * inverse_range));
#if SHADOW_TAPS > 1
    const vec3 tap = vec3(0.5 / (LAMP_SHADOW_FACES * LAMP_SHADOW_SIZE), 0.0), other = tap * vec3(1, -1, 0);
    return 0.25 * (textureLod(lamp_shadows, place + tap, 0.0) + textureLod(lamp_shadows, place - tap, 0.0) +
                   textureLod(lamp_shadows, place + other, 0.0) + textureLod(lamp_shadows, place - other, 0.0));
#else
    return textureLod(lamp_shadows, place, 0.0);
#endif
}
#endif

// `facing` is the surface's normal without its bumps, `probe` is just off it, and `clip` its place under `shared_projection`.
vec3 lamp_light(Surface surface, vec3 facing, vec3 probe, vec4 clip) {
    float depth = max(clip.w, near);
    vec3 place = vec3((clip.xy / depth * 0.5 + 0.5) * vec2(CLUSTERS.xy), log2(depth / first_slice) * slices_per_doubling);
    ivec3 box = ivec3(clamp(place, vec3(0.0), vec3(CLUSTERS - 1)));
    uint at = uint((box.z * CLUSTERS.y + box.y) * CLUSTERS.x + box.x);
    vec3 total = vec3(0.0);
    // A software device runs a loop that tests at its top once more than it needs to. This one runs at least once
    // instead, for which an empty list names a dark light. clusters.c tells how lists and lights are packed.
    do {
        uint entry = cluster_entry(at);
        int light = int(entry & 511u);
        at = entry >> 9;
        vec4 source = uintBitsToFloat(texelFetch(lights, ivec2(0, light), 0));
        vec3 offset = source.xyz - surface.position;
        float squared = max(dot(offset, offset), 1e-6), of_range = squared * source.w;
        float fade = saturate(1.0 - of_range * of_range);
        if (fade > 0.0) {
            uvec4 beam = texelFetch(lights, ivec2(1, light), 0);
            vec4 color = uintBitsToFloat(beam & 0xffff0000u), axis = vec4(ivec4(beam & 0xffffu) - 32768) * (1.0 / 32767.0);
            vec3 to_light = offset * inversesqrt(squared);
            float cone = saturate(color.a * (axis.w - dot(axis.xyz, to_light)));
#if defined(VERTEX) || PLAIN_LAMPS
            vec3 response = (surface.diffuse + 0.25 * surface.reflectance) * saturate(dot(surface.normal, to_light));
#else
            vec3 response = reflected(surface, to_light);
#endif
            response *= cone * cone;
#ifdef WALLED
            uvec4 room = texelFetch(lights, ivec2(3, light), 0);
            vec4 half_size = uintBitsToFloat(room & 0xffffff00u), small = vec4(ivec4(room & 255u));
            float in_room = float(box_holds(uintBitsToFloat(texelFetch(lights, ivec2(2, light), 0)), half_size, probe));
            float reaches = in_room, strength = small.x * (1.0 / 255.0), bounce = small.y * (1.0 / 255.0);
            vec4 tile = vec4(int(room.z & 15u), small.w, int(room.z >> 4 & 15u), half_size.w);
            if (strength * fade * cone > 0.0)
                reaches = mix(in_room, lamp_shadow(-offset, facing, axis.xyz, sqrt(source.w), tile), strength);
            response = response * reaches + surface.diffuse * (bounce * in_room);
#endif
            total += color.rgb * response * (fade * fade / (1.0 + squared));
        }
    } while (at != 0u);
    return total;
}

// Where a point lies in the shadow texture. It is lifted along its normal, as far as the filter is wide, against acne.
vec3 shadow_place(vec3 position, vec3 normal, float depth) {
#if CASCADES > 1
    int cascade = int(dot(step(cascade_ends, vec4(depth)), vec4(1.0)));
#else
    const int cascade = 0;
#endif
    float lift = cascade_texels[cascade] * (0.5 + 0.3 * float(SHADOW_TAPS));
    vec3 place = (shadow_matrices[cascade] * vec4(position + normal * lift, 1.0)).xyz * 0.5 + 0.5;
#if CASCADES > 1
    const float rim = float(SHADOW_TAPS) / SHADOW_SIZE;
    place.xy = (clamp(place.xy, rim, 1.0 - rim) + vec2(cascade & 1, cascade >> 1)) * vec2(0.5, CASCADES > 2 ? 0.5 : 1.0);
#endif
    return place;
}

// 1 where shadows have faded out with distance.
float beyond_shadows(float depth) {
    return saturate((depth / max(shadow_distance, 1e-6) - 0.9) * 10.0);
}

// How much of the sun an interior lets in, of what its shadow map would and of what is beyond that.
vec2 sun_admitted(vec2 sky) {
    return vec2(saturate(sky.x * 8.0), sky.y);
}

float sunlit_share(vec3 place) {
    const vec2 texel = vec2(CASCADES > 1 ? 0.5 : 1.0, CASCADES > 2 ? 0.5 : 1.0) / SHADOW_SIZE;
    const float middle = 0.5 * float(SHADOW_TAPS - 1);
    float total = 0.0;
    for (int y = 0; y < SHADOW_TAPS; y++)
        for (int x = 0; x < SHADOW_TAPS; x++)
            total += textureLod(shadow_map, place + vec3((vec2(x, y) - middle) * texel, 0.0), 0.0);
    return total / float(SHADOW_TAPS * SHADOW_TAPS);
}

// Leaves all but bright colours as they are. Those it scales as a whole, which keeps their hue, and only the very
// brightest turn white.
vec3 tone_mapped(vec3 light) {
    const float knee = 0.7, room = 1.0 - knee;
    light *= exposure;
    light = max(mix(vec3(dot(light, vec3(0.2126, 0.7152, 0.0722))), light, saturation), 0.0);
    float peak = max(peak_of(light), knee), excess = peak - knee;
    float shown = 1.0 - room * room / (excess + room);
    return mix(light * (shown / peak), vec3(shown), excess * excess / (excess * excess + 40.0));
}
