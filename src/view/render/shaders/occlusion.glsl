// How open each point is to the sky, judged from the depth around it. `options.x` is the strength.
//
// Each pixel of a 4 by 4 block turns its spiral of samples another way, and the blur then takes the block's mean.

#ifdef FRAGMENT

const int SAMPLES = 12;
const float RADIUS = 0.7; // metres

// Toward the nearer neighbour, which is the one on the same surface.
vec3 tangent_along(ivec2 texel, vec3 here, ivec2 axis) {
    vec3 ahead = offset_from_eye(texel + axis) - here, behind = here - offset_from_eye(texel - axis);
    return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

void main() {
    ivec2 block = ivec2(gl_FragCoord.xy), texel = block * 2;
    vec3 here = offset_from_eye(texel);
    vec3 normal = normalize(cross(tangent_along(texel, here, ivec2(1, 0)), tangent_along(texel, here, ivec2(0, 1))));
    float depth = dot(here, forward), height = float(textureSize(map0, 0).y);
    float reach = min(RADIUS / (depth * length(to_top_edge)) * 0.5, 0.1) * height;
    float turn = float(((block.x & 3) * 4 + (block.y & 3)) * 7 & 15) / 16.0;

    float blocked = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        float angle = float(i) * 2.4 + turn * 6.2832, out_by = 1.5 + reach * (float(i) + turn) / float(SAMPLES);
        vec3 gap = offset_from_eye(texel + ivec2(round(vec2(cos(angle), sin(angle)) * out_by))) - here;
        float squared = dot(gap, gap) + 1e-6;
        float rise = (dot(gap, normal) - depth * 0.002) * inversesqrt(squared);
        blocked += saturate(rise - 0.1) * saturate(1.0 - squared / (RADIUS * RADIUS * 1.5));
    }
    float shown = depth < far * 0.99 ? 1.0 - fog_at(eye + here) : 0.0;
    pixel = vec4(1.0 - options.x * shown * min(blocked * 2.0 / float(SAMPLES), 0.75));
}

#endif
