// One triangle over a whole canvas. An `options.w` of -1 turns the picture over, as targets keep their top row first.

uniform vec4 options;

VARYING vec2 uv;

#ifdef VERTEX
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4((uv * 2.0 - 1.0) * vec2(1.0, options.w), 0.0, 1.0);
}
#endif
