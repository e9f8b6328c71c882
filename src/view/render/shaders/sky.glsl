// The sky, on a grid across the screen at the far plane. With VERTEX_LIT only the grid's corners are worked out.

uniform vec4 options; // the grid's columns and rows

VARYING vec3 ray_or_color;

vec3 sky_along(vec3 ray) {
    vec3 color = clear_sky(ray);
#ifndef VERTEX_LIT
    color += sun * smoothstep(0.9993, 0.9996, dot(ray, toward_sun));
#endif
    vec4 cloud = cloud_along(ray);
    return to_srgb(min(mix(color, cloud.rgb, cloud.a), 1.0));
}

#ifdef VERTEX

void main() {
    vec2 clip = grid_corner(gl_VertexID, options.xy);
    gl_Position = vec4(clip, 1.0, 1.0);
    ray_or_color = forward + to_right_edge * clip.x + to_top_edge * clip.y;
#ifdef VERTEX_LIT
    ray_or_color = sky_along(normalize(ray_or_color));
#endif
}

#else

void main() {
#ifdef VERTEX_LIT
    pixel = vec4(ray_or_color, 0.0);
#else
    pixel = vec4(sky_along(normalize(ray_or_color)), 0.0);
#endif
}

#endif
