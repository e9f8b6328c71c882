#include "nav.h"

#include <tine/render.h>
#include <tine/window.h>

static void add_line(tine_mesh_builder *builder, tine_vec3 from, tine_vec3 to, float half_width, float lift,
                     tine_color color) {
    tine_vec3 side = tine_vec3_scale(tine_vec3_normalize((tine_vec3){to.z - from.z, 0, from.x - to.x}), half_width);
    from.y += lift;
    to.y += lift;
    tine_mesh_quad(builder, tine_vec3_sub(from, side), tine_vec3_sub(to, side), tine_vec3_add(to, side),
                   tine_vec3_add(from, side), color);
}

// Higher floors are greener, so that they can be told from those below.
static void add_ground(tine_mesh_builder *builder, const tine_navmesh *navmesh, tine_bounds bounds, float lift) {
    const tine_vec3 *vertices = TINE_SPAN(navmesh, navmesh->vertices, tine_vec3);
    for (uint32_t i = 0; i < navmesh->vertices.count; i++) {
        float height = tine_clamp((vertices[i].y - bounds.low.y) / (bounds.high.y - bounds.low.y + 1), 0, 1);
        tine_mesh_vertex(builder, tine_vec3_add(vertices[i], (tine_vec3){0, lift, 0}), (tine_vec3){0, 1, 0},
                         tine_color_mix(tine_rgb(0x2878c8), tine_rgb(0x50d890), height));
    }
    for (uint32_t i = 0; i < navmesh->triangles.count; i++) {
        const uint32_t *corners = TINE_SPAN(navmesh, navmesh->triangles, tine_navmesh_triangle)[i].corners;
        tine_mesh_join(builder, corners[0], corners[1], corners[2]);
    }
}

static tine_model *make_overlay(const tine_navmesh *navmesh, const tine_buffer *tracks, tine_bounds bounds) {
    float pen = tine_vec3_distance(bounds.low, bounds.high) / 1200, lift = 0.05f + pen;
    tine_mesh_builder builder = {0};
    tine_material material = tine_material_default();
    material.shading = TINE_SHADING_UNLIT;
    material.double_sided = true;
    tine_mesh_material(&builder, &material);
    add_ground(&builder, navmesh, bounds, lift);
    const tine_vec3 *vertices = TINE_SPAN(navmesh, navmesh->vertices, tine_vec3);
    for (uint32_t i = 0; i < navmesh->polygons.count; i++) {
        const tine_navmesh_polygon *polygon = &TINE_SPAN(navmesh, navmesh->polygons, tine_navmesh_polygon)[i];
        for (int32_t side = 0; side < polygon->corner_count; side++)
            add_line(&builder, vertices[polygon->corners[side]],
                     vertices[polygon->corners[(side + 1) % polygon->corner_count]], pen / 2, lift + pen,
                     tine_rgb(0x10304f));
    }
    const tine_vec3 *ends = TINE_ITEMS(tracks, tine_vec3);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(tracks, tine_vec3); i += 2)
        add_line(&builder, ends[i], ends[i + 1], pen, 2 * lift + pen, tine_rgb(0xffb030));
    return tine_mesh_finish(&builder);
}

static tine_camera camera_over(tine_bounds bounds) {
    tine_vec3 center = tine_bounds_center(bounds), size = tine_vec3_sub(bounds.high, bounds.low);
    float distance = tine_vec3_length(size) * 0.85f;
    tine_vec3 back = size.x >= size.z ? (tine_vec3){0, 0.9f, 0.44f} : (tine_vec3){0.44f, 0.9f, 0};
    tine_camera camera = tine_camera_look_at(tine_vec3_add(center, tine_vec3_scale(back, distance)), center);
    camera.near = distance / 10;
    camera.far = distance * 3;
    return camera;
}

bool nav_write_picture(const tine_model *level, const tine_navmesh *navmesh, const tine_buffer *tracks,
                       const char *path, tine_error *error) {
    tine_window *window = tine_window_open(&(tine_window_options){.hidden = true}, error);
    if (!window)
        return false;
    float scale = navmesh->settings.scale;
    tine_bounds bounds = {tine_vec3_scale(level->bounds.low, scale), tine_vec3_scale(level->bounds.high, scale)};
    tine_model *overlay = make_overlay(navmesh, tracks, bounds);
    tine_draw_list *list = tine_draw_list_create();
    tine_draw_model(list, level, (tine_transform){{0, 0, 0}, TINE_NO_ROTATION, {scale, scale, scale}});
    tine_draw_model(list, overlay, tine_transform_at((tine_vec3){0, 0, 0}));

    tine_environment clear;
    tine_value_init(&tine_environment_type, &clear);
    clear.fog_density = clear.bloom = clear.shadow_distance = 0;
    clear.sky_nadir = clear.sky_horizon = tine_rgb(0x20242c);
    tine_window_size size = tine_window_pixels(window);
    tine_renderer *renderer = tine_renderer_create(TINE_QUALITY_HIGH);
    tine_render(renderer, list,
                &(tine_render_view){
                    .camera = camera_over(bounds), .environment = &clear, .width = size.width, .height = size.height});
    tine_image *picture = tine_read_window(size.width, size.height);
    bool written = tine_image_write_png(picture, path, error);

    tine_free(picture);
    tine_renderer_destroy(renderer);
    tine_draw_list_destroy(list);
    tine_free(overlay);
    tine_window_close(window);
    return written;
}
