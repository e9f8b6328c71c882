#include "view_stand.h"

enum { FRAMING_SAMPLES = 12, FLOOR_TILES = 12 };
static const float radius = 1.5f, tile_side = 0.5f;

static tine_model *make_floor(void) {
    tine_mesh_builder builder = {0};
    for (int32_t i = 0; i < FLOOR_TILES * FLOOR_TILES; i++) {
        int32_t column = i % FLOOR_TILES, row = i / FLOOR_TILES;
        float x = ((float)column - FLOOR_TILES / 2.0f) * tile_side, z = ((float)row - FLOOR_TILES / 2.0f) * tile_side;
        tine_mesh_quad(&builder, (tine_vec3){x, 0, z}, (tine_vec3){x, 0, z + tile_side},
                       (tine_vec3){x + tile_side, 0, z + tile_side}, (tine_vec3){x + tile_side, 0, z},
                       tine_rgb((column + row) % 2 ? 0x6b7486 : 0x737c8f));
    }
    return tine_mesh_finish(&builder);
}

void stand_open(stand *shown, const tine_model *model) {
    *shown = (stand){.model = model, .zoom = 1, .floor = make_floor(), .list = tine_draw_list_create()};
    tine_environment *look = &shown->look;
    tine_value_init(&tine_environment_type, look);
    look->sun_color = TINE_WHITE;
    look->sun_intensity = 0.9f;
    look->sun_azimuth = -25 * TINE_DEGREE;
    look->ambient_above = tine_rgb(0xdce4f5);
    look->ambient_below = tine_rgb(0xa8a4a0);
    look->sky_zenith = tine_rgb(0x232a3a);
    look->sky_horizon = look->sky_nadir = tine_rgb(0x444e63);
    look->clouds = look->fog_density = 0;
    look->saturation = 1;
    stand_choose(shown, -1);
}

void stand_close(stand *shown) {
    tine_free(shown->floor);
    tine_posture_free(&shown->posture);
    tine_draw_list_destroy(shown->list);
}

static void set_time(stand *shown, float time) {
    tine_posture_blend(&shown->posture, shown->model, &(tine_clip_sample){shown->clip, time, 1}, shown->clip >= 0);
}

static tine_bounds swept_bounds(stand *shown) {
    const tine_model *model = shown->model;
    if (shown->clip < 0)
        return model->bounds;
    tine_affine *nodes = tine_alloc(model->nodes.count * sizeof *nodes);
    tine_bounds swept = TINE_NO_BOUNDS;
    for (int32_t i = 0; i <= FRAMING_SAMPLES; i++) {
        set_time(shown, TINE_SPAN(model, model->clips, tine_clip)[shown->clip].duration * (float)i / FRAMING_SAMPLES);
        tine_posture_place(&shown->posture, &TINE_NO_MOVE, NULL, 0, nodes);
        swept = tine_bounds_join(swept, tine_model_bounds(model, nodes, tine_posture_weights(&shown->posture)));
    }
    tine_free(nodes);
    return swept;
}

void stand_choose(stand *shown, int32_t clip) {
    shown->clip = clip;
    shown->time = 0;
    tine_bounds box = swept_bounds(shown);
    float size = tine_vec3_distance(box.low, box.high), scale = size > 0 ? 2 * radius / size : 1;
    tine_vec3 foot = tine_bounds_center(box);
    shown->focus = (tine_vec3){0, (foot.y - box.low.y) * scale, 0};
    foot.y = box.low.y;
    shown->fit = (tine_transform){tine_vec3_scale(foot, -scale), TINE_NO_ROTATION, {scale, scale, scale}};
}

void stand_render(stand *shown, tine_renderer *renderer, int32_t width, int32_t height) {
    tine_draw_list_clear(shown->list);
    tine_instance ground = tine_instance_of(shown->floor, tine_transform_at((tine_vec3){0, -0.01f, 0}));
    ground.no_shadow = true;
    tine_draw_instance(shown->list, &ground);
    set_time(shown, shown->time);
    tine_instance instance = tine_instance_of(shown->model, shown->fit);
    instance.posture = &shown->posture;
    tine_draw_instance(shown->list, &instance);

    float distance = 2.7f * radius * tine_max(1, (float)height / (float)width) / shown->zoom;
    tine_vec3 back = tine_quat_rotate(tine_quat_from_angles(-shown->pitch, shown->yaw, 0), (tine_vec3){0, 0, distance});
    tine_camera camera = tine_camera_look_at(tine_vec3_add(shown->focus, back), shown->focus);
    camera.near = distance / 50;
    shown->look.shadow_distance = distance + 4 * radius;
    tine_render(renderer, shown->list, &(tine_render_view){camera, &shown->look, .width = width, .height = height});
}
