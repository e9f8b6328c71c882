// What walls keep out. Only what is WALLED, because an interior or a shadowed or confined light is near, pays for it.

// Beyond this, an interior may be another building than the one that the eye is in, and has fog before it.
const float WIDEST_BUILDING = 80.0;

#ifdef WALLED
uniform sampler2D interiors;

// The two texels of a tine_packed_box.
bool box_holds(vec4 center, vec4 half_size, vec3 point) {
    vec3 at = point - center.xyz;
    float cosine = sqrt(max(1.0 - center.w * center.w, 0.0));
    at.xz = at.xz * cosine + at.zx * vec2(-center.w, center.w);
    return all(lessThanEqual(abs(at), half_size.xyz));
}

vec4 interior_texel(int place) {
    return texelFetch(interiors, texel_at(place), 0);
}
#endif

// The share of the sky's light at a point, and 1 if it is in the open or 0 if not.
vec2 sky_at(vec3 point) {
    vec2 sky = vec2(1.0);
#ifdef WALLED
    ivec2 square = ivec2(floor(point.xz / INTERIOR_SQUARE)) & (INTERIOR_GRID - 1);
    ivec2 list = ivec2(interior_texel(square.y * INTERIOR_GRID + square.x).xy);
    do {
        vec4 half_size = interior_texel(list.x + 1), opening = interior_texel(list.x + 2);
        float open = smoothstep(0.0, 1.0, 1.0 - distance(point, opening.xyz) * opening.w);
        if (box_holds(interior_texel(list.x), half_size, point))
            sky = vec2(min(sky.x, mix(half_size.w, 1.0, open * open)), 0.0);
    } while ((list.x += 3) < list.y);
#endif
    return sky;
}

// The share of a point's light that fog and mist replace. There is none indoors, but there may be on the way there.
float fog_at(vec3 position, vec2 sky) {
    if (fog_density + mist_density == 0.0)
        return 0.0;
    float span = distance(position, eye);
    span = mix(min(span, max(to_interiors, span - WIDEST_BUILDING)), span, sky.y);
    // Mist thins exponentially, so its mean along the ray has a closed form.
    vec2 heights = max((vec2(eye.y, position.y) - mist_level) / mist_falloff, -20.0);
    float rise = max(abs(heights.x - heights.y), 0.01);
    float mist = exp(-min(heights.x, heights.y)) * (1.0 - exp(-rise)) / rise;
    return 1.0 - exp(-fog_density * max(span - fog_start, 0.0) - mist_density * mist * span);
}

float fog_at(vec3 position) {
    return fog_at(position, sky_at(position));
}
