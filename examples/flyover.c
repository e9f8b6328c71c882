// Looks over the first terrain of a folder, and saves the picture:
//     example-flyover examples/flyover PICTURE.png X HEIGHT Z HEADING PITCH [low]
// The height is above the ground or the water there, and the angles are degrees.
#include <stdio.h>
#include <stdlib.h>

#include "tine/file.h"
#include "tine/import.h"
#include "tine/landscape.h"
#include "tine/window.h"

enum { WIDTH = 960, HEIGHT = 540 };

static tine_data *load(const char *folder, tine_error *error) {
    char data[TINE_MAX_PATH], assets[TINE_MAX_PATH];
    snprintf(data, sizeof data, "%s/data", folder);
    snprintf(assets, sizeof assets, "%s/assets", folder);
    return tine_import_data(
        &(tine_data_source){.types = (const tine_type *[]){&tine_terrain_type, &tine_environment_type, NULL},
                            .folders = (const char *[]){data, NULL},
                            .asset_folders = (const char *[]){assets, NULL},
                            .importer = &(tine_importer){0}},
        error);
}

static tine_image *take_picture(const tine_data *data, char **place, tine_quality quality) {
    tine_ref terrain = tine_data_at(data, &tine_terrain_type, 0);
    tine_land land = tine_land_at(data, terrain, (tine_vec3){0, 0, 0});
    tine_land_spot spot = tine_land_under(&land, (tine_vec3){strtof(place[0], NULL), 0, strtof(place[2], NULL)});
    spot.point.y += spot.water_depth + strtof(place[1], NULL);
    tine_quat turn =
        tine_quat_from_angles(strtof(place[4], NULL) * TINE_DEGREE, strtof(place[3], NULL) * TINE_DEGREE, 0);
    tine_camera camera = {spot.point, turn, 55 * TINE_DEGREE, .near = 0.2f, .far = 4000};

    tine_renderer *renderer = tine_renderer_create(quality);
    tine_landscape *landscape = tine_landscape_create(data, terrain, quality);
    tine_draw_list *list = tine_draw_list_create();
    tine_draw_landscape(list, landscape, land.center, &camera, (float)WIDTH / HEIGHT);
    const tine_environment *look = TINE_DEF(data, tine_environment, tine_data_at(data, &tine_environment_type, 0));
    tine_render(renderer, list, &(tine_render_view){camera, look, .width = WIDTH, .height = HEIGHT});
    tine_image *picture = tine_read_window(WIDTH, HEIGHT);

    tine_draw_list_destroy(list);
    tine_landscape_destroy(landscape);
    tine_renderer_destroy(renderer);
    return picture;
}

int main(int count, char **arguments) {
    if (count != 8 && count != 9) {
        tine_log("usage: %s FOLDER PICTURE.png X HEIGHT Z HEADING PITCH [low]", arguments[0]);
        return 2;
    }
    tine_error error = {0};
    tine_data *data = load(arguments[1], &error);
    tine_window_options options = {.width = WIDTH, .height = HEIGHT, .hidden = true};
    tine_window *window = data ? tine_window_open(&options, &error) : NULL;
    if (window) {
        tine_image *picture = take_picture(data, arguments + 3, count == 9 ? TINE_QUALITY_LOW : TINE_QUALITY_HIGH);
        tine_image_write_png(picture, arguments[2], &error);
        tine_free(picture);
        tine_window_close(window);
    }
    tine_data_destroy(data);
    if (error.count > 0)
        tine_log("%s", error.message);
    return error.count > 0;
}
