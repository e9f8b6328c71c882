#include "island.h"

static tine_transform place_landmark(const landmark *look, tine_vec3 road_end, float facing) {
    return (tine_transform){tine_vec3_add(road_end, ahead(facing, -look->setback)),
                            tine_quat_from_angles(0, facing, 0),
                            {look->size, look->size, look->size}};
}

// Shades the ground, and raises some where the map has none.
static void lay_foundation(relief *lie, const tine_model *model, const tine_transform *place) {
    if (!model)
        return;
    tine_vec3 middle = tine_transform_point(place, tine_bounds_center(model->bounds));
    spot site = {middle.x, middle.z, 1.45f * model->bounds.high.x * place->scale.x};
    *TINE_PUSH(&lie->shades, spot) = site;
    if (inland(lie, site.x, site.z) < 0.5f) {
        site.radius += 0.4f;
        *TINE_PUSH(&lie->islets, spot) = site;
    }
}

island island_create(const tine_frame *frame, tine_ref chart) {
    const tine_data *data = frame->data;
    const map *cells = TINE_DEF(data, map, chart);
    const tine_path *path = TINE_DEF(data, tine_path, cells->path);
    const staging *style = staging_of(data, cells);
    float length = tine_path_length(path);
    island it = {.map = chart,
                 .gate = place_landmark(&style->gate, path->points[0], road_heading(path, 0)),
                 .keep =
                     place_landmark(&style->keep, tine_path_point(path, length), road_heading(path, length) + TINE_PI)};

    relief lie = relief_of(data, cells, style->gate.setback, style->keep.setback / 2);
    tine_draw_list *list = tine_draw_list_create();
    lay_foundation(&lie, tine_data_model(data, style->gate.model), &it.gate);
    lay_foundation(&lie, tine_data_model(data, style->keep.model), &it.keep);
    strew_props(&lie, data, list, &it.outlets);
    it.ground = model_ground(&lie);
    it.sea = model_sea(&lie);
    tine_draw_model(list, it.ground, tine_transform_at((tine_vec3){0}));
    tine_instance sea = tine_instance_of(it.sea, tine_transform_at((tine_vec3){0}));
    sea.glow = lie.land->sea_glow;
    tine_draw_instance(list, &sea);
    it.scenery = tine_scenery_create(frame->renderer, list);
    tine_draw_list_destroy(list);
    relief_free(&lie);
    return it;
}

void island_destroy(island *it, const tine_frame *frame) {
    tine_scenery_destroy(it->scenery);
    tine_renderer_forget(frame->renderer, &it->ground->asset);
    tine_renderer_forget(frame->renderer, &it->sea->asset);
    tine_free(it->ground);
    tine_free(it->sea);
    tine_buffer_free(&it->outlets);
}
