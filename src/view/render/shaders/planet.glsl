// A planet with its rings, on a grid that faces the eye at the far plane. Lengths are in its radii, and Z is toward the eye.

uniform vec4 options[4];
#define toward options[0].xyz
#define radius options[0].w
#define first_color options[1].rgb
#define rings options[1].w
#define second_color options[2].rgb
#define tilt options[2].w
#define cells options[3].x
#define bands options[3].y
#define presence options[3].z

const float opening = 0.27; // the sine of the angle from which the rings are seen
const vec3 pole = vec3(0.0, 0.9629, opening);

VARYING vec2 at;
VARYING vec3 light;
VARYING vec4 behind; // the sky, and how much haze and clouds leave of the planet

#ifdef VERTEX

void main() {
    vec3 level = normalize(cross(toward, vec3(0, 1, 0))), upright = cross(level, toward);
    vec3 right = level * cos(tilt) + upright * sin(tilt), up = upright * cos(tilt) - level * sin(tilt);
    at = grid_corner(gl_VertexID, vec2(cells)) * vec2(max(rings, 1.0), max(rings * opening, 1.0)) * 1.05;
    vec3 ray = toward + (right * at.x + up * at.y) * radius;
    gl_Position = (view_projection * vec4(ray, 0.0)).xyww;
    ray = normalize(ray);
    light = vec3(dot(toward_sun, right), dot(toward_sun, up), -dot(toward_sun, toward));
    behind = vec4(clear_sky(ray), presence * smoothstep(0.0, 0.12, ray.y) * (1.0 - cloud_along(ray).a));
}

#else

vec4 globe(float edge) {
    vec3 normal = vec3(at, sqrt(saturate(1.0 - dot(at, at))));
    float latitude = dot(normal, pole) + 0.035 * value_noise(at * 5.0);
    float mottle = value_noise(vec2(latitude * bands, 0.5) + (bands > 0.0 ? vec2(0) : at * 3.0));
    vec3 color = mix(first_color, second_color, smoothstep(0.35, 0.65, mottle));
    float day = smoothstep(-0.1, 0.55, dot(normal, light));
    return vec4(mix(behind.rgb * 0.86, color, day * 0.9), 1.0) * saturate((1.0 - length(at)) / edge + 0.5);
}

vec4 ring(vec3 point) {
    float span = length(point), edge = fwidth(span), across = (span - 1.3) / max(rings - 1.3, 0.01);
    float solid = saturate((span - 1.3) / edge + 0.5) * saturate((rings - span) / edge + 0.5) * step(1.3, rings);
    solid *= mix(0.45, 0.9, value_noise(vec2(across * 9.0, 3.5))) * smoothstep(0.015, 0.05, abs(across - 0.62));
    float sunward = dot(point, light);
    float day = sunward > 0.0 ? 1.0 : smoothstep(0.92, 1.04, length(point - light * sunward));
    return vec4(mix(behind.rgb * 0.86, mix(first_color, vec3(1.0), 0.5), day), 1.0) * solid;
}

void main() {
    vec3 point = vec3(at, -at.y * pole.y / pole.z);
    vec4 ball = globe(fwidth(length(at))), disc = ring(point);
    vec4 both = point.z > 0.0 ? disc + ball * (1.0 - disc.a) : ball + disc * (1.0 - ball.a);
    pixel = vec4(to_srgb(min(both.rgb / max(both.a, 1e-4), 1.0)), both.a * behind.a);
}

#endif
