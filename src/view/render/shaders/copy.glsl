// A picture as it is, stretched over a canvas. Mesa's software device has a fast path for just this, as a rectangle.

VARYING vec2 uv;

#ifdef VERTEX

void main() {
    uv = vec2(0x16 >> gl_VertexID & 1, 0x34 >> gl_VertexID & 1);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}

#else

void main() {
    pixel = texture(map0, uv);
}

#endif
