// The brushes of canvas.h; one of their names is defined. Colours are sRGB and premultiplied, lengths in pixels.
#ifdef VERTEX
layout(location = 0) in vec4 position_and_local;
layout(location = 1) in vec4 vertex_shape;
layout(location = 2) in float vertex_sharpness;
layout(location = 3) in vec4 vertex_color;
layout(location = 4) in vec4 vertex_edge;
uniform vec2 screen;
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec2 local;
VARYING vec4 color;
flat VARYING vec4 shape;
flat VARYING vec4 edge;
flat VARYING float sharpness;

#ifdef VERTEX
void main() {
    local = position_and_local.zw;
    color = vertex_color;
    shape = vertex_shape;
    edge = vertex_edge;
    sharpness = vertex_sharpness;
    gl_Position = vec4(position_and_local.xy / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
#else
uniform sampler2D source;
out vec4 result;

// shape.xy is half the size without the corners, and shape.z their radius.
float box_distance(vec2 point) {
    vec2 beyond = abs(point) - shape.xy;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
}

float cover(float inside) {
    return clamp(inside + 0.5, 0.0, 1.0);
}

void main() {
#if defined(FLAT)
    result = color;
#elif defined(BOX)
    // shape.w is the border's width.
    float outside = box_distance(local);
    result = mix(color, edge, cover((outside + shape.w) * sharpness)) * smoothstep(-0.5, 0.5, -outside * sharpness);
#elif defined(ARC)
    // shape.xy points at the arc's end, shape.z is its radius and shape.w half its width.
    vec2 point = vec2(abs(local.x), -local.y);
    bool past_end = shape.y * point.x > shape.x * point.y;
    result = color * cover(shape.w - (past_end ? length(point - shape.xy * shape.z) : abs(length(point) - shape.z)));
#elif defined(GLYPH)
    result = color * clamp(texture(source, local).r * shape.x + shape.y, 0.0, 1.0);
#elif defined(IMAGE)
    result = color * texture(source, local);
#elif defined(TARGET)
    result = color * texture(source, local) * cover(-box_distance((local * 2.0 - 1.0) * (shape.xy + shape.z)));
#endif
}
#endif
