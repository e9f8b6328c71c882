// A chunk of a landscape (terrain/landscape.h): its ground, shaded flat, or its water. The maps are the baked samples,
// their colours, and the far shade. With FACETS it is near: single triangles have colours, and shadow maps are read.

uniform vec4 options[43];
#define land_corner options[0].xyz
#define spacing options[0].w
#define eye_on_grid options[1].xy
#define morph_span options[1].zw
#define lowest options[2].x
#define height_range options[2].y
#define last_sample options[2].z
#define first_range options[2].w
#define water_level options[3].x
#define clarity options[3].y
#define facet_sight options[3].z
#define mottle options[3].w
#define shade_space options[4].xy
#define ground_casts options[4].z
#define far_bands options[4].w
#define caster_matrix mat3x4(options[5], options[6], options[7])
#define shallow options[8].rgb
#define faceting options[8].a
#define deep options[9].rgb
#define foam options[10].rgb
const int PALETTE = 11;

#ifndef CASTER
VARYING vec3 from_eye;
VARYING vec4 haze; // the colour that distance puts in place of the surface's, and its share
#ifdef WATER
VARYING float water_depth;
#endif
#endif

vec4 sample_at(vec2 place) {
    return texelFetch(map0, ivec2(clamp(place, 0.0, last_sample)), 0);
}

#ifdef VERTEX

layout(location = 0) in vec2 a_vertex;
layout(location = 1) in vec3 a_chunk; // its corner, and the samples in a cell

float height_at(vec2 place) {
    return lowest + height_range * dot(sample_at(place).rg, vec2(256.0, 1.0) / 257.0);
}

void main() {
    vec2 place = a_chunk.xy + a_vertex * a_chunk.z, odd = fract(a_vertex * 0.5) * 2.0 * a_chunk.z;
    float out_by = distance(place, eye_on_grid) / (first_range * max(a_chunk.z, 1.0));
    float before = height_at(place - odd), coarse = 0.5 * (before + height_at(place + odd));
    float height = mix(height_at(place), coarse, saturate((out_by - morph_span.x) / (morph_span.y - morph_span.x)));
    // Beside a coarser chunk an odd vertex joins its neighbour, or rounding would leave pinholes along the border.
    vec2 border = step(4.0, abs(a_vertex - 4.0));
    if (out_by > 0.9999 && border.x + border.y > 0.0) {
        place -= odd;
        height = before;
    }
#ifdef WATER
    water_depth = water_level - height;
    height = water_level;
#endif
    vec3 world = land_corner + vec3(place.x * spacing, height, place.y * spacing);
#ifdef CASTER
    gl_Position = vec4(vec4(world, 1.0) * caster_matrix, 1.0);
#else
    gl_Position = view_projection * vec4(world, 1.0);
    from_eye = world - eye;
    // Before the far plane cuts it off, it has become the sky behind it.
    float span = length(from_eye), fog = fog_at(world), gone = smoothstep(0.55, 0.95, span / far);
    float share = max(mix(fog, 1.0, gone), 1e-6);
    haze = vec4(mix(fog_color, clear_sky(from_eye / max(span, 1e-6)), gone / share), share);
#endif
}

#elif defined(CASTER)

void main() {
    pixel = vec4(0.0);
}

#else

vec2 far_shade_at(vec2 place) {
    return textureLod(map2, place * shade_space.x + shade_space.y, 0.0).rg;
}

float sunlit_at(vec3 position, vec3 normal, float far_off) {
#ifdef FACETS
    float mapped = sunlit_share(shadow_place(position, normal, (shared_projection * vec4(position, 1.0)).w)) * max(far_off, ground_casts);
    return mix(mapped, far_off, saturate((length(from_eye) / max(shadow_distance, 1e-6) - 0.7) / 0.3));
#else
    return far_off;
#endif
}

