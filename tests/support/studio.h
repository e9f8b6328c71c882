// A hidden window with a renderer, a draw list and a camera 10 m above the origin, looking down: +X is right and +Z is
// down, and at height 0 a metre is STUDIO_METRE pixels. The environment is black, with every effect off.
#ifndef TESTS_SUPPORT_STUDIO_H
#define TESTS_SUPPORT_STUDIO_H

#include "support/test.h"
#include "tine/render.h"
#include "tine/window.h"

enum { STUDIO_SIZE = 160, STUDIO_METRE = 16 };

#define STUDIO_TEST(name)                                                                                              \
    static void name##_in(studio *set);                                                                                \
    static void name(void **state) {                                                                                   \
        name##_in(studio_reset(*state));                                                                               \
    }                                                                                                                  \
    static void name##_in(studio *set)

typedef struct studio {
    tine_quality quality;
    tine_renderer *renderer;
    tine_draw_list *list;
    tine_environment look;
    tine_render_view view;
    tine_render_counts counts; // of the last shot
    tine_image *picture;
    tine_buffer models;
} studio;

// Runs the tests at each quality, on both kinds of context. Returns how many failed.
int studio_run(const struct CMUnitTest *tests, int32_t count);
studio *studio_reset(studio *set);
void studio_close_window(tine_window *window); // for a test that opens its own

// Renders the list and reads the picture.
void studio_shoot(studio *set);
const uint8_t *studio_pixel(const studio *set, tine_vec3 point);
// `expected` is linear light; `tolerance` is in the picture's 255 steps.
#define assert_shows(set, point, expected, tolerance) studio_check(set, point, expected, tolerance, __FILE__, __LINE__)
void studio_check(const studio *set, tine_vec3 point, tine_color expected, double tolerance, const char *file,
                  int line);

// The studio frees these models.
const tine_model *studio_keep(studio *set, tine_model *model);
// A level square about the origin, of `cells` by `cells` quads. `material` may be NULL.
const tine_model *studio_square(studio *set, float side, int32_t cells, tine_color color,
                                const tine_material *material);
const tine_model *studio_unlit_square(studio *set, float side, tine_color color);

static inline tine_vec3 xyz(float x, float y, float z) {
    return (tine_vec3){x, y, z};
}
static inline tine_transform placed(float x, float y, float z) {
    return tine_transform_at(xyz(x, y, z));
}
static inline tine_color rgb(float r, float g, float b) {
    return (tine_color){r, g, b, 1};
}
static inline tine_color grey(float level) {
    return rgb(level, level, level);
}

#endif
