#include "support/studio.h"

#include <dlfcn.h>
#include <link.h>

studio *studio_reset(studio *set) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&set->models, tine_model *); i++)
        tine_free(TINE_ITEMS(&set->models, tine_model *)[i]);
    set->models.size = 0;
    tine_draw_list_clear(set->list);
    set->look = (tine_environment){.sun_color = TINE_WHITE,
                                   .sun_elevation = TINE_PI / 2,
                                   .shadow_distance = 30,
                                   .mist_falloff = 1,
                                   .exposure = 1,
                                   .saturation = 1};
    tine_camera above = {{0, 10, 0}, tine_quat_from_angles(TINE_PI / 2, TINE_PI, 0), 2 * atanf(0.5f), 0.1f, 100};
    set->view = (tine_render_view){above, &set->look, .width = STUDIO_SIZE, .height = STUDIO_SIZE};
    return set;
}

static int run_in(studio *set, const char *name, const struct CMUnitTest *tests, int32_t count) {
    struct CMUnitTest *copies = tine_alloc((size_t)count * sizeof *copies);
    for (int32_t i = 0; i < count; i++) {
        copies[i] = tests[i];
        copies[i].initial_state = set;
    }
    print_message("%s, quality %d\n", name, set->quality);
    int failed = _cmocka_run_group_tests(name, copies, (size_t)count, NULL, NULL);
    tine_free(copies);
    return failed;
}

// Mesa does not free its globals. Were it unloaded with the window, the leak checker would report them.
static int keep_loaded(struct dl_phdr_info *library, size_t size, void *context) {
    (void)size, (void)context;
    dlopen(library->dlpi_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    return 0;
}

void studio_close_window(tine_window *window) {
    dl_iterate_phdr(keep_loaded, NULL);
    tine_window_close(window);
}

int studio_run(const struct CMUnitTest *tests, int32_t count) {
    int failed = 0;
    for (tine_graphics_api api = TINE_GRAPHICS_ES; api <= TINE_GRAPHICS_DESKTOP; api++) {
        tine_error error = {0};
        tine_window *window = tine_window_open(
            &(tine_window_options){.width = STUDIO_SIZE, .height = STUDIO_SIZE, .hidden = true, .api = api}, &error);
        TINE_ASSERT(window, "%s", error.message);
        studio set = {.renderer = tine_renderer_create(TINE_QUALITY_LOW), .list = tine_draw_list_create()};
        for (; set.quality <= TINE_QUALITY_HIGH; set.quality++) {
            tine_renderer_set_quality(set.renderer, set.quality);
            failed += run_in(&set, api == TINE_GRAPHICS_ES ? "ES" : "desktop", tests, count);
        }
        tine_buffer_free(&studio_reset(&set)->models);
        tine_free(set.picture);
        tine_draw_list_destroy(set.list);
        tine_renderer_destroy(set.renderer);
        studio_close_window(window);
    }
    return failed;
}

void studio_shoot(studio *set) {
    set->counts = tine_render(set->renderer, set->list, &set->view);
    tine_free(set->picture);
    set->picture = set->view.target ? tine_read_target(set->view.target) : tine_read_window(STUDIO_SIZE, STUDIO_SIZE);
}

const uint8_t *studio_pixel(const studio *set, tine_vec3 point) {
    const tine_image *picture = set->picture;
    tine_vec2 size = {(float)picture->width, (float)picture->height}, at = {0};
    require(tine_camera_project(&set->view.camera, size, point, &at));
    require(at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y);
    return TINE_SPAN(picture, picture->pixels, uint8_t) + ((int32_t)at.y * picture->width + (int32_t)at.x) * 4;
}

void studio_check(const studio *set, tine_vec3 point, tine_color expected, double tolerance, const char *file,
                  int line) {
    double linear[] = {expected.r, expected.g, expected.b};
    for (int i = 0; i < 3; i++) {
        double encoded = linear[i] <= 0.0031308 ? 12.92 * linear[i] : 1.055 * pow(linear[i], 1 / 2.4) - 0.055;
        test_near(studio_pixel(set, point)[i], 255 * encoded, tolerance, (const char *[]){"red", "green", "blue"}[i],
                  file, line);
    }
}

const tine_model *studio_keep(studio *set, tine_model *model) {
    require(model);
    return *TINE_PUSH(&set->models, tine_model *) = model;
}

const tine_model *studio_square(studio *set, float side, int32_t cells, tine_color color,
                                const tine_material *material) {
    tine_mesh_builder builder = {0};
    if (material)
        tine_mesh_material(&builder, material);
    float step = side / (float)cells;
    for (int32_t row = 0; row < cells; row++) {
        for (int32_t column = 0; column < cells; column++) {
            float x = (float)column * step - side / 2, z = (float)row * step - side / 2;
            tine_mesh_quad(&builder, xyz(x, 0, z), xyz(x, 0, z + step), xyz(x + step, 0, z + step), xyz(x + step, 0, z),
                           color);
        }
    }
    return studio_keep(set, tine_mesh_finish(&builder));
}

const tine_model *studio_unlit_square(studio *set, float side, tine_color color) {
    tine_material material = tine_material_default();
    material.shading = TINE_SHADING_UNLIT;
    return studio_square(set, side, 1, color, &material);
}
