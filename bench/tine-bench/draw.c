// Turning cubes under a sun and sixteen lamps, in a real window. With PICTURE set, the last frame is written there.
#include <stdlib.h>

#include <tine/window.h>

#include "bench.h"

enum { WIDTH = 1280, HEIGHT = 720, WARM_UP = 10, TIMED = 60, MATERIALS = 8, LAMPS_A_SIDE = 4 };
static const float ground_side = 80, cube_side = 0.6f;

typedef struct scene {
    tine_model *ground, *cubes[MATERIALS];
    int32_t count;
} scene;

// Of a colour with a saturation of 0.6 and a value of 0.9.
static uint32_t channel_of(float hue, float sixths) {
    float place = fmodf(sixths + 6 * hue, 6);
    return (uint32_t)lroundf(255 * 0.9f * (1 - 0.6f * tine_clamp(tine_min(place, 4 - place), 0, 1)));
}

static tine_model *make_cube(int32_t index) {
    float hue = (float)index / MATERIALS, half = cube_side / 2;
    tine_material material = tine_material_default();
    material.base_color = tine_rgb(channel_of(hue, 5) << 16 | channel_of(hue, 3) << 8 | channel_of(hue, 1));
    material.roughness = 0.3f + 0.1f * (float)index;
    tine_mesh_builder builder = {0};
    tine_mesh_material(&builder, &material);
    tine_mesh_box(&builder, (tine_bounds){{-half, -half, -half}, {half, half, half}}, TINE_WHITE);
    return tine_mesh_finish(&builder);
}

static tine_model *make_ground(void) {
    float half = ground_side / 2;
    tine_mesh_builder builder = {0};
    tine_mesh_quad(&builder, (tine_vec3){-half, 0, -half}, (tine_vec3){-half, 0, half}, (tine_vec3){half, 0, half},
                   (tine_vec3){half, 0, -half}, TINE_WHITE);
    return tine_mesh_finish(&builder);
}

static void fill_list(tine_draw_list *list, const scene *it, float seconds) {
    tine_draw_list_clear(list);
    int32_t side = (int32_t)ceilf(sqrtf((float)it->count));
    float gap = ground_side / (float)side, first = (gap - ground_side) / 2;
    for (int32_t i = 0; i < it->count; i++) {
        int32_t column = i % side, row = i / side;
        float phase = seconds + (float)i;
        tine_vec3 at = {first + gap * (float)column, 1.5f + sinf(phase), first + gap * (float)row};
        tine_draw_model(list, it->cubes[i % MATERIALS], (tine_transform){at, tine_quat_from_yaw(phase), {1, 1, 1}});
    }
    tine_instance ground = tine_instance_of(it->ground, tine_transform_at((tine_vec3){0}));
    ground.no_shadow = true;
    tine_draw_instance(list, &ground);
    for (int32_t z = 0; z < LAMPS_A_SIDE; z++)
        for (int32_t x = 0; x < LAMPS_A_SIDE; x++)
            tine_draw_light(
                list,
                &(tine_light){{20 * (float)x - 30, 4, 20 * (float)z - 30}, TINE_WHITE, .intensity = 24, .range = 12});
}

static void judge_picture(bench_run *run) {
    tine_image *image = tine_read_window(WIDTH, HEIGHT);
    const uint8_t *pixels = TINE_SPAN(image, image->pixels, uint8_t);
    int32_t lit = 0;
    for (const uint8_t *pixel = pixels; pixel < pixels + image->pixels.count; pixel += 4)
        lit += pixel[0] > 5 || pixel[1] > 5 || pixel[2] > 5;
    bench_report(run, "lit_pixel_share", (double)lit / (WIDTH * HEIGHT));
    tine_buffer_print(&run->sanity, ", \"renderer\": \"%s\"", tine_graphics_name());
    const char *path = getenv("PICTURE");
    tine_error error = {0};
    TINE_ASSERT(!path || !path[0] || tine_image_write_png(image, path, &error), "%s", error.message);
    tine_free(image);
}

static void time_frames(bench_run *run, tine_window *window, tine_renderer *renderer, const scene *it) {
    // The brightness of the sun and of the lamps is chosen to match the peer's picture.
    tine_environment look = {.sun_color = TINE_WHITE,
                             .sun_intensity = 0.55f,
                             .sun_azimuth = TINE_PI / 4,
                             .sun_elevation = atan2f(2, sqrtf(2)),
                             .shadow_distance = 150,
                             .mist_falloff = 1,
                             .exposure = 1,
                             .saturation = 1};
    tine_render_view view = {tine_camera_look_at((tine_vec3){0, 55, 60}, (tine_vec3){0}), &look, .width = WIDTH,
                             .height = HEIGHT};
    view.camera.field_of_view = 60 * TINE_DEGREE;
    view.camera.far = 150;
    tine_draw_list *list = tine_draw_list_create();
    tine_render_counts counts = {0};
    for (int32_t frame = 0; frame < WARM_UP + TIMED; frame++) {
        bench_begin_sample(run);
        tine_window_poll(window, NULL, 0);
        fill_list(list, it, (float)frame / 60);
        counts = tine_render(renderer, list, &view);
        tine_window_present(window);
        if (frame >= WARM_UP)
            bench_end_sample(run);
    }
    bench_report(run, "draw_calls", counts.draw_calls + counts.shadow_draw_calls);
    tine_render(renderer, list, &view); // what was presented can no longer be read
    judge_picture(run);
    tine_draw_list_destroy(list);
}

void bench_draw(bench_run *run) {
    tine_error error = {0};
    tine_window *window = tine_window_open(&(tine_window_options){.width = WIDTH, .height = HEIGHT}, &error);
    TINE_ASSERT(window, "%s", error.message);
    tine_window_set_vsync(window, false);
    tine_renderer *renderer = tine_renderer_create(TINE_QUALITY_MEDIUM);
    tine_preset preset = tine_quality_preset(TINE_QUALITY_MEDIUM);
    preset.cascades = preset.shadow_taps = 1;
    preset.shadow_size = 2048;
    preset.samples = 0;
    tine_renderer_set_preset(renderer, &preset);
    scene it = {make_ground(), .count = run->n};
    for (int32_t i = 0; i < MATERIALS; i++)
        it.cubes[i] = make_cube(i);
    time_frames(run, window, renderer, &it);
    tine_renderer_destroy(renderer);
    tine_window_close(window);
    for (int32_t i = 0; i < MATERIALS; i++)
        tine_free(it.cubes[i]);
    tine_free(it.ground);
}