vec3 light_on(vec3 position, vec3 normal, vec3 albedo, float sun_share) {
    vec3 probe = just_off(position, normal);
    vec2 sky = sky_at(probe);
    vec3 light = albedo * (mix(ambient_below, ambient_above, normal.y * 0.5 + 0.5) * sky.x + sun * (sun_share * sun_admitted(sky).x));
#ifdef LAMPLIT
    light += lamp_light(surface_of(position, normal, albedo, 0.0, 1.0), normal, probe, shared_projection * vec4(position, 1.0));
#endif
    return light;
}

vec4 shown(vec3 light, float glow) {
    vec3 color = mix(tone_mapped(light), haze.rgb, haze.a);
#ifdef VERTEX_LIT
    color = min(color * 12.92, 1.14 * sqrt(color) - 0.14 * color); // within 4 steps of sRGB, for far less work
#else
    color = to_srgb(color);
#endif
    return vec4(color, max(glow * (1.0 - haze.a), transparent));
}

#ifdef WATER

void main() {
    vec3 position = eye + from_eye;
    float span = length(from_eye), near_share = 1.0 / (1.0 + span * span * 0.00002);
    // Each size of wave bends the next smaller, so that none looks ruled.
    vec2 drift = waves(position.xz * mat2(0.0031, 0.0019, -0.0013, 0.0043) + seconds * 0.004);
    vec2 bend = waves(position.xz * mat2(0.023, 0.029, -0.031, 0.017) + 0.9 * drift.yx + seconds * 0.05);
    vec2 swell = waves(position.xz * mat2(0.103, -0.041, 0.063, 0.081) + 0.55 * bend.yx + seconds * vec2(0.13, 0.17));
    vec2 chop = waves(position.xz * mat2(0.17, 0.29, -0.37, 0.13) + 0.3 * swell.yx + 0.5 * bend + seconds * vec2(0.31, -0.23));
    vec2 tilt = ((chop * near_share * (0.7 + 0.5 * bend.yx) + swell * (1.0 + 0.5 * swell.yx)) * 0.025 + bend * 0.012) * near_share + drift * 0.005;
    vec3 normal = normalize(vec3(tilt.x, 1.0, tilt.y)), mirrored = reflect(from_eye / span, normal);

    float depth = max(water_depth, 0.0), sunk = depth / (depth + clarity);
    // Lines of surf run in over the shallows, and a steady one hugs the shore.
    float line = fract(depth * 1.1 + seconds * 0.16 + 0.12 * bend.x + 0.04 * swell.y);
    float surf = saturate((0.11 - abs(line - 0.5)) * 20.0) * saturate(1.0 - depth * 0.5);
    float froth = max(saturate((0.22 + 0.06 * swell.x - depth) * 16.0), 0.7 * surf * near_share);
    vec3 albedo = mix(mix(shallow, deep, sunk * (2.0 - sunk)), foam, froth);

    float sunlit = sunlit_at(position, vec3(0.0, 1.0, 0.0), far_shade_at((position - land_corner).xz / spacing).x);
    vec3 light = light_on(position, normal, albedo, (0.35 + 0.65 * sunlit) * saturate(dot(normal, toward_sun)));
    light = mix(light, mix(sky_horizon, sky_zenith, saturate(mirrored.y * 1.5)), (0.02 + 0.4 * fresnel(mirrored.y)) * (1.0 - froth));
    float glint = saturate(dot(mirrored, toward_sun) * 40.0 - 39.0);
    glint = (0.2 * glint * glint + 0.6 * saturate(glint * 10.0 - 8.8)) * sunlit;
    pixel = shown(light + sun * (0.8 * glint), 0.3 * glint * saturate(peak_of(sun)));
    if (water_depth < 0.0)
        discard;
}

#else

// The share of the second colour in a stratum. They differ in thickness, and never quite repeat.
float stratum_at(float phase) {
    return fract(floor(phase + 0.4 * waves(vec2(phase * 0.31)).x) * 0.382);
}

