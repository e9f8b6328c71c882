// The shapes of sprites, side by side in one texture: a look-up costs less than working each out for each pixel.
#include "view/render/flats.h"

#include "tine/flat.h"

enum { CELL = 128, WIDTH = CELL * TINE_SPRITE_SHAPE_COUNT };

static float edge(float distance_outside, float softness) {
    return tine_smoothstep(softness, -softness, distance_outside);
}

// `x` and `y` run from -1 to 1, with `y` down. Every shape ends short of the cell's edge.
static float coverage_of(tine_sprite_shape shape, float x, float y) {
    float radius = sqrtf(x * x + y * y), angle = atan2f(y, x), inside = tine_max(1 - radius * radius, 0);
    switch (shape) {
    case TINE_SPRITE_DOT: return inside * inside * inside;
    case TINE_SPRITE_SPARK: return edge(x * x * 0.9f + fabsf(y) - 0.62f, 0.25f);
    case TINE_SPRITE_RING: return edge(radius - 0.94f, 0.03f) * powf(tine_smoothstep(0.5f, 0.9f, radius), 3);
    case TINE_SPRITE_STAR: return edge(powf(fabsf(x), 0.6f) + powf(fabsf(y), 0.6f) - 0.87f, 0.1f);
    case TINE_SPRITE_SMOKE:
        return edge(radius - 0.68f - 0.1f * fabsf(sinf(angle * 2.5f)) - 0.04f * sinf(angle * 2 + 1), 0.15f);
    case TINE_SPRITE_CHIP:
        return edge(tine_max(tine_max(x * 0.8f + y * 0.6f, y * 0.7f - x * 0.9f),
                             tine_max(-y - x * 0.35f, x * 0.85f - y * 0.45f)) -
                        0.55f,
                    0.05f);
    default: return edge(radius - 0.88f, 0.07f);
    }
}

// Solid shapes are darker below, which gives them body.
static float brightness_of(tine_sprite_shape shape, float x, float y) {
    if (shape == TINE_SPRITE_CHIP)
        return x * 0.5f + y > 0.1f ? 0.76f : 1;
    bool round = shape == TINE_SPRITE_SMOKE || shape == TINE_SPRITE_BALL;
    return round ? 1 - 0.2f * tine_smoothstep(-0.1f, 1, y + 0.3f * x) : 1;
}

GLuint tine_make_sprite_shapes(void) {
    uint8_t *pixels = tine_alloc((size_t)WIDTH * CELL * 4);
    for (int32_t row = 0; row < CELL; row++) {
        for (int32_t column = 0; column < WIDTH; column++) {
            tine_sprite_shape shape = (tine_sprite_shape)(column / CELL);
            float x = (float)(column % CELL * 2 + 1) / CELL - 1, y = (float)(row * 2 + 1) / CELL - 1;
            uint8_t *pixel = pixels + (row * WIDTH + column) * 4;
            pixel[0] = pixel[1] = pixel[2] = (uint8_t)lroundf(255 * brightness_of(shape, x, y));
            pixel[3] = (uint8_t)lroundf(255 * coverage_of(shape, x, y));
        }
    }
    GLuint texture = tine_gl_texture(GL_RGBA8, WIDTH, CELL, GL_LINEAR);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH, CELL, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    tine_free(pixels);
    return texture;
}

static tine_vec3 combined(tine_vec3 a, float of_a, tine_vec3 b, float of_b) {
    return tine_along(tine_vec3_scale(a, of_a), b, of_b);
}

void tine_add_sprite(tine_render_frame *frame, const tine_sprite *sprite) {
    tine_camera camera = tine_facing_camera(frame, sprite->position);
    tine_vec3 right = sprite->level ? (tine_vec3){1, 0, 0} : tine_camera_right(&camera);
    tine_vec3 up = sprite->level ? (tine_vec3){0, 0, -1} : tine_camera_up(&camera);
    float x = tine_vec3_dot(sprite->stretch, right), y = tine_vec3_dot(sprite->stretch, up);
    float longer = sqrtf(x * x + y * y), length = sprite->size + longer;
    float cosine = longer > 0 ? x / longer : cosf(sprite->angle), sine = longer > 0 ? y / longer : sinf(sprite->angle);
    tine_vec3 across = combined(right, cosine * length, up, sine * length);
    tine_vec3 down = combined(right, sine * sprite->size, up, -cosine * sprite->size);
    float cell = 1.0f / TINE_SPRITE_SHAPE_COUNT, left = (float)sprite->shape * cell;
    tine_flat_vertex corner = {
        tine_vec3_add(sprite->position, combined(across, -0.5f, down, -0.5f)), {left, 0}, sprite->glow, sprite->color};
    tine_flats_add_rectangle(frame, corner, across, down, (tine_vec2){left + cell, 1});
}
