// Draws a model on a floor, and saves the picture: example-model_picture MODEL PICTURE.png
#include "tine/import.h"
#include "tine/render.h"
#include "tine/window.h"

static void take_picture(const tine_model *model, tine_window_size size, const char *path, tine_error *error) {
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){{-1.5f, -0.1f, -1.5f}, {1.5f, 0, 1.5f}}, tine_rgb(0x8cbf5a));
    tine_model *ground = tine_mesh_finish(&builder);

    float scale = 3 / tine_vec3_distance(model->bounds.low, model->bounds.high);
    tine_vec3 foot = tine_bounds_center(model->bounds);
    foot.y = model->bounds.low.y;
    tine_draw_list *list = tine_draw_list_create();
    tine_draw_model(list, ground, tine_transform_at((tine_vec3){0, 0, 0}));
    tine_draw_model(list, model,
                    (tine_transform){tine_vec3_scale(foot, -scale), TINE_NO_ROTATION, {scale, scale, scale}});

    tine_renderer *renderer = tine_renderer_create(TINE_QUALITY_HIGH);
    tine_camera camera = tine_camera_look_at((tine_vec3){-2, 2.8f, 4}, (tine_vec3){0, 0.9f, 0});
    tine_render(renderer, list, &(tine_render_view){.camera = camera, .width = size.width, .height = size.height});
    tine_image *picture = tine_read_window(size.width, size.height);
    tine_image_write_png(picture, path, error);

    tine_free(picture);
    tine_renderer_destroy(renderer);
    tine_draw_list_destroy(list);
    tine_free(ground);
}

int main(int count, char **arguments) {
    if (count != 3) {
        tine_log("usage: %s MODEL PICTURE.png", arguments[0]);
        return 2;
    }
    tine_error error = {0};
    tine_model *model = tine_import_model(&(tine_importer){0}, arguments[1], &error);
    tine_window *window = model ? tine_window_open(&(tine_window_options){.hidden = true}, &error) : NULL;
    if (window) {
        take_picture(model, tine_window_pixels(window), arguments[2], &error);
        tine_window_close(window);
    }
    tine_free(model);
    if (error.count > 0)
        tine_log("%s", error.message);
    return error.count > 0;
}