// The map holds the roots of colours. Its alpha is glow above a half, and below that the contrast of strata, which are
// too fine for the map itself.
vec4 mapped_color(vec2 place, float height) {
    vec4 stored = texture(map1, place / (last_sample + 1.0));
    float extra = (stored.a * 255.0 - 128.0) / 127.0, phase = height * far_bands;
    float contrast = max(-extra, 0.0) * saturate(1.5 - 2.0 * fwidth(phase));
    return vec4(stored.rgb * stored.rgb * (1.0 + contrast * (2.0 * stratum_at(phase) - 1.0)), max(extra, 0.0));
}

#ifdef FACETS
// From -1 to 1.
float chance_of(ivec2 cell) {
    uvec2 bits = uvec2(cell + 65536);
    uint mixed = bits.x * 2654435761u ^ bits.y * 2246822519u;
    return float(int((mixed ^ mixed >> 15) * 3266489917u >> 16)) / 32767.5 - 1.0;
}

// Bent hexagons, 1 across. Returns the middle of the one at a point, and the distance to its edge.
vec3 plate_at(vec2 at) {
    const vec2 period = vec2(1.0, 1.732);
    at += 0.3 * abs(fract(at.yx * vec2(0.37, 0.29) + at * 0.21) * 2.0 - 1.0);
    vec2 first = (fract(at / period) - 0.5) * period, second = first - sign(first) * 0.5 * period;
    vec2 within = dot(first, first) < dot(second, second) ? first : second;
    return vec3(at - within, 0.5 - max(abs(within.x), dot(abs(within), 0.5 * period)));
}

// `blurred` is the map's colour, of which a little softens the borders of materials.
vec4 facet_color(vec2 place, float height, vec4 blurred) {
    vec2 cell = floor(place);
    vec4 baked = sample_at(cell);
    uint second = uint(place.y - cell.y > place.x - cell.x);
    int material = int(uint(baked.b * 255.0 + 0.5) >> (4u * second) & 15u);
    vec4 first = options[PALETTE + 2 * material], other = options[PALETTE + 2 * material + 1];
    bool cracked = other.a < 0.0;
    vec3 plate = plate_at(place * (spacing * other.a));
    float grain = chance_of(cracked ? ivec2(plate.xy * 2.0 + 0.25) : ivec2(cell) * ivec2(2, 1) + ivec2(second, 0));
    vec4 color = vec4(mix(first.rgb, other.rgb, other.a > 0.0 ? stratum_at(height * other.a) : baked.a), first.a);
    color = mix(cracked ? vec4(other.rgb, 0.0) : color, blurred, cracked ? 0.2 : 0.55) * (1.0 + mottle * grain);
    // A crack that is finer than a pixel widens and pales, so that it does not shimmer.
    float blur = length(fwidth(place)) * spacing * -other.a, width = 0.035 + 0.015 * grain;
    return mix(color, first, cracked ? saturate((width - plate.z) / blur + 0.5) * saturate(3.0 * width / blur) : 0.0);
}
#endif

void main() {
    vec3 position = eye + from_eye, local = from_eye + (eye - land_corner);
    vec3 normal = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
    vec2 place = local.xz / spacing;
    vec4 paint = mapped_color(place, local.y);
#ifdef FACETS
    paint = mix(facet_color(place, local.y, paint), paint, smoothstep(0.5, 1.0, length(from_eye) / (facet_sight * spacing)));
#endif
    // A coarse chunk has teeth where a cliff runs across its grid, which the light of the real slope hides.
    vec2 shade = far_shade_at(place);
    float coarse = saturate(length(from_eye) / (first_range * spacing) - 0.7);
    float sun_share = mix(saturate(dot(normal, toward_sun)), shade.y, coarse * (1.0 - faceting)) * sunlit_at(position, normal, shade.x);
    vec3 emitted = paint.rgb * paint.a;
    pixel = shown(light_on(position, normal, paint.rgb, sun_share) + emitted, peak_of(emitted));
}

#endif
#endif
