#include "support/test.h"

#include "support/desk.h"
#include "tine/window.h"

enum { WIDTH = 960, HEIGHT = 540 };

// Mesa is unloaded with the window and leaves a few blocks behind, with no names left to suppress them by. The other
// tests of the interface check for leaks.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((weak)) const char *__lsan_default_options(void) {
    return "detect_leaks=0";
}

typedef struct stage {
    tine_window *window;
    tine_renderer *renderer;
    tine_target *target;
    tine_image_ref image;
    tine_image *picture;
    float fade;
} stage;

static void open_stage(stage *stage, tine_graphics_api api) {
    stage->window =
        tine_window_open(&(tine_window_options){.width = WIDTH, .height = HEIGHT, .hidden = true, .api = api}, NULL);
    require(stage->window);
    stage->renderer = tine_renderer_create(TINE_QUALITY_LOW);
    stage->target = tine_target_create(32, 32);
}

static void close_stage(stage *stage) {
    tine_free(stage->picture);
    tine_target_destroy(stage->target);
    tine_renderer_destroy(stage->renderer);
    tine_window_close(stage->window);
}

static void take_picture(stage *stage, desk *desk) {
    desk->width = WIDTH;
    desk->height = HEIGHT;
    desk_frame(desk, NULL);
    tine_ui_draw(desk->ui, stage->renderer);
    tine_free(stage->picture);
    stage->picture = tine_read_window(WIDTH, HEIGHT);
}

static const uint8_t *pixel_at(const stage *stage, int32_t x_units, int32_t y_units) {
    return TINE_SPAN(stage->picture, stage->picture->pixels, uint8_t) + 4 * (y_units * 3 / 4 * WIDTH + x_units * 3 / 4);
}

#define assert_pixel(stage, x, y, hex)                                                                                 \
    for (int32_t channel = 0; channel < 3; channel++)                                                                  \
    assert_near(pixel_at(stage, x, y)[channel], (hex) >> (16 - 8 * channel) & 255, 3)

static tine_choice show_marks(desk *desk) {
    const stage *stage = desk->subject;
    tine_ui *ui = desk->ui;
    tine_paint_box(ui, tine_ui_screen(ui), &(tine_box){.fill = tine_rgb(0)});
    tine_paint_box(ui, (tine_rect){40, 40, 400, 300},
                   &(tine_box){tine_rgb(0x3366cc), .radius = 60, .border = 12, .border_color = tine_rgb(0xff0000)});
    tine_paint_text(ui, (tine_rect){40, 40, 400, 300}, "I",
                    &(tine_text_style){200, tine_rgb(0x00ff00), .anchor = TINE_CENTER});
    tine_paint_box(ui, (tine_rect){200, 200, 80, 20}, &(tine_box){tine_rgb(0xffff00), .radius = 4});
    tine_paint_arc(ui, (tine_vec2){600, 200}, 100, 20, 0, TINE_PI / 2, TINE_WHITE);
    tine_paint_line(ui, (tine_vec2){800, 100}, (tine_vec2){900, 200}, 10, tine_color_fade(TINE_WHITE, 0.5f));
    tine_paint_push_clip(ui, (tine_rect){0, 400, 100, 200});
    tine_paint_circle(ui, (tine_vec2){100, 500}, 50, TINE_WHITE);
    tine_paint_pop_clip(ui);
    tine_paint_image(ui, (tine_rect){400, 400, 400, 200}, stage->image, tine_rgb(0xff8000));
    tine_paint_target(ui, (tine_rect){900, 400, 256, 256}, stage->target, 60, TINE_WHITE);
    tine_ui_fade(ui, stage->fade);
    return TINE_CHOSE_NOTHING;
}

// Square: white above and clear below.
static tine_image_ref add_image(tine_data *data) {
    uint8_t texels[8 * 8 * 4] = {0};
    for (size_t i = 0; i < sizeof texels / 2; i++)
        texels[i] = 255;
    tine_buffer builder = {0};
    tine_asset_begin(&builder, sizeof(tine_image));
    tine_image image = {.width = 8, .height = 8, .pixels = tine_asset_append(&builder, texels, sizeof texels, 1)};
    void *asset = tine_asset_finish(&builder, TINE_KIND_IMAGE, &image, sizeof image);
    return (tine_image_ref){tine_data_add_asset(data, TINE_KIND_IMAGE, "half.png", asset)};
}

static void check_marks(tine_graphics_api api) {
    stage stage = {0};
    open_stage(&stage, api);
    desk *desk = desk_open(show_marks, &stage);
    stage.image = add_image(desk->data);
    tine_draw_list *nothing = tine_draw_list_create();
    tine_camera camera = tine_camera_look_at((tine_vec3){0, 0, 0}, (tine_vec3){0, 0, 1});
    tine_render(stage.renderer, nothing, &(tine_render_view){camera, .target = stage.target});
    take_picture(&stage, desk);

    assert_pixel(&stage, 100, 200, 0x3366cc);
    assert_pixel(&stage, 46, 200, 0xff0000);
    assert_pixel(&stage, 46, 46, 0x000000);
    assert_pixel(&stage, 240, 160, 0x00ff00);
    assert_pixel(&stage, 240, 210, 0xffff00); // batching has kept the order
    assert_pixel(&stage, 670, 130, 0xffffff);
    assert_pixel(&stage, 530, 130, 0x000000);
    assert_pixel(&stage, 880, 180, 0x808080);
    assert_pixel(&stage, 820, 180, 0x000000);
    assert_pixel(&stage, 90, 500, 0xffffff);
    assert_pixel(&stage, 110, 500, 0x000000);
    assert_pixel(&stage, 600, 440, 0xff8000);
    assert_pixel(&stage, 600, 560, 0x000000);
    assert_pixel(&stage, 450, 440, 0x000000);
    assert_pixel(&stage, 904, 404, 0x000000);
    tine_image *sky = tine_read_target(stage.target);
    assert_near(pixel_at(&stage, 1032, 420)[0], TINE_SPAN(sky, sky->pixels, uint8_t)[4 * (2 * 32 + 16)], 4);

    stage.fade = 1;
    take_picture(&stage, desk);
    assert_pixel(&stage, 100, 200, 0x100e26);
    tine_free(sky);
    tine_draw_list_destroy(nothing);
    desk_close(desk);
    close_stage(&stage);
}

TEST(marks_land_where_they_are_put_on_gl_es) {
    check_marks(TINE_GRAPHICS_ES);
}

TEST(marks_land_where_they_are_put_on_desktop_gl) {
    check_marks(TINE_GRAPHICS_DESKTOP);
}

TEST(every_screen_takes_few_draw_calls) {
    stage stage = {0};
    open_stage(&stage, TINE_GRAPHICS_ANY);
    for (const desk_scene *scene = desk_scenes; scene->name; scene++) {
        desk *desk = desk_open_scene(scene->name);
        assert_in_range(tine_ui_draw(desk->ui, stage.renderer), 1, 40);
        desk_close(desk);
    }
    close_stage(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_land_where_they_are_put_on_gl_es),
        cmocka_unit_test(marks_land_where_they_are_put_on_desktop_gl),
        cmocka_unit_test(every_screen_takes_few_draw_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
